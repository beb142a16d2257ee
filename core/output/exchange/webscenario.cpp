#include "output/exchange/webscenario.h"

#include "output/documents/bookletrules.h"
#include "output/maps/mappages.h"

#include <QPainter>

namespace hexmuster {

namespace {
Html setUpPicture(const Board &board)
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
    return Html::element("div", Html::image(pictureUrl(picture, 62), Tr::tr("Set-up")), {{"class", "scroll map"}});
}

QString counterValues(const Ruleset &rules, const Unit &unit)
{
    QStringList values;
    for (const Column &column : rules.valueColumns()) {
        // A back's values are read off the counter once it has been flipped.
        if (const Cell value = rules.value(unit, column.key); !value.isEmpty() && !column.key.startsWith("back_"))
            values.append(column.title + QChar::Nbsp + value.text());
    }
    return values.join(" · ");
}

Html forceLists(const Board &board, const QList<ForceGroup> &groups)
{
    const Entries entries(board);
    Html html;
    for (const ForceGroup &group : groups) {
        if (!group.heading.isEmpty())
            html += Html::element("h3", group.heading,
                                  {{"class", "group"}, {"style", "border-color:" + group.color.name()}});
        const GroupText text = describeGroup(board, entries, group);
        if (!text.shared.isEmpty())
            html += Html::element("small", text.shared);
        Html rows;
        for (qsizetype i = 0; const Units &units : group.rows) {
            const ForceRow &row = text.rows.at(i++);
            const Html what = Html::element("b", row.name) +
                              Html::element("span", counterValues(board.rules(), *units.first())) +
                              Html::element("small", row.particulars);
            rows += Html::element("tr", Html::element("td", what) + Html::element("td", row.places));
        }
        html += Html::element("table", rows, {{"class", "forces"}});
    }
    return html;
}
} // namespace

Html scenarioSection(const Board &board, const WebRules &rules)
{
    Html links;
    Html parts;
    int count = 0;
    const auto addPart = [&](const QString &title, const Html &content) {
        if (content.isEmpty())
            return;
        const QString id = 's' + asText(count++);
        links += Html::element("a", title, {{"href", '#' + id}});
        parts += Html::element("h2", title, {{"id", id}}) + content;
    };
    for (const RulesSection &section : rulesSections(board)) {
        QList<PageBlock> blocks;
        for (const Paragraph &paragraph : section.prose)
            blocks.append({paragraph});
        addPart(section.title(), rules.blocks(blocks));
    }
    Html opening;
    if (!board.scenario().units.isEmpty()) {
        Html facts;
        for (const auto &[label, value] : scenarioFacts(board))
            facts += Html::element("div", Html::element("small", label) + Html::element("b", value));
        opening = Html::element("div", facts, {{"class", "facts"}}) + setUpPicture(board);
        for (const QString &side : sidesInPlay(board))
            addPart(fill(Tr::tr("%1: %2"), Tr::tr("Set-up"), side),
                    forceLists(board, startingForces(board, side)));
        addPart(Tr::tr("Reinforcements"), forceLists(board, arrivingForces(board)));
    }
    if (parts.isEmpty())
        return {};
    return Html::element("section", opening + Html::element("div", links, {{"class", "jumps"}}) + parts,
                         {{"id", "scenario"}});
}

} // namespace hexmuster
