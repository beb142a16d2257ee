#include "file/exportfile.h"

#include "base/sizelimits.h"
#include "base/text.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>

namespace hexmuster {
Status checkNotAScenario(const QString &path, bool mayBeBattle)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) || !file.peek(64).contains('{'))
        return Done{};
    // Another program may have put the keys in any order.
    const QString content = QString::fromLatin1(file.read(limits::fileBytes));
    const auto isMarked = [&](const QString &format) {
        return content.contains(QRegularExpression(fill(R"("format"\s*:\s*"%1")", format)));
    };
    if (isMarked(battleFormat))
        return mayBeBattle ? Status(Done{})
                           : Error{fill(Tr::tr("%1 is a battle; export to another file."),
                                        QDir::toNativeSeparators(path))};
    if (!isMarked(scenarioFormat))
        return Done{};
    return Error{fill(Tr::tr("%1 is a scenario; export to another file."), QDir::toNativeSeparators(path))};
}
} // namespace hexmuster
