#include "output/booklet.h"

#include "output/flow.h"
#include "output/forcelist.h"
#include "output/mappages.h"
#include "paint/colors.h"
#include "paint/counterpainter.h"
#include "paint/legend.h"
#include "paint/proof.h"
#include "paint/symbols.h"
#include "query/balance.h"
#include "query/differences.h"

#include <QPainter>

namespace hexmuster {
namespace {
constexpr double bookMargin = 15;
constexpr double bookLeading = 4.5;
constexpr int mostNoteLetters = 400;
constexpr QColor bookAccent(0x6b, 0x24, 0x20);
constexpr QColor bookGrey(0x5e, 0x57, 0x4d);
constexpr QColor bookRule(0xcf, 0xc5, 0xac);
constexpr QColor bookTint(0xf4, 0xee, 0xdc);

TextStyle leftAligned(double size, const QColor &color = printInk, bool bold = false)
{
    return {size, color, bold, Qt::AlignLeft};
}

class Booklet {
public:
    Booklet(Board board, QSizeF page)
        : mBoard(std::move(board)), mPage(page), mCounters(mBoard),
          mFlow(QRectF({}, page).adjusted(bookMargin, bookMargin, -bookMargin, -bookMargin - 4), 7)
    {
        addTitle();
        mFlow.addColumns(prose(briefing().history, false), 5);
        addMap();
        for (const QString &side : sidesInPlay(mBoard))
            addForces(side, sideFacts(side), mBoard.sideColor(side), startingForces(mBoard, side));
        addForces(Tr::tr("Reinforcements"), {}, QColor(0x33, 0x2d, 0x27), arrivingForces(mBoard));
        mFlow.addColumns(rules(), 7);
    }

    int pageCount() const { return mFlow.pageCount(); }

    void paint(QPainter &painter, int page)
    {
        mFlow.paint(painter, page);
        const QRectF foot(bookMargin, mPage.height() - bookMargin, mFlow.area().width(), 5);
        painter.fillRect(QRectF(foot.topLeft(), QSizeF(foot.width(), 0.2)), bookRule);
        const QString number = fill(Tr::tr("Page %1 of %2"), page + 1, pageCount());
        const QString revision =
            briefing().revision.isEmpty() ? QString() : fill(Tr::tr("Revision %1"), briefing().revision) + " · ";
        type().draw(painter, foot.adjusted(0, 0, -foot.width() / 2, 0), titleOf(mBoard),
                    leftAligned(2.9, bookGrey));
        type().draw(painter, foot.adjusted(foot.width() / 2, 0, 0, 0), revision + number,
                    {2.9, bookGrey, false, Qt::AlignRight});
    }

private:
    const Briefing &briefing() const { return mBoard.scenario().briefing; }
    Typesetter &type() { return mCounters.typesetter(); }

    void addTitle()
    {
        mFlow.addWide({27, [this](QPainter &painter, const QRectF &box) {
                           painter.fillRect(box, QColor(0x33, 0x2d, 0x27));
                           painter.fillRect(box.adjusted(0, box.height() - 0.9, 0, 0), QColor(0xe0, 0xb0, 0x4a));
                           const QRectF top(box.left() + 5, box.top() + 3, box.width() - 10, 5);
                           type().draw(painter, top.adjusted(0, 0, -top.width() / 2, 0),
                                       mBoard.gameName().toUpper(),
                                       leftAligned(3.6, QColor(0xe0, 0xb0, 0x4a), true));
                           type().draw(painter, top.adjusted(top.width() / 2, 0, 0, 0), briefing().date,
                                       {4, paperWhite, false, Qt::AlignRight});
                           type().draw(painter, top.adjusted(0, 6, 0, 15), titleOf(mBoard),
                                       leftAligned(13, paperWhite, true));
                       }});
        QList<std::pair<QString, QString>> facts{
            {Tr::tr("Turns"), briefing().turns > 0 ? asText(briefing().turns) : QString()},
            {Tr::tr("First player"), briefing().firstPlayer},
            {Tr::tr("Counters"), asText(mBoard.scenario().units.size())},
            {Tr::tr("Map"), fill("%1 × %2", mBoard.map().size().columns, mBoard.map().size().rows)},
            {Tr::tr("Design"), briefing().author}};
        facts.removeIf([](const auto &fact) { return fact.second.isEmpty(); });
        mFlow.addWide(
            {11, [this, facts](QPainter &painter, const QRectF &box) {
                 painter.fillRect(box, bookTint);
                 QRectF cell(box.left() + 5, box.top() + 1, (box.width() - 5) / double(facts.size()) - 3, 4);
                 for (const auto &[label, value] : facts) {
                     type().draw(painter, cell, label.toUpper(), leftAligned(2.4, bookGrey));
                     type().draw(painter, cell.adjusted(0, 4, 0, 5), value, leftAligned(4, printInk, true));
                     cell.translate(cell.width() + 3, 0);
                 }
             }});
    }

