#pragma once
#include "output/pages/pages.h"

class QIODevice;

namespace hexmuster {
/// Paints and writes the page in bands, so that memory does not grow with its height. The file records the dpi.
Status writePng(const Pages &pages, int page, int dpi, QIODevice &file, const Progress &progress);
} // namespace hexmuster
