#pragma once
#include "engine/base/smalllist.h"
#include "engine/field/specialrules.h"

#include <optional>
#include <variant>

namespace hexmuster {
/// Marks English words for the translators, as Qt's QT_TRANSLATE_NOOP does.
constexpr const char *translatable(const char * /*context*/, const char *text)
{
    return text;
}

/// An id for scripts, with its words for players, which are yet to be translated.
struct Phrase {
    const char *id;
    const char *text;
    bool isProse =
        false; ///< It rests on a rule that the program does not know, so a computer player leaves it alone.
};

/// The name of the unit's formation.
struct FormationOf {
    UnitId unit;
};

/// What first blocks the sight from one hex to another. It fills two places of a text: what it is, and where.
struct Obstruction {
    HexId from;
    HexId to;
};

/// What fills a place, such as %1, in a text. Only the program around the engine knows the names.
using Mention =
    std::variant<std::monostate, int, UnitId, HexId, TerrainId, FormationOf, Obstruction, RuleId, MarkId>;

/// Why the rules forbid something.
struct Refusal {
    const char *text = ""; ///< Yet to be translated.
    std::array<Mention, 3> mentions{};
};

/// No refusal: the rules allow it.
inline constexpr std::nullopt_t allowed = std::nullopt;

template <class... Mentions>
Refusal refusal(const char *text, Mentions... mentions)
{
    return {text, {Mention(mentions)...}};
}

/// The reasons that several games give.
namespace reasons {
inline constexpr const char *byRule = translatable("Tr", "The special rule “%1” forbids that for %2.");
inline constexpr const char *noEnemy = translatable("Tr", "%1 holds no enemy unit.");
inline constexpr const char *notAdjacent = translatable("Tr", "%1 is not next to %2.");
inline constexpr const char *cannotAttack = translatable("Tr", "%1 cannot attack.");
inline constexpr const char *outOfRange = translatable("Tr", "A range of %1 is past the maximum range of %2.");
inline constexpr const char *outsideArc = translatable("Tr", "%1 is outside the arc of fire of %2.");
inline constexpr const char *hidden = translatable("Tr", "The line of sight is blocked by %1 at %2.");
} // namespace reasons
} // namespace hexmuster