    Block heading(const QString &text)
    {
        return {7.5,
                [this, text](QPainter &painter, const QRectF &box) {
                    type().draw(painter, box.adjusted(0, 0, 0, -2), text, leftAligned(5, bookAccent, true));
                    painter.fillRect(QRectF(box.left(), box.bottom() - 1.8, box.width(), 0.3), bookAccent);
                },
                5, true};
    }

    /// A block for each line, which never leaves one line of a paragraph alone in a column.
    QList<Block> prose(const QString &text, bool isNumbered)
    {
        const TextStyle style{3.25, printInk, false, Qt::AlignLeft, textFamily()};
        QStringList paragraphs = text.split('\n');
        paragraphs.removeIf([](const QString &paragraph) { return paragraph.trimmed().isEmpty(); });
        const double indent =
            isNumbered && paragraphs.size() > 1 ? 3 + 2.0 * double(asText(paragraphs.size()).size()) : 0;
        QList<Block> blocks;
        for (int number = 1; const QString &paragraph : std::as_const(paragraphs)) {
            const QStringList lines = type().wrap(paragraph, mFlow.columnWidth() - indent, style);
            for (qsizetype i = 0; i < lines.size(); ++i) {
                const QString mark = i == 0 && indent > 0 ? asText(number) + '.' : QString();
                blocks.append(
                    {bookLeading,
                     [this, style, indent, mark, line = lines.at(i)](QPainter &painter, const QRectF &box) {
                         const QPointF start(box.left(), box.center().y());
                         type().draw(painter, start, mark, leftAligned(style.size, bookAccent, true));
                         type().draw(painter, start + QPointF(indent, 0), line, style);
                     },
                     i == 0 && number > 1 ? 1.8 : 0, i + 1 < lines.size() && (i == 0 || i + 2 == lines.size())});
            }
            ++number;
        }
        return blocks;
    }

    void addMap()
    {
        const Pages map = *mapPage(mBoard, {.isBare = true});
        const QList<const Terrain *> terrains = terrainsOnMap(mBoard).mid(0, 30);
        const int across = int(mFlow.area().width() / 25);
        const qsizetype legendRows = (terrains.size() + across - 1) / across;
        const double legend = 7.0 * double(legendRows);
        const double fullHeight =
            qMin(mFlow.area().height() - legend - 10, map.size.height() * mFlow.area().width() / map.size.width());
        // Rather a little smaller than on a page of its own.
        const double room = mFlow.roomLeft() - legend - 14.1;
        const double height = room > 0.6 * fullHeight ? qMin(room, fullHeight) : fullHeight;
        mFlow.addWide(heading(Tr::tr("Set-up")), height + legend + 1.5);
        const bool isFine = mBoard.map().size().columns * mBoard.map().size().rows > 3000;
        mFlow.addWide({height, [map, isFine](QPainter &painter, const QRectF &box) {
                           paintReduced(painter, fitInside(map.size, box), map, isFine);
                       }});
        mFlow.addWide({legend,
                       [this, terrains, across](QPainter &painter, const QRectF &box) {
                           const double width = box.width() / across;
                           const double left =
                               box.center().x() - width * double(qMin<qsizetype>(across, terrains.size())) / 2;
                           for (int i = 0; i < terrains.size(); ++i)
                               paintLegendEntry(
                                   painter,
                                   {left + i % across * width, box.top() + int(i / across) * 7, width, 6.4},
                                   mBoard, type(), *terrains.at(i));
                       },
                       1.5});
    }

    QString sideFacts(const QString &name) const
    {
        const Tally total = musterOf(mBoard, name).total;
        QStringList facts{Tr::tr("%n counters", nullptr, total.counters),
                          fill("%1 %2", mBoard.rules().strengthColumn().title, total.strength)};
        const Side *side = mBoard.side(name);
        for (const Column &column : mBoard.rules().sideColumns()) {
            if (side && side->cells.contains(column.key))
                facts.append(column.title + ' ' + side->cells.value(column.key).text());
        }
        return facts.join(" · ");
    }

    void addForces(const QString &title, const QString &facts, const QColor &color,
                   const QList<ForceGroup> &groups)
    {
        if (groups.isEmpty())
            return;
        mFlow.addWide({7.5,
                       [=, this](QPainter &painter, const QRectF &box) {
                           painter.fillRect(box, color);
                           type().draw(painter, box.adjusted(3, 0, -box.width() / 2, 0), title,
                                       leftAligned(5.2, inkOn(color), true));
                           type().draw(painter, box.adjusted(box.width() / 2, 0, -3, 0), facts,
                                       {3.3, inkOn(color), false, Qt::AlignRight});
                       },
                       6},
                      36);
        QList<Block> blocks;
        for (const ForceGroup &group : groups) {
            if (!group.heading.isEmpty())
                blocks.append(
                    {5,
                     [this, text = group.heading, mark = group.color](QPainter &painter, const QRectF &box) {
                         painter.fillRect(box, bookTint);
                         painter.fillRect(QRectF(box.topLeft(), QSizeF(2, box.height())), mark);
                         type().draw(painter, box.adjusted(3.5, 0, -1, 0), text, leftAligned(3.4, printInk, true));
                     },
                     1.5, true});
            for (const Units &row : group.rows)
                blocks.append(unitRow(row));
        }
        mFlow.addColumns(blocks, 2);
    }

