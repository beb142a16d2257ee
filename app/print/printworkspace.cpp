#include "print/printworkspace.h"

#include "output/booklet.h"
#include "output/calibration.h"
#include "output/counterimages.h"
#include "output/kit.h"
#include "output/playeraid.h"
#include "output/sheetgeometry.h"
#include "print/pagepreview.h"
#include "print/printhistory.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/exporting.h"
#include "widgets/liveform.h"

#include <QFileDialog>
#include <QPrintDialog>
#include <QPrinter>
#include <QSettings>
#include <QToolBar>

namespace hexmuster {
PrintWorkspace::PrintWorkspace(Document &document)
    : mDocument(document), mForm(new LiveForm), mPreview(new PagePreview), mBanner(new Banner),
      mCaption(plainLabel()), mPrinter(QSettings().value("print/printer").toString())
{
    addChoiceRows();
    addSheetRows();
    addMapRows();
    addPrinterRows();
    QWidget *panel = scrolling(mForm);
    panel->setFixedWidth(fontMetrics().averageCharWidth() * 46);
    auto *layout = tight(new QGridLayout(this));
    layout->addWidget(buildToolBar(), 0, 0, 1, 2);
    layout->addWidget(panel, 1, 0, 2, 1);
    layout->addWidget(mBanner, 1, 1);
    layout->addWidget(mPreview, 2, 1);
    layout->setRowStretch(2, 1);
    setFocusPolicy(Qt::ClickFocus);
    connect(&document, &Document::changed, this, &PrintWorkspace::refresh);
    connect(&document, &Document::selectionChanged, this, &PrintWorkspace::refresh);
}

QToolBar *PrintWorkspace::buildToolBar()
{
    QToolBar *bar = makeToolBar();
    mOutputActions = {makeAction(this, Tr::tr("Print…"), "print", {}, [this] { print(); }),
                      makeAction(this, Tr::tr("Export…"), "export", {}, [this] { exportSheets(); }),
                      makeAction(this, Tr::tr("Export Single Images…"), "counters", Qt::CTRL | Qt::ALT | Qt::Key_E,
                                 [this] { exportImages(); })};
    for (QAction *action : std::as_const(mOutputActions))
        addButton(bar, action);
    bar->addSeparator();
    mCalibration = makeAction(this, Tr::tr("Calibration Page"), "fit", Qt::CTRL | Qt::Key_L, [this] {
        mIsCalibrating = !mIsCalibrating;
        refresh();
    });
    mCalibration->setCheckable(true);
    addButton(bar, mCalibration);
    addStretch(bar);
    bar->addWidget(mCaption);
    const auto addTurn = [&](const QString &text, const QString &iconName, Qt::Key key, int spreads) {
        QAction *action = makeAction(this, text, iconName, key, [this, spreads] {
            mPreview->turn(spreads);
            showPlace();
        });
        addButton(bar, action, Qt::ToolButtonIconOnly);
        return action;
    };
    mPrevious = addTurn(Tr::tr("Previous Pages"), "back", Qt::Key_PageUp, -1);
    mNext = addTurn(Tr::tr("Next Pages"), "forward", Qt::Key_PageDown, 1);
    return bar;
}

void PrintWorkspace::setSettings(const PrintSettings &settings)
{
    if (settings != mDocument.scenario().print)
        mDocument.apply(Tr::tr("Change Print Settings"), {setValue(&Scenario::print, settings)});
}

CounterJob PrintWorkspace::job() const
{
    CounterJob job{mDocument.scenario().print, offsetOf(mPrinter), mSides, mWithMarkers};
    if (mPrintout != Printout::Counters)
        return job;
    if (mChoice == "changed") {
        job.alreadyPrinted = printedCounters(mDocument);
    } else if (mChoice == "selection") {
        job.only.emplace();
        for (const Unit *unit : mDocument.selectedUnits())
            job.only->insert(folded(unit->id));
    } else if (mChoice != "all") {
        job.only.emplace();
        for (const Unit &unit : mDocument.scenario().units) {
            if (sameName("side:" + unit.side, mChoice))
                job.only->insert(folded(unit.id));
        }
    }
    return job;
}

Result<Pages> PrintWorkspace::pages() const
{
    const Board &board = mDocument.board();
    const PrintSettings &settings = board.scenario().print;
    switch (mPrintout) {
    case Printout::Counters:
        return mIsCalibrating ? calibrationSheet(settings) : counterSheets(board, job());
    case Printout::Map: {
        const Result<Pages> map = mapPage(board, mMapJob);
        return map && mIsMapTiled ? tiled(*map, {.paper = settings.paper, .overlap = mOverlap}) : map;
    }
    case Printout::Booklet:
        return booklet(board, settings.paper);
    case Printout::PlayerAid:
        return playerAid(board, settings.paper);
    case Printout::Kit:
        return playingKit(board, job(), mMapJob.hexSize);
    }
    Q_UNREACHABLE();
}

void PrintWorkspace::choose(Printout printout)
{
    if (std::exchange(mPrintout, printout) == printout)
        return;
    mIsCalibrating = false;
    mCalibration->setChecked(false);
    mPreview->setPages(Error{});
    refresh();
}

QPrinter::DuplexMode PrintWorkspace::duplexMode() const
{
    if (mPrintout != Printout::Counters)
        return mPrintout == Printout::Map ? QPrinter::DuplexNone : QPrinter::DuplexLongSide;
    const SheetGeometry sheet = *SheetGeometry::plan(mDocument.scenario().print);
    if (sheet.flip == Flip::None || (!mIsCalibrating && mSides != SheetSides::Both))
        return QPrinter::DuplexNone;
    return (sheet.flip == Flip::Sideways) != (sheet.page.width() > sheet.page.height())
               ? QPrinter::DuplexLongSide
               : QPrinter::DuplexShortSide;
}

void PrintWorkspace::showEvent(QShowEvent *)
{
    refresh();
}

void PrintWorkspace::refresh()
{
    if (!isVisible())
        return;
    mForm->refresh();
    const Result<Pages> shown = pages();
    mPreview->setPages(shown);
    const QString advice =
        Tr::tr("Print this sheet, read the offset against a light, and type it in under Printer.");
    mBanner->showMessage(!shown ? QString() : mIsCalibrating ? advice : shown->warnings.join(' '), Tone::Warning);
    for (QAction *action : std::as_const(mOutputActions))
        action->setEnabled(bool(shown));
    mOutputActions.last()->setVisible(mPrintout == Printout::Counters);
    mCalibration->setVisible(mPrintout == Printout::Counters);
    showPlace();
}

void PrintWorkspace::showPlace()
{
    mCaption->setText(mPreview->caption() + ' ');
    mPrevious->setEnabled(mPreview->canTurn(-1));
    mNext->setEnabled(mPreview->canTurn(1));
}

void PrintWorkspace::notePrinted(const QString &news)
{
    // Fronts that are fed by hand still need their backs.
    if (mPrintout == Printout::Kit ||
        (mPrintout == Printout::Counters && !mIsCalibrating && mSides != SheetSides::Fronts))
        rememberPrinted(mDocument, job());
    emit mDocument.statusMessage(news);
    refresh();
}

void PrintWorkspace::exportSheets()
{
    const QStringList names{mIsCalibrating ? Tr::tr("calibration") : Tr::tr("counters"), Tr::tr("map"),
                            Tr::tr("booklet"), Tr::tr("rules"), Tr::tr("kit")};
    const QString path = exportPages(this, pages(), mDocument.name() + '-' + names.at(int(mPrintout)),
                                     mDpi == defaultDpi ? std::nullopt : std::optional(mDpi));
    if (!path.isEmpty())
        notePrinted(fill(Tr::tr("Exported %1"), QDir::toNativeSeparators(path)));
}

void PrintWorkspace::exportImages()
{
    const QString folder = QFileDialog::getExistingDirectory(this, Tr::tr("Folder for the Images"));
    const auto write = [board = mDocument.board(), chosen = job(), folder,
                        dpi = mDpi](const Progress &progress) -> Status {
        const Result<QStringList> files = writeCounterImages(board, chosen, folder, Format::Png, dpi, progress);
        return files ? Status(Done{}) : files.error();
    };
    if (!folder.isEmpty() && runWithProgress(this, Tr::tr("Exporting…"), write))
        emit mDocument.statusMessage(fill(Tr::tr("Exported %1"), QDir::toNativeSeparators(folder)));
}

void PrintWorkspace::print()
{
    const Result<Pages> possible = pages();
    if (!possible)
        return showError(this, Tr::tr("There is nothing to print."), possible.error());
    const QSizeF page = possible->size;
    QPrinter printer(QPrinter::HighResolution);
    if (!mPrinter.isEmpty())
        printer.setPrinterName(mPrinter);
    printer.setDocName(mDocument.name());
    const bool isWide = page.width() > page.height();
    printer.setPageSize(QPageSize(isWide ? page.transposed() : page, QPageSize::Millimeter));
    printer.setPageOrientation(isWide ? QPageLayout::Landscape : QPageLayout::Portrait);
    printer.setDuplex(duplexMode());
    QPrintDialog dialog(&printer, this);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() != QDialog::Accepted)
        return;

    // The dialog may have picked another printer, which has its own offset.
    mPrinter = printer.outputFileName().isEmpty() ? printer.printerName() : QString();
    printer.setFullPage(true);
    const Pages sheets = *pages();
    if (runWithProgress(this, Tr::tr("Printing…"),
                        [&](const Progress &progress) { return printPages(sheets, printer, progress); }))
        notePrinted(Tr::tr("Sent to the printer."));
}
} // namespace hexmuster
