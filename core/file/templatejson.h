#pragma once
#include "file/json.h"
#include "model/countertemplate.h"

namespace hexmuster {
QList<CounterTemplate> templatesFromJson(const JsonValue &json);
} // namespace hexmuster
