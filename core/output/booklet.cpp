#include "output/booklet.h"

#include "output/bookletrules.h"
#include "output/flow.h"
#include "output/forcelist.h"
#include "output/mappages.h"
#include "paint/colors.h"
#include "paint/counterpainter.h"
#include "paint/legend.h"
#include "paint/proof.h"
#include "paint/symbols.h"
#include "query/balance.h"
#include "query/variants.h"
#include "reference/scenariopages.h"

#include <QPainter>
#include <list>

namespace hexmuster {
namespace {
constexpr double bookMargin = 15;
constexpr double bookLeading = 4.5;
constexpr int mostNoteLetters = 400;
constexpr QColor bookAccent(0x6b, 0x24, 0x20);
constexpr QColor bookDark(0x33, 0x2d, 0x27);
constexpr QColor bookGrey(0x5e, 0x57, 0x4d);
constexpr QColor bookRule(0xcf, 0xc5, 0xac);
constexpr QColor bookTint(0xf4, 0xee, 0xdc);

TextStyle leftAligned(double size, const QColor &color = printInk, bool bold = false)
{
    return {size, color, bold, Qt::AlignLeft};
}

/// The part of a booklet that is about one board: the scenario, or one of its variants.
class Chapter {
public:
    Chapter(Board board, Flow &flow) : mBoard(std::move(board)), mCounters(mBoard), mFlow(flow) {}

    void addWhole()
    {
        addTitle();
        const Variant *variant = findVariant(mBoard.scenario(), mBoard.scenario().shownVariant);
        mFlow.addColumns(prose(briefing().history + '\n' + (variant ? variant->notes : QString()), false), 5);
        addTurns();
        addMap();
        for (const QString &side : sidesInPlay(mBoard))
            addForces(side, sideFacts(side), mBoard.sideColor(side), startingForces(mBoard, side));
        addForces(Tr::tr("Reinforcements"), {}, bookDark, arrivingForces(mBoard));
        mFlow.addColumns(rules(rulesSections(mBoard)), 7);
    }

    void addDifferences(const Board &base, const Variant &variant)
    {
        addBar(fill(Tr::tr("Variant: %1"), variant.name), {}, bookAccent);
        QStringList removed;
        QStringList others;
        bool movesUnits = variant.patches.contains("zones") || variant.patches.contains("objectives");
        for (const VariantDifference &difference : differencesOf(base, variant)) {
            // A new side or formation shows in its units.
            if (QStringList{"sides", "formations", "scale"}.contains(difference.table) &&
                difference.kind == VariantDifference::Kind::Changed)
                others.append(difference.table == "scale" ? difference.text
                                                          : fill("%1 – %2", difference.heading, difference.text));
        }
        for (const Unit &unit : base.scenario().units) {
            const Unit *now = mBoard.unit(unit.key);
            if (!now)
                removed.append(describe(unit));
            movesUnits |= now && now->isDeployed() && (now->hex != unit.hex || unit.turn);
        }
        Units differing;
        const VariantMarks marks(*tableRows(mBoard, unitsTableName));
        for (int row = 0; const Unit &unit : mBoard.scenario().units) {
            movesUnits |= marks.isAdded(row) && unit.isDeployed();
            if (marks.differs(row++))
                differing.append(&unit);
        }

        QList<RulesSection> sections = rulesSections(mBoard);
        QStringList lines{variant.notes, Tr::tr("Play as the main scenario, but for what follows.")};
        if (!removed.isEmpty())
            lines.append(fill(Tr::tr("Leave out %1."), removed.join(", ")));
        for (const RulesSection &section : rulesSections(base)) {
            if (!sections.removeOne(section) &&
                std::ranges::count(sections, section.title, &RulesSection::title) == 0)
                lines.append(fill(Tr::tr("%1: none."), section.title));
        }
        if (briefing().history != base.scenario().briefing.history)
            lines.prepend(briefing().history);
        mFlow.addColumns(prose((lines + others).join('\n'), false), 3);
        if (movesUnits)
            addMap();
        addGroups(chosenForces(mBoard, differing));
        mFlow.addColumns(rules(sections), 5);
    }

