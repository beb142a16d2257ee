#pragma once

#include "ruleset/board.h"

#include <QJsonObject>

namespace hexmuster {

/// The scenario's counters for the phone page, with what the engine reads off any party of them, as tables. The
/// special rules are named, and not counted. docs/contributors/architecture.md has the form.
QJsonObject webCounters(const Board &board);

} // namespace hexmuster
