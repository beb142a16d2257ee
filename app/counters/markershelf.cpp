#include "counters/markershelf.h"

#include "commands/templateedits.h"
#include "paint/counters/counterpainter.h"
#include "widgets/controls.h"
#include "widgets/formdialog.h"
#include "widgets/liveform.h"

#include <QPushButton>

namespace hexmuster {

MarkerShelf::MarkerShelf(DesignSession &session)
    : mSession(session), mList(named(new QListWidget, Tr::tr("Markers"))), mForm(new LiveForm(session.document()))
{
    mList->setViewMode(QListView::IconMode);
    mList->setMovement(QListView::Static);
    mList->setResizeMode(QListView::Adjust);
    mList->setFrameShape(QFrame::NoFrame);
    mList->setIconSize({56, 56});
    mList->setGridSize({64, 66 + fontMetrics().height()});
    buildForm();
    auto *layout = tight(new QHBoxLayout(this));
    layout->addWidget(mList, 1);
    layout->addWidget(mForm);

    const auto show = [this] {
        if (const MarkerDesign marker = chosen())
            mSession.showMarker(marker->target);
        mForm->refresh();
    };
    connect(mList, &QListWidget::currentRowChanged, this, show);
    connect(mList, &QListWidget::itemClicked, this, show);
    connect(&session.document(), &Document::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

void MarkerShelf::buildForm()
{
    Document &document = mSession.document();
    mForm->addNumber(
        Tr::tr("Count"), 0, limits::markersOfAKind, 0,
        [this] { return chosen() ? markerCount(mSession.board(), *chosen()) : 0; },
        [this, &document](double count) {
            if (const MarkerDesign marker = chosen())
                document.apply(Tr::tr("Change Marker Count"),
                               setMarkerCount(mSession.board(), *marker, int(count)));
        });
    const auto addSwitch = [&](const QString &label, bool CounterSet::*flag) {
        return mForm->addFlag(
            label, [&document, flag] { return document.scenario().counters.*flag; },
            [&document, flag, label](bool isOn) {
                CounterSet set = document.scenario().counters;
                set.*flag = isOn;
                document.apply(label, {setValue(&Scenario::counters, set)});
            });
    };
    addSwitch(Tr::tr("Markers for the tracks"), &CounterSet::hasTrackMarkers);
    mForm->showWhen(addSwitch(Tr::tr("Chits and order markers"), &CounterSet::hasFormationMarkers),
                    [&document] { return document.rules().hasFormationMarkers(); });
    QPushButton *add = makeButton(Tr::tr("New Marker…"), "add", Tr::tr("Add a row to the markers table"));
    connect(add, &QPushButton::clicked, this, &MarkerShelf::askForMarker);
    mForm->addWide(add);
}

void MarkerShelf::askForMarker()
{
    Marker marker{.color = QColor(0xf0, 0xc8, 0x3c)};
    int count = 4;
    FormDialog dialog(this, Tr::tr("New Marker"), Tr::tr("Add"));
    LiveForm &form = dialog.form();
    form.bindText(Tr::tr("Name"), marker.name);
    form.bindNumber(Tr::tr("Count"), 0, limits::markersOfAKind, count);
    form.bindText(Tr::tr("Text"), marker.text);
    form.bindText(Tr::tr("Back text"), marker.backText);
    form.addColor(
        Tr::tr("Colour"), [&] { return marker.color; }, [&](const QColor &color) { marker.color = color; });
    const std::optional<Edit> edit = dialog.ask([&] {
        marker.count = count;
        return addMarker(mSession.board(), marker);
    });
    if (mSession.document().apply(Tr::tr("New Marker"), edit.value_or(Edit())))
        mList->setCurrentRow(mList->count() - 1);
}

void MarkerShelf::refresh()
{
    const QSignalBlocker quiet(mList);
    const int row = qMax(0, mList->currentRow());
    mMarkers = markerTemplates(mSession.board()).mid(0, 500);
    mList->clear();
    CounterPainter painter(mSession.board());
    for (const MarkerDesign &marker : std::as_const(mMarkers)) {
        auto *item = new QListWidgetItem(QPixmap::fromImage(painter.picture(counterFor(marker), Face::Front, 112)),
                                         QString("× %1").arg(markerCount(mSession.board(), *marker)), mList);
        item->setToolTip(plainTip(localized(marker->name)));
        item->setData(Qt::AccessibleTextRole, localized(marker->name));
    }
    mList->setCurrentRow(qMin(row, mList->count() - 1));
    mForm->refresh();
}

} // namespace hexmuster
