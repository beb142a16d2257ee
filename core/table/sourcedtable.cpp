#include "table/sourcedtable.h"

namespace hexmuster {
Cell SourcedRow::cell(const QString &column) const
{
    return mTable->table().cell(mRow, column);
}

Source SourcedRow::source(const QString &column) const
{
    const int index = mTable->schema().column(column);
    return index < 0 ? Source::Edited : mTable->source(mRow, index);
}

SourcedTable::SourcedTable(Table current, Table builtIn)
    : mCurrent(std::move(current)), mBuiltIn(std::move(builtIn))
{
    QHash<QString, int> unmatched;
    for (int row = 0; row < mBuiltIn.rowCount(); ++row)
        unmatched.insert(mBuiltIn.schema.keyOf(mBuiltIn.rows.at(row)), row);
    for (int row = 0; row < mCurrent.rowCount(); ++row) {
        const QString key = schema().keyOf(mCurrent.rows.at(row));
        mBuiltInRows.append(unmatched.value(key, -1));
        unmatched.remove(key);
        if (!mRowsByKey.contains(key))
            mRowsByKey.insert(key, row);
    }
}

QList<SourcedRow> SourcedTable::rows() const
{
    QList<SourcedRow> all;
    for (int row = 0; row < mCurrent.rowCount(); ++row)
        all.append({*this, row});
    return all;
}

std::optional<SourcedRow> SourcedTable::find(const QString &key) const
{
    const int row = mRowsByKey.value(folded(key), -1);
    return row < 0 ? std::nullopt : std::optional(SourcedRow(*this, row));
}

Cell SourcedTable::builtInCell(int row, int column) const
{
    const Column &about = schema().columns.at(column);
    return builtInRow(row) < 0 || about.isUsers ? Cell() : mBuiltIn.cell(builtInRow(row), about.key);
}

Source SourcedTable::source(int row, int column) const
{
    const Column &about = schema().columns.at(column);
    if (schema().isOwn)
        return Source::Own;
    if (builtInRow(row) < 0 || about.isUsers)
        return Source::Edited;
    if (about.kind != ColumnKind::Source && mCurrent.rows.at(row).at(column) != builtInCell(row, column))
        return Source::Edited;
    if (about.source)
        return *about.source;
    const QString holder = about.sourceColumn.isEmpty() ? "source" : about.sourceColumn;
    return fromName<Source>(mBuiltIn.cell(builtInRow(row), holder).text()).value_or(Source::Assumed);
}

bool SourcedTable::isEdited(int row) const
{
    for (int column = 0; column < schema().columns.size(); ++column) {
        if (schema().columns.at(column).kind != ColumnKind::Source &&
            mCurrent.rows.at(row).at(column) != builtInCell(row, column))
            return true;
    }
    return builtInRow(row) < 0;
}

Cell SourcedTable::shownCell(int row, int column) const
{
    if (schema().columns.at(column).kind != ColumnKind::Source)
        return mCurrent.rows.at(row).at(column);
    return isEdited(row) ? nameOf(Source::Edited) : builtInCell(row, column);
}

SourcedValue SourcedTable::setting(const QString &id) const
{
    if (const std::optional<SourcedRow> row = find(id); row && row->cell("value").number())
        return row->value("value");
    return SourcedTable(mBuiltIn, mBuiltIn).modifier(id);
}

SourcedValue SourcedTable::modifier(const QString &id, const QString &column) const
{
    const std::optional<SourcedRow> row = find(id);
    return row ? row->value(column) : SourcedValue{0, Source::Edited};
}

} // namespace hexmuster
