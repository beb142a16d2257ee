#include "query/rowstore.h"

namespace hexmuster {

namespace {
TableSchema withUsersColumns(TableSchema schema, const QStringList &names)
{
    for (const QString &name : names)
        schema.columns.append(usersColumn(name));
    return schema;
}

template <class Record>
class ListStore : public RowStore {
public:
    ListStore(QList<Record> Scenario::*list, const RecordTable<Record> &table, const QStringList &usersColumns)
        : RowStore(withUsersColumns(table.schema, usersColumns)), mList(list), mFields(table.fields)
    {
    }

    int rowCount(const Scenario &scenario) const override { return int((scenario.*mList).size()); }
    RowId rowId(const Scenario &scenario, int row) const override { return (scenario.*mList).at(row).rowId; }

    Cell cell(const Scenario &scenario, int row, int column) const override
    {
        const Record &record = (scenario.*mList).at(row);
        return column < mFields.size() ? mFields.at(column).get(record)
                                       : record.cells.value(schema().columns.at(column).key);
    }

    bool isUntouched(const Scenario &scenario, int row, const Scenario &other, int otherRow) const override
    {
        return (scenario.*mList).at(row) == (other.*mList).at(otherRow);
    }

    Step splice(const Scenario &scenario, RowSpan replaced, const QList<NewRow> &rows) const override
    {
        QList<Record> records;
        records.reserve(rows.size());
        for (const NewRow &row : rows) {
            Record record = row.continues < 0 ? Record{.rowId = row.id} : (scenario.*mList).at(row.continues);
            for (qsizetype column = 0; column < row.cells.size(); ++column) {
                if (column < mFields.size())
                    mFields.at(column).set(record, row.cells.at(column));
                else
                    putCell(record.cells, schema().columns.at(column).key, row.cells.at(column));
            }
            records.append(std::move(record));
        }
        return Splice<Record>{mList, replaced.at, replaced.count, records};
    }

    void renameCells(Scenario &scenario, const QString &from, const QString &to) const override
    {
        for (Record &record : scenario.*mList)
            renameCell(record.cells, from, to);
    }

private:
    QList<Record> Scenario::*mList;
    QList<RecordField<Record>> mFields; ///< Of the built-in columns.
};

/// Some of the briefing's fields as one row.
class BriefingStore : public RowStore {
public:
    explicit BriefingStore(const RecordTable<Briefing> &table) : RowStore(table.schema), mTable(table) {}

    int rowCount(const Scenario &) const override { return 1; }
    RowId rowId(const Scenario &, int) const override { return builtInRowId({}); }
    Cell cell(const Scenario &scenario, int, int column) const override
    {
        return mTable.fields.at(column).get(scenario.briefing);
    }

    Step splice(const Scenario &scenario, RowSpan, const QList<NewRow> &rows) const override
    {
        Briefing briefing = scenario.briefing;
        if (const Row cells = rows.value(0).cells; !cells.isEmpty())
            mTable.assign(briefing, cells);
        return setValue(&Scenario::briefing, briefing);
    }

    void renameCells(Scenario &scenario, const QString &from, const QString &to) const override
    {
        renameCell(scenario.briefing.cells, from, to);
    }

private:
    RecordTable<Briefing> mTable;
};

class ParagraphStore : public RowStore {
public:
    ParagraphStore(size_t index, const QString &title)
        : RowStore({.name = QString("briefing/") + briefingTexts.at(index).first,
                    .title = title,
                    .columns = {{"text", Tr::tr("Text")}},
                    .keyColumns = {"text"},
                    .traits = TableTrait::OfParagraphs}),
          mIndex(index)
    {
    }

    int rowCount(const Scenario &scenario) const override { return int(paragraphs(scenario).size()); }
    RowId rowId(const Scenario &scenario, int row) const override { return paragraphs(scenario).at(row).rowId; }
    Cell cell(const Scenario &scenario, int row, int) const override { return paragraphs(scenario).at(row).text; }

    Step splice(const Scenario &scenario, RowSpan replaced, const QList<NewRow> &rows) const override
    {
        const QList<BriefingParagraph> &old = paragraphs(scenario);
        QList<BriefingParagraph> now = old.first(replaced.at);
        for (const NewRow &row : rows) {
            now.append(old.value(row.continues, {row.id}));
            if (!row.cells.isEmpty())
                now.last().text = row.cells.first().text();
        }
        now += old.mid(replaced.at + replaced.count);
        QStringList texts;
        for (const BriefingParagraph &paragraph : std::as_const(now))
            texts.append(paragraph.text);
        Briefing briefing = scenario.briefing;
        briefing.paragraphs.at(mIndex) = now;
        briefing.*briefingTexts.at(mIndex).second = texts.join('\n');
        return setValue(&Scenario::briefing, briefing);
    }

private:
    const QList<BriefingParagraph> &paragraphs(const Scenario &scenario) const
    {
        return scenario.briefing.paragraphs.at(mIndex);
    }

    size_t mIndex;
};

class RulesStore : public RowStore {
public:
    RulesStore(const TableSchema &schema, qsizetype index) : RowStore(schema), mIndex(index) {}

