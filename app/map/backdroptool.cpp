#include "map/backdroptool.h"

#include "commands/groundedits.h"
#include "map/mapview.h"
#include "widgets/controls.h"
#include "widgets/liveform.h"
#include "widgets/pictures.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QPushButton>

namespace hexmuster {
void BackdropTool::change(const std::function<void(Backdrop &)> &alter)
{
    Backdrop changed = backdrop();
    alter(changed);
    if (changed != backdrop())
        submit(Tr::tr("Change Background"), Edit{setValue(&Scenario::backdrop, changed)});
}

QWidget *BackdropTool::makePanel()
{
    auto *choose =
        makeButton(Tr::tr("Choose Picture…"), "picture", Tr::tr("A scan or a drawing to trace: PNG, JPEG or SVG"));
    connect(choose, &QPushButton::clicked, this, &BackdropTool::choosePicture);
    auto *top = new LiveForm;
    top->addWide(choose);

    auto *form = new LiveForm(document());
    mStep = plainLabel();
    mStep->setWordWrap(true);
    form->addWide(mStep);
    form->addNumber(
        Tr::tr("Opacity"), 0, 100, 0, [this] { return backdrop().opacity; },
        [this](double opacity) { change([&](Backdrop &picture) { picture.opacity = int(opacity); }); }, "%");
    const auto addMeasure = [&](const QString &label, double lowest, double highest, double &(*of)(Backdrop &)) {
        form->addNumber(
            label, lowest, highest, 2,
            [this, of] {
                Backdrop copy = backdrop();
                return of(copy);
            },
            [this, of](double value) { change([&](Backdrop &picture) { of(picture) = value; }); });
    };
    addMeasure(Tr::tr("Left"), -9999, 9999, [](Backdrop &picture) -> double & { return picture.corner.rx(); });
    addMeasure(Tr::tr("Top"), -9999, 9999, [](Backdrop &picture) -> double & { return picture.corner.ry(); });
    addMeasure(Tr::tr("Width in hexes"), Backdrop::narrowest, 9999,
               [](Backdrop &picture) -> double & { return picture.width; });
    addMeasure(Tr::tr("Degrees"), -180, 180, [](Backdrop &picture) -> double & { return picture.degrees; });
    form->addFlag(
        Tr::tr("Show in exports"), [this] { return backdrop().isPrinted; },
        [this](bool isPrinted) { change([&](Backdrop &picture) { picture.isPrinted = isPrinted; }); });
    auto *remove = makeButton(Tr::tr("Remove Picture"), "delete", Tr::tr("Take the picture out of the scenario"));
    connect(remove, &QPushButton::clicked, this, [this] { change([](Backdrop &picture) { picture = {}; }); });
    form->addWide(remove);

    QWidget *panel = scrolling(panelOf({top, form}));
    follow(Part::Backdrop | Part::WholeMap, form, [this, form] {
        setPin({});
        form->setVisible(backdrop().exists());
        form->refresh();
    });
    return panel;
}

void BackdropTool::choosePicture()
{
    const std::optional<Art> art = askForPicture(&view(), Tr::tr("Choose a Background"));
    if (!art)
        return;
    change(
        [&](Backdrop &picture) { picture = {.art = *art, .width = grid().bounds(board().map().size()).width()}; });
}

void BackdropTool::setPin(std::optional<QPointF> pin)
{
    mPin = pin;
    mStep->setText(pin ? Tr::tr("2. Drag a second spot, far from the first, to its hex.")
                       : Tr::tr("1. Drag a spot of the picture to the hex where it belongs."));
}

void BackdropTool::release(const Pointer &)
{
    const QLineF way = *std::exchange(mDrag, {});
    const std::optional<QPointF> pin = mPin;
    if (!backdrop().exists())
        return;
    change([&](Backdrop &picture) {
        if (pin)
            picture = fitted(picture, *pin, way.p1(), way.p2());
        else
            picture.corner += way.p2() - way.p1();
    });
    setPin(pin ? std::nullopt : std::optional(way.p2()));
}

void BackdropTool::paint(QPainter &painter)
{
    painter.setPen(screenPen(mapHighlight, 2));
    if (mDrag)
        painter.drawLine(*mDrag);
    for (const QPen &pen : {screenPen(Qt::white, 14), screenPen(mapHighlight, 10)}) {
        painter.setPen(pen);
        if (mDrag)
            painter.drawPoint(mDrag->p2());
        if (mPin)
            painter.drawPoint(*mPin);
    }
}
} // namespace hexmuster
