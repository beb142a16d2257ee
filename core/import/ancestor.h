#pragma once

#include "import/workbook.h"
#include "query/tablerows.h"

namespace hexmuster {

/// The table as a spreadsheet has it. A column that it lacks is empty.
Ancestor ancestorOf(const TableRows &view, const QStringList &columns);
/// With every column that is not derived.
Ancestor ancestorOf(const TableRows &view);

// A workbook that we write carries its own ancestor, in a hidden sheet of this name.
constexpr QLatin1String ancestorSheetName("hexmuster-ancestor");

/// The texts of that sheet's cells, from the top.
QStringList ancestorCells(const Board &board);

struct CarriedAncestors {
    Ancestors ancestors;
    QString stamp;
    bool isOfThisScenario = false; ///< Else its ids mean other rows.
};
/// None if the workbook has no such sheet, or a damaged one.
std::optional<CarriedAncestors> carriedAncestors(const QList<Worksheet> &sheets, const Board &board);

} // namespace hexmuster
