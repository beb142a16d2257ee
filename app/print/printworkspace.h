#pragma once
#include "output/exports.h"
#include "widgets/workspace.h"

class QLabel;
class QListWidget;
class QToolBar;

namespace hexmuster {
class Banner;
class LiveForm;
class PagePreview;

/// The print shop: what can be printed, with its settings and its preview.
class PrintWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit PrintWorkspace(Document &document);

    /// It must be one on paper.
    void choose(const Export &printout);
    void print();
    void exportSheets();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QToolBar *buildToolBar();
    void addChoiceRows();
    void addSheetRows();
    void addMapRows();
    /// Shows the row only while that option makes a difference, and while `applies`.
    void showFor(QWidget *row, ExportOption option, const std::function<bool()> &applies = {});
    void addPrinterRows();
    void setSettings(const PrintSettings &settings);
    CounterJob job() const;
    ExportSettings exportSettings() const;
    /// The printout, or its calibration page.
    const Export &shownExport() const;
    void refresh();
    void showPlace();
    void showNotes(const QList<PreflightNote> &notes);
    void visitNote();

    void exportAs(const Export &kind);
    void notePrinted(const QStringList &finishedCounters);

    Document &mDocument;
    LiveForm *mForm;
    PagePreview *mPreview;
    Banner *mBanner;
    QLabel *mCaption;
    QAction *mPrevious = nullptr;
    QAction *mNext = nullptr;
    QList<QAction *> mOutputActions;

    QString mChoice = "all"; ///< Or "selection", "changed", or "side:" and a side's name.
    QString mPrinter;
    const Export *mPrintout = &allExports().first();
    MapJob mMapJob;
    bool mIsMapTiled = false;
    int mMostSheets = 0;
    bool mKitKeepsLayout = false;
    Length mOverlap = Tiling().overlap;
    QAction *mCalibration = nullptr;
    SheetSides mSides = SheetSides::Both;
    bool mWithMarkers = true;
    bool mIsCalibrating = false;
    int mDpi = defaultDpi;
    QAction *mPreflight = nullptr;
    QListWidget *mNoteList;
    QList<PreflightNote> mNotes;
    BackgroundJob<QList<PreflightNote>> mProofreading;
};
} // namespace hexmuster
