#pragma once

#include "import/conflict.h"

class QWidget;

namespace hexmuster {
/// Shows both versions of each conflict side by side. None if the user cancels.
std::optional<Settlements> askToSettle(QWidget *parent, const QList<Conflict> &conflicts);
} // namespace hexmuster
