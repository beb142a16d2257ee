#pragma once
#include "engine/players/appraisal.h"
#include "games/custom/engine/play.h"

namespace hexmuster::custom {
/// What a player of an own game weighs, beyond engine/players/weights.h.
struct OwnWeights {
    WeightSource of;
    float retreat = of("retreat", 0.05F);        ///< For one that has somewhere to go.
    float cutOff = of("cut-off", 0.9F);          ///< That one which seems to have nowhere is lost.
    float mark = of("mark", 0.15F);              ///< The part of a unit's worth that a result's mark takes.
    float excess = of("excess", 1.15F);          ///< Counters seldom add up to exactly what an exchange takes.
    float wasted = of("wasted", 0.1F);           ///< An attack that achieves nothing.
    float bombardment = of("bombardment", 0.2F); ///< For having an enemy in range.
    float stake = of("stake", 0.6F);             ///< The part of a unit with a back that one combat can take.
    float designersHex = of("designers-hex", 0.1F);
};

/// What a combat is worth. The rules read each one off the units; here it only gets a price.
class OwnAppraisal final : public Appraisal {
public:
    OwnAppraisal(const ScenarioGoals &scenarioGoals, const Play &play, const WeightSource &source);

    const Play &play() const { return static_cast<const Play &>(state()); }

    Expectation expectationOf(const Stances &attackers, const HexList &targets) override;
    Expectation expectationAt(float odds, const Terrains &terrain, bool isSurrounded) override;
    float stakeOf(UnitId unit) const override;
    std::optional<int> pointsToClose(UnitId unit) const override;
    bool bearsOn(UnitId unit, HexId target) const override;
    float prospectsAt(UnitId unit, HexId hex, const UnitList &enemies) override;

    /// With a combat, at exactly its odds.
    Expectation expectationOf(const AttackGroup &attack, const std::optional<Combat> &combat = {});
    float scoreOf(const Expectation &expected, const AttackGroup &attack) const;
    float lossOfStep(UnitId unit) const;

    const OwnWeights own;

private:
    /// Of one party to a combat.
    struct ExpectedHarm {
        float steps = 0; ///< Lost, where not all are.
        float destroyed = 0;
        float retreats = 0;
        float marks = 0;
        // The chances that it has to match the loss of all the others, or of one of their steps.
        float matchesAll = 0;
        float matchesStep = 0;

        void add(const Charts::PartyEffect &effect, const Charts::PartyEffect &others, float chance);
    };

    struct CombatChances {
        ExpectedHarm attackers;
        ExpectedHarm defenders;
    };

    /// What a party has to lose.
    struct Stake {
        float step = 0; ///< The cheapest.
        float all = 0;
        float cutOff = 0; ///< Of all that, what cannot retreat.
    };

    float chanceOfAnswer() const override;
    /// Whether the unit has an attack after the present step, before the enemy acts.
    bool attacksNext(UnitId unit) const;
    void include(Stake &stake, UnitId unit, bool isCutOff) const;
    bool isCutOff(const Stance &stance, const Stances &enemies) const;
    const CombatChances &chancesOf(ResultsId table, const Outcome &outcome);
    /// The attacker picks the table and the column, where the game lets him.
    Expectation bestExpectationOf(Combat combat, const Stake &attackers, const Stake &defenders);
    Expectation expectationOf(const Combat &combat, const Stake &attackers, const Stake &defenders);
    std::pair<Stake, Stake> stakesOf(const Stances &attackers, const Stances &defenders) const;

    const Charts &mCharts;
    std::vector<float> mRollChances{1}; ///< Of each total of the dice, from the lowest.
    std::map<std::tuple<ResultsId, int, int>, CombatChances> mChances; ///< By table, column and modifier.
};
} // namespace hexmuster::custom
