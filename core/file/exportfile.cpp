#include "file/exportfile.h"

#include "base/sizelimits.h"
#include "base/text.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>

namespace hexmuster {
Status checkNotAScenario(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) || !file.peek(64).contains('{'))
        return Done{};
    // Another program may have put the keys in any order.
    static const QRegularExpression mark(fill(R"("format"\s*:\s*"%1")", scenarioFormat));
    if (!QString::fromLatin1(file.read(limits::fileBytes)).contains(mark))
        return Done{};
    return Error{fill(Tr::tr("%1 is a scenario; export to another file."), QDir::toNativeSeparators(path))};
}
} // namespace hexmuster
