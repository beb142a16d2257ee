#pragma once

#include "base/markdown.h"
#include "ruleset/board.h"

namespace hexmuster {

/// A designer's Markdown, with its [[references]] filled in.
Prose markdownProse(const Board &board, const QString &text);
/// The same for one of the briefing's texts.
Prose briefingProse(const Board &board, QString Briefing::*text);
/// Those [[references]] that name neither a unit nor a hex.
QStringList brokenReferences(const Board &board, const QString &text);

} // namespace hexmuster
