#include "model/fields.h"
#include "model/fieldparts.h"

namespace hexmuster {
namespace {
Column turnColumn(const QString &key, const QString &title)
{
    return {.key = key, .title = title, .kind = ColumnKind::Number, .range = turnRange, .takesTime = true};
}

/// "14" and "1400" can only be times here.
Result<QString> readStart(const QString &text)
{
    const std::optional<int> number = parseWholeNumber(text);
    const std::optional<int> time =
        !number ? parseTime(text)
                : parseTime(*number <= 24
                                ? fill("%1h", *number)
                                : asText(*number).rightJustified(3, '0').insert(*number < 1000 ? 1 : 2, ':'));
    return time ? Result<QString>(timeText(*time)) : Error{Tr::tr("a time of day such as 14:00")};
}

Result<QString> readDecimal(const QString &text)
{
    bool isNumber = false;
    const double number = QString(text).replace(',', '.').replace(QChar(0x2212), '-').toDouble(&isNumber);
    if (!isNumber || !qIsFinite(number) || qAbs(number) >= 1000)
        return Error{Tr::tr("a number of less than 1000, such as -0.25")};
    return QString::number(qRound(number * 1000) / 1000.0);
}

Column decimalColumn(const QString &key, const QString &title)
{
    return {.key = key, .title = title, .kind = ColumnKind::Code, .readCode = readDecimal};
}

Column arrivesOnColumn()
{
    return {"arrives_on", Tr::tr("Arrives on"), ColumnKind::Number, Range{0, 600}};
}

Column entersColumn()
{
    return {"enters", Tr::tr("Enters by")};
}

Column hexColumn()
{
    return {"hex", Tr::tr("Hex"), ColumnKind::Hex};
}
Column colorColumn()
{
    return {"color", Tr::tr("Colour"), ColumnKind::Color};
}
Column typeColumn()
{
    return {.key = "type", .title = Tr::tr("Type"), .required = true, .refersTo = Reference::UnitType};
}
Column terrainColumn(Reference kind)
{
    return {.key = "terrain", .title = Tr::tr("Terrain"), .refersTo = kind};
}

RecordTable<Feature> featureTable(const QString &name, const QString &title, const QString &description,
                                  Reference kind)
{
    RecordTable<Feature> table{{name, title, description, {}, {"hex", "direction", "terrain"}}};
    table.schema.traits = TableTrait::Shared;
    addField(table, &Feature::hex, required(hexColumn()));
    addField(table, &Feature::direction, required({"direction", Tr::tr("Direction"), ColumnKind::Direction}));
    addField(table, &Feature::terrain, required(terrainColumn(kind)));
    return table;
}
} // namespace

RecordTable<Unit> unitsTable(const QStringList &statuses, const QList<Column> &gameColumns,
                             const QList<Column> &extraColumns)
{
    RecordTable<Unit> table{{unitsTableName,
                             Tr::tr("Units"),
                             Tr::tr("One row is one counter. An empty value means the type's default."),
                             {},
                             {"id"}}};
    table.schema.traits = {TableTrait::OfCounters, TableTrait::MakesKeys, TableTrait::TakesCopies,
                           TableTrait::HasSetUp, TableTrait::NamedElsewhere};
    table.schema.mostRows = limits::units;
    addField(table, &Unit::id, {"id", Tr::tr("Id")});
    addField(table, &Unit::side, required(sideColumn()));
    addField(table, &Unit::formation,
             {.key = "formation", .title = Tr::tr("Formation"), .refersTo = Reference::Formation});
    addField(table, &Unit::name, nameColumn());
    addField(table, &Unit::type, typeColumn());
    addField(table, &Unit::hex, hexColumn());
    addField(table, &Unit::facing, {"facing", Tr::tr("Facing"), ColumnKind::Direction});
    addField(table, &Unit::status, {"status", Tr::tr("Status"), ColumnKind::Choice, {}, statuses});
    addField(table, &Unit::turn, turnColumn("turn", Tr::tr("Turn")));
    for (const Column &column : gameColumns)
        table.addCell(column);
    addField(table, &Unit::notes, notesColumn());
    for (const Column &column : extraColumns)
        table.addCell(column);
    return table;
}

QList<Column> commonExtraColumns()
{
    constexpr Range countRange{0, 999'999};
    return {arrivesOnColumn(),
            turnColumn("leaves", Tr::tr("Leaves")),
            {"men", Tr::tr("Men"), ColumnKind::Number, countRange},
            {"guns", Tr::tr("Guns", "a number of cannon"), ColumnKind::Number, countRange},
            entersColumn()};
}

RecordTable<Side> sidesTable(const QList<Column> &gameColumns)
{
    RecordTable<Side> table{{"sides",
                             Tr::tr("Sides"),
                             Tr::tr("Each army's colour and home edge. Imported units face away from that edge."),
                             {},
                             {"name"}}};
    table.schema.traits = TableTrait::NamedElsewhere;
    addField(table, &Side::name, required(nameColumn()));
    addField(table, &Side::color, colorColumn());
    addField(table, &Side::edge, {"edge", Tr::tr("Home edge"), ColumnKind::Choice, {}, namesOf<Edge>()});
    for (const Column &column : gameColumns)
        table.addCell(column);
    return table;
}

RecordTable<Formation> formationsTable(const QList<Column> &gameColumns)
{
    RecordTable<Formation> table{{"formations",
                                  Tr::tr("Formations"),
                                  Tr::tr("The wings, brigades or divisions of each side."),
                                  {},
                                  {"name", "side"}}};
    table.schema.traits = TableTrait::NamedElsewhere;
    addField(table, &Formation::name, required(nameColumn()));
    addField(table, &Formation::side, required(sideColumn()));
    addField(table, &Formation::color, colorColumn());
    table.addCell({.key = "parent", .title = Tr::tr("Part of"), .refersTo = Reference::Formation});
    table.addCell(turnColumn("released", Tr::tr("Released")));
    for (const Column &column : gameColumns + QList{turnColumn("turn", Tr::tr("Turn")), arrivesOnColumn(),
                                                    entersColumn(), Column{"sets_up", Tr::tr("Sets up in")}})
        table.addCell(column);
    return table;
}

RecordTable<HexRecord> hexesTable()
{
    RecordTable<HexRecord> table{
        {"hexes", Tr::tr("Hexes"), Tr::tr("A hex that is not listed is open ground at level 0."), {}, {"hex"}}};
    table.schema.traits = {TableTrait::OfGround, TableTrait::Shared};
    addField(table, &HexRecord::hex, required(hexColumn()));
    addField(table, &HexRecord::terrain, terrainColumn(Reference::HexTerrain));
    addField(table, &HexRecord::elevation, {"elevation", Tr::tr("Elevation"), ColumnKind::Number});
    addField(table, &HexRecord::label, {"label", Tr::tr("Label")});
    return table;
}

RecordTable<Feature> hexsidesTable()
{
    return featureTable("hexsides", Tr::tr("Hexsides"),
                        Tr::tr("Streams, walls and other features along the edge of a hex."),
                        Reference::HexsideTerrain);
}

RecordTable<Feature> pathsTable()
{
    return featureTable("paths", Tr::tr("Paths"), Tr::tr("Roads from a hex to its neighbour."),
                        Reference::PathTerrain);
}

RecordTable<Objective> objectivesTable()
{
    RecordTable<Objective> table{
        {"objectives", Tr::tr("Objectives"), Tr::tr("The hexes that a side fights for."), {}, {"hex", "side"}}};
    addField(table, &Objective::hex, required(hexColumn()));
    addField(table, &Objective::side, sideColumn());
    addField(table, &Objective::points, {"points", Tr::tr("Points"), ColumnKind::Number});
    addField(table, &Objective::notes, notesColumn());
    table.addCell({.key = "holder", .title = Tr::tr("Held at the start by"), .refersTo = Reference::Side});
    return table;
}

RecordTable<ZoneHex> zonesTable()
{
    RecordTable<ZoneHex> table{
        {"zones", Tr::tr("Set-up zones"), Tr::tr("The hexes in which a side may set up."), {}, {"hex", "side"}}};
    addField(table, &ZoneHex::hex, required(hexColumn()));
    addField(table, &ZoneHex::side, required(sideColumn()));
    return table;
}

RecordTable<MixEntry> counterMixTable()
{
    RecordTable<MixEntry> table{{"counter-mix",
                                 Tr::tr("Counter mix"),
                                 Tr::tr("What the player's box holds. A type that is not listed is not limited."),
                                 {},
                                 {"type", "side"}}};
    table.schema.traits = TableTrait::Shared;
    addField(table, &MixEntry::type, typeColumn());
    addField(table, &MixEntry::count, required({"count", Tr::tr("Count"), ColumnKind::Number, mixCountRange}));
    addField(table, &MixEntry::side, sideColumn());
    return table;
}

RecordTable<Variant> variantsTable()
{
    RecordTable<Variant> table{
        {"variants",
         Tr::tr("Variants"),
         Tr::tr("Other scenarios on the same map. Pick one at the top of the window to edit it."),
         {},
         {"name"}}};
    table.schema.traits = {TableTrait::Shared, TableTrait::NamedElsewhere};
    table.schema.mostRows = limits::variants;
    addField(table, &Variant::name, required(nameColumn()));
    addField(table, &Variant::notes, notesColumn());
    return table;
}

RecordTable<Label> labelsTable()
{
    RecordTable<Label> table{{"labels",
                              Tr::tr("Labels"),
                              Tr::tr("Names on the map. One without dx and dy finds a free place near its hex."),
                              {},
                              {"text", "hex"}}};
    table.schema.traits = TableTrait::Shared;
    table.schema.mostRows = limits::labels;
    addField(table, &Label::text, required({"text", Tr::tr("Text")}));
    addField(table, &Label::hex, required(hexColumn()));
    addField(table, &Label::kind,
             {.key = "kind",
              .title = Tr::tr("Kind"),
              .kind = ColumnKind::Choice,
              .words = namesOf<LabelKind>(),
              .standard = "place"});
    addField(table, &Label::dx, decimalColumn("dx", Tr::tr("Hexes right")));
    addField(table, &Label::dy, decimalColumn("dy", Tr::tr("Hexes down")));
    addField(table, &Label::angle, decimalColumn("angle", Tr::tr("Angle")));
    addField(table, &Label::size, decimalColumn("size", Tr::tr("Size")));
    return table;
}

RecordTable<Marker> markersTable()
{
    RecordTable<Marker> table{{"markers",
                               Tr::tr("Markers"),
                               Tr::tr("Markers of your own. One with a back text has two sides."),
                               {},
                               {"name"}}};
    table.schema.traits = {TableTrait::Shared, TableTrait::NamedElsewhere};
    table.schema.mostRows = limits::markerKinds;
    addField(table, &Marker::name, required(nameColumn()));
    addField(table, &Marker::count,
             {.key = "count",
              .title = Tr::tr("Count"),
              .kind = ColumnKind::Number,
              .range = Range{0, limits::markersOfAKind},
              .isBounded = true,
              .standard = 1});
    addField(table, &Marker::text, {"text", Tr::tr("Text")});
    addField(table, &Marker::backText, {"back_text", Tr::tr("Back text")});
    addField(table, &Marker::color, colorColumn());
    addField(table, &Marker::symbol, {"symbol", Tr::tr("Symbol")});
    return table;
}

RecordTable<Swatch> paletteTable()
{
    RecordTable<Swatch> table{
        {"palette",
         Tr::tr("Palette"),
         Tr::tr("The colour for each value, such as a nation, where a counter takes a colour from a column."),
         {},
         {"value", "column"}}};
    table.schema.traits = TableTrait::Shared;
    table.schema.mostRows = limits::ruleRows;
    addField(table, &Swatch::value, required({"value", Tr::tr("Value")}));
    addField(table, &Swatch::color, colorColumn());
    addField(table, &Swatch::column, {"column", Tr::tr("Only in column")});
    return table;
}

RecordTable<Briefing> scaleTable()
{
    RecordTable<Briefing> table{
        {.name = "scale",
         .title = Tr::tr("Scale"),
         .description = Tr::tr("The time of day, the length of a turn and the width of a hex."),
         .fixedRows = true,
         .traits = TableTrait::OneRow,
         .mostRows = 1}};
    table.add({{.key = "start", .title = Tr::tr("Start time"), .kind = ColumnKind::Code, .readCode = readStart},
               [](const Briefing &briefing) {
                   return briefing.clock.start ? timeText(*briefing.clock.start) : QString();
               },
               [](Briefing &briefing, const Cell &cell) { briefing.clock.start = parseTime(cell.text()); }});
    // In each of these, 0 stands for none.
    const auto addNumber = [&](const QString &key, const QString &title, int most, auto member) {
        table.add(
            {{.key = key, .title = title, .kind = ColumnKind::Number, .range = Range{0, most}, .isBounded = true},
             [member](const Briefing &briefing) {
                 return member(briefing) == 0 ? Cell() : Cell(member(briefing));
             },
             [member](Briefing &briefing, const Cell &cell) { fromCell(member(briefing), cell); }});
    };
    addNumber("minutes", Tr::tr("Minutes a turn"), 999'999,
              [](auto &briefing) -> auto & { return briefing.clock.minutesATurn; });
    addNumber("metres", Tr::tr("Metres a hex"), 999'999, [](auto &briefing) -> auto & { return briefing.metres; });
    addNumber("turns", Tr::tr("Turns"), turnRange.highest,
              [](auto &briefing) -> auto & { return briefing.turns; });
    addField(table, &Briefing::firstPlayer,
             {.key = "first_player", .title = Tr::tr("First player"), .refersTo = Reference::Side});
    return table;
}

RecordTable<Briefing> headingsTable()
{
    RecordTable<Briefing> table{
        {.name = "briefing", .title = Tr::tr("Scenario"), .fixedRows = true, .traits = TableTrait::OneRow}};
    addField(table, &Briefing::title, {"title", Tr::tr("Title")});
    addField(table, &Briefing::date, {"date", Tr::tr("Date")});
    addField(table, &Briefing::author, {"author", Tr::tr("Author")});
    addField(table, &Briefing::revision, {"revision", Tr::tr("Revision")});
    return table;
}

void settleColumn(QList<Unit> &units, const QString &name, const QList<Column> &values, QStringList &own)
{
    const auto keyOf = [](const Column &column) { return headerKey(column.key); };
    const auto value = std::ranges::find(values, headerKey(name), keyOf);
    QString rest = name;
    const QList<Column> taken = unitsTable({}, values, commonExtraColumns()).schema.columns;
    for (int number = 2;
         std::ranges::count(taken, headerKey(rest), keyOf) > 0 || (rest != name && own.contains(rest)); ++number)
        rest = fill("%1 (%2)", name, number);
    if (const auto same = std::ranges::find(own, headerKey(rest), headerKey); same != own.end())
        rest = *same;
    if (rest != name)
        own.removeAll(name);
    for (Unit &unit : units) {
        const QString text = unit.cells.take(name).text();
        if (text.isEmpty())
            continue;
        const bool isFree = value != values.end() && !unit.cells.contains(value->key);
        if (const Result<Cell> cell = isFree ? parseCell(text, *value, {}) : Error{}) {
            if (!cell->isEmpty())
                unit.cells.insert(value->key, *cell);
            continue;
        }
        unit.cells.insert(rest, text);
        if (!own.contains(rest))
            own.append(rest);
    }
}
} // namespace hexmuster
