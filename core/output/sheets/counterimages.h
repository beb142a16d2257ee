#pragma once
#include "output/sheets/countersheets.h"

namespace hexmuster {
/// One PNG or SVG for each side of each counter, such as R01-front.png, in a folder that is made if need be.
Result<QStringList> writeCounterImages(const Board &board, const CounterJob &job, const QString &folder,
                                       Format format, int dpi, Length bleed, const Progress &progress = {});
} // namespace hexmuster
