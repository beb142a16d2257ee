#include "document/importmemory.h"

#include <QCryptographicHash>
#include <QSettings>

namespace hexmuster {

QString keyFor(const QString &text)
{
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1).toHex().left(16));
}

ImportMemory::ImportMemory(QString scenarioPath) : mScenarioPath(std::move(scenarioPath))
{
    if (!mScenarioPath.isEmpty())
        mAllowed = QSettings().value("spreadsheets/" + keyFor(mScenarioPath)).toStringList();
}

void ImportMemory::store() const
{
    if (!mScenarioPath.isEmpty() && !mAllowed.isEmpty())
        QSettings().setValue("spreadsheets/" + keyFor(mScenarioPath), mAllowed);
}

void ImportMemory::moveTo(const QString &scenarioPath)
{
    mScenarioPath = scenarioPath;
    store();
}

void ImportMemory::allow(const QString &path)
{
    if (mayRead(path))
        return;
    mAllowed.append(path);
    store();
}

StoredImport ImportMemory::inSettings(const QString &table) const
{
    QSettings settings;
    settings.beginGroup("imports/" + keyFor(mScenarioPath) + '/' + table);
    if (mScenarioPath.isEmpty() || !settings.contains("path"))
        return {};
    const auto names = [&](const char *key) {
        const QStringList list = settings.value(key).toStringList();
        return QSet(list.begin(), list.end());
    };
    ImportChoices choices{
        {.leftOut = names("leftOut"), .filledDown = names("filledDown"), .skippedRows = names("skippedRows")},
        fromName<ImportMode>(settings.value("mode").toString()).value_or(ImportMode::Merge),
        settings.value("encoding").toString(),
        settings.value("keepsSetUp").toBool()};
    const QStringList columns = settings.value("columns").toStringList();
    for (qsizetype i = 0; const QString &field : settings.value("fields").toStringList())
        choices.matches.insert(field, columns.value(i++));
    return {table, settings.value("path").toString(), choices};
}

} // namespace hexmuster
