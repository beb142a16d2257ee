#include "model/fields.h"

namespace hexmuster {
namespace {
template <class Value>
Cell toCell(const Value &value)
{
    return value;
}
Cell toCell(Direction direction)
{
    return direction.hour();
}
Cell toCell(Edge edge)
{
    return nameOf(edge);
}
Cell toCell(const QColor &color)
{
    return color.isValid() ? color.name() : QString();
}
template <class Value>
Cell toCell(const std::optional<Value> &value)
{
    return value ? toCell(*value) : Cell();
}

void fromCell(QString &text, const Cell &cell)
{
    text = cell.text();
}
void fromCell(int &number, const Cell &cell)
{
    number = cell.number().value_or(0);
}
void fromCell(Hex &hex, const Cell &cell)
{
    hex = cell.hex().value_or(Hex{1, 1});
}
void fromCell(Direction &direction, const Cell &cell)
{
    direction = Direction(cell.number().value_or(12));
}
void fromCell(Edge &edge, const Cell &cell)
{
    edge = fromName<Edge>(cell.text()).value_or(Edge::North);
}
void fromCell(QColor &color, const Cell &cell)
{
    color = QColor::fromString(cell.text());
}
template <class Value>
void fromCell(std::optional<Value> &value, const Cell &cell)
{
    if (cell.isEmpty())
        value.reset();
    else
        fromCell(value.emplace(), cell);
}

template <class Record, class Owner, class Value>
void addField(RecordTable<Record> &table, Value Owner::*member, const Column &column)
{
    table.add({column, [member](const Record &record) { return toCell(record.*member); },
               [member](Record &record, const Cell &cell) { fromCell(record.*member, cell); }});
}

Column required(Column column)
{
    column.required = true;
    return column;
}

Column nameColumn()
{
    return {"name", Tr::tr("Name")};
}
Column notesColumn()
{
    return {"notes", Tr::tr("Notes")};
}
Column hexColumn()
{
    return {"hex", Tr::tr("Hex"), ColumnKind::Hex};
}
Column colorColumn()
{
    return {"color", Tr::tr("Colour"), ColumnKind::Color};
}
Column sideColumn()
{
    return {.key = "side", .title = Tr::tr("Side"), .refersTo = Reference::Side};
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
    addField(table, &Feature::hex, required(hexColumn()));
    addField(table, &Feature::direction, required({"direction", Tr::tr("Direction"), ColumnKind::Direction}));
    addField(table, &Feature::terrain, required(terrainColumn(kind)));
    return table;
}
} // namespace

RecordTable<Unit> unitsTable(const QStringList &statuses, const QList<Column> &gameColumns)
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
    addField(table, &Unit::turn, {"turn", Tr::tr("Turn"), ColumnKind::Number, turnRange});
    for (const Column &column : gameColumns)
        table.addCell(column);
    addField(table, &Unit::notes, notesColumn());
    return table;
}

RecordTable<Side> sidesTable(const QList<Column> &gameColumns)
{
    RecordTable<Side> table{{"sides",
                             Tr::tr("Sides"),
                             Tr::tr("Each army's colour and home edge. New units face away from that edge."),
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

RecordTable<Formation> formationsTable()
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
    return table;
}

RecordTable<HexRecord> hexesTable()
{
    RecordTable<HexRecord> table{
        {"hexes", Tr::tr("Hexes"), Tr::tr("A hex that is not listed is open ground at level 0."), {}, {"hex"}}};
    table.schema.traits = TableTrait::OfGround;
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
    addField(table, &MixEntry::type, typeColumn());
    addField(table, &MixEntry::count, required({"count", Tr::tr("Count"), ColumnKind::Number, mixCountRange}));
    addField(table, &MixEntry::side, sideColumn());
    return table;
}

void settleColumn(QList<Unit> &units, const QString &name, const QList<Column> &values, QStringList &own)
{
    const auto keyOf = [](const Column &column) { return headerKey(column.key); };
    const auto value = std::ranges::find(values, headerKey(name), keyOf);
    QString rest = name;
    const QList<Column> taken = unitsTable({}, values).schema.columns;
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
