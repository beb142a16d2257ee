// The tables in which a scenario has rules of its own.
#include "model/fieldparts.h"

namespace hexmuster {
RecordTable<VictoryRow> victoryTable()
{
    RecordTable<VictoryRow> table{{"victory",
                                   Tr::tr("Victory"),
                                   Tr::tr("Read from the top: the first win or draw that holds decides. The "
                                          "Scenario workspace shows them as sentences."),
                                   {},
                                   {"side", "test", "id"}}};
    table.schema.mostRows = limits::victoryRows;
    addField(table, &VictoryRow::id, {"id", Tr::tr("Id")});
    addField(table, &VictoryRow::side, required(sideColumn()));
    addField(table, &VictoryRow::test,
             required({"test", Tr::tr("Test"), ColumnKind::Choice, {}, namesOf<VictoryTest>()}));
    table.add({{.key = "hexes", .title = Tr::tr("Hexes"), .kind = ColumnKind::Hexes, .takesPlace = true},
               [](const VictoryRow &row) { return row.where.isEmpty() ? Cell(row.hexes) : Cell(row.where); },
               [](VictoryRow &row, const Cell &cell) {
                   row.hexes = cell.hexes();
                   row.where = cell.text();
               }});
    addField(table, &VictoryRow::units, {"units", Tr::tr("Units")});
    addField(table, &VictoryRow::count, {"count", Tr::tr("Count"), ColumnKind::Number});
    addField(table, &VictoryRow::when,
             {.key = "when",
              .title = Tr::tr("When"),
              .kind = ColumnKind::Choice,
              .words = namesOf<VictoryTime>(),
              .standard = "end"});
    addField(table, &VictoryRow::result,
             {.key = "result",
              .title = Tr::tr("Result"),
              .kind = ColumnKind::Choice,
              .words = namesOf<VictoryResult>(),
              .standard = "win"});
    addField(table, &VictoryRow::points, {"points", Tr::tr("Points"), ColumnKind::Number});
    addField(table, &VictoryRow::level, {"level", Tr::tr("Level", "of victory")});
    return table;
}

RecordTable<Area> areasTable()
{
    RecordTable<Area> table{{"areas",
                             Tr::tr("Areas"),
                             Tr::tr("Hexes with a name, for rules to speak of. They can be painted on the map."),
                             {},
                             {"name"}}};
    table.schema.traits = TableTrait::NamedElsewhere;
    table.schema.mostRows = limits::areas;
    addField(table, &Area::name, required(nameColumn()));
    addField(table, &Area::hexes, {"hexes", Tr::tr("Hexes"), ColumnKind::Hexes});
    addField(table, &Area::notes, notesColumn());
    return table;
}

RecordTable<SpecialRow> specialRulesTable()
{
    RecordTable<SpecialRow> table{
        {specialRulesTableName,
         Tr::tr("Special rules"),
         Tr::tr(
             "A row is a sentence, and rows act from the top. The Scenario workspace writes them with pickers."),
         {},
         {"rule", "then"}}};
    table.schema.mostRows = limits::specialRules;
    const auto number = [](const QString &key, const QString &title, Range range) {
        return Column{.key = key, .title = title, .kind = ColumnKind::Number, .range = range, .isBounded = true};
    };
    addField(table, &SpecialRow::rule, required({"rule", Tr::tr("Rule")}));
    addField(table, &SpecialRow::when, {.key = "when", .title = Tr::tr("When"), .standard = "always"});
    addField(table, &SpecialRow::side, sideColumn());
    addField(table, &SpecialRow::units, {"units", Tr::tr("Units")});
    addField(table, &SpecialRow::conditions, {"if", Tr::tr("If")});
    addField(table, &SpecialRow::until, {"until", Tr::tr("Until")});
    addField(table, &SpecialRow::scope,
             {.key = "scope",
              .title = Tr::tr("Scope"),
              .kind = ColumnKind::Choice,
              .words = namesOf<RuleScope>(),
              .standard = "each"});
    addField(table, &SpecialRow::roll, {"roll", Tr::tr("Roll", "the results on which a rule happens")});
    addField(table, &SpecialRow::rise, number("rise", Tr::tr("Rise"), {0, 99}));
    addField(table, &SpecialRow::plus, {"plus", Tr::tr("Plus")});
    addField(table, &SpecialRow::choice, {"choice", Tr::tr("Choice")});
    addField(table, &SpecialRow::times, number("times", Tr::tr("Times"), {1, 999'999}));
    addField(table, &SpecialRow::effects, {"then", Tr::tr("Then")});
    addField(table, &SpecialRow::notes, notesColumn());
    return table;
}

RecordTable<FormationPlan> plansTable()
{
    RecordTable<FormationPlan> table{{plansTableName,
                                      Tr::tr("Plans"),
                                      Tr::tr("What a computer player is to do with a formation. The first row "
                                             "that applies counts. They can be drawn on the map."),
                                      {},
                                      {"formation", "plan"}}};
    table.schema.mostRows = limits::plans;
    addField(table, &FormationPlan::formation, required({"formation", Tr::tr("Formation")}));
    addField(table, &FormationPlan::posture,
             required({"plan", Tr::tr("Plan"), ColumnKind::Choice, {}, namesOf<Posture>()}));
    table.add({{.key = "where", .title = Tr::tr("Where"), .kind = ColumnKind::Hexes, .takesPlace = true},
               [](const FormationPlan &row) { return row.where.isEmpty() ? Cell(row.hexes) : Cell(row.where); },
               [](FormationPlan &row, const Cell &cell) {
                   row.hexes = cell.hexes();
                   row.where = cell.text();
               }});
    addField(table, &FormationPlan::conditions, {"if", Tr::tr("If")});
    addField(table, &FormationPlan::until, {"until", Tr::tr("Until")});
    addField(table, &FormationPlan::side, sideColumn());
    addField(table, &FormationPlan::notes, notesColumn());
    return table;
}
} // namespace hexmuster
