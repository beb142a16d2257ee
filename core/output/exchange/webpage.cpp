#include "output/exchange/webpage.h"

#include "base/language.h"
#include "file/exportfile.h"
#include "output/documents/bookletrules.h"
#include "output/documents/forcelist.h"
#include "output/maps/mappages.h"
#include "paint/charts/diagrams.h"
#include "reference/blocks.h"
#include "reference/page.h"
#include "reference/placeholders.h"
#include "reference/scenariopages.h"
#include "reference/search.h"
#include "ruleset/aidchart.h"

#include <QBuffer>
#include <QDir>
#include <QJsonDocument>
#include <QPainter>

namespace hexmuster {

namespace {
constexpr qsizetype mostWebBytes = 2'000'000;
constexpr int mostWebUnits = 1500;

QString pictureUrl(const QImage &picture, const char *format, int quality)
{
    QBuffer bytes;
    picture.save(&bytes, format, quality);
    return fill("data:image/%1;base64,%2", QString(format), QString::fromLatin1(bytes.data().toBase64()));
}

QJsonObject tableToJson(const ShownTable &table)
{
    QJsonArray rows;
    for (const QList<ShownCell> &row : table.rows) {
        QJsonArray cells;
        for (const ShownCell &cell : row)
            cells.append(QJsonArray{cell.text, cell.isProse, cell.shift, cell.source == Source::Edited});
        rows.append(cells);
    }
    return {{"headers", QJsonArray::fromStringList(table.headers)}, {"across", table.across}, {"rows", rows}};
}

QJsonArray runsToJson(const Spans &spans)
{
    QJsonArray runs;
    for (const Span &span : spans)
        runs.append(QJsonArray{span.text, span.isBold, span.isItalic, span.link, span.isStruck});
    return runs;
}

QJsonObject typedTableToJson(const Paragraph &table)
{
    QJsonArray rows;
    for (const QList<Spans> &row : table.rows) {
        QJsonArray cells;
        for (qsizetype column = 0; column < row.size(); ++column)
            cells.append(QJsonArray{runsToJson(row.at(column)), alignmentName(table.alignments.at(column))});
        rows.append(cells);
    }
    return {{"typed", rows}};
}

QJsonObject blockToJson(const Board &board, const PageBlock &block)
{
    if (block.kind == PageBlock::Kind::Table)
        return block.isLiveTable() ? tableToJson(tableFor(board.rules(), block.words)) : typedTableToJson(block);
    if (!block.words.isEmpty()) {
        const QImage picture = drawDiagram(board, block.words.at(1), block.words.value(2), 720);
        return {{"picture", picture.isNull() ? QString() : pictureUrl(picture, "jpeg", 80)}};
    }
    QJsonObject json{{"tag", block.kind == PageBlock::Kind::Heading ? "h3"
                             : block.kind == PageBlock::Kind::Item  ? "li"
                                                                    : "p"},
                     {"number", block.number},
                     {"runs", runsToJson(block.spans)}};
    if (block.kind == PageBlock::Kind::Item && block.level > 1)
        json.insert("level", block.level);
    return json;
}

QJsonArray pagesToJson(const Board &board)
{
    QJsonArray pages;
    for (const Topic &topic : allTopics(board)) {
        QJsonArray blocks;
        for (const PageBlock &block : blocksOf(board.rules(), topic))
            blocks.append(blockToJson(board, block));
        pages.append(
            QJsonObject{{"id", topic.id}, {"title", topic.title}, {"section", topic.section}, {"blocks", blocks}});
    }
    return pages;
}

QString setUpPicture(const Board &board)
{
    const Result<Pages> map = mapPage(board, {.isBare = true});
    if (!map)
        return {};
    QImage picture(map->size.scaled(1900, 1900, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}),
                   QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintReduced(painter, picture.rect(), *map);
    painter.end();
    return pictureUrl(picture, "jpeg", 62);
}

QJsonArray forcesToJson(const Board &board, const QList<ForceGroup> &groups)
{
    QJsonArray json;
    for (const ForceGroup &group : groups) {
        QJsonArray rows;
        for (const Units &units : group.rows) {
            const Unit &unit = *units.first();
            const UnitType *type = board.rules().type(unit.type);
            const QString kind = type ? type->name : unit.type;
            QStringList hexes;
            for (const Unit *each : units)
                hexes.append(each->hex ? board.label(*each->hex) : Tr::tr("Not placed"));
            hexes.removeDuplicates();
            QStringList details{unit.name.isEmpty() ? QString() : kind};
            if (unit.hex && board.rules().isFacing(unit))
                details.append(fill(Tr::tr("facing %1 o'clock"), unit.facing->hour()));
            details += timingOf(board, unit);
            details.removeAll({});
            rows.append(QJsonArray{(units.size() > 1 ? asText(units.size()) + " × " : QString()) +
                                       (unit.name.isEmpty() ? kind : unit.name),
                                   details.join(" · "), hexes.join(", ")});
        }
        json.append(QJsonObject{{"heading", group.heading}, {"color", group.color.name()}, {"rows", rows}});
    }
    return json;
}

QJsonObject scenarioToJson(const Board &board)
{
    QJsonArray sections;
    for (const RulesSection &section : rulesSections(board)) {
        QJsonArray blocks;
        for (const Paragraph &paragraph : section.prose)
            blocks.append(blockToJson(board, {paragraph}));
        sections.append(QJsonObject{{"title", section.title}, {"blocks", blocks}});
    }
    if (board.scenario().units.isEmpty())
        return {{"sections", sections}};
    QJsonArray facts;
    for (const auto &[label, value] : scenarioFacts(board))
        facts.append(QJsonArray{label, value});
    QJsonArray forces;
    for (const QString &side : sidesInPlay(board))
        forces.append(QJsonObject{{"title", fill(Tr::tr("%1: %2"), Tr::tr("Set-up"), side)},
                                  {"groups", forcesToJson(board, startingForces(board, side))}});
    forces.append(
        QJsonObject{{"title", Tr::tr("Reinforcements")}, {"groups", forcesToJson(board, arrivingForces(board))}});
    return {{"facts", facts}, {"map", setUpPicture(board)}, {"forces", forces}, {"sections", sections}};
}

QJsonObject webWords(const Board &board)
{
    return {{"aids", Tr::tr("Play aids")},
            {"rules", Tr::tr("Rules")},
            {"scenario", Tr::tr("Scenario")},
            {"search", Tr::tr("Ask about a rule")},
            {"more", Tr::tr("More")},
            {"roll", Tr::tr("Roll")},
            {"clear", Tr::tr("Next Combat")},
            {"refused", Tr::tr("Not possible")},
            {"hex", Tr::tr("Hex")},
            {"hexside", Tr::tr("Hexside")},
            {"less", Tr::tr("%1: less")},
            {"greater", Tr::tr("%1: more")},
            {"percent", Tr::tr("%1%")},
            {"lack", Tr::tr("No source of ours has a rule on %1.")},
            {"theme", Tr::tr("Light or dark")},
            {"map", Tr::tr("Set-up")},
            {"legend", marksLegend(board.rules())},
            {"credit", board.game().credit()}};
}
} // namespace

Result<QStringList> writeWebPage(const Board &board, const QString &path, const Progress &progress)
{
    if (!sameName(QFileInfo(path).suffix(), "html"))
        return Error{fill(Tr::tr("%1 must end in .%2."), QDir::toNativeSeparators(path), "html")};
    if (board.scenario().units.size() > mostWebUnits)
        return Error{fill(Tr::tr("A page for a phone holds at most %1 units."), mostWebUnits),
                     ErrorKind::PastLimit};
    QJsonArray aids;
    const QList<Aid> all = board.rules().aids();
    for (const Aid &aid : all) {
        if (progress && !progress(aids.size(), all.size() + 1))
            return cancelled();
        const Result<QJsonObject> chart = AidChart(aid).toJson();
        if (!chart)
            return chart.error();
        aids.append(*chart);
    }
    const QJsonObject data{{"title", board.scenario().units.isEmpty() ? board.gameName() : titleOf(board)},
                           {"language", currentLanguage()},
                           {"words", webWords(board)},
                           {"aids", aids},
                           {"pages", pagesToJson(board)},
                           {"index", SearchIndex(board).toJson()},
                           {"scenario", scenarioToJson(board)}};
    // Users' text is only in the data, which the script shows as text. With no <, none of it can end its element.
    const QByteArray html =
        readResource("web/page.html")
            .replace("/*style*/", readResource("web/page.css"))
            .replace("/*script*/",
                     readResource("web/aids.js") + readResource("web/search.js") + readResource("web/page.js"))
            .replace("/*data*/", QJsonDocument(data).toJson(QJsonDocument::Compact).replace('<', "\\u003c"));
    if (html.size() >= mostWebBytes)
        return Error{
            Tr::tr("The page would be larger than 2 MB. Shorten the scenario's own pages, or its tables."),
            ErrorKind::PastLimit};
    const Status written = writeExport(path, html);
    return written ? Result<QStringList>(QStringList{path}) : written.error();
}

} // namespace hexmuster
