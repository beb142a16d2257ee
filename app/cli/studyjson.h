#pragma once
#include "playtest/study.h"

#include <QJsonObject>

namespace hexmuster::cli {
/// What `playtest --json` prints. docs/command-line.md has its keys.
QJsonObject toJson(const Study &study);
} // namespace hexmuster::cli
