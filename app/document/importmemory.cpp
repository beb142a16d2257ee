#include "document/importmemory.h"

#include <QCryptographicHash>
#include <QSettings>

namespace hexmuster {
namespace {
constexpr std::array<std::pair<const char *, QSet<QString> SheetChoices::*>, 3> rememberedSets{
    {{"leftOut", &SheetChoices::leftOut},
     {"filledDown", &SheetChoices::filledDown},
     {"skippedRows", &SheetChoices::skippedRows}}};
}

QString keyFor(const QString &text)
{
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1).toHex().left(16));
}

ImportSources loadImportSources(const QString &scenarioPath)
{
    QSettings settings;
    settings.beginGroup("imports/" + keyFor(scenarioPath));
    ImportSources sources;
    for (const QString &table : settings.childGroups()) {
        const auto value = [&](const char *key) { return settings.value(table + '/' + key); };
        ImportSource &source = sources[table];
        source = {value("path").toString(),
                  {{},
                   fromName<ImportMode>(value("mode").toString()).value_or(ImportMode::Merge),
                   value("encoding").toString(),
                   value("keepsSetUp").toBool()}};
        const QStringList columns = value("columns").toStringList();
        for (qsizetype i = 0; const QString &field : value("fields").toStringList())
            source.choices.matches.insert(field, columns.value(i++));
        for (const auto &[key, set] : rememberedSets) {
            const QStringList names = value(key).toStringList();
            source.choices.*set = {names.begin(), names.end()};
        }
    }
    return sources;
}

void storeImportSources(const QString &scenarioPath, const ImportSources &sources)
{
    QSettings settings;
    settings.beginGroup("imports/" + keyFor(scenarioPath));
    settings.remove("");
    for (const auto &[table, source] : sources.asKeyValueRange()) {
        settings.beginGroup(table);
        settings.setValue("path", source.path);
        settings.setValue("mode", nameOf(source.choices.mode));
        settings.setValue("encoding", source.choices.encoding);
        settings.setValue("keepsSetUp", source.choices.keepsSetUp);
        settings.setValue("fields", source.choices.matches.keys());
        settings.setValue("columns", source.choices.matches.values());
        for (const auto &[key, set] : rememberedSets)
            settings.setValue(key, (source.choices.*set).values());
        settings.endGroup();
    }
}
} // namespace hexmuster
