#include "query/plantext.h"

#include "query/ruletext.h"

namespace hexmuster {
QString labelOf(Posture posture)
{
    return QStringList{Tr::tr("Hold", "a plan"),    Tr::tr("Attack", "a plan"),   Tr::tr("Screen", "a plan"),
                       Tr::tr("Reserve", "a plan"), Tr::tr("Withdraw", "a plan"), Tr::tr("Free", "a plan")}
        .at(int(posture));
}

QString meaningOf(Posture posture)
{
    return QStringList{Tr::tr("It goes to the place, or stays where it is, and defends it."),
                       Tr::tr("It fights its way to the place, or goes for the nearest enemy."),
                       Tr::tr("It keeps between the enemy and the place, and takes few risks."),
                       Tr::tr("It waits at the place, or where it is, and seeks no fight."),
                       Tr::tr("It makes for the place, or away from the enemy, and seeks no fight."),
                       Tr::tr("The computer decides.")}
        .at(int(posture));
}

QString sentenceOf(const Board &board, const RuleBook &book, const ReadPlan &plan)
{
    if (!plan.test.faults.isEmpty())
        return plan.test.faults.first().message;
    QStringList parts{labelOf(plan.typed.posture)};
    if (plan.place)
        parts.first() = fill(Tr::tr("%1: %2"), parts.first(), shortList(plan.place->words, 4));
    if (!plan.test.conditions.isEmpty())
        parts.append(fill(Tr::tr("if %1", "of a plan"), clausesOf(board, book, plan.test, plan.test.conditions)));
    if (!plan.test.until.isEmpty())
        parts.append(fill(Tr::tr("until %1", "of a plan"), clausesOf(board, book, plan.test, plan.test.until)));
    return parts.join(", ");
}
} // namespace hexmuster
