#pragma once

#include "battle/proposal.h"
#include "boardview/boardview.h"
#include "play/hand.h"
#include "play/newsmarks.h"
#include "play/pick.h"

#include <QVariantAnimation>

namespace hexmuster {

class Loupe;
class OddsCard;

/// Holds what a BattleMap shows, which has to be there before its view.
struct ShownBoard {
    Board shown;
};

/// Shows a set-up or a battle's position, with what can be done in it and what has just happened.
class BattleMap : private ShownBoard, public BoardView, private BoardTool {
public:
    explicit BattleMap(const Board &board);

    /// Told of each click, or of Space or Enter.
    std::function<void(const Pointer &)> clicked;
    /// Told where a drag has begun. It returns whether there is a counter to drag; if not, the drag draws a box.
    std::function<bool(const Pointer &)> grabbed;
    std::function<void(const Pointer &)> dropped;
    std::function<void(const QRectF &box, Qt::KeyboardModifiers)> boxed;

    void showSetUp(const Scenario &scenario);
    /// The events from `firstNew` on are briefly acted out, and those from `firstMarked` on stay marked.
    void showBattle(const Battle &battle, qsizetype firstNew, qsizetype firstMarked);
    /// As it was after so many events.
    void showPast(const Battle &battle, qsizetype count, qsizetype firstMarked);
    /// Marks what the pick offers. An umpire has only a unit in hand.
    void showPick(std::optional<Pick> pick, const Hand &hand);
    /// An arrow through the hexes, until the next pick.
    void showHint(const QList<HexId> &way);
    /// Arrows and odds, until the next pick.
    void showProposal(const QList<ProposedAttack> &attacks);
    /// Only these sides' orders are shown: always if there is one side, and else while it decides.
    void showSecretsOf(const QList<SideId> &sides) { mShowsSecrets = sides; }
    /// The facing that a click there chooses, if one is being asked for.
    std::optional<Choice> facingAt(const Pointer &pointer) const;
    /// What a click would make the group in hand do.
    const QList<PlannedMove> &preview() const { return mPreview; }

private:
    struct Slide {
        Unit unit;
        QList<QPointF> way;
    };
    enum class Drag { None, Counter, Box };

    // battlemap.cpp
    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void cancel() override { mDrag = Drag::None; }
    void display(const Scenario &scenario);
    void displayUnits();
    void followPointer();
    Hex placeOf(UnitId unit) const;
    HexId hexUnderPointer() const;

    // battlepainting.cpp
    void paintMarks(QPainter &painter);
    void paintOffers(QPainter &painter, const Pick &pick);
    void paintHand(QPainter &painter);
    void paintPreview(QPainter &painter);
    void paintStates(QPainter &painter, const Battle &battle);
    void paintDuties(QPainter &painter, const Battle &battle);
    void paintNews(QPainter &painter);
    QString caption() const;

    std::optional<Battle> mBattle;
    std::optional<qsizetype> mPast;
    std::optional<Pick> mPick;
    Hand mHand;
    QList<PlannedMove> mPreview;
    HexId mHovered;
    Pointer mPressed;
    Drag mDrag = Drag::None;
    QList<HexId> mHint;
    QList<ProposedAttack> mProposal;
    AttackGroup mDuties;
    QList<SideId> mShowsSecrets;
    NewsMarks mNews;
    QMap<UnitId, Slide> mSlides;
    QMap<HexId, QString> mChecks; ///< The latest, by hex.
    QVariantAnimation mSliding;
    QVariantAnimation mFading;
    OddsCard *mOdds;
    Loupe *mLoupe;
    Typesetter mTypesetter;
};

} // namespace hexmuster
