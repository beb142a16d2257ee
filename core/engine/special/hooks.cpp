// Where a game's steps let the special rules in.
#include "engine/play/state.h"

namespace hexmuster {
void State::thenOccasion(RuleTime time)
{
    if (const SpecialRules &rules = field().specialRules(); rules.has(time) || rules.hasUntil)
        thenSpecial(special::OpenOccasion{time});
}

void State::thenBeginPhase(int phase)
{
    if (const SpecialRules &rules = field().specialRules(); rules.has(RuleTime::Step) || rules.hasUntil)
        thenSpecial(special::BeginPhase{phase});
}

void State::thenAfterCombat()
{
    if (field().specialRules().isEmpty())
        return;
    thenOccasion(RuleTime::AfterCombat);
    thenSpecial(special::OpenOccasion{RuleTime::AtOnce});
    thenSpecial(special::CloseCombat{});
}

int State::resultFor(const RuleTerms &terms, int result) const
{
    for (const RuleTerm &term : terms) {
        if (term.kind != RuleTerm::Kind::CountsAs || term.result != result)
            continue;
        special().noteMattered(term.rule);
        tell(&BattleObserver::resultChanged, term);
        return term.value;
    }
    return result;
}

void State::keepRetreatsInLine(UnitId unit)
{
    if (isRuled(unit, bitOf(Word::RetreatsToward)))
        mDecision.keepBest([&](const Choice &choice) { return -special().detourOfRetreat(unit, choice.hex); });
}

void State::offerNoAdvance(const Phrase &verb)
{
    if (!anyOf(mDecision.choices,
               [&](const Choice &choice) { return bool(ruleOn(choice.unit, Word::MustAdvance)); }))
        mDecision.offer(verb);
}
} // namespace hexmuster
