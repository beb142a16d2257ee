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

} // namespace hexmuster
