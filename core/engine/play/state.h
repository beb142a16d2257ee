#pragma once
#include "engine/base/attackkind.h"
#include "engine/play/decision.h"
#include "engine/play/observer.h"
#include "engine/play/situation.h"
#include "engine/special/steps.h"

#include <memory>
#include <utility>

namespace hexmuster {
class Adviser;
class ScenarioGoals;
class WeightSource;
class SnapshotCodec;

/// Where rolls come from: first those that were typed, and then the players or the stream.
struct DiceCup {
    std::uint64_t stream = 0;
    std::optional<std::uint64_t>
        draws; ///< A stream for chits and cards apart from the dice, in a battle that is only imagined.
    /// There, a unit's roll follows from this and from what it is for, so that trials have the same luck wherever
    /// they are alike.
    std::optional<std::uint64_t> fate;
    std::vector<int> typed;
    bool asksPlayers = false;
    bool wasTyped = false;             ///< The last roll.
    std::optional<int> impossibleFace; ///< A typed number that no die shows.
    bool isByFile = false;             ///< The battle stops before it shows a secret.
    bool isDry = false;                ///< The battle stops before chance falls, until the stream is filled anew.
};

/// A change by an umpire, outside the rules.
struct Ruling {
    UnitId unit;
    HexId hex; ///< It also brings a unit onto the map.
    std::optional<Direction> facing;
    StatusId status;
    bool removes = false;
    /// A special rule to set off or to end, for the unit if there is one. Nothing else is then changed.
    RuleId rule;
    bool endsRule = false;

    bool operator==(const Ruling &) const = default;
};

/// An attack by units whose places are not known, so that only their counters tell.
struct OffMapAttack {
    UnitList attackers;
    UnitList defenders; ///< There may be none yet.
    bool attackersShareHex = false;
};

/// Units, and the hexes that they attack together.
struct AttackGroup {
    UnitList attackers;
    HexList hexes;

    bool operator==(const AttackGroup &) const = default;
};

/// Those of one kind. In its text, %1 is the formation.
struct Chit {
    SideId side;
    const char *text = "%1"; ///< Yet to be translated.
    UnitId unit;             ///< One of the formation.
    int count = 1;
};

/// A combat, or why there is none.
using AttackReading = std::variant<std::unique_ptr<Engagement>, Refusal>;

/// How a unit that fights from a distance bears on a hex, whoever is in it.
struct Aim {
    enum class Kind { None, Hidden, Ahead, AfterTurning };

    Kind kind = Kind::None;
    std::optional<int> modifier; ///< To the die, where the game has such a thing.
};

/// What it takes to enter a hex.
struct Passage {
    Cost cost;
    bool stops = false;
    bool harms = false;
};

enum class WayKind { Move, Extended, Retreat };

/// A battle of one game at one moment, with the rules that carry it on. The map, the play window, the battle and
/// the computer players all hold one and ask it.
class State : public Situation {
public:
    using Situation::Situation;
    State(const State &) = default;
    State &operator=(const State &) = default;
    ~State() override = default;

    virtual std::unique_ptr<State> clone() const = 0;
    /// The same without allocating. `other` is of the same game.
    virtual void assign(const State &other) = 0;

    // Playing.
    const Decision &decision() const { return mDecision; }
    bool isOver() const { return position().isOver; }
    DiceCup &cup() { return mCup; }
    const DiceCup &cup() const { return mCup; }
    /// Runs up to the next decision. An answer must be among the choices of the present one.
    void proceed(const std::optional<Choice> &answer = {}, const Observers &observers = {});
    /// Refused in the middle of a move or a combat, and where it would put two sides in one hex.
    std::optional<Refusal> rule(const Ruling &ruling, const Observers &observers = {});
    /// The combat that one of the decision's choices would bring about; null if it is no attack.
    std::unique_ptr<Engagement> preview(const Choice &choice) const;

    // Questions about the position. Those that name a unit's action take it to be that unit's turn.
    /// Whether the unit may end a move among those in the hex.
    virtual bool fits(UnitId unit, HexId hex) const = 0;
    virtual Aspect aspect(UnitId unit, Direction side) const = 0;
    /// How far it fights from a distance; 0 if it does not.
    virtual int rangeOf(UnitId unit) const = 0;
    virtual Aim aimOf(UnitId unit, HexId hex) const = 0;
    /// How far its command reaches; 0 if it has none.
    virtual int commandRangeOf(UnitId) const { return 0; }
    /// For a set-up that no battle has begun on: as if it stood so on that turn.
    void imagineTurn(int turn);
    bool isImagined() const { return mIsImagined; }
    /// Where it could go with one ordinary move.
    Decision movesOf(UnitId unit) const;
    /// The one combat that those units of one side would make, if they all attacked that hex.
    AttackReading attackBy(AttackKind kind, const UnitList &attackers, HexId target) const;
    virtual AttackReading attackOffMap(AttackKind kind, const OffMapAttack &attack) const = 0;

