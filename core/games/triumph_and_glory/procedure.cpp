// The game on one field: its counters compiled for the engine, and the engine's combats as the aids take them.
#include "compile/procedure.h"

#include "games/triumph_and_glory/charts.h"
#include "games/triumph_and_glory/engine/play/play.h"
#include "games/triumph_and_glory/stacking.h"
#include "games/triumph_and_glory/triumphandglory.h"
#include "ruleset/aidparts.h"

namespace hexmuster::triumph {
namespace {
Setup::Counter counterOf(const Battlefield &field, UnitId id, Stackers &stackers)
{
    const Ruleset &rules = field.rules();
    const UnitType *type = field.typeOf(id);
    Setup::Counter counter{.stacker = stackers.of(rules, field.unit(id)),
                           .weight = type ? weightOf(type->row.text("weight")) : Weight::None,
                           .strength = field.faces(id, "strength"),
                           .cohesion = field.faces(id, "cohesion"),
                           .effectiveRange = field.faces(id, "effective_range").front,
                           .maxRange = field.faces(id, "max_range").front,
                           .defensiveFire = rules.extraValue(field.unit(id), "defensive_fire").value_or(0)};
    if (counter.stacker.arm == Arm::Cavalry && counter.weight == Weight::None)
        counter.weight = Weight::Light;
    return counter;
}

Setup::Group groupOf(const Battlefield &field, UnitId member)
{
    const Unit &unit = field.unit(member);
    const Formation *formation = field.board().formation(unit.side, unit.formation);
    const auto own = [&](const QString &column) {
        return formation ? formation->cells.value(column).number() : std::nullopt;
    };
    return {.side = field.profile(member).side,
            .isIndependent = unit.formation.isEmpty(),
            .rating = own("rating").value_or(field.rules().table("settings").setting("chit-rating").value),
            .arrivalChits = qBound(1, own("arrival_chits").value_or(chitsOfAGroup), chitsOfAGroup)};
}

std::vector<Setup::Commander> commandersOf(const Battlefield &field, SideId side)
{
    const Ruleset &rules = field.rules();
    const Table &builtIn = rules.table("unit-types").builtIn();
    const int usual =
        int(std::ranges::find(builtIn.rows, Cell("commander"), [](const Row &row) { return row.first(); }) -
            builtIn.rows.begin());
    const auto commanderOf = [&](UnitId id, const Unit &unit) {
        const auto rating = [&](const QString &column) {
            return rules.extraValue(unit, column).value_or(builtIn.cell(usual, column).number().value_or(0));
        };
        return Setup::Commander{id, rating("orders"), rating("delay"), rating("orders_range"),
                                rating("command_modifier")};
    };

    std::vector<Setup::Commander> commanders;
    for (const UnitId id : field.unitsOf(side)) {
        if (field.profile(id).isLeader)
            commanders.push_back(commanderOf(id, field.unit(id)));
    }
    std::ranges::stable_sort(commanders, {}, [&](const Setup::Commander &each) {
        return rules.extraValue(field.unit(each.unit), "rank").value_or(INT_MAX);
    });
    commanders.push_back(commanderOf(none, {.type = "commander"}));
    return commanders;
}

Setup setupOf(const Battlefield &field)
{
    Setup setup(chartsOf(field.rules()), field);
    Stackers stackers;
    QHash<std::pair<int, QString>, GroupId> groups;
    for (const UnitId unit : field.units()) {
        setup.counters.append(counterOf(field, unit, stackers));
        if (field.profile(unit).isLeader)
            continue;
        GroupId &group = groups[{qMax(0, field.profile(unit).side.index()), folded(field.unit(unit).formation)}];
        if (!group)
            group = setup.groups.append(groupOf(field, unit));
        if (!setup.groups[group].side)
            setup.groups[group].side = field.profile(unit).side;
        setup.counters[unit].group = group;
        setup.groups[group].units.push_back(unit);
    }
    for (Setup::Group &group : setup.groups) {
        const Unit &member = field.unit(group.units.front());
        const Formation *formation = field.board().formation(member.side, member.formation);
        if (const QString partner = formation ? formation->cells.value("combines_with").text() : QString();
            !partner.isEmpty() && !sameName(partner, member.formation))
            group.partner = groups.value({qMax(0, group.side.index()), folded(partner)});
    }
    for (const SideId side : bothSides)
        setup.commanders[side] = commandersOf(field, side);
    return setup;
}

class SeriesProcedure : public Procedure {
public:
    using Procedure::Procedure;

    std::unique_ptr<State> newState() const override { return std::make_unique<Play>(field(), mSetup); }

    CombatForm ownFormOf(const Engagement &combat) const override
    {
        const auto *shock = dynamic_cast<const ShockEngagement *>(&combat);
        return shock ? formOfShock(*shock) : formOfFire(static_cast<const FireEngagement &>(combat));
    }

