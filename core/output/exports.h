#pragma once

#include "output/maps/mappages.h"
#include "output/maps/poster.h"
#include "output/sheets/countersheets.h"
#include "paint/counters/counterchecks.h"

namespace hexmuster {
/// Named as the command line has them.
enum class ExportOption {
    Paper,
    Landscape,
    Portrait,
    Layout,
    Margin,
    Dpi,
    Size,
    Only,
    ChangedSince,
    NoMarkers,
    BackOffset,
    Bleed,
    Gutter,
    Corners,
    CutMarks,
    Pages,
    Format,
    Game,
    HexSize,
    NoUnits,
    Bare,
    Overlap,
    Theme,
    Sheets,
    OwnLayout,
    Forecast,
    PrintShop,
    Style,
    Notes,
    NoCover
};
template <>
inline QStringList namesOf<ExportOption>()
{
    return {"paper",      "landscape", "portrait",      "layout",      "margin",      "dpi",
            "size",       "only",      "changed-since", "no-markers",  "back-offset", "bleed",
            "gutter",     "corners",   "cut-marks",     "pages",       "format",      "game",
            "hex-size",   "no-units",  "bare",          "overlap",     "theme",       "sheets",
            "own-layout", "forecast",  "print-shop",    "house-style", "notes",       "no-cover"};
}

/// All that any export can be told. Each reads what its options name.
struct ExportSettings {
    CounterJob counters; ///< Its paper, theme and counter size are those of every export.
    MapJob map;
    std::optional<Tiling> tiling; ///< None for a map on one page of its own size.
    std::optional<int> dpi;       ///< By default fittingDpi().
    Format imageFormat = Format::Png;
    bool keepsLayout = false;           ///< The kit's counters are laid out as the scenario's are.
    int forecastGames = 0;              ///< For a booklet that ends with a forecast.
    std::optional<Length> pictureBleed; ///< Round a whole map, or a single counter; by default the print shop's.
    std::optional<BookletPlan> booklet; ///< In place of the scenario's.

    static ExportSettings of(const Board &board) { return {{board.scenario().print}}; }
};

struct FileType {
    QString suffix;
    QString filter; ///< For a file dialog.
};

/// One thing that a scenario can be made into.
struct Export {
    QString id;
    QString title;    ///< Empty unless the Print workspace lists it.
    QString command;  ///< In the File menu, with its mnemonic; empty if it is not there.
    QString keys;     ///< Of that command.
    QString fileWord; ///< Follows the scenario's name in the file's.
    QList<ExportOption> options;
    QList<FileType> fileTypes; ///< None if it fills a folder.
    int placeInKit = 0;        ///< From 1; 0 if the kit leaves it out.

    /// Either it is on paper, or it writes its own files and returns them.
    Result<Pages> (*layOut)(const Board &, const ExportSettings &) = nullptr;
    Result<QStringList> (*write)(const Board &, const ExportSettings &, const QString &path,
                                 const Progress &) = nullptr;

    /// Of one on paper that can be an .odt too. It returns its warnings.
    Result<QStringList> (*writeText)(const Board &, const ExportSettings &, const QString &path,
                                     const Progress &) = nullptr;
    /// Those that it draws, to be checked.
    QList<Counter> (*counters)(const Board &, const ExportSettings &) = nullptr;
    CounterUse counterUse = CounterUse::Shown;
    QStringList (*ownWarnings)(const Board &) = nullptr;

    bool takes(ExportOption option) const { return options.contains(option); }
};

const QList<Export> &allExports();
/// The error lists those that there are.
Result<const Export *> findExport(const QString &id);

struct Exported {
    QStringList files;
    QStringList warnings;
    QStringList finishedCounters; ///< Their fingerprints.
};
/// On failure no file is left or changed.
Result<Exported> runExport(const Export &kind, const Board &board, const ExportSettings &settings,
                           const QString &path, const Progress &progress = {});

/// The pages of one on paper as its file has them, with their bleed.
Result<Pages> pagesOf(const Export &kind, const Board &board, const ExportSettings &settings);

/// Something that would come out badly, and where to look at it.
struct PreflightNote {
    QString message;
    std::optional<int> page;
    std::optional<CounterWarning> counter;
};
/// Nothing if it cannot be made at all.
QList<PreflightNote> preflight(const Export &kind, const Board &board, const ExportSettings &settings);
QStringList messagesOf(const QList<PreflightNote> &notes);
/// Those of the preflight.
QStringList exportWarnings(const Export &kind, const Board &board, const ExportSettings &settings);
/// Those of every export with the scenario's own settings, each once.
QStringList allExportWarnings(const Board &board);
/// Why an option that the export takes makes no difference with these settings; empty if it does make one.
QString whyIgnored(const Export &kind, ExportOption option, const ExportSettings &settings);
} // namespace hexmuster
