#include "output/documents/booklet.h"

#include "output/documents/bookletrules.h"
#include "output/documents/flow.h"
#include "output/documents/forcelist.h"
#include "output/maps/mappages.h"
#include "paint/art/proof.h"
#include "paint/counters/counterpainter.h"
#include "paint/counters/symbols.h"

#include "query/variants.h"

#include "output/documents/bookletforecast.h"
#include "output/documents/bookstyle.h"
#include "output/documents/figures.h"
#include "output/documents/proseblocks.h"
#include "output/reports/battlechart.h"

#include <QPainter>
#include <list>

namespace hexmuster {
namespace {
/// What can be given or taken so that no page is left nearly empty.
struct Fitting {
    double margin = 15;
    double mapShare = 1;    ///< Of the size that the set-up map would have.
    double heightShare = 1; ///< Of the room on the short page.
    int shortPage = 0;
};

/// The part of a booklet that is about one board: the scenario, or one of its variants.
class Chapter {
public:
    Chapter(Board board, Flow &flow, const Fitting &fitting, const QList<EntryArea> &entriesOfBase = {})
        : mBoard(std::move(board)), mCounters(mBoard), mEntriesOfBase(entriesOfBase),
          mEntries(mBoard, entriesOfBase), mFlow(flow),
          mSetter(mBoard, type(), {flow.columnWidth(), flow.area().height()}), mMapShare(fitting.mapShare)
    {
    }

    /// Returns a page that shows each section: for a text, the one with its end.
    QList<int> addWhole()
    {
        addTitle();
        QList<int> pages;
        // Texts that follow each other share their columns.
        QList<Block> text;
        const auto addText = [&] { mFlow.addColumns(std::exchange(text, {}), 6); };
        for (const BookletSection &section : mBoard.scenario().booklet.sections) {
            const bool isText = section.kind == SectionKind::Rules || section.kind == SectionKind::Own;
            if (!isText)
                addText();
            pages.append(mFlow.pageCount() - 1);
            if (section.kind == SectionKind::Own)
                text += rules({{section.title, proseOf(section, mBoard)}});
            else if (section.kind == SectionKind::Rules)
                text += rules(rulesSections(mBoard));
            else
                addSection(section.kind);
            if (isText && mFlow.pageCount() < 50) {
                Flow trial = mFlow;
                trial.addColumns(text, 6);
                pages.last() = trial.pageCount() - 1;
            }
        }
        addText();
        return pages;
    }

    void addDifferences(const Board &base, const Variant &variant)
    {
        addBar(fill(Tr::tr("Variant: %1"), variant.name), {}, bookAccent);
        const VariantChapter chapter = variantChapter(base, variant, mBoard);
        mFlow.addColumns(mSetter.blocksOf(chapter.introduction), 3);
        if (chapter.needsMap || mEntries.hasNewAreas())
            addMap();
        addGroups(chapter.forces);
        mFlow.addColumns(rules(chapter.rules), 5);
    }

