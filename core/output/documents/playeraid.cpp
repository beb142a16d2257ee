#include "output/documents/playeraid.h"

#include "base/colors.h"
#include "output/documents/bookstyle.h"
#include "output/documents/outline.h"
#include "output/maps/mappages.h"
#include "paint/art/proof.h"
#include "paint/art/typesetter.h"
#include "reference/page.h"
#include "reference/printedtable.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextBlock>

namespace hexmuster {
namespace {
/// Text documents are laid out in these, since their fonts have whole pixel sizes.
constexpr double dotsPerMm = 10;
/// 7 pt, which can still be read across a table.
constexpr int smallestEm = 25;
constexpr int easyEm = 28;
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
    int largestEm = 34; ///< In dots.
};
constexpr AidLook cardLook{true, 9, 2.5, 1.4, 4.6, 39};

/// One topic in its box.
struct AidCard {
    QString title;
    std::shared_ptr<QTextDocument> body;
    int page = 0;
    QRectF box;
    double notesHeight = 0;
};

/// A card must fit a column, so a long text becomes several.
constexpr int mostLetters = 1500;

/// The scenario's special rules and house rules, which come first since they override the rest.
QList<Topic> scenarioTopics(const Board &board)
{
    QList<Topic> topics;
    // They have the booklet's numbers, even if the booklet leaves them out.
    Board whole = board;
    if (BookletPlan plan = board.scenario().booklet;
        std::ranges::count(plan.sections, SectionKind::Rules, &BookletSection::kind) == 0) {
        plan.sections.append({SectionKind::Rules});
        whole.apply({setValue(&Scenario::booklet, plan)});
    }
    const Outline outline(whole);
    for (const BookletPart &section : outline.parts()) {
        qsizetype letters = 0;
        for (const Paragraph &paragraph : section.isRules ? section.prose : Prose()) {
            if (paragraph.kind == Paragraph::Kind::Picture)
                continue;
            const qsizetype length = textOf(paragraph.spans).size() + 40 * paragraph.rows.size();
            if (letters == 0 || letters + length > mostLetters) {
                topics.append({.title = letters == 0 ? section.title : continued(section.title)});
                letters = 1;
            }
            letters += length;
            topics.last().prose.append(paragraph);
        }
    }
    return topics;
}

QList<Topic> gameTopics(const Board &board, const Lacks &lacks, bool isCard)
{
    // On a card their labels would be too small.
    static const QRegularExpression diagram(R"(\{\{diagram [^{}]*\}\})");
    QList<Topic> topics;
    for (qsizetype own = board.rules().ownTopics().size(); const Topic &topic : topicsOf(board)) {
        const bool isOwn = own-- > 0;
        if ((isCard ? !topic.isOnCard : !topic.isPrinted) || lacks.need(topic.needs))
            continue;
        topics.append(topic);
        topics.last().markdown = isCard ? QString(topic.brief).remove(diagram) : topic.brief;
        if (!isOwn)
            continue;

        for (const QString &paragraph : topic.markdown.split("\n\n")) {
            if (!topics.last().markdown.isEmpty() &&
                topics.last().markdown.size() + paragraph.size() > mostLetters)
                topics.append({.title = continued(topic.title), .isWide = topic.isWide});
            topics.last().markdown += paragraph + "\n\n";
        }
    }
    return topics;
}

QString nameOnAid(const Board &board)
{
    return board.scenario().briefing.title.trimmed().isEmpty() ? board.gameName() : titleOf(board);
}

class AidSheets {
public:
    AidSheets(Board board, QSizeF page, const AidLook &look)
        : mBoard(std::move(board)), mLacks(mBoard),
          mTopics(scenarioTopics(mBoard) + gameTopics(mBoard, mLacks, look.isCard)), mLook(look),
          mArea(QRectF({}, page).adjusted(aidMargin, aidMargin + mLook.bannerHeight + mLook.gap, -aidMargin,
                                          -aidMargin - 6))
    {
        // Wide cards first, so that they head their pages and leave no holes.
        std::ranges::stable_partition(mTopics, &Topic::isWide);
    }

