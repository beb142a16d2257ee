#include "battle/attachments.h"

#include "base/sizelimits.h"

namespace hexmuster {
Result<QString> remarkOf(const QString &text)
{

    if (text.size() > limits::remarkLetters)
        return Error{fill(Tr::tr("A remark can have at most %1 characters."), limits::remarkLetters),
                     ErrorKind::PastLimit};
    return withoutControls(text).simplified();
}
} // namespace hexmuster
