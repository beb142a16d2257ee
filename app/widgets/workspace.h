#pragma once
#include "document/document.h"

#include <QWidget>

namespace hexmuster {
/// One of the pages on the side bar. It talks to the document, never to another workspace.
class Workspace : public QWidget {
public:
    /// Shows a place that the shell has sent here.
    virtual void reveal(const Place &) {}
};
} // namespace hexmuster
