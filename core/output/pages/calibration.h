#pragma once
#include "model/printsettings.h"
#include "output/pages/pages.h"

namespace hexmuster {
/// One sheet with crosses on its front and scales on its back. Against the light, the crosses lie on the offset
/// that this printer needs.
Result<Pages> calibrationSheet(const PrintSettings &settings);
} // namespace hexmuster
