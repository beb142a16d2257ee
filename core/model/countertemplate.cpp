#include "model/countertemplate.h"

#include <QRegularExpression>

namespace hexmuster {
QString withFields(const QString &pattern,
                   const std::function<std::optional<QString>(const QString &name, bool isSigned)> &text)
{
    static const QRegularExpression placeholder(R"(\{(\+?)([^{}]+)\})");
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(pattern)) {
        if (const std::optional<QString> value = text(match.captured(2), match.capturedLength(1) > 0)) {
            filled += pattern.mid(done, match.capturedStart() - done) + *value;
            done = match.capturedEnd();
        }
    }
    return filled + pattern.mid(done);
}
} // namespace hexmuster
