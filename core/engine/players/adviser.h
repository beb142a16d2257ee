#pragma once
#include "engine/players/assaults.h"

namespace hexmuster {
/// A choice that is worth thinking about.
struct Option {
    int choice = 0; ///< Among the decision's.
    float score = 0;
    float gain = 0; ///< What it is expected to add to the balance of forces, if it is an attack.
};

/// Picks choices without search. This class knows what all hex battles share, such as who moves next and where;
/// each game derives from it for its own questions.
class Adviser {
public:
    explicit Adviser(std::unique_ptr<Appraisal> appraisal);
    Adviser(const Adviser &) = delete;
    Adviser &operator=(const Adviser &) = delete;
    virtual ~Adviser() = default;

    /// For a new battle. The seed gives its temper and its whims.
    void begin(std::uint64_t seed);
    /// The options for the decision, of which there is at least one. They last until the next call.
    const std::vector<Option> &advise(const State &now);
    /// The best of those.
    const Option &choose(const State &now);

    /// Attacks that meet all the duties of the side that decides, the best first; none in a game without duties.
    virtual std::vector<AttackGroup> proposeAttacks(const State &) { return {}; }

    Appraisal &appraisal() { return *mAppraisal; }
    AssaultPlanner &assaultPlanner() { return assaults; }

    // What a search needs of a game.
    struct Effort {
        float share = 0;         ///< Of a turn's trials.
        bool keepsIdeas = false; ///< What the last search of the turn has found still holds.
    };
    /// For a search at that decision. It is asked only for the first of its kind in an activation.
    virtual Effort effortAt(const State &now) const = 0;
    /// May steer what chance will bring towards what matters for the choices in hand.
    virtual void prepareTrial(State &, std::uint64_t & /*stream*/) {}
    /// Whether the side that decided at `start` still has the same turn to act.
    virtual bool isSameTurn(const State &start, const State &now) const = 0;
    /// Whether a trial from `start` has seen a move's consequences and the enemy's answer.
    virtual bool hasSeenEnough(const State &start, const State &now) const = 0;

    /// What a search could vary.
    struct Prospects {
        bool isNearEnemy = false;
        std::vector<BodyId> bodies; ///< That are about to move near the enemy, and have no order.
        HexList targets;
    };
    /// Until the search ends, the plans of both sides stay as they are now.
    Prospects beginSearch(const State &now);
    /// Who moves: all, or those that can strike or take a goal, with or without those in danger. Once a trial only
    /// looks for the answer to a move, the others would change nothing in time.
    enum class Movers { All, Threatened, Threatening };
    virtual Movers moversInAnswer(const State & /*start*/, const State & /*now*/) const { return Movers::All; }
    void moveOnly(Movers movers) { mMoving = movers; }
    /// The next state does not follow from the last.
    void restart() { mSeen = {}; }
    void endSearch();

protected:
    /// The score of a choice that is not to be taken.
    static constexpr float ruledOut = -100;

    /// Adds the options of the decision in hand.
    virtual void rateChoices() = 0;
    /// A plan is renewed when this changes.
    virtual int epochOf(const State &now) const { return now.turn(); }
    /// False while no order could change what a unit does.
    virtual bool heedsOrders(const State &) const { return true; }
    /// A new activation has begun, or the battle is another one.
    virtual void forgetActivation() {}
    /// The same for a new turn.
    virtual void forgetTurn() {}
    /// Turns to the state, and renews what is out of date.
    void lookAt(const State &now);

    const State &state() const { return mAppraisal->state(); }
    const Decision &decision() const { return state().decision(); }
    const Plan &plan() const { return mAppraisal->plan(decision().side); }

    /// Gives each choice the score that `scoreOf` returns for it.
    template <class Score>
    void rateEach(Score scoreOf)
    {
        for (int index = 0; const Choice &choice : decision().choices) {
            if (!choice.verb->isProse)
                add(index, scoreOf(choice));
            ++index;
        }
    }
    /// Yes, if the gain is positive.
    void rateYes(float gain)
    {
        rateEach([&](const Choice &choice) { return choice.is(verbs::yes) ? gain : 0; });
    }
    /// The first choice that passes the test is the only option. False if there is none.
    template <class Test>
    bool take(Test test, float gain = 0)
    {
        const auto found = std::ranges::find_if(decision().choices, test);
        if (found != decision().choices.end())
            mOptions.assign(1, {int(found - decision().choices.begin()), 0, gain});
        return found != decision().choices.end();
    }
    struct Rating {
        float score = 0;
        float gain = 0;
    };
    void add(int choice, Rating rating) { add({choice, rating.score, rating.gain}); }
    void add(int choice, float score) { add({choice, score}); }
    void add(const Option &option) { mOptions.push_back(option); }
    std::vector<Option> &options() { return mOptions; }

    // moves.cpp
    /// Of a decision that selects a unit to move or is done. False if nobody is left who wants to.
    bool rateMovers();
    /// Of the choices that name a hex for the unit that has been selected, and staying.
    void rateMove();
    /// In place of a move, beyond what its hex is worth.
    virtual float worthOfStaying(UnitId) const { return 0; }
    /// The same for any other way, such as a retreat. `bonus` is for staying.
    void rateWays(float bonus = 0);
    /// `frontHours` is how far from its facing a unit can attack. It keeps the target of its assault, or else that
    /// one, in front.
    void rateFacings(int frontHours, HexId quarry = none);
    /// Of choices that each name a unit and the hex that it would enter.
    void rateAdvances();
    /// Whether it would stay where it is in any case, and so need not be selected.
    bool isContent(UnitId unit);
    float whimFor(UnitId unit, HexId hex) const;

    const ScenarioGoals &goals;
    const Field &field;
    Placement placement;
    AssaultPlanner assaults;

private:
    bool rateSpecialChoices();
    void planMoves();
    void rateHexes(float bonus);
    bool isAmongMovers(UnitId unit) const;
    bool isSentOffBy(UnitId unit, HexId hex) const;

    std::unique_ptr<Appraisal> mAppraisal;
    std::uint64_t mWhims = 0;
    float mBoldness = 1;
    struct Moment {
        int turn = -1;
        int activation = 0;
        SideId side;

        bool operator==(const Moment &) const = default;
    };
    Moment mSeen;
    BySide<std::optional<int>> mEpochs; ///< Of the plans.
    std::vector<Option> mOptions;
    bool mHasPlannedMoves = false;
    bool mHasFoundInroads = false;
    bool mIsSearching = false;
    Movers mMoving = Movers::All;
    std::vector<std::pair<float, UnitId>> mMovers; ///< Those still to move, the next last.
};
} // namespace hexmuster
