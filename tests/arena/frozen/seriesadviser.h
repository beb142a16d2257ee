#pragma once
#include "arena/frozen/adviser.h"
#include "games/triumph_and_glory/engine/play/play.h"

namespace hexmuster::frozen::series {
using namespace triumph;

/// The series' judgement for a computer player.
class SeriesAdviser final : public Adviser {
public:
    SeriesAdviser(const ScenarioGoals &scenarioGoals, const Play &play);

    bool isWorthTrying(const State &now, const Choice &favourite) const override;
    bool hasSeenEnough(const State &start, const State &now) const override;
    /// The chits that have been played in this turn.
    int stageOf(const State &now) const override;

private:
    const Play &play() const { return static_cast<const Play &>(state()); }

    // seriesadviser.cpp
    void rateChoices() override;
    /// Any answer will do to a step that has no rating of its own.
    template <class Step>
    void rate(const Step &)
    {
    }
    void rate(const steps::KeepOrderedPart &) { rateCommands(); }
    void rate(const steps::AssignOrders &) { rateCommands(); }
    void rate(const steps::OfferCombinedChit &step);
    void rate(const steps::PickFirstChit &) { rateCommands(); }
    void rate(const steps::OfferOrdersRoll &step);
    void rate(const steps::ChooseShot &) { rateShots(isInReserve()); }
    void rate(const steps::JoinShot &step);
    void rate(const steps::OfferCounterBattery &) { rateYes(1); }
    void rate(const steps::OfferReactionFire &) { rateShots(false); }
    void rate(const steps::ChooseMover &step);
    void rate(const steps::Move &step);
    void rate(const steps::Face &step);
    void rate(const steps::Declare &step);
    void rate(const steps::OfferFallBack &step);
    void rate(const steps::OfferFollowUp &) { rateAdvances(); }
    void rate(const steps::ChooseChargePath &step);
    void rate(const steps::MeetCharge &step);
    void rate(const steps::OfferRecall &) { rateYes(1); }
    void rate(const steps::Pursue &) { rateYes(0.1F); }
    void rate(const steps::Retreat &) { rateWays(false); }
    void rate(const steps::Advance &) { rateAdvances(); }
    void rate(const steps::OfferBreakthrough &step);
    void rate(const steps::OfferCounterShock &step);
    void rate(const steps::ChooseWhoIsFirst &step);
    void rate(const steps::ChooseReserve &) { rateCommands(); }
    void rate(const steps::Return &) { rateWays(false); }
    void rateCommands();
    void rateShots(bool costsCheck);

    int epochOf(const State &now) const override;
    bool isActive(UnitId unit) const override { return play().activity(unit).isActive; }
    bool hasYetToMove(UnitId unit) const override
    {
        return isActive(unit) && !play().activity(unit).hasHadItsMove;
    }
    /// What the units of the choice's command, or group, could do with an activation.
    float useOf(const Choice &choice) const;
    float useOfBarrage() const;
    bool fearsCavalry(UnitId unit) const;
    bool isInReserve() const { return play().turnState().activation == Activation::Reserve; }

    // odds.cpp
    Expectation expectationOf(const ImaginedAttack &attack) override;
    float coverOf(HexId hex, Direction side) override;
    bool canStrike(UnitId unit, HexId target) const override;
    float prospectsAt(UnitId unit, HexId hex) override;

    /// The stack of the unit attacks too, with any other hex that it then has to take on.
    void addStack(ShockParties &parties, UnitId unit, bool charges) const;
    /// An attacker that is not yet beside the hex comes in through its nearest side.
    ShockParties::Attacker approaching(UnitId unit, HexId from, HexId target, bool charges) const;
    /// With the hex's defenders, and nobody yet to attack them.
    ShockParties partiesAt(HexId hex) const;
    /// That the steadiest of the attackers goes in.
    float chanceToCommit(const ShockParties &parties) const;
    /// `help` is the power of other attackers.
    Expectation expectationOf(const ShockParties &parties, float commits, float help = 0) const;
    Rating ratingOfShock(const ShockParties &parties) const;
    /// What the attackers that have declared on the hex can expect.
    Expectation threatTo(HexId hex) const;
    float harmOfShot(UnitId battery, HexId from, HexId target) const;

    float chanceOf(int need) const { return float(field.dice().chanceOfAtMost(need)); }
    float lossIfDisordered(UnitId unit) const;
    /// Of a cohesion check that disorders.
    float costOfCheck(UnitId unit) const { return (1 - chanceOf(play().cohesion(unit))) * lossIfDisordered(unit); }

    const Charts &mCharts;
};
} // namespace hexmuster::frozen::series
