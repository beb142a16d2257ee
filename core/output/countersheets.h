#pragma once
#include "game/board.h"
#include "model/printsettings.h"
#include "output/pages.h"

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

struct CounterJob {
    PrintSettings settings;
    BackOffset backOffset;
    std::optional<QSet<UnitKey>> only; ///< Every counter if there is none.
};

/// The counters grouped by side and formation. In a two-sided layout, each page of fronts is followed by its
/// backs.
Result<Pages> counterSheets(const Board &board, const CounterJob &job);
} // namespace hexmuster
