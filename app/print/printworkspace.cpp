#include "print/printworkspace.h"

#include "print/printhistory.h"
#include "print/printjob.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/exporting.h"
#include "widgets/liveform.h"
#include "widgets/pagepreview.h"
#include "widgets/theme.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPageRanges>
#include <QPrintDialog>
#include <QPrinter>
#include <QSettings>
#include <QToolBar>

namespace hexmuster {
PrintWorkspace::PrintWorkspace(Document &document)
    : mDocument(document), mForm(new LiveForm), mPreview(new PagePreview), mBanner(new Banner),
      mCaption(plainLabel()), mPrinter(QSettings().value("print/printer").toString()),
      mNoteList(named(new QListWidget, Tr::tr("Preflight"))),
      mProofreading(
          [this] {
              return std::bind_front(preflight, std::cref(shownExport()), mDocument.board(), exportSettings());
          },
          [this](const QList<PreflightNote> &notes) { showNotes(notes); })
{
    addChoiceRows();
    addSheetRows();
    addMapRows();
    addPrinterRows();
    QWidget *panel = scrolling(mForm);
    panel->setFixedWidth(fontMetrics().averageCharWidth() * 46);
    auto *layout = tight(new QGridLayout(this));
    layout->addWidget(buildToolBar(), 0, 0, 1, 2);
    layout->addWidget(panel, 1, 0, 3, 1);
    layout->addWidget(mBanner, 1, 1);
    layout->addWidget(mPreview, 2, 1);
    layout->setRowStretch(2, 1);
    layout->addWidget(mNoteList, 3, 1);
    mNoteList->setFixedHeight(8 * fontMetrics().height());
    mNoteList->setWordWrap(true);
    mNoteList->hide();
    for (const auto picked : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(mNoteList, picked, this, &PrintWorkspace::visitNote);
    setFocusPolicy(Qt::ClickFocus);
    connect(&document, &Document::changed, this, &PrintWorkspace::refresh);
    connect(&document, &Document::selectionChanged, this, &PrintWorkspace::refresh);
}

QToolBar *PrintWorkspace::buildToolBar()
{
    QToolBar *bar = makeToolBar();
    mOutputActions = {makeAction(this, Tr::tr("Print…"), "print", {}, [this] { print(); }),
                      makeAction(this, Tr::tr("Export…"), "export", {}, [this] { exportSheets(); }),
                      makeAction(this, Tr::tr("Export Single Images…"), "counters",
                                 Qt::ALT | Qt::SHIFT | Qt::Key_I, [this] { exportAs(**findExport("images")); })};
    for (QAction *action : std::as_const(mOutputActions))
        addButton(bar, action);
    bar->addSeparator();
    mCalibration = makeAction(this, Tr::tr("Calibration Page"), "fit", Qt::CTRL | Qt::Key_L, [this] {
        mIsCalibrating = !mIsCalibrating;
        refresh();
    });
    mCalibration->setCheckable(true);
    addButton(bar, mCalibration);
    mPreflight = makeAction(this, Tr::tr("Preflight"), "ok", Qt::ALT | Qt::SHIFT | Qt::Key_P, [this] {
        mNoteList->setVisible(mPreflight->isChecked());
        mNoteList->setFocus();
    });
    mPreflight->setCheckable(true);
    addButton(bar, mPreflight);
    addStretch(bar);
    bar->addWidget(mCaption);
    const auto addTurn = [&](const QString &text, const QString &iconName, Qt::Key key, int spreads) {
        QAction *action = makeAction(this, text, iconName, key, [this, spreads] {
            mPreview->turn(spreads);
            showPlace();
        });
        addButton(bar, action);
        return action;
    };
    mPrevious = addTurn(Tr::tr("Previous"), "back", Qt::Key_PageUp, -1);
    mNext = addTurn(Tr::tr("Next"), "forward", Qt::Key_PageDown, 1);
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
    if (!mPrintout->takes(ExportOption::Only))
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

ExportSettings PrintWorkspace::exportSettings() const
{
    const Tiling tiling{.paper = mDocument.scenario().print.paper, .overlap = mOverlap, .mostSheets = mMostSheets};
    return {.counters = job(),
            .map = mMapJob,
            .tiling =
                mIsMapTiled || mPrintout->takes(ExportOption::OwnLayout) ? std::optional(tiling) : std::nullopt,
            .dpi = mDpi == defaultDpi ? std::nullopt : std::optional(mDpi),
            .keepsLayout = mKitKeepsLayout && mPrintout->takes(ExportOption::OwnLayout)};
}

const Export &PrintWorkspace::shownExport() const
{
    return mIsCalibrating ? **findExport("calibration") : *mPrintout;
}

void PrintWorkspace::choose(const Export &printout)
{
    if (std::exchange(mPrintout, &printout) == &printout)
        return;
    mIsCalibrating = false;
    mCalibration->setChecked(false);
    mPreview->setPages(Error{});
    refresh();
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
    const Result<Pages> shown = pagesOf(shownExport(), mDocument.board(), exportSettings());
    mPreview->setPages(shown);
    const QString advice =
        Tr::tr("Print this sheet, read the offset against a light, and type it in under Printer.");
    // Other warnings stay until the new ones are known, so that the preview does not jump.
    if (!shown || mIsCalibrating)
        mBanner->showMessage(shown ? advice : QString(), Tone::Warning);
    mProofreading.request();
    for (QAction *action : std::as_const(mOutputActions))
        action->setEnabled(bool(shown));
    mOutputActions.last()->setVisible(mPrintout->takes(ExportOption::Only));
    mCalibration->setVisible(mPrintout->takes(ExportOption::Layout));
    showPlace();
}

void PrintWorkspace::showPlace()
{
    mCaption->setText(mPreview->caption() + ' ');
    mPrevious->setEnabled(mPreview->canTurn(-1));
    mNext->setEnabled(mPreview->canTurn(1));
}

void PrintWorkspace::showNotes(const QList<PreflightNote> &notes)
{
    if (!mIsCalibrating)
        showWarnings(*mBanner, messagesOf(notes));
    mNotes = notes;
    mNoteList->clear();
    const QIcon sign =
        notes.isEmpty() ? icon("ok", toneColor(Tone::Good)) : icon("warning", toneColor(Tone::Warning));
    mPreflight->setIcon(sign);
    for (const PreflightNote &note : notes)
        new QListWidgetItem(
            sign, note.page ? fill(Tr::tr("Page %1: %2"), *note.page + 1, note.message) : note.message, mNoteList);
    if (notes.isEmpty())
        new QListWidgetItem(sign, Tr::tr("No small type, thin line, coarse picture or poor contrast was found."),
                            mNoteList);
    mNoteList->setCurrentRow(0);
}

void PrintWorkspace::visitNote()
{
    const PreflightNote note = mNotes.value(mNoteList->currentRow());
    if (note.counter) {
        emit mDocument.revealRequested({.counter = std::make_shared<const CounterWarning>(*note.counter)});
    } else if (note.page) {
        mPreview->showPage(*note.page);
        showPlace();
    }
}

void PrintWorkspace::notePrinted(const QStringList &finishedCounters)
{
    if (!finishedCounters.isEmpty())
        rememberPrinted(mDocument, finishedCounters);
    refresh();
}

void PrintWorkspace::exportSheets()
{
    exportAs(shownExport());
}

void PrintWorkspace::exportAs(const Export &kind)
{
    if (const std::optional<Exported> exported =
            exportFromWindow(this, mDocument.board(), mDocument.name(), kind, exportSettings())) {
        emit mDocument.statusMessage(newsOf(*exported));
        notePrinted(exported->finishedCounters);
    }
}

void PrintWorkspace::print()
{
    const Result<Pages> possible = shownExport().layOut(mDocument.board(), exportSettings());
    if (!possible)
        return showError(this, Tr::tr("There is nothing to print."), possible.error());
    QPrinter printer(QPrinter::HighResolution);
    if (!mPrinter.isEmpty())
        printer.setPrinterName(mPrinter);
    printer.setDocName(mDocument.name());
    const bool isDuplexChosen = suggest(printer, *possible);
    QPrintDialog dialog(&printer, this);
    dialog.setMinMax(1, possible->count);
    // Qt 6.4 checks the printer's range before it has read the typed one, and so calls each one invalid.
    if (const auto *typed = dialog.findChild<QLineEdit *>("pagesLineEdit"))
        connect(typed, &QLineEdit::textChanged, &dialog,
                [&](const QString &text) { printer.setPageRanges(QPageRanges::fromString(text)); });
    if (dialog.exec() != QDialog::Accepted)
        return;

    // The dialog may have picked another printer, which has its own offset.
    mPrinter = printer.outputFileName().isEmpty() ? printer.printerName() : QString();
    const Result<PrintJob> planned =
        planPrint(printer, shownExport(), mDocument.board(), exportSettings(), isDuplexChosen);
    if (!planned)
        return showError(this, Tr::tr("Nothing was printed."), planned.error());
    if (sendToPrinter(this, printer, planned->pages)) {
        emit mDocument.statusMessage(Tr::tr("Sent to the printer."));
        notePrinted(planned->finishedCounters);
    }
}
} // namespace hexmuster
