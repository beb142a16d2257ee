#include "game/tactics.h"
#include "games/dawn_of_battle/aids.h"
#include "games/dawn_of_battle/dawnofbattle.h"
#include "games/schemaparts.h"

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
                   true,
                   {schema::number("panic_level", Tr::tr("Panic level"), Range{0, 999})},
                   {{Rule::Stacking, "map"},
                    {Rule::EnemyStack, "map"},
                    {Rule::Facing, "map"},
                    {Rule::ProhibitedTerrain, "terrain"},
                    {Rule::Unreachable, "terrain"},
                    {Rule::Status, "counters"},
                    {Rule::BackStronger, "counters"}}})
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

    QList<Aid> aids() const override
    {
        return {meleeAid(*this), passThroughAid(*this), withdrawAid(*this), elephantAid(*this)};
    }
    QString attackAid(const Unit &) const override { return "melee"; }

    QList<AidLink> quickAnswers(const QStringList &words) const override { return clashAnswers(*this, words); }
    void paintDiagram(QPainter &painter, const QString &) const override { paintActionCard(painter, *this); }

    Term term(const QString &tableName, const QString &word) const override
    {
        const QMap<QString, Term> terms{
            {"elephant-effects/none", {Tr::tr("Steady"), Tr::tr("Nothing happens.")}},
            {"elephant-effects/balks",
             {Tr::tr("Balks"), Tr::tr("It gains a yellow activation marker, or its yellow one turns red.")}},
            {"elephant-effects/frightened",
             {Tr::tr("Frightened"), Tr::tr("It is still under control, and gains a red marker. If it had one, it "
                                           "is disrupted; if it was disrupted too, nothing more.")}},
            {"elephant-effects/panics",
             {Tr::tr("Panics"),
              Tr::tr("Its owner draws a die result and reads a direction off the map's compass. Turn the elephant "
                     "that way and move it one hex. It attacks any unit there, friend or foe, even with a red "
                     "marker. Against a friend, the opponent runs it until that melee is over.")}},
            {"pass-through/pay",
             {fill(Tr::tr("%1 MP, or both disrupted"), table("settings").setting("pass-through-cost").value)}},
            {"pass-through/disrupt", {Tr::tr("Both disrupted")}},
            {"vectors/front-flank", {Tr::tr("Front flank")}},
            {"vectors/rear-flank", {Tr::tr("Rear flank")}},
        };
        return terms.value(tableName + '/' + word, {readable(word)});
    }

    QStringList turnSteps() const override
    {
        QStringList steps;
        for (const RuleRow &row : table("sequence-of-play").rows())
            steps.append(row.label("name"));
        return steps;
    }

    Approach approach(const Board &, const Unit &unit, Direction side) const override
    {
        const QString vector = vectorOf(unit, side);
        return {vector == "front"  ? Aspect::Front
                : vector == "rear" ? Aspect::Rear
                                   : Aspect::Flank,
                term("vectors", vector).name, table("vectors").modifier(vector, "shift")};
    }

    QList<Hex> fieldOfFire(const Board &board, const Unit &unit) const override
    {
        // The disrupted side of a counter has no missile values.
        if (status(unit).flipped || value(unit, "missile_attack").isEmpty())
            return {};
        return wedge(board, unit, table("settings").setting("arc-of-fire").value,
                     currentValue(unit, "missile_range"));
    }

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
