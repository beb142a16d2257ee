#pragma once
#include "output/countersheets.h"
#include "widgets/workspace.h"

class QLabel;
class QToolBar;

namespace hexmuster {
class Banner;
class LiveForm;
class PagePreview;

/// The print shop: counter sheets, their settings and their preview.
class PrintWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit PrintWorkspace(Document &document);

    void print();
    void exportSheets();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QToolBar *buildToolBar();
    void addChoiceRows();
    void addSheetRows();
    void addPrinterRows();
    void setSettings(const PrintSettings &settings);
    CounterJob job() const;
    Result<Pages> pages() const;
    void refresh();
    void showPlace();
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
    SheetSides mSides = SheetSides::Both;
    bool mWithMarkers = true;
    bool mIsCalibrating = false;
    int mDpi = defaultDpi;
};
} // namespace hexmuster
