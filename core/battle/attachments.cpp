#include "battle/attachments.h"

#include "base/sizelimits.h"

#include <QRegularExpression>

namespace hexmuster {
Result<QString> remarkOf(const QString &text)
{
    static const QRegularExpression control(R"(\p{Cc})");
    if (text.size() > limits::remarkLetters)
        return Error{fill(Tr::tr("A remark can have at most %1 characters."), limits::remarkLetters),
                     ErrorKind::PastLimit};
    return QString(text).replace(control, " ").simplified();
}
} // namespace hexmuster