    void paintFoot(QPainter &painter, int page, double top)
    {
        const QRectF foot(bookMargin, top, mFlow.area().width(), 5);
        painter.fillRect(QRectF(foot.topLeft(), QSizeF(foot.width(), 0.2)), bookRule);
        const QString number = fill(Tr::tr("Page %1 of %2"), page + 1, mFlow.pageCount());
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
                           painter.fillRect(box, bookDark);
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
        mFlow.addWide({11, [this, facts = scenarioFacts(mBoard)](QPainter &painter, const QRectF &box) {
                           painter.fillRect(box, bookTint);
                           const auto needed = [this](const QString &label, const QString &value) {
                               return qMax(type().width(label.toUpper(), leftAligned(2.4)),
                                           type().width(value.left(30), leftAligned(4, printInk, true))) +
                                      4;
                           };
                           double total = 0;
                           for (const auto &[label, value] : facts)
                               total += needed(label, value);
                           QRectF cell(box.left() + 5, box.top() + 1, 0, 4);
                           for (const auto &[label, value] : facts) {
                               cell.setWidth(needed(label, value) * (box.width() - 5) / total - 3);
                               type().draw(painter, cell, label.toUpper(), leftAligned(2.4, bookGrey));
                               type().draw(painter, cell.adjusted(0, 4, 0, 5), value,
                                           leftAligned(4, printInk, true));
                               cell.translate(cell.width() + 3, 0);
                           }
                       }});
    }

    void addTurns()
    {
        const int turns = briefing().turns;
        constexpr int mostAcross = 12;
        const int across = qMin(turns, mostAcross);
        for (int first = 1; !briefing().clock.timeOf(1).isEmpty() && first <= turns; first += across) {
            mFlow.addWide({7,
                           [=, this](QPainter &painter, const QRectF &box) {
                               QRectF cell(box.topLeft(), QSizeF(box.width() / across - 0.8, box.height()));
                               for (int turn = first; turn <= qMin(turns, first + across - 1); ++turn) {
                                   painter.fillRect(cell, bookTint);
                                   type().draw(painter, cell.adjusted(1.5, 0, 0, 0), asText(turn),
                                               leftAligned(3.6, bookAccent, true));
                                   type().draw(painter, cell.adjusted(turn < 10 ? 4.6 : 5.8, 0, 0, 0),
                                               briefing().clock.timeOf(turn), leftAligned(3));
                                   cell.translate(box.width() / across + 0.8 / across, 0);
                               }
                           },
                           first == 1 ? 4 : 0.8});
        }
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
        addBar(title, facts, color);
        addGroups(groups);
    }

    void addBar(const QString &title, const QString &facts, const QColor &color)
    {
        mFlow.addWide({7.5,
                       [=, this](QPainter &painter, const QRectF &box) {
                           painter.fillRect(box, color);
                           type().draw(painter, box.adjusted(3, 0, facts.isEmpty() ? -3 : -box.width() / 2, 0),
                                       title, leftAligned(5.2, inkOn(color), true));
                           type().draw(painter, box.adjusted(box.width() / 2, 0, -3, 0), facts,
                                       {3.3, inkOn(color), false, Qt::AlignRight});
                       },
                       6},
                      36);
    }

    void addGroups(const QList<ForceGroup> &groups)
    {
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
        parts += timingOf(mBoard, unit);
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
        if (unit.turn)
            hexes.removeDuplicates();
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

    QList<Block> rules(const QList<RulesSection> &sections)
    {
        QList<Block> blocks;
        for (const auto &[title, paragraphs, isNumbered] : sections) {
            QList<Block> lines = prose(paragraphs.join('\n'), isNumbered);
            // A short section stays in one piece.
            for (qsizetype i = 0; lines.size() <= 10 && i + 1 < lines.size(); ++i)
                lines[i].keepsWithNext = true;
            if (!lines.isEmpty())
                blocks << heading(title) << lines;
        }
        return blocks;
    }

    Board mBoard;
    CounterPainter mCounters;
    Flow &mFlow;
};

class Booklet {
public:
    Booklet(const Board &board, QSizeF page)
        : mPage(page), mFlow(QRectF({}, page).adjusted(bookMargin, bookMargin, -bookMargin, -bookMargin - 4), 7)
    {
        mChapters.emplace_back(board, mFlow).addWhole();
        for (const Variant &variant :
             board.scenario().shownVariant.isEmpty() ? board.scenario().variants : QList<Variant>())
            mChapters.emplace_back(boardOf(board, variant), mFlow).addDifferences(board, variant);
    }

    int pageCount() const { return mFlow.pageCount(); }

    void paint(QPainter &painter, int page)
    {
        mFlow.paint(painter, page);
        mChapters.front().paintFoot(painter, page, mPage.height() - bookMargin);
    }

private:
    QSizeF mPage;
    Flow mFlow;
    std::list<Chapter> mChapters; ///< The flow's blocks point into them.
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
