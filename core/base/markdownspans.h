#pragma once

#include "base/prose.h"

namespace hexmuster {

/// The Markdown within one line or one cell.
struct MarkdownLine {
    Spans spans;
    QStringList pictures; ///< The sources of those that stand in it. Their captions are among the spans.
};
MarkdownLine readSpans(const QString &text);

} // namespace hexmuster
