#pragma once
#include "engine/players/tuning.h"

#include <QString>

namespace hexmuster {
/// A game's weights.csv, which only the tuner writes: a name and a value on each line. It must exist.
Tuning readTuning(const QString &path);
QByteArray textOf(const Tuning &tuning);
} // namespace hexmuster
