#include "file/exportfile.h"

#include "base/sizelimits.h"
#include "base/text.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>

namespace hexmuster {
namespace {
bool hasFormat(const QString &path, const QString &format)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) || !file.peek(64).contains('{'))
        return false;
    // Another program may have put the keys in any order.
    return QString::fromLatin1(file.read(limits::fileBytes))
        .contains(QRegularExpression(fill(R"("format"\s*:\s*"%1")", format)));
}
} // namespace

bool isBattleFile(const QString &path)
{
    return hasFormat(path, battleFormat);
}

bool isTurnFile(const QString &path)
{
    return hasFormat(path, turnFormat);
}

Status checkNotAScenario(const QString &path, bool mayBeBattle)
{
    if (isBattleFile(path))
        return mayBeBattle ? Status(Done{})
                           : Error{fill(Tr::tr("%1 is a battle; export to another file."),
                                        QDir::toNativeSeparators(path))};
    if (!hasFormat(path, scenarioFormat))
        return Done{};
    return Error{fill(Tr::tr("%1 is a scenario; export to another file."), QDir::toNativeSeparators(path))};
}

Status checkNotLinked(const QString &path, const QList<StoredImport> &imports)
{
    const QFileInfo target(path);
    for (const StoredImport &record : imports) {
        if (target.exists() && target == QFileInfo(record.path))
            return Error{
                fill(Tr::tr("%1 is the spreadsheet that the table %2 is imported from; export to another file."),
                     QDir::toNativeSeparators(path), record.table)};
    }
    return Done{};
}
} // namespace hexmuster
