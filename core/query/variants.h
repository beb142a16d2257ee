#pragma once
#include "query/rowpatch.h"
#include "query/tablerows.h"

namespace hexmuster {
/// Null if there is none of that name, in any letter case.
const Variant *findVariant(const Scenario &scenario, const QString &name);
/// The base with the variant's differences.
Scenario scenarioOf(const Board &base, const Variant &variant);
inline Board boardOf(const Board &base, const Variant &variant)
{
    return {base.game(), scenarioOf(base, variant)};
}
/// The base itself for an empty name. The error lists the variants that there are.
Result<Board> boardOf(const Board &base, const QString &name);
/// The variant with just those differences that turn the base into `shown`.
Variant withDifferences(Variant variant, const Board &base, const Board &shown, Kept kept = Kept::Unchanged);
/// The tables for which a variant can have a patch. The briefing's lines and paragraphs count as tables here.
QList<SharedStore> variedStores(const Board &board);

/// Which cells of a table the variant that is shown has changed.
class VariantMarks {
public:
    VariantMarks() = default;
    explicit VariantMarks(const TableRows &table);

    bool isAdded(int row) const { return mAdded.contains(row); }
    bool differs(int row) const { return isAdded(row) || mChanged.contains(row); }
    bool differs(int row, const QString &column) const
    {
        return isAdded(row) || mChanged.value(row).contains(column);
    }
    /// Those that differ, in no order.
    QList<int> rows() const { return mAdded.values() + mChanged.keys(); }

private:
    QSet<int> mAdded;
    QHash<int, Cells> mChanged;
};

/// Whether the variant that is shown has its own title, history or the like. `key` is as the file has it.
bool briefingDiffers(const Scenario &scenario, const QString &key);

/// One thing in which a variant differs, which can be reset by itself.
struct VariantDifference {
    enum class Kind { Changed, Removed, Added, Order, Columns };

    QString table;
    Kind kind = Kind::Changed;
    RowId row = noRow;
    QString heading;
    QString text;
};

QList<VariantDifference> differencesOf(const Board &base, const Variant &variant);
} // namespace hexmuster