    // For those who show a battle.
    /// Whether the choice is about that unit too: one unit may stand for its stack or its command.
    virtual bool concerns(const Choice &choice, UnitId unit) const;
    /// What all can see of a unit beyond its counter, such as a marker; null if nothing. It is yet to be
    /// translated.
    virtual const char *markerOn(UnitId) const { return nullptr; }
    /// The same for what only its owner may know, such as its orders.
    virtual const char *secretOf(UnitId) const { return nullptr; }
    /// Those who have yet to attack in this step, and the hexes that have yet to be attacked.
    virtual AttackGroup dutiesLeft() const { return {}; }
    /// Those of the attack that is being put together.
    virtual HexList hexesUnderAttack() const { return {}; }
    /// Those that are yet to be drawn in this turn.
    virtual std::vector<Chit> chitsInCup() const { return {}; }
    /// Why the unit is not among those that may move now, where the game has a reason of its own.
    virtual std::optional<Refusal> barToMoving(UnitId) const { return allowed; }
    /// Of the decision's choices, the next on the way to that attack; none if none leads there.
    virtual std::optional<Choice> choiceTowards(const AttackGroup &) const { return std::nullopt; }
    /// A rule that the position breaks, for the tests; null if there is none.
    virtual const char *fault() const;

    // For the computer players.
    virtual std::unique_ptr<Adviser> adviser(const ScenarioGoals &goals, const WeightSource &weights) const = 0;
    /// How many there have been since this state was made or loaded. It tells a player that a new one has begun.
    int activations() const { return mActivations; }
    /// Puts guesses in place of what the side may not know, other than the dice.
    virtual void guessSecrets(SideId, std::uint64_t & /*stream*/) {}
    /// Takes some choices out of the decision, so that a player sees only the others.
    template <class Test>
    void withholdChoices(Test test)
    {
        std::erase_if(mDecision.choices, test);
    }

    /// Writes or reads every field that belongs to the game.
    virtual void describe(SnapshotCodec &snapshot) = 0;

protected:
    /// Does the next step. That asks or rolls at most once, and changes nothing before it does.
    virtual void performNext() = 0;
    // Each of these three works on a copy, which it may spoil.
    virtual std::unique_ptr<Engagement> imagineChoice(const Choice &choice) = 0;
    virtual void imagineMove(UnitId unit) = 0;
    virtual AttackReading imagineAttack(AttackKind kind, const UnitList &attackers, HexId target) = 0;
    /// Whether a leader is lost when an enemy enters its hex. If not, it joins the nearest friend.
    virtual bool losesLoneLeaders() const { return true; }

    // What the special rules need of a game.
    friend class RuleRunner;
    /// It comes next, after any that the present step has named already.
    virtual void thenSpecial(const SpecialStep &step) = 0;
    /// Gives a unit the status, as far as it can have it, with all that the game has follow from that.
    virtual void impose(UnitId unit, StatusId status) { setStatus(unit, status); }
    /// The status in which a unit that was lost returns.
    virtual StatusId lastStepOf(UnitId) const { return faceDown; }
    /// After a rule has made it retreat, or has placed it.
    virtual void settle(UnitId unit, MoveKind kind) = 0;
    /// In a game whose steps come again for each part of an army.
    virtual bool takesPartInPhase(UnitId) const { return true; }
    /// Whether a step of the first turn places it, so that it is not placed before.
    virtual bool setsUpInPhase(UnitId) const { return false; }

    // Where a game's steps let the special rules in. Without any, these do nothing.
    void thenOccasion(RuleTime time);
    void thenBeginPhase(int phase);
    void thenAfterMove() { thenOccasion(RuleTime::AtOnce); }
    void thenAfterCombat();
    /// The result that counts in place of that one, among the game's.
    int resultFor(const RuleTerms &terms, int result) const;
    /// Of the hexes that are offered, only those remain that lead where a rule has the unit retreat.
    void keepRetreatsInLine(UnitId unit);
    /// Offers `verb`, which declines an advance, unless a rule obliges one of the units that are offered.
    void offerNoAdvance(const Phrase &verb);

