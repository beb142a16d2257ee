#pragma once

#include "import/sheet.h"

namespace hexmuster {

constexpr int rowsSearchedForHeader = 200;

struct HeaderPlace {
    int row = -1;
    std::pair<qsizetype, qsizetype> score; ///< By the columns that it names, or else by its width.
    int firstRival = -1; ///< If rows above it look like the table's, so that it may be one of them: the first.
};

/// The first row that names the most columns and looks least like a row of data. With `only`, it rates that row.
HeaderPlace findHeader(const CsvRows &rows, const TableSchema &schema, const SheetChoices &choices,
                       const HeadingTest &isHeading, std::optional<int> only);

} // namespace hexmuster
