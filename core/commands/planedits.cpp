#include "commands/planedits.h"

#include "commands/rowedits.h"
#include "ruleset/rulebook.h"

namespace hexmuster {
namespace {
bool isOfOneFormation(const FormationPlan &one, const FormationPlan &other)
{
    return sameName(one.formation, other.formation) && sameName(one.side, other.side);
}

QString endOf(const Board &board, const FormationPlan &plan)
{
    const QString place = whereOf(board, plan);
    const bool travels = plan.posture == Posture::Attack || plan.posture == Posture::Withdraw;
    return travels && !place.isEmpty() ? "in " + place : "enemy within 2";
}
} // namespace

int rowForPlan(const Board &board, const FormationPlan &plan)
{
    const QList<FormationPlan> &plans = board.scenario().plans;
    const auto last = std::find_if(plans.rbegin(), plans.rend(),
                                   [&](const FormationPlan &other) { return isOfOneFormation(plan, other); });
    return int(last == plans.rend() ? plans.size() : plans.rend() - last);
}

Result<Edit> addPlan(const Board &board, const FormationPlan &plan)
{
    const QList<FormationPlan> &plans = board.scenario().plans;
    if (const Status fits = checkRowCount(*tableRows(board, plansTableName), plans.size() + 1); !fits)
        return fits.error();
    const int row = rowForPlan(board, plan);
    Edit edit;
    if (FormationPlan before = plans.value(row - 1);
        row > 0 && isOfOneFormation(plan, before) && before.conditions.isEmpty() && before.until.isEmpty()) {
        before.until = endOf(board, before);
        edit.append(replaceRecord(&Scenario::plans, row - 1, before));
    }
    edit.append(Splice<FormationPlan>{&Scenario::plans, row, 0, {plan}});
    return edit;
}
} // namespace hexmuster
