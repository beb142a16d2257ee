#include "shell/mainwindow.h"

#include "play/playworkspace.h"
#include "problems/problemsdock.h"
#include "rules/playwindow.h"
#include "shell/editor.h"
#include "shell/fileopener.h"
#include "shell/welcomepage.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QStatusBar>
#include <QToolButton>

namespace hexmuster {
namespace {
bool isOwnFile(const QString &path)
{
    return QStringList{"muster", "battle", "turn"}.contains(QFileInfo(path).suffix().toLower());
}

/// One of our own or, if a scenario is open, a spreadsheet.
QString droppedFile(const QMimeData &data, bool takesSpreadsheets)
{
    const QString path = data.urls().value(0).toLocalFile();
    const QString suffix = QFileInfo(path).suffix().toLower();
    return isOwnFile(path) ||
                   (takesSpreadsheets && QStringList{"csv", "tsv", "xlsx", "xls", "ods"}.contains(suffix))
               ? path
               : QString();
}
} // namespace

MainWindow::MainWindow() : mProblemCount(new QToolButton)
{
    buildFileMenu();
    buildEditMenu();
    buildViewMenu();
    buildHelpMenu();
    mProblemCount->setAutoRaise(true);
    mProblemCount->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    mProblemCount->setToolTip(Tr::tr("Show or hide the problems (F8)"));
    connect(mProblemCount, &QToolButton::clicked, this,
            [this] { mProblems->setVisible(!mProblems->isVisible()); });
    statusBar()->addPermanentWidget(mProblemCount);

    new FileOpener(*this);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    resize(1280, 720);
    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    setDocument({});
}

MainWindow::~MainWindow()
{
    // The views go before the document that they show.
    if (mDocument)
        mDocument->history().disconnect(this);
    delete mProblems;
    delete mEditor;
}

void MainWindow::setDocument(std::unique_ptr<Document> document, const Recovery &origin)
{
    if (mProblems)
        QSettings().setValue("window/docks", saveState());
    delete std::exchange(mProblems, nullptr);
    delete std::exchange(mEditor, nullptr);
    mHistories.setActiveStack(nullptr);
    if (mDocument)
        mDocument->history().disconnect(this);
    mAutosave.reset();
    mDisk.reset();
    mDocument = std::move(document);
    if (mDocument) {
        mDisk = std::make_unique<DiskWatch>(mDocument->path(), origin.stamp);
        connect(mDocument.get(), &Document::saved, mDisk.get(), [this] { mDisk->follow(mDocument->path()); });
        connect(mDisk.get(), &DiskWatch::missingChanged, this,
                [this] { mDocument->setFileMissing(mDisk->isMissing()); });
        mAutosave = std::make_unique<Autosave>(*mDocument, *mDisk, origin.id);
    }
    mDocument ? showEditor() : showWelcomePage();
    for (QAction *action : std::as_const(mDocumentActions))
        action->setEnabled(bool(mDocument));
    statusBar()->setVisible(bool(mDocument));
    showState();
}

void MainWindow::showWelcomePage()
{
    auto *page = new WelcomePage;
    connect(page, &WelcomePage::newRequested, this, &MainWindow::newScenario);
    connect(page, &WelcomePage::openRequested, this, &MainWindow::chooseFile);
    connect(page, &WelcomePage::rulesRequested, this, &MainWindow::showPlayWindow);
    connect(page, &WelcomePage::fileChosen, this, &MainWindow::openFile);
    connect(page, &WelcomePage::sampleChosen, this, &MainWindow::openSample);
    setCentralWidget(page);
}

void MainWindow::showEditor()
{
    mEditor = new Editor(*mDocument);
    setCentralWidget(mEditor);
    mViewMenu->insertActions(mViewMenu->actions().first(), mEditor->workspaceActions());
    mProblems = new ProblemsDock(*mDocument);
    addDockWidget(Qt::BottomDockWidgetArea, mProblems);
    // The layout forgets the sizes that it is given for parts that it has yet to show.
    mEditor->show();
    mProblems->show();
    resizeDocks({mProblems}, {mProblems->sizeHint().height()}, Qt::Vertical);
    restoreState(QSettings().value("window/docks").toByteArray());
    mProblems->setVisible(!mDocument->problems().isEmpty());
    mHistories.addStack(&mDocument->history());
    // Queued, since another battle may bring another editor.
    connect(mEditor, &Editor::turnFileChosen, this, &MainWindow::openTurnFile, Qt::QueuedConnection);
    connect(mEditor, &Editor::historyChanged, this, [this] {
        QUndoStack *history = mEditor->shownBattle() ? &mEditor->shownBattle()->history() : &mDocument->history();
        mHistories.addStack(history);
        mHistories.setActiveStack(history);
    });
    connect(mDocument.get(), &Document::saved, this, &MainWindow::showState);
    connect(mDocument.get(), &Document::draftChanged, this, &MainWindow::showState);
    connect(&mDocument->history(), &QUndoStack::cleanChanged, this, &MainWindow::showState);
    connect(mDocument.get(), &Document::fileMissingChanged, this, &MainWindow::announceMissingFile);
    connect(mDisk.get(), &DiskWatch::changedOnDisk, this, &MainWindow::announceChangeOnDisk);
    if (mDisk->isOpenElsewhere())
        mEditor->banner().showMessage(
            Tr::tr("This scenario is open in another Hexmuster window too. Work in only one of them."),
            Tone::Warning);
    connect(mDocument.get(), &Document::problemsChanged, this, &MainWindow::showProblems);
    connect(mDocument.get(), &Document::statusMessage, this,
            [this](const QString &text) { statusBar()->showMessage(text, 12'000); });
    showProblems();
    mEditor->showWorkspace("map");
}

void MainWindow::showState()
{
    setWindowTitle(mDocument ? fill("%1[*] – %2 – Hexmuster", mDocument->name().replace("[*]", "[*][*]"),
                                    mDocument->board().gameName())
                             : "Hexmuster[*]");
    setWindowModified(mDocument && mDocument->isModified());
}

void MainWindow::showProblems()
{
    std::optional<Severity> worst;
    for (const Problem &problem : mDocument->problems()) {
        if (!problem.waived)
            worst = qMin(worst.value_or(Severity::Warning), problem.severity());
    }
    mProblemCount->setText(problemSummary(mDocument->problems()));
    mProblemCount->setIcon(worst ? severityIcon(*worst) : icon("ok", toneColor(Tone::Good)));
}

void MainWindow::showPlayWindow(const Game *game)
{
    if (!mPlayWindow)
        mPlayWindow = std::make_unique<PlayWindow>(game);
    else if (game)
        mPlayWindow->followGame(*game);
    if (BattleSession *session = !game && mEditor ? mEditor->shownBattle() : nullptr) {
        const auto follow = [this, session](const QMetaObject::Connection &following) {
            mPlayWindow->followBattle(session->battle(), session->name(), session->path(), following);
        };
        follow(connect(session, &BattleSession::changed, mPlayWindow.get(), [this, follow] {
            if (mPlayWindow->isVisible())
                follow({});
        }));
    } else if (!game && mDocument) {
        mPlayWindow->followDocument(*mDocument);
    }
    mPlayWindow->show();
    mPlayWindow->raise();
    mPlayWindow->activateWindow();
}

void MainWindow::searchRules()
{
    if (mEditor)
        return mEditor->showWorkspace("rules")->reveal({});
    showPlayWindow(nullptr);
    mPlayWindow->focusSearch();
}

void MainWindow::changeEvent(QEvent *event)
{
    // Network drives report no changes.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && mDisk) {
        mDisk->check();
        if (BattleSession *session = mEditor && mEditor->play() ? mEditor->play()->session() : nullptr)
            session->disk().check();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(mayClose());
    QSettings().setValue("window/geometry", saveGeometry());
    if (mProblems)
        QSettings().setValue("window/docks", saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(!droppedFile(*event->mimeData(), mEditor).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // Later, so that the program that was dragged from does not wait on a dialog.
    QTimer::singleShot(0, this, [this, path = droppedFile(*event->mimeData(), mEditor)] {
        if (isOwnFile(path))
            openFile(path);
        else if (mEditor)
            mEditor->showWorkspace("forces")->reveal({.fileToImport = path});
    });
}
} // namespace hexmuster
