#pragma once

#include "import/sheet.h"

namespace hexmuster {

/// Puts each unit into the lowest formation of its lineage, and returns the formations with their parents, to be
/// merged. Two of one name in different places, such as each division's first brigade, get their parents' names
/// added.
RawSheet nestFormations(Sheet &sheet);

} // namespace hexmuster
