#include "map/mapworkspace.h"

#include "operations/unitedits.h"
#include "widgets/controls.h"
#include "widgets/sectionlist.h"
#include "widgets/theme.h"

#include <QActionGroup>
#include <QToolBar>

namespace hexmuster {
MapWorkspace::MapWorkspace(Document &document)
    : mDocument(document), mView(new MapView(document)), mSelectTool(document, *mView),
      mGroundTool(document, *mView), mTerrains(makeSectionList(Tr::tr("Terrain")))
{
    QToolBar *bar = makeToolBar();
    auto *tools = new QActionGroup(this);
    tools->addAction(
        makeAction(this, Tr::tr("Select"), "select", Qt::Key_V, [this] { mView->setTool(&mSelectTool); }));
    QAction *brush = tools->addAction(
        makeAction(this, Tr::tr("Terrain"), "brush", Qt::Key_B, [this] { mView->setTool(&mGroundTool); }));
    for (QAction *tool : tools->actions()) {
        tool->setCheckable(true);
        addButton(bar, tool);
    }
    tools->actions().first()->trigger();
    bar->addSeparator();
    const auto turn = [this](int steps) {
        mDocument.changeSelected(Tr::tr("Turn"), [&](Unit &unit) { turnUnit(mDocument.board(), unit, steps); });
    };
    addButton(bar, makeAction(this, Tr::tr("Turn Left"), "turn-left", Qt::Key_Q, [turn] { turn(-1); }));
    addButton(bar, makeAction(this, Tr::tr("Turn Right"), "turn-right", Qt::Key_E, [turn] { turn(1); }));
    addStretch(bar);
    addButton(bar, makeAction(this, Tr::tr("Zoom In"), "zoom-in", Qt::Key_Plus, [this] { mView->zoom(1.3); }));
    addButton(bar,
              makeAction(this, Tr::tr("Zoom Out"), "zoom-out", Qt::Key_Minus, [this] { mView->zoom(1 / 1.3); }));
    addButton(bar, makeAction(this, Tr::tr("Fit"), "fit", Qt::Key_0, [this] { mView->fit(); }));

    auto *body = tight(new QHBoxLayout);
    body->addWidget(mView, 1);
    body->addWidget(mTerrains);
    auto *layout = tight(new QVBoxLayout(this));
    layout->addWidget(bar);
    layout->addLayout(body, 1);
    setFocusProxy(mView);

    connect(mTerrains, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem *item) { mGroundTool.terrain = entryId(item); });
    connect(mTerrains, &QListWidget::itemClicked, brush, &QAction::trigger);
    connect(&document, &Document::changed, this, [this](const Change &change) {
        if (change.touches(Part::Rules))
            listTerrains();
    });
    listTerrains();
}

void MapWorkspace::listTerrains()
{
    mTerrains->clear();
    addSection(mTerrains, Tr::tr("Terrain"));
    for (const Terrain *terrain : mDocument.rules().terrains(TerrainKind::Hex))
        addEntry(mTerrains, readable(terrain->name), terrain->name)->setIcon(swatch(terrain->color));
    mTerrains->setCurrentRow(2);
}

void MapWorkspace::reveal(const Place &place)
{
    if (place.hex)
        mView->showHex(*place.hex);
}
} // namespace hexmuster
