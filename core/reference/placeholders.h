#pragma once

#include "reference/showntable.h"

#include <QRegularExpression>

namespace hexmuster {

/// Finds what stands in double braces on a page.
const QRegularExpression &placeholder();

/// What stands between the braces, with a table and its columns spelled as their keys.
QStringList wordsIn(const Ruleset &rules, const QString &inside);
/// A user's own page may hold a slip, which then stays as it was typed.
bool canFill(const Ruleset &rules, const QStringList &words);
/// For any but a table or a diagram.
ShownCell valueFor(const Ruleset &rules, const QStringList &words);
ShownTable tableFor(const Ruleset &rules, const QStringList &words);

} // namespace hexmuster
