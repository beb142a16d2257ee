#pragma once
#include "engine/players/adviser.h"
#include "games/custom/engine/advice/attackplan.h"
#include "games/custom/engine/advice/ownappraisal.h"

namespace hexmuster::custom {
/// An own game's choices for a computer player.
class OwnAdviser final : public Adviser {
public:
    OwnAdviser(const ScenarioGoals &scenarioGoals, const Play &play, const WeightSource &source);

    std::vector<AttackGroup> proposeAttacks(const State &now) override;
    Effort effortAt(const State &now) const override;
    bool isSameTurn(const State &start, const State &now) const override;
    bool hasSeenEnough(const State &start, const State &now) const override;

private:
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
    void rate(const steps::SetUp &) { rateWays(mJudge.own.designersHex); }
    void rate(const steps::ChooseMover &);
    void rate(const steps::Move &);
    void rate(const steps::Face &);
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
    /// False if no attack is worth making.
    bool beginVoluntaryAttack();
    /// Only the next choice on the way to that attack is taken.
    bool goTowards(const AttackGroup &attack);
    bool hasDuties() const { return play().charts().mustAttack != MustAttack::No && !play().isOverrunStep(); }
    /// Keeps the plan of the last decision for as long as it holds.
    void renewAttackPlan(const AttackDuties &duties);
    void forgetActivation() override;
    float signOfHarmTo(SideId side) const;

    OwnAppraisal &mJudge;
    AttackPlan mAttackPlan;
    // Where attacks are voluntary.
    AttackGroup mAttackInHand;
    std::optional<int> mNextAssault; ///< None until they are planned.
    bool mHasLaunched = false;       ///< Any of those.
};
} // namespace hexmuster::custom
