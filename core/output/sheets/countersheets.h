#pragma once

#include "model/printsettings.h"
#include "output/pages/pages.h"
#include "paint/counters/counter.h"

namespace hexmuster {
/// How far a printer's backs are moved to meet their fronts.
struct BackOffset {
    Length right;
    Length down;

    static constexpr Length most = Length::mm(10);
    /// Reads "0.5mm,-1mm".
    static Result<BackOffset> parse(const QString &text);
    bool operator==(const BackOffset &) const = default;
};

/// Which pages of a two-sided layout are printed; all but the first are for feeding sheets by hand.
enum class SheetSides { Both, Fronts, Backs, BacksReversed };
template <>
inline QStringList namesOf<SheetSides>()
{
    return {"both", "fronts", "backs", "backs-reversed"};
}

struct CounterJob {
    PrintSettings settings;
    BackOffset backOffset;
    SheetSides sides = SheetSides::Both;
    bool withMarkers = true;
    std::optional<QSet<QString>> only; ///< The folded ids of units or markers.
    QStringList alreadyPrinted;        ///< Each fingerprint here leaves out one counter that has it.
    bool withVariants = true;
    bool keepsGutter = false; ///< Even where it is the usual one, and a narrower one would save a sheet.
};

/// The error says why there are none.
Result<QList<Counter>> chooseCounters(const Board &board, const CounterJob &job);
QStringList fingerprints(const Board &board, const QList<Counter> &counters);

/// The counters grouped by side and formation. In a two-sided layout, each page of fronts is followed by its
/// backs.
Result<Pages> counterSheets(const Board &board, const CounterJob &job);
} // namespace hexmuster
