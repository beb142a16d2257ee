#pragma once
#include "engine/play/decision.h"

#include <variant>

// The steps that a scenario adds to any game's sequence of play: its set-up, and the events of its special rules.
namespace hexmuster {
namespace special {
// runner.cpp
struct BeginPhase {
    int phase = 0;
};
/// The rows of that time are tested, from the top.
struct OpenOccasion {
    RuleTime time = RuleTime::AtOnce;
};
struct TestFrom {
    RuleTime time = RuleTime::AtOnce;
    int round = 0;
    RuleRowId row = RuleRowId(0);
    int group = 0;
};
struct AskWhether {
    RuleRowId row;
    int group = 0;
};
struct Pick {
    RuleRowId row;
};
struct RollFor {
    RuleRowId row;
    int group = 0;
    bool isCertain = false;
};
struct CloseCombat {};

// effects.cpp
struct CarryOut {
    RuleRowId row;
    int group = 0;
    int effect = 0;
};
struct Retreat {
    UnitId unit;
    int hexes = 0;
};
struct Arrive {
    UnitId unit;
    RegionId region;
};
struct SetUp {
    UnitId unit;
};
} // namespace special

using SpecialStep = std::variant<special::BeginPhase, special::OpenOccasion, special::TestFrom,
                                 special::AskWhether, special::Pick, special::RollFor, special::CloseCombat,
                                 special::CarryOut, special::Retreat, special::Arrive, special::SetUp>;

namespace questions {
inline constexpr const char *rulesPage = "scenario-rules";
inline constexpr Question rule{{"rule", translatable("Tr", "Do you use this rule?")}, rulesPage};
inline constexpr Question ruleForUnit{{"rule", translatable("Tr", "Do you use this rule for %1?")}, rulesPage};
inline constexpr Question rulePick{{"rule-pick", translatable("Tr", "Whom do you pick?")}, rulesPage};
inline constexpr Question arrival{{"arrive", translatable("Tr", "Where does %1 arrive?")}, rulesPage};
inline constexpr Question setUp{{"set-up", translatable("Tr", "Where does %1 set up?")}};
inline constexpr Question ruleRetreat = routinely(Routine::Retreat, {retreat, rulesPage});
} // namespace questions

namespace verbs {
/// It stands for the unit's formation, which %3 names.
inline constexpr Phrase pickFormation{"unit", "%3"};
} // namespace verbs
} // namespace hexmuster
