#pragma once
#include "games/custom/charts.h"

namespace hexmuster::custom {
/// Which of the attackers are at a distance, and so come to no harm.
enum class Afar { None, Some, All };

Aid combatAid(const BoundCharts &charts);
/// As the combat aid takes it.
AidValues valuesOf(const BoundCharts &charts, const Combat &combat);
/// What to say of a result that those at a distance are spared, as CombatForm::text has it; empty if they make no
/// difference.
QString textForAfar(const Charts::Effect &effect, Afar afar);
/// The column for two strengths.
QList<Reply> columnReplies(const BoundCharts &charts, const Inquiry &question);

} // namespace hexmuster::custom

namespace hexmuster {
template <>
inline QStringList namesOf<custom::Afar>()
{
    return {"none", "some", "all"};
}
} // namespace hexmuster
