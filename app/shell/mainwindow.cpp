#include "shell/mainwindow.h"

#include "file/scenariofile.h"
#include "games/games.h"
#include "problems/problemsdock.h"
#include "rules/playwindow.h"
#include "shell/editor.h"
#include "shell/newscenariodialog.h"
#include "shell/recentfiles.h"
#include "shell/welcomepage.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPointer>
#include <QSettings>
#include <QStatusBar>
#include <QToolButton>

namespace hexmuster {
namespace {
QString scenarioFilter()
{
    return Tr::tr("Hexmuster scenarios (*.muster)");
}

QString droppedScenario(const QMimeData &data)
{
    const QString path = data.urls().value(0).toLocalFile();
    return path.endsWith(".muster", Qt::CaseInsensitive) ? path : QString();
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
    connect(&mHistories, &QUndoGroup::cleanChanged, this, &MainWindow::showState);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    resize(1280, 720);
    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    setDocument({});
}

MainWindow::~MainWindow()
{
    // The views go before the document that they show.
    mHistories.disconnect(this);
    delete mProblems;
    delete mEditor;
}

void MainWindow::setDocument(std::unique_ptr<Document> document)
{
    if (mProblems)
        QSettings().setValue("window/docks", saveState());
    delete std::exchange(mProblems, nullptr);
    delete std::exchange(mEditor, nullptr);
    mHistories.setActiveStack(nullptr);
    mDocument = std::move(document);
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
    resizeDocks({mProblems}, {mProblems->sizeHint().height()}, Qt::Vertical);
    restoreState(QSettings().value("window/docks").toByteArray());
    mHistories.addStack(&mDocument->history());
    mHistories.setActiveStack(&mDocument->history());
    connect(mDocument.get(), &Document::pathChanged, this, &MainWindow::showState);
    connect(mDocument.get(), &Document::problemsChanged, this, &MainWindow::showProblems);
    connect(mDocument.get(), &Document::statusMessage, this,
            [this](const QString &text) { statusBar()->showMessage(text); });
    showProblems();
    mEditor->showWorkspace("map");
}

void MainWindow::showState()
{
    setWindowTitle(mDocument ? fill("%1[*] – %2 – Hexmuster", mDocument->name(), mDocument->board().game().name())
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
    if (!game && mDocument)
        mPlayWindow->followDocument(*mDocument);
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

void MainWindow::newScenario()
{
    std::optional<Board> board = askForNewScenario(this);
    if (board && mayClose())
        setDocument(std::make_unique<Document>(std::move(*board)));
}

void MainWindow::chooseFile()
{
    if (const QString path = askToOpen(this, Tr::tr("Open Scenario"), scenarioFilter()); !path.isEmpty())
        openFile(path);
}

void MainWindow::openFile(const QString &path)
{
    // Asked first: the answer may save over the very file that is to be opened.
    if (!mayClose())
        return;
    Result<Board> board = openScenario(path, allGames());
    if (!board)
        return showError(this, Tr::tr("The scenario could not be opened."), board.error());
    rememberFile(path);
    setDocument(std::make_unique<Document>(std::move(*board), QFileInfo(path).absoluteFilePath()));
}

void MainWindow::openSample(const QString &name)
{
    if (mayClose())
        setDocument(std::make_unique<Document>(*hexmuster::openSample(name, allGames()), QString(), name));
}

void MainWindow::finishTyping()
{
    // Editors hand over their text when they lose the focus.
    if (QPointer<QWidget> focused = QApplication::focusWidget()) {
        focused->clearFocus();
        if (focused && focused->isVisible())
            focused->setFocus();
    }
}

bool MainWindow::save()
{
    return mDocument->path().isEmpty() ? saveAs() : saveTo(mDocument->path());
}

bool MainWindow::saveAs()
{
    const QString path = askToSave(this, Tr::tr("Save Scenario"), mDocument->name(), {scenarioFilter()});
    return !path.isEmpty() && saveTo(path);
}

bool MainWindow::saveTo(const QString &path)
{
    finishTyping();
    const Status saved = mDocument->saveAs(path);
    if (!saved) {
        showError(this, Tr::tr("The scenario was not saved."), saved.error());
        return false;
    }
    rememberFile(path);
    statusBar()->showMessage(fill(Tr::tr("Saved %1"), QDir::toNativeSeparators(path)), 4000);
    return true;
}

bool MainWindow::mayClose()
{
    finishTyping();
    if (!mDocument || !mDocument->isModified())
        return true;
    QMessageBox box(QMessageBox::Question, Tr::tr("Unsaved Changes"),
                    fill(Tr::tr("Save the changes to %1?"), inQuotes(mDocument->name())),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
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
    event->setAccepted(!droppedScenario(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    openFile(droppedScenario(*event->mimeData()));
}
} // namespace hexmuster
