#pragma once

#include "import/import.h"

// Where each table was last imported from. Paths belong to this computer, so they are not in the scenario.
namespace hexmuster {
struct ImportSource {
    QString path;
    ImportChoices choices;
};
/// By the table's name.
using ImportSources = QMap<QString, ImportSource>;

ImportSources loadImportSources(const QString &scenarioPath);
void storeImportSources(const QString &scenarioPath, const ImportSources &sources);
/// A key for the settings, or a file's name, that stands for any text.
QString keyFor(const QString &text);
} // namespace hexmuster
