#pragma once
#include "arena/frozen/adviser.h"
#include "arena/frozen/attackplan.h"
#include "games/custom/engine/play.h"

namespace hexmuster::frozen::own {
using namespace custom;

/// The game's judgement for a computer player. odds.cpp says what a combat is worth, and ownadviser.cpp rates the
/// choices.
class OwnAdviser final : public Adviser {
public:
    OwnAdviser(const ScenarioGoals &scenarioGoals, const Play &play);

    bool hasSeenEnough(const State &start, const State &now) const override;
    std::vector<AttackGroup> proposeAttacks(const State &now) override;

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

    const Play &play() const { return static_cast<const Play &>(state()); }

    void rateChoices() override
    {
        std::visit([this](const auto &step) { rate(step); }, play().askingStep());
    }
    template <class Step>
    void rate(const Step &)
    {
    }
    void rate(const steps::ChooseToSetUp &);
    void rate(const steps::SetUp &);
    void rate(const steps::ChooseMover &);
    void rate(const steps::Move &);
    void rate(const steps::Face &) { rateFacings(true); }
    void rate(const steps::ChooseAttack &step);
    void rate(const steps::JoinAttack &step);
    void rate(const steps::ChooseDeclared &step);
    void rate(const steps::ChooseTable &step) { rateFights(step); }
    void rate(const steps::ChooseOdds &step) { rateFights(step); }
    void rate(const steps::TakeLosses &step);
    void rate(const steps::MatchLosses &step);
    void rate(const steps::Retreat &step);
    void rate(const steps::Displace &step);
    void rate(const steps::OfferAdvance &) { rateAdvances(); }
    void rateFights(const steps::Fight &fight);
    void rateVoluntaryAttacks();
    /// Only the next choice on the way to that attack is taken.
    void rateTowards(const AttackGroup &attack);
    bool hasDuties() const { return mCharts.mustAttack != MustAttack::No && !play().isOverrunStep(); }
    /// Keeps the plan of the last decision for as long as it holds.
    void renewAttackPlan(const AttackDuties &duties);

    void forgetBattle() override { mAttackPlan.clear(); }
    bool canStrike(UnitId unit, HexId) const override { return play().attackOf(unit) > 0; }
    bool hasYetToMove(UnitId unit) const override { return play().canMove(unit); }
    float prospectsAt(UnitId unit, HexId hex) override;

    // odds.cpp
    Expectation expectationOf(const ImaginedAttack &attack) override;
    float coverOf(HexId hex, Direction side) override;
    float lossOfStep(UnitId unit) const;
    float signOfHarmTo(SideId side) const;

    void include(Stake &stake, UnitId unit, bool isCutOff) const;
    bool isCutOff(UnitId defender, HexId hex, HexId from) const;
    const CombatChances &chancesOf(ResultsId table, const Outcome &outcome);
    /// The attacker picks the table and the column, where the game lets him.
    Expectation bestExpectationOf(Combat combat, const Stake &attackers, const Stake &defenders);
    Expectation expectationOf(const Combat &combat, const Stake &attackers, const Stake &defenders);
    /// With a combat, at exactly its odds.
    Expectation expectationOf(const AttackGroup &attack, const std::optional<Combat> &combat = {});
    /// One that cannot harm the defenders is ruled out.
    Rating attackBy(const UnitList &attackers, HexId target);
    /// The best that the first `fixed` can do, with any of the others, who are then left in `party` after them.
    Rating bestAttack(UnitList &party, int fixed, HexId target);

    const Charts &mCharts;
    std::vector<float> mRollChances{1}; ///< Of each total of the dice, from the lowest.
    std::map<std::tuple<ResultsId, int, int>, CombatChances> mChances; ///< By table, column and modifier.
    AttackPlan mAttackPlan;
    std::pair<int, int> mPlannedIn; ///< The turn and its step.
};
} // namespace hexmuster::frozen::own
