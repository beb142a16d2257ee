#pragma once
#include "engine/players/adviser.h"
#include "games/triumph_and_glory/engine/advice/seriesappraisal.h"

namespace hexmuster::triumph {
/// The series' choices for a computer player.
class SeriesAdviser final : public Adviser {
public:
    SeriesAdviser(const ScenarioGoals &scenarioGoals, const Play &play, const WeightSource &source);

    Effort effortAt(const State &now) const override;
    bool isSameTurn(const State &start, const State &now) const override;
    bool hasSeenEnough(const State &start, const State &now) const override;
    Movers moversInAnswer(const State &start, const State &now) const override;
    void prepareTrial(State &trial, std::uint64_t &stream) override;

private:
    const Play &play() const { return static_cast<const Play &>(state()); }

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
    void rate(const steps::Pursue &) { rateYes(1); }
    void rate(const steps::Retreat &) { rateWays(); }
    void rate(const steps::Advance &) { rateAdvances(); }
    void rate(const steps::OfferBreakthrough &step);
    void rate(const steps::OfferCounterShock &step);
    void rate(const steps::ChooseWhoIsFirst &step);
    void rate(const steps::ChooseReserve &) { rateCommands(); }
    void rate(const steps::Return &) { rateWays(); }
    void rateCommands();
    void rateShots(bool costsCheck);

    int epochOf(const State &now) const override;
    /// What the units of the choice's command, or group, could do with an activation.
    float useOf(const Choice &choice) const;
    float useOfBarrage() const;
    bool fearsCavalry(UnitId unit) const;
    bool wantsToMarch(UnitId unit) const;
    float worthOfStaying(UnitId unit) const override;
    float worthOfSecondBlow(const Choice &choice, const UnitList &declared, const ShockParties &parties) const;
    bool isInReserve() const { return play().turnState().activation == Activation::Reserve; }

    SeriesAppraisal &mJudge;
    const SeriesWeights &mWeights;
};
} // namespace hexmuster::triumph