    int pageCount() const { return mCards.isEmpty() ? 0 : std::ranges::max(mCards, {}, &AidCard::page).page + 1; }

    /// In the largest type that takes no more sheets than the smallest does. Returns whether the cards can be set.
    bool fit(int largestEm)
    {
        if (!layOut(smallestEm))
            return false;
        const int fewest = pageCount();
        // The back of a sheet costs nothing, and is used where the type would otherwise be small.
        const bool isEasy = layOut(easyEm) && pageCount() == fewest;
        const int pages = isEasy ? fewest : fewest + fewest % 2;
        int em = largestEm;
        while (!layOut(em) || pageCount() > pages)
            --em;
        return true;
    }

    void paint(QPainter &painter, int page)
    {
        const QRectF banner(aidMargin, aidMargin, mArea.width(), mLook.bannerHeight);
        painter.fillRect(banner, house().banner);
        painter.fillRect(QRectF(banner.bottomLeft(), QSizeF(banner.width(), 0.7)), house().trim);
        const QRectF lettering = banner.adjusted(3, 0, -3, 0);
        const QString kind = mLook.isCard ? Tr::tr("Combat card") : Tr::tr("Player aid");
        const QString number = pageCount() > 1 ? fill(Tr::tr("%1 · %2 of %3"), kind, page + 1, pageCount()) : kind;
        const TextStyle numberStyle{3.8, inkOn(house().banner), false, Qt::AlignRight, house().headingFont};
        drawLine(painter, lettering.adjusted(0, 0, -mTypesetter.width(number, numberStyle) - 4, 0),
                 nameOnAid(mBoard), headingStyle(house(), 0.64 * banner.height(), inkOn(house().banner)));
        drawLine(painter, lettering, number, numberStyle);

        QRectF foot(aidMargin, mArea.bottom() + 1, mArea.width(), 3);
        const QString game = nameOnAid(mBoard) == mBoard.gameName() ? QString() : mBoard.gameName() + " · ";
        for (const QString &line :
             {marksLegend(mBoard.rules()).replace("     ", " · "), game + mBoard.game().credit()}) {
            drawLine(painter, foot, line, {smallestEm / dotsPerMm, printInk, false, Qt::AlignLeft});
            foot.translate(0, line.isEmpty() ? 0 : foot.height());
        }
        for (const AidCard &card : std::as_const(mCards)) {
            if (card.page == page)
                paintCard(painter, card);
        }
    }

private:
    const HouseStyle &house() const { return mBoard.scenario().booklet.style; }

    /// Each card goes into the first column that has room for it. Returns whether each fits on a page.
    bool layOut(int emDots)
    {
        mCards.clear();
        std::vector<std::array<double, 2>> filled;
        const double columnWidth = (mArea.width() - mLook.gap) / 2;
        for (const Topic &topic : std::as_const(mTopics)) {
            AidCard card = makeCard(topic, topic.isWide ? mArea.width() : columnWidth, emDots);
            if (card.box.height() > mArea.height() || card.body->size().width() > card.box.width() * dotsPerMm)
                return false;
            const auto page = std::ranges::find_if(filled, [&](const std::array<double, 2> &columns) {
                return std::ranges::min(columns) + card.box.height() <= mArea.height();
            });
            card.page = int(page - filled.begin());
            std::array<double, 2> &columns = page == filled.end() ? filled.emplace_back() : *page;
            const int column = columns[1] < columns[0] ? 1 : 0;
            card.box.moveTo(mArea.left() + column * (columnWidth + mLook.gap), mArea.top() + columns.at(column));
            columns.at(column) += card.box.height() + mLook.gap;
            if (topic.isWide)
                columns[1] = columns[0];
            mCards.append(card);
        }
        return true;
    }

    /// It shrinks no further than the smallest type.
    void drawLine(QPainter &painter, const QRectF &box, const QString &text, const TextStyle &style)
    {
        const FittedText fitted = mTypesetter.fit(text, box.size(), style, smallestEm / dotsPerMm);
        if (Proof *proof = Proof::under(painter); proof && fitted.isCut)
            proof->noteCut(text);
        mTypesetter.draw(painter, box, fitted, style);
    }

