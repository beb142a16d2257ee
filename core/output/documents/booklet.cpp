#include "output/documents/booklet.h"

#include "output/documents/flow.h"
#include "output/maps/mappages.h"
#include "paint/counters/counterpainter.h"
#include "paint/counters/symbols.h"

#include "query/variants.h"

#include "output/documents/bookletforecast.h"
#include "output/documents/bookstyle.h"
#include "output/documents/cover.h"
#include "output/documents/figures.h"
#include "output/documents/forceblocks.h"
#include "output/documents/proseblocks.h"
#include "output/documents/variantchapter.h"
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

    void addWhole(const Outline &outline, const QList<Block> &frontMatter)
    {
        addTitle();
        // Texts that follow each other share their columns.
        QList<Block> text = frontMatter;
        for (int index = 0; const BookletPart &part : outline.parts()) {
            mPart = index++;
            if (part.kind == BookletPart::Kind::Text) {
                text += textBlocks(part);
                continue;
            }
            mFlow.addColumns(std::exchange(text, {}), 6);
            addPart(part);
        }
        mFlow.addColumns(text, 6);
    }

    void addDifferences(const Board &base, const Outline &outline, int index)
    {
        const BookletPart &part = outline.parts().at(mPart = index);
        const VariantChapter chapter = variantChapter(base, mBoard, outline, part);
        // A few lines would only be torn apart by columns.
        QList<Block> lines = ProseSetter(mBoard, type(), mFlow.area().size()).blocksOf(chapter.introduction);
        addBar(part.heading(), {}, house().accent, qMin(36.0, 6.0 * double(lines.size())));
        lines.first().spaceBefore = 2.5;
        for (const Block &line : inPart(lines))
            mFlow.addWide(line, line.keepsWithNext ? line.height : 0);
        if (chapter.needsMap || mEntries.hasNewAreas())
            addMap(Tr::tr("Set-up"), {});
        addGroups(chapter.forces);
        mFlow.addColumns(inPart(mSetter.blocksOf(chapter.rules)), 5);
    }

    void paintFoot(QPainter &painter, int page, int pageCount, double top)
    {
        const QRectF foot(mFlow.area().left(), top, mFlow.area().width(), 5);
        painter.fillRect(QRectF(foot.topLeft(), QSizeF(foot.width(), 0.2)), bookRule);
        const QString number = fill(Tr::tr("Page %1 of %2"), page + 1, pageCount);
        const QString revision =
            briefing().revision.isEmpty() ? QString() : fill(Tr::tr("Revision %1"), briefing().revision) + " · ";
        type().draw(painter, foot.adjusted(0, 0, -foot.width() / 2, 0), titleOf(mBoard), leftAligned(2.9));
        type().draw(painter, foot.adjusted(foot.width() / 2, 0, 0, 0), revision + number,
                    {2.9, printInk, false, Qt::AlignRight});
    }

