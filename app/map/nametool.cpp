#include "map/nametool.h"

#include "commands/labeledits.h"
#include "map/mapview.h"
#include "widgets/controls.h"
#include "widgets/liveform.h"

#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace hexmuster {

namespace {
constexpr double knobRadius = 0.09;

QPointF knobOf(const PlacedLabel &placed)
{
    return placed.transform().map(QPointF(placed.width / 2 + 0.25, 0));
}

double toHundredths(double value)
{
    return qRound(value * 100) / 100.0;
}
} // namespace

int NameTool::row() const
{
    // An undo may have taken the row away.
    const QList<Label> &labels = board().scenario().labels;
    if (mRow >= 0 && mRow < labels.size() && labels.at(mRow).hex == picked())
        return mRow;
    const auto found = std::ranges::find(labels, picked(), &Label::hex);
    return found != labels.end() && board().map().ground(picked()).label.isEmpty() ? int(found - labels.begin())
                                                                                   : -1;
}

Label NameTool::current() const
{
    return row() >= 0 ? board().scenario().labels.at(row())
                      : Label{board().map().ground(picked()).label, picked()};
}

std::optional<PlacedLabel> NameTool::placed() const
{
    const QList<PlacedLabel> &all = view().mapPainter().labels();
    const auto found = std::ranges::find(all, std::pair(row(), picked()), [](const PlacedLabel &each) {
        return std::pair(each.row, each.label.hex);
    });
    return hasPicked() && found != all.end() ? std::optional(*found) : std::nullopt;
}

void NameTool::change(const QString &description, const std::function<void(Label &)> &alter)
{
    Label label = current();
    alter(label);
    if (!hasPicked() || label == current())
        return;
    const int edited = row();
    mRow = edited >= 0 ? edited : int(board().scenario().labels.size());
    if (submit(description, changeLabel(board(), edited, picked(), label)))
        pick(label.hex);
}

QWidget *NameTool::makePanel()
{
    LiveForm *form = makeForm(Part::Ground | Part::Labels | Part::Units, [this] { return hasPicked(); });
    mName = form->addText(
        Tr::tr("Name"), [this] { return current().text; },
        [this](const QString &name) { change(Tr::tr("Name a Place"), [&](Label &label) { label.text = name; }); });
    connect(static_cast<QLineEdit *>(mName), &QLineEdit::returnPressed, &view(), qOverload<>(&QWidget::setFocus));

    const QString restyle = Tr::tr("Change Name");
    QList<QWidget *> rows{form->addEnum<LabelKind>(
        Tr::tr("Kind"),
        {Tr::tr("Place", "a village, on the map"), Tr::tr("Area"), Tr::tr("Water"), Tr::tr("Road")},
        [this] { return current().kind.value_or(LabelKind::Place); },
        [=, this](LabelKind kind) { change(restyle, [&](Label &label) { label.kind = kind; }); })};
    rows << form->addNumber(
        Tr::tr("Size"), 30, 800, 0, [this] { return 100 * current().size.value_or(1); },
        [=, this](double percent) { change(restyle, [&](Label &label) { label.size = percent / 100; }); }, " %");
    rows << form->addNumber(
        Tr::tr("Angle"), -180, 180, 0, [this] { return placed().value_or(PlacedLabel()).degrees; },
        [=, this](double degrees) { change(restyle, [&](Label &label) { label.angle = degrees; }); }, "°");
    const auto offset = [this] {
        const std::optional<PlacedLabel> now = placed();
        return now ? now->centre - grid().centre(picked()) : QPointF();
    };
    for (const bool isAcross : {true, false})
        rows << form->addNumber(
            isAcross ? Tr::tr("Hexes right") : Tr::tr("Hexes down"), -99, 99, 2,
            [=] { return isAcross ? offset().x() : offset().y(); },
            [=, this](double hexes) {
                change(Tr::tr("Move Name"), [&](Label &label) {
                    label.dx = toHundredths(isAcross ? hexes : offset().x());
                    label.dy = toHundredths(isAcross ? offset().y() : hexes);
                });
            });
    QPushButton *automatic =
        makeButton(Tr::tr("Find a Place"), "fit", Tr::tr("Let the name find a free place near its hex"));
    connect(automatic, &QPushButton::clicked, this, [this] {
        change(Tr::tr("Move Name"), [](Label &label) { label.dx = label.dy = label.angle = std::nullopt; });
    });
    form->addWide(automatic);
    for (QWidget *each : rows << automatic)
        form->showWhen(each, [this] { return hasPicked() && !current().text.isEmpty(); });
    form->refresh();
    return panelOf({form});
}

void NameTool::press(const Pointer &pointer)
{
    const std::optional<PlacedLabel> before = placed();
    mIsTurning = before && !pointer.isKeyboard && QLineF(knobOf(*before), pointer.point).length() < 2 * knobRadius;
    if (!mIsTurning) {
        const QList<PlacedLabel> &all = view().mapPainter().labels();
        const auto hit = std::ranges::find_if(all, [&](const PlacedLabel &each) {
            return !pointer.isKeyboard && each.box().contains(each.transform().inverted().map(pointer.point));
        });
        mRow = hit == all.end() ? -1 : hit->row;
        pick(hit == all.end() ? pointer.hex : hit->label.hex);
    }
    mDragged = placed();
    mGrip = mDragged ? pointer.point - mDragged->centre : QPointF();
    mPressedAt = pointer.point;
    mHasMoved = false;
}

void NameTool::drag(const Pointer &pointer)
{
    mHasMoved |= QLineF(mPressedAt, pointer.point).length() * view().scale() > 3;
    if (mDragged && mHasMoved && mIsTurning)
        mDragged->degrees = std::remainder(qRound(-QLineF(mDragged->centre, pointer.point).angle()), 360);
    else if (mDragged && mHasMoved)
        mDragged->centre = pointer.point - mGrip;
}

void NameTool::release(const Pointer &)
{
    const std::optional<PlacedLabel> dropped = std::exchange(mDragged, std::nullopt);
    if (!dropped || !mHasMoved)
        return mName->setFocus(Qt::TabFocusReason);
    change(Tr::tr("Move Name"), [&](Label &label) {
        const QPointF offset = dropped->centre - grid().centre(label.hex);
        label.dx = toHundredths(qBound(-999.0, offset.x(), 999.0));
        label.dy = toHundredths(qBound(-999.0, offset.y(), 999.0));
        label.angle =
            qRound(dropped->degrees) == 0 ? std::nullopt : std::optional<double>(qRound(dropped->degrees));
    });
}

void NameTool::paint(QPainter &painter)
{
    PlaceTool::paint(painter);
    const std::optional<PlacedLabel> shown = mDragged ? mDragged : placed();
    if (!shown)
        return;
    if (mDragged && mHasMoved)
        paintLabel(painter, themeOf(board().scenario().print.theme), mTypesetter, *shown);
    painter.setPen(screenPen(mapHighlight, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(shown->transform().map(QPolygonF(shown->box() + (QMarginsF() + 0.04))));
    painter.setBrush(Qt::white);
    painter.drawEllipse(knobOf(*shown), knobRadius, knobRadius);
}

} // namespace hexmuster
