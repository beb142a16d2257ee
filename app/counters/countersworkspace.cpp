#include "counters/countersworkspace.h"

#include "counters/designbar.h"
#include "counters/elementpanel.h"
#include "widgets/controls.h"
#include "widgets/countergallery.h"

#include "counters/markershelf.h"
#include "widgets/theme.h"
#include "widgets/unitform.h"

#include <QListWidget>
#include <QPainter>
#include <QTabWidget>
#include <QToolBar>

namespace hexmuster {
namespace {
/// Both faces as large as they will be on paper, as far as the screen knows its own size.
class TrueSizeView : public QWidget {
public:
    explicit TrueSizeView(DesignSession &session) : mSession(session), mPainter(session.board())
    {
        setAccessibleName(Tr::tr("True size"));
        connect(&session, &DesignSession::changed, this, [this] {
            updateGeometry();
            update();
        });
    }

    QSize sizeHint() const override { return {qBound(90, qRound(side()) + 24, 220), 100}; }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const double top = qMax(30.0, height() / 2.0 - side() - 6);
        painter.drawText(QRectF(0, 0, width(), top - 8), Qt::AlignHCenter | Qt::AlignBottom, accessibleName());
        const Counter counter = mSession.counter();
        const QRectF square((width() - side()) / 2, top, side(), side());
        mPainter.paintPiece(painter, square, counter, Face::Front);
        if (counter.hasBack())
            mPainter.paintPiece(painter, square.translated(0, side() + 12), counter, Face::Back);
    }

private:
    double side() const { return mPainter.printedSize().toPoints() / 72 * physicalDpiX(); }

    DesignSession &mSession;
    CounterPainter mPainter;
};
} // namespace

CountersWorkspace::CountersWorkspace(Document &document)
    : mSession(document), mShelf(new QTabWidget), mWarningList(new QListWidget),
      mCheck(
          [&document] {
              return [board = document.board()] {
                  return checkCounters(board, allCounters(board), board.scenario().print.counterSize);
              };
          },
          [this](const QList<CounterWarning> &warnings) { showWarnings(warnings); })
{
    const QList<FaceEditor *> editors{new FaceEditor(mSession, Face::Front), new FaceEditor(mSession, Face::Back)};
    auto *faces = new QHBoxLayout;
    for (FaceEditor *editor : editors)
        faces->addWidget(editor, 1);
    faces->addWidget(new TrueSizeView(mSession));

    mWarningList->setAccessibleName(Tr::tr("Print checks"));
    mWarningList->setFrameShape(QFrame::NoFrame);
    auto *gallery = new CounterGallery(document, 56);
    gallery->setAccessibleName(Tr::tr("Gallery"));
    mShelf->setDocumentMode(true);
    mShelf->addTab(gallery, Tr::tr("Units"));
    mShelf->addTab(new MarkerShelf(mSession), Tr::tr("Markers"));
    mShelf->addTab(mWarningList, Tr::tr("Print Checks"));
    mShelf->setFixedHeight(2 * 64 + 2 * fontMetrics().height());

    auto *panel = new QTabWidget;
    panel->setDocumentMode(true);
    panel->addTab(scrolling(new UnitForm(document)), Tr::tr("Values"));
    panel->addTab(new ElementPanel(mSession), Tr::tr("Elements"));
    panel->setFixedWidth(fontMetrics().averageCharWidth() * 42);

    auto *layout = tight(new QGridLayout(this));
    layout->addWidget(makeDesignBar(this, mSession, editors), 0, 0, 1, 2);
    layout->addLayout(faces, 1, 0);
    layout->addWidget(mShelf, 2, 0);
    layout->addWidget(panel, 1, 1, 2, 1);
    layout->setRowStretch(1, 1);
    setFocusProxy(gallery);

    connect(&mSession, &DesignSession::changed, this, [this, panel, hadElements = false]() mutable {
        if (!std::exchange(hadElements, !mSession.chosen().isEmpty()) && hadElements)
            panel->setCurrentIndex(1);
    });
    connect(&mSession, &DesignSession::refused, this,
            [this](const Error &error) { showError(this, Tr::tr("Nothing was changed."), error); });
    connect(&document, &Document::changed, this, [this] {
        if (isVisible())
            mCheck.request();
    });
    for (const auto picked : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(mWarningList, picked, this, &CountersWorkspace::visitWarning);
}

void CountersWorkspace::showEvent(QShowEvent *)
{
    mCheck.request();
    Document &document = mSession.document();
    if (document.selection().isEmpty() && mSession.counter().unit && !document.scenario().units.isEmpty())
        document.select({document.scenario().units.first().rowId});
}

void CountersWorkspace::showWarnings(const QList<CounterWarning> &warnings)
{
    mWarnings = warnings;
    mWarningList->clear();
    const QIcon sign =
        warnings.isEmpty() ? icon("ok", toneColor(Tone::Good)) : icon("warning", toneColor(Tone::Warning));
    for (const CounterWarning &warning : warnings)
        new QListWidgetItem(sign, warning.message, mWarningList);
    if (warnings.isEmpty())
        mWarningList->addItem(Tr::tr("Every counter is legible, and within its safe zone."));
    mShelf->setTabIcon(2, sign);
    mShelf->setTabText(2, warnings.isEmpty() ? Tr::tr("Print Checks")
                                             : fill(Tr::tr("Print Checks (%1)"), warnings.size()));
}

void CountersWorkspace::visitWarning()
{
    const int row = mWarningList->currentRow();
    if (row >= 0 && row < mWarnings.size())
        showElement(CounterWarning(mWarnings.at(row)));
}

void CountersWorkspace::reveal(const Place &place)
{
    if (place.counter)
        showElement(*place.counter);
}

void CountersWorkspace::showElement(const CounterWarning &warning)
{
    if (warning.unit && mSession.board().unit(*warning.unit))
        mSession.document().select({*warning.unit});
    mSession.showMarker(warning.marker);
    mSession.choose(warning.face, {warning.element});
}
} // namespace hexmuster
