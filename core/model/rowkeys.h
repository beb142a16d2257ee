#pragma once

#include "model/scenario.h"

namespace hexmuster {
/// What tells each row of a table apart wherever it stands: its key cells and, after an equal row, its count.
/// Empty for a table whose rows go by unit or hex.
QList<QStringList> rowKeys(const Scenario &scenario, const QString &table);
} // namespace hexmuster
