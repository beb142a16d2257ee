#include "output/documents/playeraid.h"

#include "base/colors.h"
#include "paint/art/proof.h"
#include "paint/art/typesetter.h"
#include "paint/map/legend.h"
#include "query/ruletext.h"
#include "reference/page.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextBlock>

namespace hexmuster {
namespace {
/// Text documents are laid out in these, since their fonts have whole pixel sizes.
constexpr double dotsPerMm = 10;
constexpr double aidMargin = 10;
/// One that says no more than this has lines for the player's notes.
constexpr int shortTopic = 200;

/// In millimetres.
struct AidLook {
    bool isCard = false;
    double bannerHeight = 11;
    double gap = 3.5;
    double padding = 1.8;
    double titleHeight = 5.2;
};
constexpr AidLook cardLook{true, 7, 1.8, 1.1, 3.8};
constexpr QColor aidAccent(0x6b, 0x24, 0x20);

/// One topic in its box.
struct AidCard {
    QString title;
    std::shared_ptr<QTextDocument> body;
    int page = 0;
    QRectF box;
    double notesHeight = 0;
};

/// A card must fit a column, so a long page of the user's own becomes several.
QList<Topic> topicsForCards(const Board &board, bool isCard)
{
    constexpr int mostLetters = 1800;
    QList<Topic> topics;
    for (qsizetype own = board.rules().ownTopics().size(); const Topic &topic : topicsOf(board)) {
        const bool isOwn = own-- > 0;
        if (isCard ? !topic.isOnCard : !topic.isPrinted)
            continue;
        topics.append(topic);
        topics.last().markdown = topic.brief;
        if (!isOwn)
            continue;

        for (const QString &paragraph : topic.markdown.split("\n\n")) {
            if (!topics.last().markdown.isEmpty() &&
                topics.last().markdown.size() + paragraph.size() > mostLetters)
                topics.append({.title = fill(Tr::tr("%1 (continued)"), topic.title), .isWide = topic.isWide});
            topics.last().markdown += paragraph + "\n\n";
        }
    }
    // Those that are played come first, since they override the rest.
    QList<Topic> rules;
    qsizetype letters = mostLetters;
    for (const Paragraph &paragraph :
         isCard || board.scenario().specialRules.isEmpty() ? Prose() : specialRulesProse(board)) {
        letters += textOf(paragraph.spans).size();
        if (letters > mostLetters) {
            rules.append({.title = rules.isEmpty() ? Tr::tr("Special rules")
                                                   : fill(Tr::tr("%1 (continued)"), Tr::tr("Special rules"))});
            letters = textOf(paragraph.spans).size();
        }
        if (paragraph.kind != Paragraph::Kind::Picture)
            rules.last().prose.append(paragraph);
    }
    return rules + topics;
}

/// The card has no room for the rare terrains that the map does not use.
Board withoutSpareTerrain(const Board &board)
{
    QStringList spare = board.rules().table("terrain").schema().rareRows;
    for (const Terrain &terrain : board.rules().allTerrains()) {
        if (board.rules().table("terrain").isEdited(terrain.row.index()))
            spare.removeAll(folded(terrain.key()));
    }
    for (const Terrain *terrain : terrainsOnMap(board))
        spare.removeAll(folded(terrain->key()));
    Scenario scenario = board.scenario();
    for (Table &table : scenario.rules)
        table.removeRowsIf([&](const Row &row) {
            return table.schema.name == "terrain" && spare.contains(table.schema.keyOf(row));
        });
    return {board.game(), scenario};
}

class AidSheets {
public:
    AidSheets(Board board, QSizeF page, const AidLook &look)
        : mBoard(std::move(board)), mLook(look), mPage(page),
          mArea(QRectF({}, page).adjusted(aidMargin, aidMargin + mLook.bannerHeight + mLook.gap, -aidMargin,
                                          -aidMargin - 4))
    {
    }

    int pageCount() const { return mCards.isEmpty() ? 0 : std::ranges::max(mCards, {}, &AidCard::page).page + 1; }

