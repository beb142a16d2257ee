#pragma once
#include "base/text.h"
#include "battle/position.h"

#include <algorithm>

namespace hexmuster {
/// An id for scripts, with its words for players, which are yet to be translated.
struct Phrase {
    const char *id;
    const char *text;
    bool isProse =
        false; ///< It rests on a rule that the program does not know, so a computer player leaves it alone.

    QString words() const { return Tr::tr(text); }
};

/// What a player is asked. In its text, %1 is the unit and %2 the hex.
struct Question : Phrase {
    const char *topic = ""; ///< The reference page with its rule.
    bool isOpen = false;    ///< Nothing is half done, so an umpire may step in.

    /// A game may ask a shared question with a page of its own.
    bool is(const Question &other) const { return qstrcmp(id, other.id) == 0; }
};

/// What can be answered. In each text, %1 is the unit, %2 the hex and %3 the number, or Procedure::wordFor().
namespace verbs {
inline constexpr Phrase done{"done", QT_TRANSLATE_NOOP("Tr", "Done")};
inline constexpr Phrase yes{"yes", QT_TRANSLATE_NOOP("Tr", "Yes")};
inline constexpr Phrase agree{"yes", QT_TRANSLATE_NOOP("Tr", "Yes"), true};
inline constexpr Phrase no{"no", QT_TRANSLATE_NOOP("Tr", "No")};
inline constexpr Phrase select{"unit", "%1"};
inline constexpr Phrase to{"to", "%2"};
inline constexpr Phrase stay{"stay", QT_TRANSLATE_NOOP("Tr", "Stay")};
inline constexpr Phrase exit{"exit", QT_TRANSLATE_NOOP("Tr", "Leave the map at %2")};
inline constexpr Phrase face{"face", QT_TRANSLATE_NOOP("Tr", "Face %3 o'clock")};
inline constexpr Phrase attack{"attack", QT_TRANSLATE_NOOP("Tr", "%1 attacks %2")};
inline constexpr Phrase fire{"fire", QT_TRANSLATE_NOOP("Tr", "%1 fires at %2")};
inline constexpr Phrase join{"join", QT_TRANSLATE_NOOP("Tr", "Add %1")};
inline constexpr Phrase advance{"advance", QT_TRANSLATE_NOOP("Tr", "%1 advances to %2")};
inline constexpr Phrase side{"side", "%3"}; ///< Its number counts the sides from 1.
inline constexpr Phrase roll{"roll", "%3"};
} // namespace verbs

namespace questions {
inline constexpr Question mover{{"mover", QT_TRANSLATE_NOOP("Tr", "Which unit moves?")}, "terrain", true};
inline constexpr Question destination{{"destination", QT_TRANSLATE_NOOP("Tr", "Where does %1 go?")}, "terrain"};
inline constexpr Question facing{{"facing", QT_TRANSLATE_NOOP("Tr", "Which way does %1 face?")}};
inline constexpr Question retreat{{"retreat", QT_TRANSLATE_NOOP("Tr", "Where does %1 retreat?")}};
inline constexpr Question advance{{"advance", QT_TRANSLATE_NOOP("Tr", "Who advances?")}};
inline constexpr Question die{{"die", QT_TRANSLATE_NOOP("Tr", "What did you roll?")}};
} // namespace questions

/// It is of one die, however many the game adds up in a combat.
inline constexpr Phrase arrivalRoll{"arrival", QT_TRANSLATE_NOOP("Tr", "Arrival")};

struct Choice {
    const Phrase *verb = &verbs::done;
    int unit = none;
    int hex = none;
    std::optional<int> number;
    int route = none; ///< For a move, its last leg among the decision's.

    bool is(const Phrase &other) const { return verb == &other; }
    bool operator==(const Choice &) const = default;
};

/// One hex of a way that a unit could go.
struct Leg {
    int hex = none;
    int spent = 0;
    int before = none; ///< The leg that it follows.
    bool stops = false;
    bool isHarmed = false; ///< By this leg or an earlier one.
    bool isExtended = false;
};

/// The only gate: whatever is not among its choices cannot be done.
struct Decision {
    const Question *question = nullptr; ///< Null once the battle is over.
    int side = none;
    int unit = none;
    int hex = none;
    std::optional<double> chance;    ///< That a yes succeeds.
    const Phrase *purpose = nullptr; ///< Of a roll.
    int dice = 1;                    ///< That add up to it.
    QString prose;                   ///< What a table leaves to the players.
    std::vector<Choice> choices;
    std::vector<Leg> legs;

    void offer(const Phrase &verb, int who = none, int where = none, std::optional<int> number = {})
    {
        choices.push_back({&verb, who, where, number});
    }
    /// The hexes entered, in order.
    QVarLengthArray<int, 16> path(int route) const
    {
        QVarLengthArray<int, 16> hexes;
        for (; route != none && legs[route].before != none; route = legs[route].before)
            hexes.append(legs[route].hex);
        std::ranges::reverse(hexes);
        return hexes;
    }
};
} // namespace hexmuster