    void paintFoot(QPainter &painter, int page, double top)
    {
        const QRectF foot(mFlow.area().left(), top, mFlow.area().width(), 5);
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

    void addSection(SectionKind kind)
    {
        if (kind == SectionKind::History) {
            mFlow.addColumns(mSetter.blocksOf(historyOf(mBoard)), 5);
        } else if (kind == SectionKind::SetUp) {
            addMap(turnStrip());
        } else if (kind == SectionKind::Reinforcements) {
            addForces(Tr::tr("Reinforcements"), {}, bookDark, arrivingForces(mBoard));
        } else {
            for (const QString &side : sidesInPlay(mBoard))
                kind == SectionKind::Chart ? addChart(side)
                                           : addForces(side, sideFacts(mBoard, side), mBoard.sideColor(side),
                                                       startingForces(mBoard, side), sideGround(mBoard, side));
        }
    }

    void addChart(const QString &side)
    {
        const QList<Block> rows = chartRows(mCounters, mEntries, chartForces(mBoard, side), mFlow.area().width());
        if (!rows.isEmpty())
            addBar(fill(Tr::tr("Order of battle: %1"), side), Tr::tr("Lay the counters here"),
                   mBoard.sideColor(side));
        for (const Block &row : rows)
            mFlow.addWide(row);
    }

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

    QList<Block> turnStrip()
    {
        QList<Block> rows;
        const int turns = briefing().turns;
        constexpr int mostAcross = 12;
        const int across = qMin(turns, mostAcross);
        for (int first = 1; !briefing().clock.timeOf(1).isEmpty() && first <= turns; first += across) {
            rows.append({7,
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
                         first == 1 ? 2 : 0.8});
        }
        return rows;
    }

    /// With its legend, and after that `below`.
    void addMap(QList<Block> below = {})
    {
        const QSizeF hexes =
            (mBoard.map().grid.bounds(mBoard.map().size()) + (QMarginsF() + mapFrameWidth)).size();
        const Pages key = setUpLegend(mBoard, type(), mFlow.area().width());
        below.prepend({key.size.height(),
                       [key](QPainter &painter, const QRectF &box) { paintReduced(painter, box, key); }, 1.5});
        double legend = 0;
        for (const Block &block : std::as_const(below))
            legend += block.spaceBefore + block.height;
        legend = qMin(legend, mFlow.area().height() / 2);
        const double fullHeight = mMapShare * qMin(mFlow.area().height() - legend - 8.5,
                                                   hexes.height() * mFlow.area().width() / hexes.width());
        // Rather a little smaller than on a page of its own.
        const double room = mFlow.roomLeft() - legend - 12.6;
        const double height = room > 0.6 * fullHeight ? qMin(room, fullHeight) : fullHeight;
        mFlow.addWide(mSetter.heading(Tr::tr("Set-up")), height + legend);
        const Pages map = setUpMap(mBoard, {mFlow.area().width(), height}, mEntriesOfBase);
        mFlow.addWide({height, [map](QPainter &painter, const QRectF &box) {
                           paintReduced(painter, fitInside(map.size, box), map);
                       }});
        for (const Block &block : std::as_const(below))
            mFlow.addWide(block);
    }

    void addForces(const QString &title, const QString &facts, const QColor &color,
                   const QList<ForceGroup> &groups, const QString &note = {})
    {
        if (groups.isEmpty() && note.isEmpty())
            return;
        addBar(title, facts, color);
        for (const QString &line : type().wrap(note, mFlow.area().width() - 3, leftAligned(3.1)))
            mFlow.addWide({4.4, [this, line](QPainter &painter, const QRectF &box) {
                               type().draw(painter, box.adjusted(3, 1, 0, 0), line, leftAligned(3.1, bookGrey));
                           }});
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
                         painter.setPen(QPen(mark.darker(135), 0.15));
                         painter.setBrush(mark);
                         painter.drawRect(QRectF(box.topLeft(), QSizeF(2, box.height())));
                         type().draw(painter, box.adjusted(3.5, 0, -1, 0), text, leftAligned(3.4, printInk, true));
                     },
                     1.5, true});
            for (qsizetype i = 0; i < group.rows.size(); ++i) {
                blocks.append(unitRow(group.rows.at(i)));
                // No unit is parted from the rest of its formation.
                blocks.last().keepsWithNext = i + 1 < group.rows.size() && (i == 0 || i + 2 == group.rows.size());
            }
        }
        mFlow.addColumns(blocks, 2);
    }

    Block unitRow(const Units &units)
    {
        constexpr double side = 11;
        constexpr double textLeft = 2 * side + 3.5;
        constexpr double step = 3.5;
        const Unit &unit = *units.first();
        const ForceRow row = describeRow(mBoard, mEntries, units);
        const double width = mFlow.columnWidth() - textLeft;
        const QStringList details = type().wrap(row.particulars, width, leftAligned(2.8));
        const QStringList lines = details + type().wrap(row.places, width, leftAligned(3.1, bookAccent, true));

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
                    type().draw(painter, QRectF(box.left() + textLeft, top, width, 4), row.name,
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
        for (const auto &[title, prose] : sections) {
            QList<Block> lines = mSetter.blocksOf(prose);
            // A short section stays in one piece.
            for (qsizetype i = 0; lines.size() <= 10 &&
                                  std::ranges::all_of(lines, [](const Block &line) { return line.height < 6; }) &&
                                  i + 1 < lines.size();
                 ++i)
                lines[i].keepsWithNext = true;
            if (!lines.isEmpty() && !title.isEmpty())
                blocks << mSetter.heading(title);
            blocks << lines;
        }
        return blocks;
    }

    Board mBoard;
    CounterPainter mCounters;
    QList<EntryArea> mEntriesOfBase;
    Entries mEntries;
    Flow &mFlow;
    ProseSetter mSetter;
    double mMapShare;
};

