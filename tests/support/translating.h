#pragma once
#include <QStringList>

namespace hexmuster::test {
/// Has lupdate add to these .ts files what is new in the code and in the games' resources. Returns whether it ran.
bool updateTranslations(const QStringList &files);
} // namespace hexmuster::test