    double lastPageFill() const
    {
        double area = 0;
        for (const AidCard &card : mCards)
            area += card.page == pageCount() - 1 ? card.box.width() * card.box.height() : 0;
        return area / (mArea.width() * mArea.height());
    }

    /// Each card goes into the first column that has room for it. Returns whether they all fit.
    bool layOut(int emDots)
    {
        mCards.clear();
        const int mostPages = mLook.isCard ? 1 : mBoard.game().aidPages();
        std::vector<std::array<double, 2>> filled(mostPages);
        const double columnWidth = (mArea.width() - mLook.gap) / 2;
        QList<Topic> topics = topicsForCards(mBoard, mLook.isCard);
        // Wide cards first, so that they head their pages and leave no holes.
        std::ranges::stable_partition(topics, &Topic::isWide);
        for (int widePage = 0; const Topic &topic : std::as_const(topics)) {
            AidCard card = makeCard(topic, topic.isWide ? mArea.width() : columnWidth, emDots);
            const auto columnOn = [&](int page) { return filled.at(page)[1] < filled.at(page)[0] ? 1 : 0; };
            // Where the pages are few, each gets its share of the wide cards.
            card.page = topic.isWide && mostPages < topics.size() ? widePage++ % mostPages : 0;
            while (card.page < mostPages &&
                   filled.at(card.page).at(columnOn(card.page)) + card.box.height() > mArea.height())
                ++card.page;
            if (card.page == mostPages || card.body->size().width() > card.box.width() * dotsPerMm)
                return false;
            std::array<double, 2> &columns = filled.at(card.page);
            const int column = columnOn(card.page);
            card.box.moveTo(mArea.left() + column * (columnWidth + mLook.gap), mArea.top() + columns.at(column));
            columns.at(column) += card.box.height() + mLook.gap;
            if (topic.isWide)
                columns[1] = columns[0];
            mCards.append(card);
        }
        return true;
    }

    void paint(QPainter &painter, int page)
    {
        const QRectF banner(aidMargin, aidMargin, mArea.width(), mLook.bannerHeight);
        painter.fillRect(banner, QColor(0x33, 0x2d, 0x27));
        painter.fillRect(QRectF(banner.bottomLeft(), QSizeF(banner.width(), 0.7)), QColor(0xe0, 0xb0, 0x4a));
        const QRectF lettering = banner.adjusted(3, 0, -3, 0);
        mTypesetter.draw(painter, lettering, mBoard.gameName(),
                         {0.64 * banner.height(), paperWhite, true, Qt::AlignLeft});
        mTypesetter.draw(painter, lettering,
                         mLook.isCard ? Tr::tr("Combat card")
                                      : fill(Tr::tr("Player aid · %1 of %2"), page + 1, pageCount()),
                         {3.8, paperWhite, false, Qt::AlignRight});
        const QRectF foot(aidMargin, mArea.bottom() + 1, mArea.width() / 2, 3);
        mTypesetter.draw(painter, foot, marksLegend(mBoard.rules()), {2.5, printInk, false, Qt::AlignLeft});
        mTypesetter.draw(painter, foot.translated(foot.width(), 0), mBoard.game().credit(),
                         {2.5, printInk, false, Qt::AlignRight});
        for (const AidCard &card : std::as_const(mCards)) {
            if (card.page == page)
                paintCard(painter, card);
        }
    }

private:
    AidCard makeCard(const Topic &topic, double width, int emDots) const
    {
        QFont font(textFamily());
        font.setPixelSize(emDots);
        font.setHintingPreference(QFont::PreferNoHinting);
        font.setLetterSpacing(QFont::AbsoluteSpacing,
                              0.02); // Turns ligatures off, so that the PDF can be searched.
        const double inner = (width - 2 * mLook.padding) * dotsPerMm;
        AidCard card{topic.title, buildPage(mBoard, topic,
                                            {font, double(emDots), inner, 1.5, printInk, paperWhite, printInk,
                                             false, mLook.isCard})};
        card.body->setUseDesignMetrics(true);
        card.body->setDocumentMargin(0);
        card.body->setTextWidth(inner);
        card.notesHeight = topic.takesNotes && !mLook.isCard && topic.markdown.size() < shortTopic ? 9 : 0;
        card.box.setSize({width, mLook.titleHeight + 2 * mLook.padding + card.body->size().height() / dotsPerMm +
                                     card.notesHeight});
        return card;
    }

