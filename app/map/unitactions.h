#pragma once
#include "document/document.h"

#include <QList>

class QAction;
class QWidget;

namespace hexmuster {
class MapView;

/// What can be done to the selected units on the map. The keys work while the focus is inside `owner`.
struct UnitActions {
    UnitActions(QWidget *owner, Document &document, MapView &view);

    QList<QAction *> frequent; ///< For the tool bar.
    QList<QAction *> all;      ///< For the menu, with separators.
};
} // namespace hexmuster