    int rowCount(const Scenario &scenario) const override { return scenario.rules.at(mIndex).rowCount(); }
    RowId rowId(const Scenario &scenario, int row) const override
    {
        return scenario.rules.at(mIndex).rowIds.at(row);
    }

    /// By its key, since the scenario's table may have other columns than this one.
    Cell cell(const Scenario &scenario, int row, int column) const override
    {
        return scenario.rules.at(mIndex).cell(row, schema().columns.at(column).key);
    }

    Step splice(const Scenario &scenario, RowSpan replaced, const QList<NewRow> &rows) const override
    {
        const Table &old = scenario.rules.at(mIndex);
        Table now{old.schema, old.rows.first(replaced.at), old.rowIds.first(replaced.at)};
        for (const NewRow &row : rows) {
            now.rows.append(row.cells.isEmpty() ? old.rows.at(row.continues) : row.cells);
            now.rowIds.append(old.rowIds.value(row.continues, row.id));
            // Sources are derived, so what a view showed there is not stored.
            for (qsizetype column = 0; column < row.cells.size(); ++column) {
                if (old.schema.columns.at(column).kind == ColumnKind::Source)
                    now.rows.last()[column] = old.rows.value(row.continues).value(column);
            }
        }
        now.rows += old.rows.mid(replaced.at + replaced.count);
        now.rowIds += old.rowIds.mid(replaced.at + replaced.count);
        RuleTables tables = scenario.rules;
        tables[mIndex] = now;
        return setValue(&Scenario::rules, tables);
    }

private:
    qsizetype mIndex;
};

template <class Record>
SharedStore storeOf(QList<Record> Scenario::*list, const RecordTable<Record> &table, const UserColumns &own)
{
    return SharedStore(static_cast<RowStore *>(new ListStore(list, table, own.value(table.schema.name))));
}
} // namespace

RowStore::~RowStore() = default;

Row RowStore::row(const Scenario &scenario, int row) const
{
    Row cells(mSchema.columns.size());
    for (int column = 0; column < cells.size(); ++column)
        cells[column] = cell(scenario, row, column);
    return cells;
}

QList<RowId> RowStore::rowIds(const Scenario &scenario) const
{
    QList<RowId> ids(rowCount(scenario));
    for (int row = 0; row < ids.size(); ++row)
        ids[row] = rowId(scenario, row);
    return ids;
}

QString RowStore::nameOf(const Scenario &scenario, int index) const
{
    return nameOfRow(mSchema, row(scenario, index), scenario.map.numbering);
}

QString nameOfRow(const TableSchema &schema, const Row &row, const Numbering &numbering)
{
    QStringList keys = schema.keyColumns;
    if (schema.is(TableTrait::OfCounters))
        keys.append("name");
    QStringList parts;
    for (const QString &key : std::as_const(keys))
        parts.append(plainText(row.value(schema.column(key)), numbering).simplified());
    parts.removeAll({});
    return parts.join(", ");
}

void renameCell(Cells &cells, const QString &from, const QString &to)
{
    if (const Cell cell = cells.take(from); !cell.isEmpty() && !to.isEmpty())
        cells.insert(to, cell);
}

QList<SharedStore> listStores(const Ruleset &rules, const UserColumns &own)
{
    return {storeOf(&Scenario::units, rules.unitsTable(), own),
            storeOf(&Scenario::sides, rules.sidesTable(), own),
            storeOf(&Scenario::formations, rules.formationsTable(), own),
            storeOf(&Scenario::hexsides, hexsidesTable(), own),
            storeOf(&Scenario::paths, pathsTable(), own),
            storeOf(&Scenario::objectives, objectivesTable(), own),
            storeOf(&Scenario::zones, zonesTable(), own),
            storeOf(&Scenario::counterMix, counterMixTable(), own),
            storeOf(&Scenario::victory, victoryTable(), own),
            storeOf(&Scenario::variants, variantsTable(), own),
            storeOf(&Scenario::labels, labelsTable(), own),
            storeOf(&Scenario::markers, markersTable(), own),
            storeOf(&Scenario::palette, paletteTable(), own),
            storeOf(&Scenario::areas, areasTable(), own),
            storeOf(&Scenario::specialRules, specialRulesTable(), own),
            storeOf(&Scenario::plans, plansTable(), own)};
}

SharedStore scaleStore(const UserColumns &own)
{
    return std::make_shared<BriefingStore>(scaleTable().with(own));
}

SharedStore headingsStore()
{
    return std::make_shared<BriefingStore>(headingsTable());
}

QList<SharedStore> paragraphStores()
{
    QList<SharedStore> stores;
    for (const QString &title : {Tr::tr("History"), Tr::tr("Special rules"), Tr::tr("Victory conditions")})
        stores.append(std::make_shared<ParagraphStore>(stores.size(), title));
    return stores;
}

SharedStore rulesStore(const RuleTables &tables, qsizetype index)
{
    return std::make_shared<RulesStore>(tables.at(index).schema, index);
}

} // namespace hexmuster