    void paintCard(QPainter &painter, const AidCard &card)
    {
        const QRectF title(card.box.topLeft(), QSizeF(card.box.width(), mLook.titleHeight));
        painter.setPen(QPen(mixed(aidAccent, paperWhite, 0.55), 0.15));
        painter.setBrush(paperWhite);
        painter.drawRect(card.box);
        for (int line = 1; line * 4.5 <= card.notesHeight; ++line) {
            const double y = card.box.bottom() - mLook.padding - (line - 1) * 4.5;
            painter.drawLine(QLineF(card.box.left() + mLook.padding, y, card.box.right() - mLook.padding, y));
        }
        painter.fillRect(title, aidAccent);
        mTypesetter.draw(painter, title.adjusted(mLook.padding, 0, -mLook.padding, 0), card.title,
                         {0.7 * title.height(), Qt::white, true, Qt::AlignLeft});

        if (Proof *proof = Proof::under(painter)) {
            for (QTextBlock block = card.body->begin(); block.isValid(); block = block.next()) {
                const QString text = block.text().remove(QChar::ObjectReplacementCharacter);
                if (!mTypesetter.canSet(text, {.family = textFamily()}))
                    proof->noteUnsettable(text);
            }
            return;
        }
        painter.save();
        painter.translate(title.bottomLeft() + QPointF(mLook.padding, mLook.padding));
        painter.scale(1 / dotsPerMm, 1 / dotsPerMm);
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, printInk);
        card.body->documentLayout()->draw(&painter, context);
        painter.restore();
    }

    Board mBoard;
    AidLook mLook;
    QSizeF mPage;
    QRectF mArea;
    QList<AidCard> mCards;
    Typesetter mTypesetter;
};
} // namespace

Result<Pages> playerAid(const Board &board, Paper paper)
{
    const QSizeF size(paper.width.toMm(), paper.height.toMm());
    const auto sheets = std::make_shared<AidSheets>(board, size, AidLook());
    // From 9 pt down to 5 pt.
    int emDots = 32;
    while (emDots >= 18 && !sheets->layOut(emDots))
        --emDots;
    if (emDots < 18)
        return Error{Tr::tr("The reference is too large for a player aid on this paper. Choose larger paper.")};
    // Down to 7 pt, smaller type is better than a last page that is half empty, if it saves that page.
    if (const int pages = sheets->pageCount(); pages > 1 && sheets->lastPageFill() < 0.7) {
        int smaller = emDots - 1;
        while (smaller >= 25 && !(sheets->layOut(smaller) && sheets->pageCount() < pages))
            --smaller;
        if (smaller < 25)
            sheets->layOut(emDots);
    }
    return Pages{fill(Tr::tr("%1: player aid"), board.gameName()),
                 size,
                 sheets->pageCount(),
                 [sheets](QPainter &painter, int page, const QRectF &) { sheets->paint(painter, page); },
                 {},
                 Duplex::LongEdge};
}
Result<Pages> combatCard(const Board &board, Paper paper)
{
    const QSizeF size(paper.width.toMm(), paper.height.toMm());
    const auto sheet = std::make_shared<AidSheets>(withoutSpareTerrain(board), size, cardLook);
    // From 11 pt down to 4.5 pt.
    for (int emDots = 39; emDots >= 16; --emDots) {
        if (sheet->layOut(emDots))
            return Pages{fill(Tr::tr("%1: combat card"), board.gameName()), size, 1,
                         [sheet](QPainter &painter, int page, const QRectF &) { sheet->paint(painter, page); }};
    }
    return Error{Tr::tr("The tables are too large for one sheet of this paper. Choose larger paper.")};
}

} // namespace hexmuster
