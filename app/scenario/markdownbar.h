#pragma once

#include "document/document.h"

class QTextEdit;
class QToolBar;

namespace hexmuster {

/// Buttons that write Markdown at the editor's cursor. `commit` is called before each, and after it.
QToolBar *makeMarkdownBar(QWidget *owner, Document &document, QTextEdit *editor,
                          const std::function<void()> &commit);

} // namespace hexmuster
