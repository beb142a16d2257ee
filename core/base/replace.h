#pragma once

#include <QRegularExpression>

namespace hexmuster {

/// Replaces each match with what `replace` makes of it. What is put in is never matched again.
template <class Replace>
QString replaceEach(const QString &text, const QRegularExpression &pattern, Replace replace)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        result += QStringView(text).mid(done, match.capturedStart() - done);
        result += replace(match);
        done = match.capturedEnd();
    }
    return done == 0 ? text : result + text.mid(done);
}

} // namespace hexmuster
