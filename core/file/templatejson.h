#pragma once
#include "file/json.h"
#include "model/countertemplate.h"
#include "model/printsettings.h"

namespace hexmuster {
QList<CounterTemplate> templatesFromJson(const JsonValue &json);
QJsonObject toJson(const Art &art);
Art artFromJson(const JsonValue &json);
QJsonObject toJson(const QMap<QString, Art> &pictures);
QMap<QString, Art> picturesFromJson(const JsonValue &json);
QJsonObject toJson(const CounterSet &set);
CounterSet counterSetFromJson(const JsonValue &json);
/// Only what differs from the defaults.
QJsonObject toJson(const PrintSettings &settings);
PrintSettings printSettingsFromJson(const JsonValue &json);

/// A file of one template with its pictures, to carry it to another scenario.
Status saveTemplateFile(const CounterSet &set, const QString &path);
Result<CounterSet> openTemplateFile(const QString &path);
} // namespace hexmuster