    AidCard makeCard(const Topic &topic, double width, int emDots) const
    {
        QFont font(textFontOf(house()));
        font.setPixelSize(emDots);
        font.setHintingPreference(QFont::PreferNoHinting);
        font.setLetterSpacing(QFont::AbsoluteSpacing,
                              0.02); // Turns ligatures off, so that the PDF can be searched.
        const double inner = (width - 2 * mLook.padding) * dotsPerMm;
        AidCard card{topic.title, buildPage(mBoard, topic,
                                            {font, double(emDots), inner, 1.5, Qt::black, paperWhite, Qt::black,
                                             false, mLook.isCard, &mLacks})};
        card.body->setUseDesignMetrics(true);
        card.body->setDocumentMargin(0);
        card.body->setTextWidth(inner);
        card.notesHeight = topic.takesNotes && !mLook.isCard && mBoard.scenario().units.isEmpty() &&
                                   topic.markdown.size() < shortTopic
                               ? 9
                               : 0;
        card.box.setSize({width, mLook.titleHeight + 2 * mLook.padding + card.body->size().height() / dotsPerMm +
                                     card.notesHeight});
        return card;
    }

    void paintCard(QPainter &painter, const AidCard &card)
    {
        const QRectF title(card.box.topLeft(), QSizeF(card.box.width(), mLook.titleHeight));
        painter.setPen(QPen(mixed(house().accent, paperWhite, 0.55), 0.15));
        painter.setBrush(paperWhite);
        painter.drawRect(card.box);
        for (int line = 1; line * 4.5 <= card.notesHeight; ++line) {
            const double y = card.box.bottom() - mLook.padding - (line - 1) * 4.5;
            painter.drawLine(QLineF(card.box.left() + mLook.padding, y, card.box.right() - mLook.padding, y));
        }
        painter.fillRect(title, house().accent);
        drawLine(painter, title.adjusted(mLook.padding, 0, -mLook.padding, 0), card.title,
                 headingStyle(house(), 0.7 * title.height(), inkOn(house().accent)));

        if (Proof *proof = Proof::under(painter)) {
            for (QTextBlock block = card.body->begin(); block.isValid(); block = block.next()) {
                const QString text = block.text().remove(QChar::ObjectReplacementCharacter);
                if (!mTypesetter.canSet(text, {.family = textFontOf(house())}))
                    proof->noteUnsettable(text);
            }
            return;
        }
        painter.save();
        painter.translate(title.bottomLeft() + QPointF(mLook.padding, mLook.padding));
        painter.scale(1 / dotsPerMm, 1 / dotsPerMm);
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, Qt::black);
        card.body->documentLayout()->draw(&painter, context);
        painter.restore();
    }

    Board mBoard;
    Lacks mLacks;
    QList<Topic> mTopics;
    AidLook mLook;
    QRectF mArea;
    QList<AidCard> mCards;
    Typesetter mTypesetter;
};

Result<Pages> aidPages(const Board &board, Paper paper, const AidLook &look, const QString &title)
{
    const QSizeF size(paper.width.toMm(), paper.height.toMm());
    const auto sheets = std::make_shared<AidSheets>(board, size, look);
    if (!sheets->fit(look.largestEm))
        return Error{Tr::tr("A table or a paragraph is too large for this paper. Choose larger paper.")};
    return Pages{fill(title, nameOnAid(board)),
                 size,
                 sheets->pageCount(),
                 [sheets](QPainter &painter, int page, const QRectF &) { sheets->paint(painter, page); },
                 {},
                 Duplex::LongEdge};
}
} // namespace

Result<Pages> playerAid(const Board &board, Paper paper)
{
    return aidPages(board, paper, {}, Tr::tr("%1: player aid"));
}

Result<Pages> combatCard(const Board &board, Paper paper)
{
    return aidPages(board, paper, cardLook, Tr::tr("%1: combat card"));
}

} // namespace hexmuster
