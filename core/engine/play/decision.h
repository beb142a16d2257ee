#pragma once
#include "engine/base/phrase.h"
#include "engine/field/hex.h"

#include <string_view>

namespace hexmuster {
/// The kinds of question that a player may answer once and for all.
enum class Routine {
    Square,
    ReactionFire,
    CounterCharge,
    Advance,
    FallingBack,
    Retreat,
    OrdersRoll,
    OrderOfAttacks,
    LowerOdds
};
inline constexpr int routineCount = int(Routine::LowerOdds) + 1;

/// What a player is asked. In its text, %1 is the unit and %2 the hex.
struct Question : Phrase {
    const char *topic = ""; ///< The reference page with its rule.
    bool isOpen = false;    ///< Nothing is half done, so an umpire may step in.
    bool isSecret = false;  ///< The opponent may not know which unit is chosen, until the game shows it.
    std::optional<Routine> routine;
    const char *caution = nullptr; ///< For two players at one screen.

    /// A game may ask a shared question with a page of its own.
    bool is(const Question &other) const { return std::string_view(id) == other.id; }
};

constexpr Question routinely(Routine routine, Question question)
{
    question.routine = routine;
    return question;
}

constexpr Question secretly(Question question, const char *caution = nullptr)
{
    question.isSecret = true;
    question.caution = caution;
    return question;
}

/// What can be answered. In each text, %1 is the unit, %2 the hex and %3 the number, or what that stands for.
namespace verbs {
inline constexpr Phrase done{"done", translatable("Tr", "Done")};
inline constexpr Phrase yes{"yes", translatable("Tr", "Yes")};
inline constexpr Phrase agree{"yes", translatable("Tr", "Yes"), true};
inline constexpr Phrase no{"no", translatable("Tr", "No")};
inline constexpr Phrase select{"unit", "%1"};
inline constexpr Phrase to{"to", "%2"};
inline constexpr Phrase stay{"stay", translatable("Tr", "Stay")};
inline constexpr Phrase exit{"exit", translatable("Tr", "Leave the map at %2")};
inline constexpr Phrase face{"face", translatable("Tr", "Face %3 o'clock")};
inline constexpr Phrase attack{"attack", translatable("Tr", "%1 attacks %2")};
inline constexpr Phrase fire{"fire", translatable("Tr", "%1 fires at %2")};
inline constexpr Phrase join{"join", translatable("Tr", "Add %1")};
inline constexpr Phrase advance{"advance", translatable("Tr", "%1 advances to %2")};
inline constexpr Phrase side{"side", "%3"}; ///< Its number counts the sides from 1.
inline constexpr Phrase roll{"roll", "%3"};
inline constexpr Phrase march{"march", translatable("Tr", "Extended movement")};
// Only in a battle by file, where no decision offers them.
inline constexpr Phrase hidden{"hidden", ""}; ///< Stands for the opponent's answer to a secret question.
inline constexpr Phrase show{"show", ""};
} // namespace verbs

namespace questions {
inline constexpr Question mover{{"mover", translatable("Tr", "Which unit moves?")}, "terrain", true};
inline constexpr Question destination{{"destination", translatable("Tr", "Where does %1 go?")}, "terrain"};
inline constexpr Question facing{{"facing", translatable("Tr", "Which way does %1 face?")}};
inline constexpr Question retreat =
    routinely(Routine::Retreat, {{"retreat", translatable("Tr", "Where does %1 retreat?")}});
inline constexpr Question advance =
    routinely(Routine::Advance, {{"advance", translatable("Tr", "Who advances?")}});
inline constexpr Question die{{"die", translatable("Tr", "What did you roll?")}};
// A battle by file stops at these, which have no choices, for what may have to come from the other machine.
inline constexpr Question awaitedChance{{"chance", translatable("Tr", "The dice are yet to fall.")}};
inline constexpr Question awaitedSecrets{{"secrets", translatable("Tr", "Hidden orders are yet to be shown.")}};
} // namespace questions

/// It is of one die, however many the game adds up in a combat.
inline constexpr Phrase arrivalRoll{"arrival", translatable("Tr", "Arrival")};

using LegId = Id<struct LegTag>;

struct Choice {
    const Phrase *verb = &verbs::done;
    UnitId unit;
    HexId hex;
    std::optional<int> number;
    LegId route; ///< For a move, its last leg among the decision's.

    bool is(const Phrase &other) const { return verb == &other; }
    /// It leaves things as they are.
    bool declines() const
    {
        const std::string_view id = verb->id;
        return id == verbs::done.id || id == verbs::no.id || id == verbs::stay.id;
    }
    /// The side that its number stands for.
    SideId side() const { return SideId(number.value_or(0) - 1); }
    /// The facing that its number stands for.
    Direction facing() const { return Direction(number.value_or(12)); }
    bool operator==(const Choice &) const = default;
};

/// One hex of a way that a unit could go.
struct Leg {
    HexId hex; ///< None where a reinforcement has yet to enter.
    int spent = 0;
    LegId before; ///< The leg that it follows.
    bool stops = false;
    bool isHarmed = false; ///< By this leg or an earlier one.
    bool isExtended = false;
    bool isBest = false; ///< Of the ways to its hex, so that a move may end with it.
};

/// The only gate: whatever is not among its choices cannot be done.
struct Decision {
    const Question *question = nullptr; ///< Null once the battle is over.
    SideId side;
    UnitId unit;
    HexId hex;
    std::optional<double> chance;    ///< That a yes succeeds.
    const Phrase *purpose = nullptr; ///< Of a roll.
    int dice = 1;                    ///< That add up to it.
    int figure = 0;    ///< What the game's wording of the question needs, such as the points that are left.
    RuleRowId ruleRow; ///< Of a special rule that asks, or that is rolled for.
    int ruleGroup = 0;
    std::vector<Choice> choices;
    std::vector<Leg> legs;
    std::vector<UnitId> shown; ///< The units whose secrets are awaited.

    /// It is for no player, but for the two machines of a battle by file.
    bool isPause() const
    {
        return question == &questions::awaitedChance || question == &questions::awaitedSecrets;
    }

    void add(const Choice &choice) { choices.push_back(choice); }
    void offer(const Phrase &verb, UnitId who = none, HexId where = none) { add({&verb, who, where}); }
    void offer(const Phrase &verb, HexId where) { offer(verb, none, where); }
    void offer(const Phrase &verb, int number) { add({&verb, none, none, number}); }
    void offer(const Phrase &verb, SideId which) { offer(verb, which.index() + 1); }
    void offer(const Phrase &verb, LegId route) { add({&verb, none, leg(route).hex, std::nullopt, route}); }

    void askFor(RuleRowId row, int group)
    {
        ruleRow = row;
        ruleGroup = group;
    }
    /// Drops all but the choices with the highest rank.
    template <class Rank>
    void keepBest(Rank rank)
    {
        if (choices.empty())
            return;
        const auto best = rank(bestOf(choices, rank));
        std::erase_if(choices, [&](const Choice &choice) { return rank(choice) < best; });
    }

    const Leg &leg(LegId route) const { return legs[route.index()]; }
    IdRange<LegId> routes() const { return IdRange<LegId>(int(legs.size())); }
    /// The hexes entered, in order.
    HexList path(LegId route) const
    {
        HexList hexes;
        for (; route && leg(route).before; route = leg(route).before)
            hexes.append(leg(route).hex);
        std::reverse(hexes.begin(), hexes.end());
        return hexes;
    }
};
} // namespace hexmuster
