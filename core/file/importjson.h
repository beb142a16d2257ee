#pragma once

#include "file/json.h"
#include "model/importchoices.h"

namespace hexmuster {

QJsonArray toJson(const QList<StoredImport> &imports);
QList<StoredImport> importsFromJson(const JsonValue &json);

} // namespace hexmuster
