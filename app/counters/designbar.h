#pragma once
#include "counters/faceeditor.h"

class QToolBar;

namespace hexmuster {
/// The designer's commands. Their shortcuts work anywhere in `owner`.
QToolBar *makeDesignBar(QWidget *owner, DesignSession &session, const QList<FaceEditor *> &editors);
} // namespace hexmuster
