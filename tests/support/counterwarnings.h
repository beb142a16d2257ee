#pragma once

#include "output/sheets/countersheets.h"
#include "paint/counters/counterchecks.h"

namespace hexmuster::test {
/// What the print checks say of every counter, a line each.
inline QString counterWarnings(const Board &board)
{
    QString all;
    for (const CounterWarning &warning :
         checkCounters(board, allCounters(board), board.scenario().print.counterSize))
        all += warning.message + '\n';
    return all;
}
} // namespace hexmuster::test
