#pragma once
#include "engine/players/appraisal.h"
#include "games/triumph_and_glory/engine/advice/seriesweights.h"
#include "games/triumph_and_glory/engine/play/play.h"

namespace hexmuster::triumph {
/// What a shot or a shock is worth. The rules read each one off the units; here it only gets a price.
class SeriesAppraisal final : public Appraisal {
public:
    SeriesAppraisal(const ScenarioGoals &scenarioGoals, const Play &play, const WeightSource &source);

    const Play &play() const { return static_cast<const Play &>(state()); }

    Expectation expectationOf(const Stances &attackers, const HexList &targets) override;
    Expectation expectationAt(float odds, const Terrains &terrain, bool isSurrounded) override;
    float stakeOf(UnitId unit) const override;
    std::span<const UnitId> unitsActing() const override { return play().involved(); }
    std::optional<int> pointsToClose(UnitId unit) const override;
    bool mayJoin(UnitId unit, HexId post) const override;
    float prospectsAt(UnitId unit, HexId hex, const UnitList &enemies) override;

    /// With the hex's defenders, and nobody yet to attack them.
    ShockParties partiesAt(HexId hex) const;
    /// The stack of the unit attacks too, with any other hex that it then has to take on.
    void addStack(ShockParties &parties, UnitId unit, bool charges) const;
    /// Over all the ways that its stacks may pass or fail their commitment.
    Expectation expectationOf(const ShockParties &parties) const;
    Expectation onceCommitted(const ShockParties &parties) const;
    float scoreOf(const Expectation &expected, const ShockParties &parties) const;
    /// What the attackers that have declared on the hex can expect.
    Expectation threatTo(HexId hex) const;
    float harmOfShot(UnitId battery, HexId from, HexId target) const;
    struct Quarry {
        HexId hex;
        float score = 0;
    };
    /// What cavalry would best attack from there, whichever way it faces.
    Quarry quarryOf(UnitId unit, HexId hex, const UnitList &enemies) const;

    float chanceOf(int need) const
    {
        return std::clamp(float(need - mCharts.die.lowest + 1) * mChanceOfFace, 0.0F, 1.0F);
    }
    float lossIfDisordered(UnitId unit) const
    {
        return !play().isFlipped(unit) && play().hasBack(unit) ? worthOfStep(unit) : lossIfWithdrawn(unit);
    }
    /// Once it is disordered.
    float lossIfWithdrawn(UnitId unit) const;
    /// Of a cohesion check that disorders.
    float costOfCheck(UnitId unit) const { return (1 - chanceOf(play().cohesion(unit))) * lossIfDisordered(unit); }

    const SeriesWeights series;

private:
    /// Of the results of a shock with one modifier.
    struct ShockChances {
        float wins = 0;
        float drives = 0;
        float repulses = 0;
    };

    struct KnownShock {
        std::uint64_t key = 0;
        Expectation expected;
    };

    float chanceOfAnswer() const override;
    float tempo() const override;
    /// An attacker that is not yet beside the hex comes in through its nearest side.
    ShockParties::Attacker approaching(UnitId unit, HexId from, HexId target, bool charges) const;
    Expectation priceOf(const ShockParties &parties) const;
    ShockChances chancesAt(int modifier) const;
    float strainOn(GroupId group) const;
    float chanceToCommit(const ShockParties::Attacker &top, HexId target) const;
    float prospectsOfHorse(UnitId unit, HexId hex, const UnitList &enemies) const;

    const Charts &mCharts;
    float mChanceOfFace;
    /// What its orders add to a unit's die for commitment, as of the clock.
    mutable ByUnit<std::pair<int, int>> mOrderModifiers;
    /// The same for what one more loss would mean to a group.
    mutable ById<GroupId, std::pair<int, float>> mStrains;
    /// Those of the present look. A party that grows has most of its parts weighed already.
    mutable std::vector<KnownShock> mShocks;
};
} // namespace hexmuster::triumph