    QString particulars(const Unit &unit) const
    {
        const Ruleset &rules = mBoard.rules();
        const UnitType *kind = rules.type(unit.type);
        QStringList parts{unit.name.isEmpty() ? QString() : kind ? kind->name : unit.type};
        if (unit.hex && rules.isFacing(unit))
            parts.append(fill(Tr::tr("facing %1 o'clock"), unit.facing->hour()));
        if (&rules.status(unit) != &rules.statuses().first())
            parts.append(rules.status(unit).label);
        parts.append(unit.notes.size() > mostNoteLetters ? unit.notes.left(mostNoteLetters) + "…" : unit.notes);
        parts.removeAll({});
        return parts.join(" · ");
    }

    Block unitRow(const Units &units)
    {
        constexpr double side = 11;
        constexpr double textLeft = 2 * side + 3.5;
        constexpr double step = 3.5;
        const Unit &unit = *units.first();
        QStringList hexes;
        for (const Unit *member : units)
            hexes.append(member->hex ? mBoard.label(*member->hex) : QString());
        const QString places = !unit.hex   ? Tr::tr("Not placed")
                               : unit.turn ? fill(Tr::tr("Enters at %1"), hexes.join(", "))
                                           : hexes.join(", ");
        const double width = mFlow.columnWidth() - textLeft;
        const QStringList details = type().wrap(particulars(unit), width, leftAligned(2.8));
        const QStringList lines = details + type().wrap(places, width, leftAligned(3.1, bookAccent, true));
        const QString name =
            (units.size() > 1 ? asText(units.size()) + " × " : QString()) + expand("{name}", mBoard, &unit);
        const double textHeight = 4 + step * double(lines.size());
        return {qMax(side, textHeight) + 2,
                [=, this, counter = counterFor(mBoard, unit)](QPainter &painter, const QRectF &box) {
                    if (Proof *proof = Proof::under(painter);
                        proof && counter.unit->notes.size() > mostNoteLetters)
                        proof->noteCut(counter.unit->notes);
                    const QRectF front(box.left(), box.top() + 1, side, side);
                    mCounters.paintPiece(painter, front, counter, Face::Front);
                    if (counter.hasBack())
                        mCounters.paintPiece(painter, front.translated(side + 1, 0), counter, Face::Back);
                    const double top = box.center().y() - textHeight / 2;
                    type().draw(painter, QRectF(box.left() + textLeft, top, width, 4), name,
                                leftAligned(3.5, printInk, true));
                    for (int i = 0; i < lines.size(); ++i)
                        type().draw(
                            painter, QPointF(box.left() + textLeft, top + 4 + step * (i + 0.5)), lines.at(i),
                            i < details.size() ? leftAligned(2.8, bookGrey) : leftAligned(3.1, bookAccent, true));
                    painter.fillRect(QRectF(box.left(), box.bottom() - 0.1, box.width(), 0.15), bookRule);
                }};
    }

    QList<Block> rules()
    {
        QStringList objectives;
        for (const Objective &objective : mBoard.scenario().objectives) {
            QStringList parts{mBoard.map().ground(objective.hex).label, objective.side,
                              objective.points ? Tr::tr("%n points", nullptr, *objective.points) : QString(),
                              objective.notes};
            parts.removeAll({});
            objectives.append(
                (mBoard.label(objective.hex) + (parts.isEmpty() ? "" : ": ") + parts.join(" · ")).simplified());
        }
        QStringList changes;
        for (const Differences &table : mBoard.rules().hasSources() ? houseRules(mBoard) : QList<Differences>()) {
            for (const QString &line : table.lines)
                changes.append(fill("%1 – %2", table.heading, line));
        }
        QList<Block> blocks;
        for (const auto &[title, text, isNumbered] :
             {std::tuple(Tr::tr("Special rules"), briefing().specialRules, true),
              {Tr::tr("Victory conditions"), briefing().victory, false},
              {Tr::tr("Objectives"), objectives.join('\n'), false},
              {Tr::tr("House rules"), changes.join('\n'), true}}) {
            QList<Block> lines = prose(text, isNumbered);
            // A short section stays in one piece.
            for (qsizetype i = 0; lines.size() <= 10 && i + 1 < lines.size(); ++i)
                lines[i].keepsWithNext = true;
            if (!lines.isEmpty())
                blocks << heading(title) << lines;
        }
        return blocks;
    }

    Board mBoard;
    QSizeF mPage;
    CounterPainter mCounters;
    Flow mFlow;
};
} // namespace

Result<Pages> booklet(const Board &board, Paper paper)
{
    const QSizeF size(paper.width.toMm(), paper.height.toMm());
    if (size.width() < 139 || size.height() < 190)
        return Error{Tr::tr("The booklet needs paper of at least A5.")};
    const auto book = std::make_shared<Booklet>(board, size);
    return Pages{titleOf(board),
                 size,
                 book->pageCount(),
                 [book](QPainter &painter, int page, const QRectF &) { book->paint(painter, page); },
                 {},
                 Duplex::LongEdge};
}
} // namespace hexmuster
