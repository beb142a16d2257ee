#pragma once
#include "query/variants.h"

namespace hexmuster {
// Every edit of a variant is an edit of the base scenario, which holds its differences.

/// The base's edit for one that was worked out on `shown`, the board of one of its variants. The map, the
/// counters' design and the waivers change for all variants; it is refused if it needs such a change for the sake
/// of one.
Result<Edit> editOfBase(const Board &base, const Board &shown, const Edit &edit);
/// For a change of what the variants' own cells may mention, such as a name, a column or a hex: keeps each
/// variant's differences as they were meant. `change` is asked for the base and for each variant. Empty for the
/// board of a variant.
Edit followInVariants(const Board &base, const std::function<Edit(const Board &)> &change);
/// It starts with the differences of `like`, if that names a variant.
Result<Edit> addVariant(const Board &base, const QString &name, const QString &notes = {},
                        const QString &like = {});
Result<Edit> renameVariant(const Board &base, const QString &old, const QString &name, const QString &notes);
Edit removeVariant(const Board &base, const QString &name);
Edit resetDifferences(const Board &base, const QString &variant, const QList<VariantDifference> &differences);
/// Gives these cells of a variant's table the base's values again, and removes an added row that is chosen whole.
Edit resetCells(const Board &base, const TableRows &shown, const QList<std::pair<int, QList<int>>> &cells);
} // namespace hexmuster
