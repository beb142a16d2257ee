#include "map/areatool.h"

#include "base/colors.h"
#include "commands/groundedits.h"
#include "map/mapview.h"
#include "map/palette.h"
#include "widgets/controls.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QPainter>
#include <QSpinBox>
#include <QToolBar>

namespace hexmuster {
QWidget *AreaTool::makePanel()
{
    mPalette = new Palette(Tr::tr("Palette"));
    QToolBar *bar = makeToolBar(Qt::ToolButtonTextUnderIcon);
    QWidget *panel = panelOf(QList<QWidget *>{bar, mPalette} + setUp(mPalette));
    auto *shapes = new QActionGroup(panel);
    // The keys work all over the window, but only while this panel shows.
    const auto addAction = [&](const QString &text, const QString &iconName, Qt::Key key,
                               const std::function<void()> &run) {
        QAction *action = makeAction(panel, text, iconName, key, run);
        action->setShortcutContext(Qt::WindowShortcut);
        return action;
    };
    for (const auto &[text, iconName, key] : {std::tuple(Tr::tr("Brush"), "brush", Qt::Key_P),
                                              {Tr::tr("Line"), "line", Qt::Key_L},
                                              {Tr::tr("Fill"), "fill", Qt::Key_K},
                                              {Tr::tr("Eyedropper"), "pick", Qt::Key_I}}) {
        mShapeActions.append(
            shapes->addAction(addAction(text, iconName, key, [this, shape = Shape(mShapeActions.size())] {
                mShape = shape;
                view().update();
            })));
        mShapeActions.last()->setCheckable(true);
        addButton(bar, mShapeActions.last());
    }
    mShapeActions.first()->setChecked(true);

    auto *size = new QSpinBox;
    size->setRange(1, 8);
    size->setPrefix(Tr::tr("Size") + ' ');
    size->setToolTip(Tr::tr("The size of the brush and the line ([ and ])"));
    connect(size, &QSpinBox::valueChanged, this, [this](int value) {
        mSize = value;
        view().update();
    });
    addAction(Tr::tr("Smaller Brush"), {}, Qt::Key_BracketLeft, [size] { size->stepDown(); });
    addAction(Tr::tr("Larger Brush"), {}, Qt::Key_BracketRight, [size] { size->stepUp(); });
    static_cast<QBoxLayout *>(panel->layout())->insertWidget(1, named(size, Tr::tr("Brush size")));
    return panel;
}

void AreaTool::addLine(Hex from, Hex to)
{
    for (const Hex step : grid().line(from, to)) {
        for (const Hex hex : grid().within(step, mSize - 1)) {
            if (isOnMap(hex))
                mStroke.insert(hex);
        }
    }
}

void AreaTool::press(const Pointer &pointer)
{
    mGesture = pointer.modifiers.testFlag(Qt::ControlModifier) ? Shape::Pick
               : pointer.modifiers.testFlag(Qt::ShiftModifier) ? Shape::Line
                                                               : mShape;
    mFrom = pointer.hex;
    drag(pointer);
}

void AreaTool::drag(const Pointer &pointer)
{
    if (mGesture == Shape::Line)
        mStroke.clear();
    // A fast drag skips hexes, so the brush paints the way from the last one too.
    if (mGesture == Shape::Brush || mGesture == Shape::Line)
        addLine(mGesture == Shape::Brush ? std::exchange(mFrom, pointer.hex) : mFrom, pointer.hex);
}

void AreaTool::release(const Pointer &pointer)
{
    const QString under = inkAt(pointer.hex);
    if (mGesture == Shape::Pick) {
        mPalette->choose(under);
        if (mShape == Shape::Pick)
            mShapeActions.first()->trigger();
        return;
    }
    if (mGesture == Shape::Fill)
        mStroke = connectedArea(board().map(), pointer.hex, [&](Hex hex) { return inkAt(hex) == under; });
    const QSet<Hex> hexes = std::exchange(mStroke, {});
    if (mPalette->currentItem() || !needsInk())
        apply(hexes, mPalette->chosen());
}

void AreaTool::paint(QPainter &painter)
{
    const QColor color = withAlpha(colorOf(mPalette->chosen()), 200);
    for (const Hex hex : std::as_const(mStroke))
        outlineHex(painter, grid(), hex, withAlpha(mapHighlight, 90), 1, color);
    if (view().pointer() && mShape <= Shape::Line && mSize > 1) {
        for (const Hex hex : grid().within(view().pointer()->hex, mSize - 1))
            outlineHex(painter, grid(), hex, {}, 0, withAlpha(mapHighlight, 40));
    }
}
} // namespace hexmuster