class Booklet {
public:
    Booklet(const Board &board, QSizeF page, const Fitting &fitting)
        : mFoot(page.height() - fitting.margin),
          mFlow({fitting.margin, fitting.margin, page.width() - 2 * fitting.margin,
                 page.height() - 2 * fitting.margin - 4},
                7)
    {
        mFlow.shorten(fitting.shortPage, fitting.heightShare);
        mSectionPages = mChapters.emplace_back(board, mFlow, fitting).addWhole();
        for (const Variant &variant :
             board.scenario().shownVariant.isEmpty() ? board.scenario().variants : QList<Variant>())
            mChapters.emplace_back(boardOf(board, variant), mFlow, fitting, Entries(board).areas())
                .addDifferences(board, variant);
    }

    const Flow &flow() const { return mFlow; }
    const QList<int> &sectionPages() const { return mSectionPages; }
    void paint(QPainter &painter, int page, const QRectF &area)
    {
        mFlow.paint(painter, page, area);
        mChapters.front().paintFoot(painter, page, mFoot);
    }

private:
    double mFoot;
    Flow mFlow;
    std::list<Chapter> mChapters; ///< The flow's blocks point into them.
    QList<int> mSectionPages;
};

/// A few lines that run over are first pulled back; failing that, the page before gives up some more.
std::shared_ptr<Booklet> fittedBooklet(const Board &board, QSizeF page)
{
    constexpr double enough = 0.3;
    constexpr int mostRefittedPages = 40;
    const auto merit = [&](const Booklet &booklet) {
        return std::pair(qMin(enough, booklet.flow().leastFill()), -booklet.flow().scrapCount());
    };
    auto best = std::make_shared<Booklet>(board, page, Fitting());
    const int before = best->flow().emptiestPage() - 1;
    QList<Fitting> fittings{{13}, {13, 0.85}, {11.5, 0.75}};
    for (const double share : {0.9, 0.8, 0.7, 0.6, 0.5})
        fittings.append({.heightShare = share, .shortPage = before});
    for (const Fitting &fitting : std::as_const(fittings)) {
        // A scrap is not worth a shorter page.
        const bool isGood =
            best->flow().leastFill() >= enough && (best->flow().scrapCount() == 0 || fitting.heightShare < 1);
        if (isGood || best->flow().pageCount() == 1 || best->flow().pageCount() > mostRefittedPages)
            break;
        const auto tried = std::make_shared<Booklet>(board, page, fitting);
        if (tried->flow().pageCount() <= best->flow().pageCount() && merit(*tried) > merit(*best))
            best = tried;
    }
    return best;
}
} // namespace

Result<BookletPages> layOutBooklet(const Board &board, Paper paper)
{
    const QSizeF size(paper.width.toMm(), paper.height.toMm());
    if (size.width() < 139 || size.height() < 190)
        return Error{Tr::tr("The booklet needs paper of at least A5.")};
    const std::shared_ptr<Booklet> book = fittedBooklet(board, size);
    return BookletPages{
        {titleOf(board), size, book->flow().pageCount(),
         [book](QPainter &painter, int page, const QRectF &area) { book->paint(painter, page, area); },
         referenceWarnings(board) + forecastWarnings(board), Duplex::LongEdge},
        book->sectionPages()};
}

Result<Pages> booklet(const Board &board, Paper paper)
{
    const Result<BookletPages> laidOut = layOutBooklet(board, paper);
    return laidOut ? Result<Pages>(laidOut->pages) : laidOut.error();
}
} // namespace hexmuster
