#include "games/dawn_of_battle/dawnofbattle.h"

namespace hexmuster::dawn {
namespace {
class Rules : public Ruleset {
public:
    Rules(const RuleTables &tables, const RuleTables &builtIn)
        : Ruleset(tables, builtIn,
                  {dawn::valueColumns(),
                   {{"good", Tr::tr("Good order")}, {"disrupted", Tr::tr("Disrupted"), true}},
                   FacingRule::Hexside,
                   "leader",
                   true})
    {
    }

    std::optional<QString> stackingFault(const Units &units, const QString &hexLabel) const override
    {
        const RuleValue most = table("settings").setting("stack-units");
        if (units.size() <= qMax(0, most.value))
            return std::nullopt;
        return fill(Tr::tr("%1 holds %2 units; at most %3 may be in a hex, besides leaders (%4)."), hexLabel,
                    units.size(), most.value, sourceLabel(most.source));
    }

    QList<Problem> checkUnit(const Unit &unit) const override
    {
        if (!isLeader(unit) || !status(unit).flipped)
            return {};
        return {problemWith(
            {&unit}, Rule::Status,
            fill(Tr::tr("%1 is disrupted; a leader has no disrupted side (assumed)."), describe(unit)), "status")};
    }

protected:
    QStringList costColumns(const UnitType &type) const override
    {
        // Assumed: elephants and engines pay cavalry's costs, and a leader goes wherever troops can.
        if (type.isLeader)
            return {"mp_infantry", "mp_cavalry"};
        return {type.arm == "infantry" ? "mp_infantry" : "mp_cavalry"};
    }
};
} // namespace

std::shared_ptr<const Ruleset> DawnOfBattle::bind(const RuleTables &tables) const
{
    return std::make_shared<Rules>(tables, builtInTables());
}
} // namespace hexmuster::dawn
