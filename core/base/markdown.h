#pragma once

#include "base/prose.h"

namespace hexmuster {

/// The one reader of Markdown, for the booklet and the reference pages. Each line that is not part of a table is a
/// paragraph of its own, and whatever it does not format stays as it was typed, HTML too.
Prose readMarkdown(const QString &text);
/// Markdown that says what the plain text does.
QString escapedForMarkdown(const QString &plain);

} // namespace hexmuster
