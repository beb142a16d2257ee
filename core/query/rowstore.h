#pragma once

#include "ruleset/board.h"

namespace hexmuster {

/// Rows that follow each other.
struct RowSpan {
    qsizetype at = 0;
    qsizetype count = 0;

    bool contains(qsizetype row) const { return row >= at && row < at + count; }
};

/// A row to be.
struct NewRow {
    Row cells;          ///< Without any, it stays as the row that it continues.
    int continues = -1; ///< It keeps that row's id.
    RowId id = noRow;   ///< For one that continues none, if its id is settled.
};

/// Where a scenario keeps a table's rows, whatever they are there: records, paragraphs or rows of the rules.
class RowStore {
public:
    explicit RowStore(TableSchema schema) : mSchema(std::move(schema)) {}
    virtual ~RowStore();
    Q_DISABLE_COPY_MOVE(RowStore)

    const TableSchema &schema() const { return mSchema; }
    virtual int rowCount(const Scenario &scenario) const = 0;
    virtual RowId rowId(const Scenario &scenario, int row) const = 0;
    virtual Cell cell(const Scenario &scenario, int row, int column) const = 0;
    /// Quicker than comparing the cells, and may say no to equal rows.
    virtual bool isUntouched(const Scenario &, int /*row*/, const Scenario & /*other*/, int /*otherRow*/) const
    {
        return false;
    }
    /// The bare step, without what has to follow it.
    virtual Step splice(const Scenario &scenario, RowSpan replaced, const QList<NewRow> &rows) const = 0;
    /// Moves the cells of a column of the user's own, or drops them if `to` is empty.
    virtual void renameCells(Scenario &, const QString & /*from*/, const QString & /*to*/) const {}

    Row row(const Scenario &scenario, int row) const;
    QList<RowId> rowIds(const Scenario &scenario) const;
    /// What a user would call it: its key cells, and a unit's name.
    QString nameOf(const Scenario &scenario, int row) const;

private:
    TableSchema mSchema;
};

using SharedStore = std::shared_ptr<const RowStore>;

/// The scenario's lists. A table's name is also its key in the file.
QList<SharedStore> listStores(const Ruleset &rules, const UserColumns &own);
SharedStore scaleStore(const UserColumns &own);
/// The title, the date and so on, as one row.
SharedStore headingsStore();
/// For each of `briefingTexts`.
QList<SharedStore> paragraphStores();
SharedStore rulesStore(const RuleTables &tables, qsizetype index);

void renameCell(Cells &cells, const QString &from, const QString &to);
QString nameOfRow(const TableSchema &schema, const Row &row, const Numbering &numbering);

} // namespace hexmuster
