#include "map/mapworkspace.h"

#include "boardview/minimap.h"
#include "map/attackcard.h"
#include "map/backdroptool.h"
#include "map/featuretool.h"
#include "map/groundtools.h"
#include "map/mapsettings.h"
#include "map/mapstatus.h"
#include "map/namedareatool.h"
#include "map/nametool.h"
#include "map/placetools.h"
#include "map/plantool.h"
#include "map/selecttool.h"
#include "map/stamptool.h"
#include "map/unitactions.h"
#include "widgets/controls.h"

#include <QActionGroup>
#include <QCheckBox>
#include <QMenu>
#include <QSpinBox>
#include <QStackedWidget>
#include <QToolBar>

namespace hexmuster {
MapWorkspace::MapWorkspace(Document &document)
    : mDocument(document), mView(new MapView(document)), mOverlay(document, *mView),
      mCard(new AttackCard(document, *mView)), mTools(new QActionGroup(this)), mToolTitle(headingLabel()),
      mToolHint(hintLabel()), mPanels(new QStackedWidget)
{
    QToolBar *tools = makeToolBar(Qt::ToolButtonTextUnderIcon);
    addTools(tools);
    QToolBar *bar = makeToolBar();
    bar->setIconSize({16, 16});
    const UnitActions units(this, document, *mView);
    for (QAction *action : units.frequent)
        addButton(bar, action);
    auto *unitsMenu = new QMenu(this);
    unitsMenu->addActions(units.all);
    addPopup(bar, Tr::tr("Arrange"), {}, Qt::CTRL | Qt::Key_U, unitsMenu);
    connect(mView, &QWidget::customContextMenuRequested, this, [this, unitsMenu](QPoint at) {
        const Unit *unit = unitUnder(mDocument.board(), *mView->pointer());
        if (unit && !mDocument.selection().contains(unit->rowId))
            mDocument.select({unit->rowId});
        unitsMenu->popup(mView->mapToGlobal(at));
    });
    bar->addSeparator();
    addOverlays(bar);
    addTurnPicker(bar);
    addStretch(bar);
    addPopup(bar, Tr::tr("Layers"), "layers", Qt::CTRL | Qt::Key_L, makeLayersPopup());
    addStretch(tools);
    addButton(tools, makeAction(this, Tr::tr("Map Settings…"), "settings", Qt::CTRL | Qt::Key_R,
                                [this] { editMapSettings(this, mDocument); }));

    mToolTitle->setContentsMargins(9, 6, 9, 0);
    mToolHint->setContentsMargins(9, 2, 9, 4);
    auto *side = new QWidget;
    auto *column = tight(new QVBoxLayout(side));
    auto *minimap = new Minimap(*mView);
    // While the whole map is in view, the tool's panel has more use for the room.
    connect(mView, &BoardView::viewChanged, minimap, [this, minimap] {
        const Map &map = mDocument.board().map();
        minimap->setVisible(!(mView->visibleArea() + (QMarginsF() + 0.1)).contains(map.grid.bounds(map.size())));
    });
    for (QWidget *part : std::initializer_list<QWidget *>{mToolTitle, mToolHint, mPanels, minimap})
        column->addWidget(part, part == mPanels ? 1 : 0);
    side->setFixedWidth(fontMetrics().averageCharWidth() * 38);
    auto *layout = tight(new QGridLayout(this));
    layout->addWidget(tools, 0, 0, 1, 2);
    layout->addWidget(bar, 1, 0, 1, 2);
    layout->addWidget(mView, 2, 0);
    layout->addWidget(new MapStatus(document, *mView, *mCard), 3, 0);
    layout->addWidget(side, 2, 1, 2, 1);
    layout->setRowStretch(2, 1);
    setFocusProxy(mView);
    mTools->actions().first()->trigger();
}

void MapWorkspace::addTools(QToolBar *bar)
{
    addTool(bar, new SelectTool(mDocument, *mView), Tr::tr("Select"), "select", Qt::Key_V,
            Tr::tr("Drag units, or nudge them with Shift and the arrows. Point at an enemy for the odds."));
    addTool(bar, new StampTool(mDocument, *mView), Tr::tr("New Units"), "stamp", Qt::Key_U,
            Tr::tr("Click a hex, or drag out a line of units. Type a name for a new side."));
    addTool(bar, new TerrainTool(mDocument, *mView), Tr::tr("Terrain"), "brush", Qt::Key_B,
            Tr::tr("Hold Shift for a line, or Ctrl to pick up."));
    addTool(bar, new ElevationTool(mDocument, *mView), Tr::tr("Elevation"), "hill", Qt::Key_H,
            Tr::tr("Each stroke raises a hill by one level."));
    addTool(bar, new FeatureTool(mDocument, *mView, TerrainKind::Hexside), Tr::tr("Hexsides"), "hexside",
            Qt::Key_S, Tr::tr("Drag along the edges of hexes, or click one edge."));
    addTool(bar, new FeatureTool(mDocument, *mView, TerrainKind::Path), Tr::tr("Roads"), "road", Qt::Key_R,
            Tr::tr("Drag from hex to hex."));
    addTool(bar, new NameTool(mDocument, *mView), Tr::tr("Place Names"), "name", Qt::Key_N,
            Tr::tr("Click a hex, type its name and press Enter. Drag a name to move it, or its knob to turn it."));
    addTool(bar, new ObjectiveTool(mDocument, *mView), Tr::tr("Objectives"), "star", Qt::Key_O,
            Tr::tr("Click a hex to add an objective, or to change the one there."));
    addTool(bar, new ZoneTool(mDocument, *mView), Tr::tr("Set-up Zones"), "zone", Qt::Key_Z,
            Tr::tr("Paint where a side may set up. A side is listed once it has a unit."));
    addTool(bar, new NamedAreaTool(mDocument, *mView), Tr::tr("Areas"), "area", Qt::Key_W,
            Tr::tr("Paint and name the ground that a special rule speaks of."));
    addTool(bar, new PlanTool(mDocument, *mView), Tr::tr("Plans"), "plan", Qt::Key_J,
            Tr::tr("Tell the computer what to do: drag from a unit to a hex, or along a line of hexes."));
    addTool(bar, new BackdropTool(mDocument, *mView), Tr::tr("Background"), "picture", Qt::Key_G,
            Tr::tr("A picture of a map to trace over."));
}

void MapWorkspace::addTool(QToolBar *bar, MapTool *tool, const QString &title, const QString &iconName,
                           Qt::Key key, const QString &hint)
{
    tool->setParent(this);
    const bool selects = mTools->actions().isEmpty();
    const auto panel = std::make_shared<QWidget *>();
    QAction *action = mTools->addAction(makeAction(this, title, iconName, key, [=, this] {
        if (!*panel)
            mPanels->addWidget(*panel = tool->makePanel());
        mPanels->setCurrentWidget(*panel);
        mToolTitle->setText(title);
        mToolHint->setText(hint);
        mCard->setWanted(selects);
        mView->setTool(tool);
        mView->setFocus();
    }));
    action->setCheckable(true);
    addButton(bar, action);
}

void MapWorkspace::addOverlays(QToolBar *bar)
{
    auto *group = new QActionGroup(this);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (int index = 0;
         const auto &[title, tip] :
         {std::pair(Tr::tr("Facing"), Tr::tr("Show the selected unit's front, flank and rear")),
          {Tr::tr("ZOC"), Tr::tr("Show its zone of control")},
          {Tr::tr("Fire"), Tr::tr("Show its arc of fire and range")},
          {Tr::tr("Sight"), Tr::tr("Show its line of sight, and what blocks it")},
          {Tr::tr("Move", "overlay of the hexes within a move"), Tr::tr("Show the hexes within its move")},
          {Tr::tr("Command"), Tr::tr("Show a commander's range")}}) {
        if (Overlay(index) == Overlay::Command && !mDocument.rules().hasCommandRanges())
            break;
        QAction *action =
            group->addAction(makeAction(this, title, {}, Qt::Key_1 + index, [this, overlay = Overlay(index)] {
                mOverlay.setOverlay(mOverlay.overlay() == overlay ? std::nullopt : std::optional(overlay));
            }));
        action->setToolTip(fill("%1 (%2)", tip, ++index));
        action->setCheckable(true);
        addButton(bar, action, Qt::ToolButtonTextOnly);
    }
}

/// Only where it can make a difference.
void MapWorkspace::addTurnPicker(QToolBar *bar)
{
    auto *turn = named(new QSpinBox, Tr::tr("The turn whose special rules the odds and the overlays follow"));
    turn->setPrefix(fill(Tr::tr("Turn %1"), QString()));
    QAction *slot = bar->addWidget(turn);
    const auto follow = [this, turn, slot] {
        const int turns = mDocument.scenario().briefing.turns;
        turn->setRange(1, turns > 0 ? turns : turnRange.highest);
        slot->setVisible(!mDocument.scenario().specialRules.isEmpty());
    };
    follow();
    connect(&mDocument, &Document::changed, turn, follow);
    connect(turn, &QSpinBox::valueChanged, this, [this](int number) {
        mView->turn = number;
        mOverlay.setOverlay(mOverlay.overlay());
    });
}

QWidget *MapWorkspace::makeLayersPopup()
{
    auto *sheet = new QFrame(this, Qt::Popup);
    sheet->setFrameShape(QFrame::StyledPanel);
    auto *grid = new QGridLayout(sheet);
    for (const auto &[which, title] : {std::pair(Layer::Units, Tr::tr("Units")),
                                       {Layer::Labels, Tr::tr("Place Names")},
                                       {Layer::Objectives, Tr::tr("Objectives")},
                                       {Layer::Paths, Tr::tr("Roads")},
                                       {Layer::Hexsides, Tr::tr("Hexsides")},
                                       {Layer::Grid, Tr::tr("Grid and Numbers")},
                                       {Layer::Zones, Tr::tr("Set-up Zones")},
                                       {Layer::Backdrop, Tr::tr("Background")},
                                       {Layer::Elevation, Tr::tr("Elevation")},
                                       {Layer::Terrain, Tr::tr("Terrain")}}) {
        const Layer layer = which;
        auto *shown = named(new QCheckBox(title), fill(Tr::tr("Show %1"), title));
        shown->setChecked(true);
        connect(shown, &QCheckBox::toggled, this, [=, this](bool isOn) { mView->setLayerShown(layer, isOn); });
        grid->addWidget(shown, grid->rowCount(), 0);
        if (layer == Layer::Grid)
            continue;
        auto *locked = named(new QCheckBox(Tr::tr("Locked")), fill(Tr::tr("Lock %1"), title));
        connect(locked, &QCheckBox::toggled, this, [=, this](bool isOn) { mView->setLayerLocked(layer, isOn); });
        grid->addWidget(locked, grid->rowCount() - 1, 1);
    }
    QAction *upright = makeAction(this, Tr::tr("Keep Counters Upright"), {}, Qt::Key_T, [this] {
        mView->setLie(mView->lie() == Lie::Upright ? Lie::Turned : Lie::Upright);
    });
    auto *box = new QCheckBox(upright->text());
    box->setToolTip(upright->toolTip());
    box->setChecked(mView->lie() == Lie::Upright);
    connect(box, &QCheckBox::clicked, upright, &QAction::trigger);
    connect(upright, &QAction::triggered, box, [this, box] { box->setChecked(mView->lie() == Lie::Upright); });
    grid->addWidget(box, grid->rowCount(), 0, 1, 2);
    return sheet;
}

void MapWorkspace::reveal(const Place &place)
{
    if (place.hex)
        mView->showHex(*place.hex);
}
} // namespace hexmuster