private:
    const Briefing &briefing() const { return mBoard.scenario().briefing; }
    Typesetter &type() { return mCounters.typesetter(); }

    const HouseStyle &house() const { return mBoard.scenario().booklet.style; }

    /// They belong to the present part, and repeat its heading on a further page.
    QList<Block> inPart(QList<Block> blocks) const
    {
        for (Block &block : blocks) {
            block.part = mPart;
            block.pageHead = mPageHead;
        }
        return blocks;
    }

    void addPart(const BookletPart &part)
    {
        const QString &side = part.subject;
        if (part.kind == BookletPart::Kind::SetUp) {
            mPageHead = nullptr;
            addMap(part.heading(), turnStrip());
        } else if (part.kind == BookletPart::Kind::Reinforcements) {
            addBar(part.heading(), {}, house().banner);
            addGroups(arrivingForces(mBoard));
        } else if (part.kind == BookletPart::Kind::Forces) {
            addBar(part.heading(), sideFacts(mBoard, side), mBoard.sideColor(side));
            for (const QString &line :
                 type().wrap(sideGround(mBoard, side), mFlow.area().width() - 3, leftAligned(3.1)))
                mFlow.addWide({4.4, [this, line](QPainter &painter, const QRectF &box) {
                                   type().draw(painter, box.adjusted(3, 1, 0, 0), line, leftAligned(3.1));
                               }});
            addGroups(startingForces(mBoard, side));
        } else if (part.kind == BookletPart::Kind::Chart) {
            addBar(part.heading(), Tr::tr("Lay the counters here"), mBoard.sideColor(side));
            for (const Block &row :
                 inPart(chartRows(mCounters, mEntries, chartForces(mBoard, side), mFlow.area().width())))
                mFlow.addWide(row);
        }
    }

    void addTitle()
    {
        mFlow.addWide({27, [this](QPainter &painter, const QRectF &box) {
                           painter.fillRect(box, house().banner);
                           painter.fillRect(box.adjusted(0, box.height() - 0.9, 0, 0), house().trim);
                           const QRectF top(box.left() + 5, box.top() + 3, box.width() - 10, 5);
                           type().draw(painter, top.adjusted(0, 0, -top.width() / 2, 0),
                                       mBoard.gameName().toUpper(), headingStyle(house(), 3.6, house().trim));
                           type().draw(painter, top.adjusted(top.width() / 2, 0, 0, 0), briefing().date,
                                       {4, inkOn(house().banner), false, Qt::AlignRight, house().headingFont});
                           type().draw(painter, top.adjusted(0, 6, 0, 15), titleOf(mBoard),
                                       headingStyle(house(), 13, inkOn(house().banner)));
                       }});
        mFlow.addWide({11, [this, facts = scenarioFacts(mBoard)](QPainter &painter, const QRectF &box) {
                           painter.fillRect(box, tintOf(house()));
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
                               type().draw(painter, cell, label.toUpper(), leftAligned(2.4));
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
                                 painter.fillRect(cell, tintOf(house()));
                                 type().draw(painter, cell.adjusted(1.5, 0, 0, 0), asText(turn),
                                             leftAligned(3.6, house().accent, true));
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
    void addMap(const QString &heading, QList<Block> below)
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
        const double fullHeight = mMapShare * qMin(mFlow.area().height() - legend - (mPageHead ? 18 : 8.5),
                                                   hexes.height() * mFlow.area().width() / hexes.width());
        // Rather a little smaller than on a page of its own.
        const double room = mFlow.roomLeft() - legend - 12.6;
        const double height = room > 0.6 * fullHeight ? qMin(room, fullHeight) : fullHeight;
        mFlow.addWide(inPart({mSetter.heading(heading)}).first(), height + legend);
        const Pages map = setUpMap(mBoard, {mFlow.area().width(), height}, mEntriesOfBase);
        mFlow.addWide({height, [map](QPainter &painter, const QRectF &box) {
                           paintReduced(painter, fitInside(map.size, box), map);
                       }});
        for (const Block &block : std::as_const(below))
            mFlow.addWide(block);
    }

    Block bar(const QString &title, const QString &facts, const QColor &color)
    {
        return {.height = 7.5,
                .paint =
                    [=, this](QPainter &painter, const QRectF &box) {
                        painter.fillRect(box, color);
                        type().draw(painter, box.adjusted(3, 0, facts.isEmpty() ? -3 : -0.35 * box.width(), 0),
                                    title, headingStyle(house(), 5.2, inkOn(color)));
                        type().draw(painter, box.adjusted(0.65 * box.width(), 0, -3, 0), facts,
                                    {3.3, inkOn(color), false, Qt::AlignRight});
                    },
                .spaceBefore = 6,
                .part = mPart};
    }

    void addBar(const QString &title, const QString &facts, const QColor &color, double roomAfter = 40)
    {
        mFlow.addWide(bar(title, facts, color), roomAfter);
        mPageHead = std::make_shared<const Block>(bar(continued(title), {}, color));
    }

    void addGroups(const QList<ForceGroup> &groups)
    {
        mFlow.addColumns(inPart(forceBlocks(mCounters, mEntries, groups, mFlow.columnWidth())), 2);
    }

    QList<Block> textBlocks(const BookletPart &part)
    {
        QList<Block> lines = mSetter.blocksOf(part.prose);
        // A short section stays in one piece, but for the history, which heads the first page.
        const bool isShort = part.number > 1 && lines.size() <= 10 &&
                             allOf(lines, [](const Block &line) { return line.height < 6; });
        for (qsizetype i = 0; isShort && i + 1 < lines.size(); ++i)
            lines[i].keepsWithNext = true;
        mPageHead = nullptr;
        if (part.number == 0)
            return inPart(lines);
        const QList<Block> heading = inPart({mSetter.heading(part.heading())});
        mPageHead = std::make_shared<const Block>(mSetter.heading(continued(part.heading())));
        return heading + inPart(lines);
    }

    Board mBoard;
    CounterPainter mCounters;
    QList<EntryArea> mEntriesOfBase;
    Entries mEntries;
    Flow &mFlow;
    ProseSetter mSetter;
    double mMapShare;
    int mPart = -1; ///< The one that is being added, by its place in the outline.
    std::shared_ptr<const Block> mPageHead;
};

class Booklet {
public:
    Booklet(Board board, std::shared_ptr<const Outline> outline, QSizeF page, const Fitting &fitting)
        : mBoard(std::move(board)), mOutline(std::move(outline)), mFoot(page.height() - fitting.margin),
          mFlow({fitting.margin, fitting.margin, page.width() - 2 * fitting.margin,
                 page.height() - 2 * fitting.margin - 4},
                7),
          mFront(mBoard, *mOutline, page,
                 [this](int part) { return coverPages() + mFlow.pagesOf(part).first + 1; })
    {
        mFlow.shorten(fitting.shortPage, fitting.heightShare);
        mChapters.emplace_back(mBoard, mFlow, fitting).addWhole(*mOutline, mFront.overflow(mFlow.columnWidth()));
        for (int index = 0; const BookletPart &part : mOutline->parts()) {
            if (part.kind == BookletPart::Kind::Variant)
                mChapters
                    .emplace_back(boardOf(mBoard, *findVariant(mBoard.scenario(), part.subject)), mFlow, fitting,
                                  Entries(mBoard).areas())
                    .addDifferences(mBoard, *mOutline, index);
            ++index;
        }
    }

    const Flow &flow() const { return mFlow; }
    int pageCount() const { return coverPages() + mFlow.pageCount(); }

    /// A page that shows each section of the plan: for a text, the one with its end.
    QList<int> sectionPages() const
    {
        QList<int> pages(mBoard.scenario().booklet.sections.size(), -1);
        for (int index = 0; const BookletPart &part : mOutline->parts()) {
            const auto [first, last] = mFlow.pagesOf(index++);
            if (part.inPlan >= 0 && pages.at(part.inPlan) < 0)
                pages[part.inPlan] = coverPages() + (part.kind == BookletPart::Kind::Text ? last : first);
        }
        // An empty one would stand after the one before it.
        for (qsizetype i = 0; i < pages.size(); ++i)
            pages[i] = pages.at(i) < 0 ? pages.value(i - 1, coverPages()) : pages.at(i);
        return pages;
    }

    void paint(QPainter &painter, int page, const QRectF &area)
    {
        if (page < coverPages())
            return mFront.paintCover(painter, area);
        mFlow.paint(painter, page - coverPages(), area);
        mChapters.front().paintFoot(painter, page, pageCount(), mFoot);
    }

private:
    int coverPages() const { return int(mBoard.scenario().booklet.hasCover); }

    Board mBoard;
    std::shared_ptr<const Outline> mOutline;
    double mFoot;
    Flow mFlow;
    FrontMatter mFront;
    std::list<Chapter> mChapters; ///< The flow's blocks point into them.
};

/// A few lines that run over are first pulled back; failing that, the page before gives up some more.
std::shared_ptr<Booklet> fittedBooklet(const Board &board, QSizeF page)
{
    constexpr double enough = 0.3;
    constexpr int mostRefittedPages = 40;
    const auto merit = [&](const Booklet &booklet) {
        return std::pair(qMin(enough, booklet.flow().leastFill()), -booklet.flow().scrapCount());
    };
    const auto outline = std::make_shared<const Outline>(board);
    auto best = std::make_shared<Booklet>(board, outline, page, Fitting());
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
        const auto tried = std::make_shared<Booklet>(board, outline, page, fitting);
        if (tried->flow().pageCount() <= best->flow().pageCount() && merit(*tried) > merit(*best))
            best = tried;
    }
    return best;
}

QStringList styleWarnings(const HouseStyle &house)
{
    QStringList warnings;
    if (contrast(house.accent, Qt::white) < leastContrast)
        warnings.append(Tr::tr("The house style's headings have poor contrast with the paper."));
    if (contrast(house.trim, house.banner) < leastContrast)
        warnings.append(Tr::tr("The house style's trim has poor contrast with its banners."));
    for (const QString &font : {house.headingFont, house.textFont}) {
        if (!font.isEmpty() && !hasFont(font))
            warnings.append(
                fill(Tr::tr("The house style needs the font %1, which this computer lacks."), inQuotes(font)));
    }
    return warnings;
}
} // namespace

Result<BookletPages> layOutBooklet(const Board &board, Paper paper)
{
    const QSizeF size(paper.width.toMm(), paper.height.toMm());
    if (size.width() < 139 || size.height() < 190)
        return Error{Tr::tr("The booklet needs paper of at least A5.")};
    const std::shared_ptr<Booklet> book = fittedBooklet(board, size);
    return BookletPages{
        {titleOf(board), size, book->pageCount(),
         [book](QPainter &painter, int page, const QRectF &area) { book->paint(painter, page, area); },
         referenceWarnings(board) + forecastWarnings(board) + styleWarnings(board.scenario().booklet.style),
         Duplex::LongEdge},
        book->sectionPages()};
}

Result<Pages> booklet(const Board &board, Paper paper)
{
    const Result<BookletPages> laidOut = layOutBooklet(board, paper);
    return laidOut ? Result<Pages>(laidOut->pages) : laidOut.error();
}
} // namespace hexmuster
