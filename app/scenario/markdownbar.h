#pragma once

#include "document/document.h"

class QTextEdit;
class QToolBar;

namespace hexmuster {

/// Buttons that write Markdown at the editor's cursor. `prepare` is called before each, and `commit` after it.
QToolBar *makeMarkdownBar(QWidget *owner, Document &document, QTextEdit *editor,
                          const std::function<void()> &prepare, const std::function<void()> &commit);

} // namespace hexmuster
