#pragma once

#include "output/pages/pages.h"

namespace hexmuster {

Status writePdf(const Pages &pages, QIODevice &file, const Progress &progress);

} // namespace hexmuster
