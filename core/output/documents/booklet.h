#pragma once
#include "output/pages/pages.h"
#include "ruleset/board.h"

namespace hexmuster {
/// The scenario as pages of a playbook: its story, set-up, forces, and rules.
Result<Pages> booklet(const Board &board, Paper paper = {});
struct BookletPages {
    Pages pages;
    QList<int> ofSections; ///< For each of the plan's sections, a page that shows it.
};
Result<BookletPages> layOutBooklet(const Board &board, Paper paper);

} // namespace hexmuster
