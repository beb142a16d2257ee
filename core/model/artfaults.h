#pragma once

#include "model/art.h"

#include <QStringList>

namespace hexmuster {
/// Qt decodes a JPEG without its end, and fills the rest with grey.
bool isCutOff(const Art &art);
/// What will not be drawn as its maker saw it. Each finishes a sentence about the picture.
QStringList faultsOf(const Art &art);
} // namespace hexmuster
