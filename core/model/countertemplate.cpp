#include "model/countertemplate.h"

namespace hexmuster {
QString withFields(const QString &pattern,
                   const std::function<std::optional<QString>(const QString &name, bool isSigned)> &text)
{
    QString filled;
    qsizetype done = 0;
    qsizetype open = -1;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        if (pattern.at(at) == '{')
            open = at;
        if (pattern.at(at) != '}' || open < 0)
            continue;
        const QString field = pattern.mid(open + 1, at - open - 1);
        const bool isSigned = field.size() > 1 && field.startsWith('+');
        if (const std::optional<QString> value =
                field.isEmpty() ? std::nullopt : text(field.mid(isSigned ? 1 : 0), isSigned)) {
            filled += pattern.mid(done, open - done) + *value;
            done = at + 1;
        }
        open = -1;
    }
    return filled + pattern.mid(done);
}
} // namespace hexmuster
