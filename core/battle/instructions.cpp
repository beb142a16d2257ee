#include "battle/instructions.h"

namespace hexmuster {
QList<Routine> allRoutines()
{
    QList<Routine> routines;
    for (int index = 0; index < routineCount; ++index)
        routines.append(Routine(index));
    return routines;
}

QList<StandingAnswer> answersFor(Routine routine)
{
    using enum StandingAnswer;
    switch (routine) {
    case Routine::FallingBack:
    case Routine::LowerOdds:
        return {Ask, Never, Computer};
    case Routine::Retreat:
        return {Ask, Computer};
    case Routine::OrderOfAttacks:
        return {Ask, Always, Computer};
    default:
        return {Ask, Always, Never, Computer};
    }
}

StandingAnswers answersForAll()
{
    StandingAnswers answers;
    for (const Routine routine : allRoutines())
        answers[routine] = answersFor(routine).at(1);
    return answers;
}

QString labelOf(Routine routine)
{
    return QStringList{Tr::tr("Form square"),
                       Tr::tr("Reaction and counter-battery fire"),
                       Tr::tr("Counter-charge"),
                       Tr::tr("Advance and pursue"),
                       Tr::tr("Fall back before an attack"),
                       Tr::tr("Retreats and losses"),
                       Tr::tr("Roll for orders"),
                       Tr::tr("Order of the attacks"),
                       Tr::tr("Attack at lower odds")}
        .at(int(routine));
}

QString labelOf(Routine routine, StandingAnswer answer)
{
    if (routine == Routine::OrderOfAttacks && answer == StandingAnswer::Always)
        return Tr::tr("As they are listed");
    return QStringList{Tr::tr("Ask me"), Tr::tr("Always", "a standing answer"),
                       Tr::tr("Never", "a standing answer"), Tr::tr("As the computer would")}
        .at(int(answer));
}
} // namespace hexmuster
