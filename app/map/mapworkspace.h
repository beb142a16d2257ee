#pragma once
#include "map/maptool.h"
#include "map/mapview.h"
#include "map/rulesoverlay.h"
#include "widgets/workspace.h"

class QActionGroup;
class QLabel;

class QStackedWidget;
class QToolBar;

namespace hexmuster {
class AttackCard;

/// The map with its tools, their panel and the overlays.
class MapWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit MapWorkspace(Document &document);
    void reveal(const Place &place) override;

private:
    void addTools(QToolBar *bar);
    void addTool(QToolBar *bar, MapTool *tool, const QString &title, const QString &iconName, Qt::Key key,
                 const QString &hint);
    void addOverlays(QToolBar *bar);
    void addTurnPicker(QToolBar *bar);
    QWidget *makeLayersPopup();

    Document &mDocument;
    MapView *mView;
    RulesOverlay mOverlay;
    AttackCard *mCard;
    QActionGroup *mTools;
    QLabel *mToolTitle;
    QLabel *mToolHint;
    QStackedWidget *mPanels;
};
} // namespace hexmuster
