#pragma once

#include "base/markdown.h"
#include "ruleset/board.h"

namespace hexmuster {

/// A designer's Markdown, with its [[references]] filled in.
Prose markdownProse(const Board &board, const QString &text);
/// The same for one of the briefing's texts.
Prose briefingProse(const Board &board, QString Briefing::*text);
/// The special rules, variants and sections that a [[reference]] may name.
QStringList caseNames(const Board &board);
/// Those [[references]] that name none of these, nor a unit or a hex.
QStringList brokenReferences(const Board &board, const QString &text);

} // namespace hexmuster
