#pragma once
#include "map/groundtool.h"
#include "map/mapview.h"
#include "map/selecttool.h"
#include "widgets/workspace.h"

class QListWidget;

namespace hexmuster {
class MapWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit MapWorkspace(Document &document);

    void reveal(const Place &place) override;

private:
    void listTerrains();

    Document &mDocument;
    MapView *mView;
    SelectTool mSelectTool;
    GroundTool mGroundTool;
    QListWidget *mTerrains;
};
} // namespace hexmuster
