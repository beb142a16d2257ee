#pragma once

#include "file/json.h"
#include "ruleset/board.h"

namespace hexmuster {
/// An ancestor is written as its differences from the table of `base`, which are the edits made since.
QJsonArray importsToJson(const QList<StoredImport> &imports, const Board &base);
QList<StoredImport> importsFromJson(const JsonValue &json, const Board &base);
} // namespace hexmuster
