#pragma once
#include "output/countersheets.h"
#include "output/mappages.h"
#include "output/poster.h"
#include "widgets/workspace.h"

#include <QPrinter>

class QLabel;
class QToolBar;

namespace hexmuster {
class Banner;
class LiveForm;
class PagePreview;

enum class Printout { Counters, Map, Booklet, PlayerAid, Kit };

/// The print shop: what can be printed, with its settings and its preview.
class PrintWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit PrintWorkspace(Document &document);

    void choose(Printout printout);
    void print();
    void exportSheets();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QToolBar *buildToolBar();
    void addChoiceRows();
    void addSheetRows();
    void addMapRows();
    /// Shows the row only for those printouts, and only while `applies`.
    void showFor(QWidget *row, const QList<Printout> &printouts, const std::function<bool()> &applies = {});
    void addPrinterRows();
    void setSettings(const PrintSettings &settings);
    CounterJob job() const;
    Result<Pages> pages() const;
    void refresh();
    void showPlace();
    QPrinter::DuplexMode duplexMode() const;
    void exportImages();
    void notePrinted(const QString &news);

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
    Printout mPrintout = Printout::Counters;
    MapJob mMapJob;
    bool mIsMapTiled = false;
    Length mOverlap = Tiling().overlap;
    QAction *mCalibration = nullptr;
    SheetSides mSides = SheetSides::Both;
    bool mWithMarkers = true;
    bool mIsCalibrating = false;
    int mDpi = defaultDpi;
};
} // namespace hexmuster
