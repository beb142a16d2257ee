#pragma once

#include "sheet/tablecommands.h"

// A table's way to and from a spreadsheet's file.
namespace hexmuster {
/// With no path, it asks for one.
void importSpreadsheet(const TableCommands &table, QString path = {});
/// Repeats the last import with its choices, and asks only if they no longer do.
void reloadSpreadsheet(const TableCommands &table);
void exportSpreadsheet(const TableCommands &table);
} // namespace hexmuster