    QString wordFor(const State &state, const Choice &choice) const override
    {
        if (choice.is(combineVerb) || choice.is(combinedChitVerb)) {
            const Setup::Group &partner = mSetup.groups[mSetup.groups[mSetup.counters[choice.unit].group].partner];
            return fill(Tr::tr("%1 and %2"), field().unit(choice.unit).formation,
                        field().unit(partner.units.front()).formation);
        }
        if (!choice.is(orderVerb) && !choice.is(commandVerb) && !choice.is(chitVerb))
            return {};
        const std::vector<UnitId> &group = mSetup.groups[mSetup.counters[choice.unit].group].units;
        if (group.empty())
            return {};
        QString name = field().wordsFor(FormationOf{group.front()}).first();
        if (!anyOf(group,
                   [&](UnitId unit) { return state.piece(unit).isPresent() && !state.concerns(choice, unit); }))
            return name;
        const int count = countOf(group, [&](UnitId unit) { return state.concerns(choice, unit); });
        return fill(Tr::tr("%1: %n units with %2", nullptr, count), name, field().unit(choice.unit).id);
    }

    QList<Routine> routines() const override
    {
        using enum Routine;
        return {Square, ReactionFire, CounterCharge, Advance, FallingBack, Retreat, OrdersRoll, OrderOfAttacks};
    }

    QString readings() const override
    {
        return Tr::tr(
            "Our readings of unclear points about commands, orders, moving, fire, shock, charges and losses");
    }

private:
    QString statusId(Order order) const { return field().rules().statuses().at(int(order)).id; }
    QString resultIn(const char *table, const ResultBand &band) const
    {
        return SourcedRow(field().rules().table(table), band.row).text("result");
    }

    CombatForm formOfShock(const ShockEngagement &combat) const
    {
        const Shock &shock = combat.shock;
        CombatForm form{{{}, "shock"}};
        AidValues &values = form.link.values;
        values = {{"attack", asText(shock.attack)},
                  {"attack-cohesion", asText(shock.attackCohesion)},
                  {"attack-back-cohesion", asText(mSetup.counters[combat.steadiest].cohesion.back)},
                  {"attacker-type", field().typeOf(combat.heaviest)->code}};
        const int ruled = combat.ruleTerms.total(RuleTerm::Kind::Die);
        if (ruled != 0)
            values.insert("extra", asText(ruled));
        if (!combat.faced)
            return form;
        values.insert({{"defense", asText(shock.defense)},
                       {"defense-cohesion", asText(shock.defenseCohesion)},
                       {"defense-back-cohesion", asText(mSetup.counters[combat.faced].cohesion.back)},
                       {"defender-type", field().typeOf(combat.faced)->code},
                       {"defender-status", statusId(shock.order)}});
        if (!combat.hex)
            return form;

        const QStringList weights{"none", "light", "heavy"};
        values.insert({{"direction", QStringList{"front", "rear", "enveloped"}.at(int(shock.from))},
                       {"terrain", terrainValue(field().rules(), shock.terrain)},
                       {"open-flank", shock.hasOpenFlank ? "yes" : "no"},
                       {"charge", weights.at(int(shock.charge))},
                       {"counter-charge", weights.at(int(shock.counterCharge))},
                       {"pursuit", asText(shock.pursuits)},
                       {"extra", asText(shock.extra)}});
        form.noteMultiple(shock.multiple);
        const ResultBand *band = combat.roll ? resolve(mSetup.charts, shock, *combat.roll).band : nullptr;
        form.result = band ? resultIn("shock-results", *band) : "defender-eliminated";
        if (shock.extra != ruled && band)
            form.extras.append({shock.attacker == Arm::Infantry ? translatable("Tr", "Counter-charge")
                                                                : translatable("Tr", "Square"),
                                shock.extra - ruled});
        return form;
    }

    CombatForm formOfFire(const FireEngagement &shot) const
    {
        const Fire &fire = shot.fire;
        CombatForm form{{{}, "artillery"}};
        AidValues &values = form.link.values;
        values = {{"strength", asText(fire.strength)},      {"stacked", fire.isStacked ? "yes" : "no"},
                  {"barrage", asText(fire.barrage)},        {"effective-range", asText(fire.effectiveRange)},
                  {"max-range", asText(fire.maxRange)},     {"targets", asText(fire.targets)},
                  {"target-guns", asText(fire.targetGuns)}, {"target-artillery", fire.isAtGuns ? "yes" : "no"},
                  {"target-status", statusId(fire.order)}};
        if (fire.extra != 0)
            values.insert("extra", asText(fire.extra));
        if (shot.hex)
            values.insert(
                {{"range", asText(fire.range)}, {"terrain", terrainValue(field().rules(), fire.terrain)}});

        if (shot.roll) {
            const ResultBand *band = resolve(mSetup.charts, fire, *shot.roll).band;
            form.result = band ? resultIn("artillery-results", *band) : "none";
        } else if (shot.faced) {
            // For the odds through the check that may follow.
            values.insert("cohesion",
                          asText(mSetup.counters[shot.faced].cohesion.showing(isDisorderedOrRouted(fire.order))));
        }
        return form;
    }

    Setup mSetup = setupOf(field());
};
} // namespace

std::shared_ptr<const Procedure> TriumphAndGlory::procedure(const std::shared_ptr<const Battlefield> &field) const
{
    return std::make_shared<SeriesProcedure>(field);
}
} // namespace hexmuster::triumph
