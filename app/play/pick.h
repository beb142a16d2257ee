#pragma once

#include "battle/battle.h"
#include "table/fraction.h"

namespace hexmuster {

/// The choices that a player has in hand: those of the decision and, for the unit that is picked, those that
/// follow on choosing it. Picking changes nothing in the battle.
class Pick {
public:
    /// What one click or button does.
    struct Offer {
        QList<Choice> choices;
        QString label;
        QString token;
        QList<HexId> path; ///< For a move.
        Fraction cost;
        bool isHarmful = false;

        const Choice &last() const { return choices.last(); }
    };

    explicit Pick(const Battle &battle, UnitId unit = none);

    /// The unit that the decision is about, or else the one that is picked.
    UnitId subject() const { return mBattle.decision().unit == none ? mUnit : mBattle.decision().unit; }
    bool canAct(UnitId unit) const;
    /// Those of the hex that can act, from the top down, and then those that are due to enter there.
    QList<UnitId> actorsAt(HexId hex) const;
    /// What a click does in each hex.
    const QMap<HexId, Offer> &onMap() const { return mOnMap; }
    const QList<Offer> &buttons() const { return mButtons; }
    /// What a click on the unit does, where it needs no picking.
    std::optional<Offer> onUnit(UnitId unit) const;
    /// The battle in which the last of an offer's choices is made.
    const Battle &battleOf(const Offer &offer) const
    {
        return offer.choices.size() > 1 && mPeek ? *mPeek : mBattle;
    }
    /// Why a click on the hex does nothing, and the page with the rule.
    std::pair<QString, QString> refusal(HexId hex) const;

private:
    bool isPicking(const Choice &choice) const;
    void collect(const Battle &battle, const QList<Choice> &before);

    Battle mBattle;
    std::optional<Battle> mPeek; ///< While the picked unit has somewhere to move.
    UnitId mUnit;
    QMap<HexId, Offer> mOnMap;
    QList<Offer> mButtons;
};

} // namespace hexmuster