    // Asking and rolling.
    bool isWaiting() const { return mIsWaiting; }
    /// What is being offered.
    Decision &offers() { return mDecision; }
    /// `list` offers the choices. None while the players have yet to answer: the step is then done again with the
    /// answer. A single choice is taken without asking, and with no choice at all the answer is "done".
    template <class List>
    std::optional<Choice> ask(SideId side, const Question &question, UnitId unit, HexId hex, List list)
    {
        if (mAnswer)
            return std::exchange(mAnswer, std::nullopt);
        open(side, question, unit, hex);
        list();
        return answerOrWait();
    }
    template <class List>
    std::optional<Choice> ask(SideId side, const Question &question, List list)
    {
        return ask(side, question, none, none, list);
    }
    std::optional<bool> askWhether(SideId side, const Question &question, UnitId unit, HexId hex,
                                   std::optional<double> chance = {});
    /// The present facing comes first.
    std::optional<Direction> askFacing(UnitId unit);
    /// The game's dice; none while the players have yet to type them.
    std::optional<int> roll(SideId side, const Phrase &purpose, UnitId unit = none);
    /// Passes if one die and the modifier come to at most `need`. None while the players have yet to type the die,
    /// so `!= true` is "not passed, or not yet".
    std::optional<bool> check(SideId side, const Phrase &purpose, UnitId unit, int need, int modifier = 0);
    /// For a chit or a card, which nobody types. None while the cup is dry.
    std::optional<int> draw(int count);
    /// From here on all may know what the side has secretly chosen for those units. False while a battle by file
    /// waits to be told.
    bool showSecrets(SideId side, std::span<const UnitId> units);

    // Moving and harming units: statechanges.cpp.
    void travel(UnitId unit, MoveKind kind, const HexList &path);
    /// The same, after the enemy's lone leaders on the way are lost or have fled.
    void travelPastLeaders(UnitId unit, MoveKind kind, const HexList &path);
    /// The leaders whom the unit has left alone in that hex go after it.
    void escort(UnitId unit, HexId from, MoveKind kind, const HexList &path);
    /// Carries out a choice among the ways. Returns whether the unit is then on the map.
    bool follow(UnitId unit, const Choice &choice);
    void turnTo(UnitId unit, Direction facing);
    void putOnTop(UnitId unit);
    void setStatus(UnitId unit, StatusId status);
    void setMark(UnitId unit, MarkId mark, bool isMarked);
    /// For a unit that comes back onto the map, whose status is news even if it is the one that it had.
    void returnWith(UnitId unit, StatusId status);
    void remove(UnitId unit, Where where);
    void finish(const Verdict &verdict);

    // Finding ways: ways.h.
    /// Adds the ways that the unit could go to the decision's legs. `passage` takes a leg, a side of its hex and
    /// the hex beyond. For a reinforcement, `entry` takes a hex by which it may come on.
    template <class Rule, class Entry>
    void explore(UnitId unit, int allowance, WayKind kind, Rule passage, Entry entry);
    template <class Rule>
    void explore(UnitId unit, int allowance, WayKind kind, Rule passage)
    {
        explore(unit, allowance, kind, passage, [](HexId) { return Passage(); });
    }
    /// Offers the end of each best way where the unit fits, and the exits that it can pay for.
    template <class Test>
    void offerWays(UnitId unit, int allowance, Test canStop);
    void offerWays(UnitId unit, int allowance);

    // Telling the observers.
    template <class... Parameters, class... Arguments>
    void tell(void (BattleObserver::*news)(Parameters...), const Arguments &...arguments) const
    {
        for (BattleObserver *observer : mObservers)
            (observer->*news)(arguments...);
    }
    void reportActivation(SideId side, const UnitList &units)
    {
        ++mActivations;
        tell(&BattleObserver::activated, side, units);
    }
    bool isObserved() const { return !mObservers.isEmpty(); }
    void note(const Phrase &phrase, SideId side, UnitId unit = none, const Mention &detail = {}) const;
    void report(const Roll &roll) const { tell(&BattleObserver::rolled, roll); }
    void report(const Engagement &combat);
    /// For a combat that no aid works out.
    void reportCombat(const UnitList &attackers, const UnitList &defenders, HexId hex, bool isRanged);
    /// Says why the unit cannot enter, if it is due and held back.
    void reportIfHeldBack(UnitId unit) const;
    /// After a move that a unit has not made: says so if it is due, and had no way onto the map.
    void reportIfNoWayIn(UnitId unit) const;
    /// Before a defender leaves its hex to avoid these attackers.
    void reportEvasion(UnitId unit, const UnitList &attackers) const;

private:
    /// Room for searches, which a copy does not take along.
    struct Scratch {
        Scratch() = default;
        Scratch(const Scratch &) {}
        // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it takes nothing from the other.
        Scratch &operator=(const Scratch &) { return *this; }
        ~Scratch() = default;

        ByHex<int>
            leastSpent; ///< INT_MAX between searches, and -1 beyond the map, where nothing is gained by going.
    };

    void open(SideId side, const Question &question, UnitId unit, HexId hex);
    std::optional<Choice> answerOrWait();
    bool waitsForChance();
    std::optional<int> rollDice(int count, SideId side, const Phrase &purpose, UnitId unit);
    int rollOneDie();
    void followFate(const Phrase &purpose, UnitId unit, int variant = 0);
    ByHex<int> &leastSpent();

    Decision mDecision;
    DiceCup mCup;
    Scratch mScratch;
    bool mIsImagined = false;
    int mActivations = 0;
    // These last for one run.
    std::optional<Choice> mAnswer;
    Observers mObservers;
    bool mIsWaiting = false;
};
} // namespace hexmuster
