#pragma once

#include "import/matching.h"

namespace hexmuster {
/// The table's rows once the sheet's are laid over them, where there is no ancestor to tell who changed what.
RowsToBe overlaidRows(const SheetRows &sheet, const ImportChoices &choices, bool keepsOtherColumns);
} // namespace hexmuster
