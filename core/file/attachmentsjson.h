#pragma once
#include "battle/battle.h"
#include "file/json.h"

namespace hexmuster {
/// Under the keys `instructions`, `remarks` and `by_file` of a battle's file, each only if there is any.
void putAttachments(QJsonObject &json, const Battlefield &field, const Attachments &attachments);
Attachments attachmentsFromJson(const JsonValue &json, const Battlefield &field);
} // namespace hexmuster
