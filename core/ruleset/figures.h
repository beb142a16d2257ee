#pragma once

#include "model/records.h"

namespace hexmuster {

/// The figure that a unit's name or nation calls for, where its type's is a general one such as line infantry.
/// Otherwise `usual` itself. The words are in resources/vocabulary/figures.txt.
QString figureFor(const Unit &unit, const QString &usual);

} // namespace hexmuster
