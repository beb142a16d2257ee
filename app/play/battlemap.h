#pragma once

#include "battle/battle.h"
#include "battle/proposal.h"
#include "boardview/boardview.h"
#include "play/pick.h"

#include <QVariantAnimation>

namespace hexmuster {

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

    void showSetUp(const Scenario &scenario);
    /// The events from `firstNew` on are briefly acted out.
    void showBattle(const Battle &battle, qsizetype firstNew);
    /// As it was after so many events, with the arrow of the last.
    void showPast(const Battle &battle, qsizetype count);
    /// Marks what the pick offers. An umpire has only a unit in hand.
    void showPick(std::optional<Pick> pick, UnitId picked);
    /// An arrow through the hexes, until the next pick.
    void showHint(const QList<HexId> &way);
    /// Arrows and odds, until the next pick.
    void showProposal(const QList<ProposedAttack> &attacks);
    /// Their orders stay hidden even while they decide.
    void hideSecrets(const QList<SideId> &sides) { mHidesSecrets = sides; }
    /// The facing that a click there chooses, if one is being asked for.
    std::optional<Choice> facingAt(const Pointer &pointer) const;

private:
    struct Slide {
        Unit unit;
        QList<QPointF> way;
    };

    void release(const Pointer &pointer) override { clicked(pointer); }
    void display(const Scenario &scenario);
    void displayUnits();
    void followPointer();
    void paintMarks(QPainter &painter);
    void paintOffers(QPainter &painter, const Pick &pick);
    void paintStates(QPainter &painter, const Battle &battle);
    void paintDuties(QPainter &painter, const Battle &battle);
    void paintNews(QPainter &painter);
    void paintTag(QPainter &painter, QPointF centre, const QString &text, const QColor &color, double size);
    QString caption() const;
    Hex placeOf(UnitId unit) const;
    HexId hexUnderPointer() const;

    std::optional<Battle> mBattle;
    std::optional<qsizetype> mPast;
    std::optional<Pick> mPick;
    UnitId mPicked;
    HexId mHovered;
    QList<HexId> mHint;
    QList<ProposedAttack> mProposal;
    AttackGroup mDuties;
    QList<SideId> mHidesSecrets;
    std::optional<Position> mBeforePast; ///< Before the last event that is shown of the past.
    QMap<UnitId, Slide> mSlides;
    QMap<HexId, QString> mResults; ///< Of the latest combats, by hex.
    QVariantAnimation mSliding;
    QVariantAnimation mFading;
    OddsCard *mOdds;
    Typesetter mTypesetter;
};

} // namespace hexmuster
