#pragma once
#include "ruleset/board.h"

// The .muster file; docs/contributors/file-format.md describes it.
namespace hexmuster {

/// The same scenario always gives the same bytes.
QByteArray toBytes(const Board &board);
Result<Board> fromBytes(const QByteArray &bytes, const Games &games);

Result<Board> openScenario(const QString &path, const Games &games);
/// Atomic, and refused if the file could not be opened again.
Status saveScenario(const Board &board, const QString &path);
/// Refuses an edit that would pass the limit on columns or terrains. For most edits it costs nothing.
Status checkLimits(const Board &board, const Edit &edit);
/// The same for every limit. It costs as much as a save.
Status checkSavable(const Board &board, const Edit &edit);

/// The scenarios that are built into the program, in the order in which they are offered.
QStringList sampleNames();
QString sampleTitle(const QString &name);
Result<Board> openSample(const QString &name, const Games &games);
} // namespace hexmuster
