#pragma once
#include "model/scenario.h"

#include <functional>

// How records appear as rows. The editor's tables, CSV and the file all go through these.
namespace hexmuster {
template <class Record>
struct RecordField {
    Column column;
    std::function<Cell(const Record &)> get;
    std::function<void(Record &, const Cell &)> set;
};

/// A scenario table: its schema, and a field for each of the schema's columns.
template <class Record>
struct RecordTable {
    TableSchema schema;
    QList<RecordField<Record>> fields;

    void add(const RecordField<Record> &field)
    {
        schema.columns.append(field.column);
        fields.append(field);
    }

    /// Adds a column that is kept in the record's `cells`.
    void addCell(const Column &column)
    {
        add({column, [key = column.key](const Record &record) { return record.cells.value(key); },
             [key = column.key](Record &record, const Cell &cell) { putCell(record.cells, key, cell); }});
    }

    RecordTable with(const UserColumns &own) const
    {
        RecordTable wider = *this;
        for (const QString &name : own.value(schema.name))
            wider.addCell(usersColumn(name));
        return wider;
    }

    void assign(Record &record, const Row &row) const
    {
        for (qsizetype i = 0; i < fields.size(); ++i)
            fields.at(i).set(record, row.value(i));
    }
};

/// A row of the hexes table.
struct HexRecord : Ground {
    Hex hex;
};

RecordTable<Unit> unitsTable(const QStringList &statuses, const QList<Column> &gameColumns,
                             const QList<Column> &extraColumns = {});
/// Those that the units of every game have.
QList<Column> commonExtraColumns();
/// Whether that column of the units names a drawing, and has its default in the types.
inline bool isSymbolColumn(const QString &key)
{
    return key == "symbol" || key == "figure";
}
RecordTable<Side> sidesTable(const QList<Column> &gameColumns);
RecordTable<Formation> formationsTable(const QList<Column> &gameColumns);
RecordTable<HexRecord> hexesTable();
RecordTable<Feature> hexsidesTable();
RecordTable<Feature> pathsTable();
RecordTable<Objective> objectivesTable();
RecordTable<ZoneHex> zonesTable();
RecordTable<MixEntry> counterMixTable();
RecordTable<VictoryRow> victoryTable();
RecordTable<Area> areasTable();
RecordTable<SpecialRow> specialRulesTable();
RecordTable<FormationPlan> plansTable();
RecordTable<Variant> variantsTable();
RecordTable<Label> labelsTable();
RecordTable<Marker> markersTable();
RecordTable<Swatch> paletteTable();
RecordTable<Briefing> scaleTable();
RecordTable<Briefing> headingsTable();

/// Takes the cells of the user's column `name` as the game's `values` of that name, where they can be read as
/// such. The others stay in a column of the user's own, called "name (2)" if it has to be. `own` lists those
/// columns.
void settleColumn(QList<Unit> &units, const QString &name, const QList<Column> &values, QStringList &own);

constexpr Range turnRange{1, 99};
constexpr Range mixCountRange{0, 99'999};
} // namespace hexmuster
