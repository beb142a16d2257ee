#pragma once
#include "engine/field/specialrules.h"

#include <array>

namespace hexmuster {
/// How far one row has got with one of its groups.
struct RuleProgress {
    int times = 0;
    int failures = 0; ///< Since it last happened.
    int rolled = 0;
    int declinedOn = 0; ///< A turn.
    bool isOver = false;
    bool isOn = false;    ///< The standing effects of an event hold.
    bool isSpent = false; ///< It has had its turn on this occasion.

    bool operator==(const RuleProgress &) const = default;
};

struct RuleHistory {
    bool hasHappened = false;
    bool isSetOff = false; ///< By an umpire, so that its standing rows hold whatever the turn.
    int picks = 0;         ///< On this occasion.

    bool operator==(const RuleHistory &) const = default;
};

/// What the special rules have come to in a battle.
struct RuleRecord {
    std::vector<RuleProgress> progress;
    std::vector<RuleHistory> rules;
    std::vector<int> tallies; ///< What has been added to each.
    std::array<int, 2> points{};
    std::array<int, 2> losses{}; ///< Added to the units that each side has lost.
    std::vector<GroundChange> ground;
    RuleId latest; ///< To happen in this round of tests.
    bool isCombatRanged = false;
    bool isAnySetOff = false;

    RuleProgress &of(const RuleRow &row, int group) { return progress[row.firstProgress + group]; }
    const RuleProgress &of(const RuleRow &row, int group) const { return progress[row.firstProgress + group]; }
    bool operator==(const RuleRecord &) const = default;
};

/// What a special rule does to one combat.
struct RuleTerm {
    enum class Kind { Die, Shift, Value, CountsAs, Table };

    RuleId rule;
    Kind kind = Kind::Die;
    int value = 0;  ///< Or the result that another counts as, or a table of results.
    int result = 0; ///< That other.
};

struct RuleTerms : SmallList<RuleTerm, 4> {
    int total(RuleTerm::Kind kind) const
    {
        int sum = 0;
        for (const RuleTerm &term : *this)
            sum += term.kind == kind ? term.value : 0;
        return sum;
    }
};
} // namespace hexmuster
