#pragma once
#include "battle/battlefield.h"
#include "battle/decision.h"
#include "battle/event.h"
#include "battle/victoryjudge.h"

namespace hexmuster {
class Adviser;
class Aims;
class Moment;

/// How one game is played on one field. It never changes, and all battles there share it.
class Procedure {
public:
    /// The step with which each turn begins. Files hold the numbers of steps, so a game adds new ones at its end.
    static constexpr int firstStep = 8;

    explicit Procedure(std::shared_ptr<const Battlefield> field) : mField(std::move(field)), mJudge(*mField) {}
    virtual ~Procedure() = default;
    Q_DISABLE_COPY_MOVE(Procedure)

    const Battlefield &field() const { return *mField; }
    const VictoryJudge &judge() const { return mJudge; }

    Dice dice() const { return mDice; }
    /// The ids and names of a turn's steps.
    virtual QList<std::pair<QString, QString>> phases() const = 0;
    virtual size_t registerCount() const = 0;
    /// One past the last of its steps.
    virtual int stepCount() const = 0;
    /// Does one step. It asks or rolls at most once, and changes nothing before that.
    virtual void perform(Moment &now, const Frame &frame) const = 0;
    /// The aid and values for a choice that attacks.
    virtual std::optional<AidLink> preview(Moment &now, const Choice &choice) const = 0;
    /// The game's judgement for one computer player.
    virtual std::shared_ptr<Adviser> adviser(const Aims &aims) const = 0;
    /// Whether the unit may end a move among those in the hex.
    virtual bool fits(const Position &position, int unit, int hex) const = 0;
    /// Whether a leader is lost when an enemy enters its hex. If not, it joins the nearest friend.
    virtual bool losesLoneLeaders() const { return true; }
    /// What a choice's number, or its unit, stands for; empty if only for itself.
    virtual QString wordFor(const Position &, const Choice &) const { return {}; }
    /// Whether the choice is about that unit too: one unit may stand for its stack or its command.
    virtual bool concerns(const Position &, const Choice &choice, int unit) const { return choice.unit == unit; }
    /// What a battle has to say about rules that are ours; empty if it has none.
    virtual QString caveat() const { return {}; }
    /// What its tables leave to the players to judge, which a computer player cannot. A sentence for each.
    virtual QStringList questionsInProse() const { return {}; }
    /// Whether those are the core of play, so that a forecast cannot tell the true odds.
    virtual bool isStandIn() const { return false; }
    /// What its steps assume beyond the tables, for a forecast; empty if nothing.
    virtual QString readings() const { return {}; }
    /// What all can see of a unit beyond its counter, such as a marker.
    virtual QString stateOf(const Position &, int /*unit*/) const { return {}; }
    /// The hex that the unit has declared an attack on, or none.
    virtual int targetOf(const Position &, int /*unit*/) const { return none; }
    /// What only a unit's owner may know of it, such as its orders.
    virtual QString secretOf(const Position &, int /*unit*/) const { return {}; }
    /// A rule that the position breaks, for the tests; empty if there is none.
    virtual QString fault(const Position &) const { return {}; }

private:
    std::shared_ptr<const Battlefield> mField;
    VictoryJudge mJudge;
    Dice mDice = mField->rules().dice();
};
} // namespace hexmuster
