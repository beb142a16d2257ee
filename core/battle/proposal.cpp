#include "battle/proposal.h"

#include "engine/players/adviser.h"
#include "query/attack.h"

namespace hexmuster {
namespace {
QString oddsOf(const Battle &battle, const Engagement &combat)
{
    const AidLink link = battle.procedure().formOf(combat).link;
    const Result<AidAnswer> answer = battle.field().rules().aid(link.aid).resolve(link.values);
    return answer ? answer->facts.value("column").toString(answer->headline) : Tr::tr("Too weak");
}

ProposedAttack proposalOf(const Battle &battle, const AttackGroup &attack)
{
    ProposedAttack proposed{attack};
    // Without dice, so that looking ahead gives nothing away.
    const std::unique_ptr<State> trial = battle.state().clone();
    trial->cup().asksPlayers = true;
    for (std::optional<Choice> next = trial->choiceTowards(attack); next;) {
        proposed.choices.append(*next);
        const std::unique_ptr<Engagement> combat = trial->preview(*next);
        proposed.odds = combat ? oddsOf(battle, *combat) : Tr::tr("Too weak");
        trial->proceed(next);
        next = trial->hexesUnderAttack().isEmpty() ? std::nullopt : trial->choiceTowards(attack);
    }
    QStringList names;
    for (const UnitId unit : attack.attackers)
        names.append(battle.field().nameOf(unit, Audience::Player));
    QStringList labels;
    for (const HexId hex : attack.hexes)
        labels.append(battle.field().label(hex));
    proposed.label = fill(Tr::tr("%1 against %2"), shortList(names, 3), labels.join(", "));
    return proposed;
}
} // namespace

QList<ProposedAttack> proposeAttacks(const Battle &battle)
{
    QList<ProposedAttack> all;
    if (battle.isOver())
        return all;
    const std::unique_ptr<Adviser> adviser =
        battle.state().adviser(battle.procedure().goals(), WeightSource(battle.procedure().tuning()));
    adviser->begin(0);
    for (const AttackGroup &attack : adviser->proposeAttacks(battle.state()))
        all.append(proposalOf(battle, attack));
    return all;
}
} // namespace hexmuster
