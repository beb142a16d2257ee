#include "rules/playwindow.h"

#include "document/ownerrules.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "rules/ownvaluesdialog.h"
#include "rules/rulesbrowser.h"
#include "rules/turntracker.h"
#include "widgets/controls.h"
#include "widgets/differencesview.h"
#include "widgets/exporting.h"

#include <QApplication>
#include <QComboBox>
#include <QFileInfo>
#include <QSettings>
#include <QToolBar>

namespace hexmuster {
PlayWindow::PlayWindow(const Game *game)
    : mSources(named(new QComboBox, Tr::tr("Rules of"))), mTracker(new TurnTracker)
{
    const QSettings settings;
    const Result<const Game *> last = findGame(allGames(), settings.value("play/game").toString());
    const QString lastFile = settings.value("play/file").toString();
    const Game &first = game ? *game : last ? **last : *allGames().first();
    mBrowser = new RulesBrowser(Board(first, first.newScenario({1, 1})), true);
    auto *layout = tight(new QVBoxLayout(this));
    layout->addWidget(buildToolBar());
    layout->addWidget(mBrowser, 1);
    layout->addWidget(mTracker);
    resize(860, 660);
    restoreGeometry(settings.value("play/geometry").toByteArray());
    setTextSize(settings.value("play/textPercent", 100).toInt());

    connect(mBrowser, &RulesBrowser::settled, mTracker, &TurnTracker::log);
    connect(mSources, &QComboBox::activated, this, &PlayWindow::chooseSource);
    // A file that is half written, or gone, leaves the rules as they were.
    connect(&mWatcher, &QFileSystemWatcher::fileChanged, this,
            [this](const QString &path) { std::ignore = followFile(path); });
    makeAction(this, Tr::tr("Search the rules"), {}, Qt::CTRL | Qt::Key_K, [this] { focusSearch(); });
    makeAction(this, Tr::tr("Close"), {}, Qt::CTRL | Qt::Key_W, [this] { close(); });
    if (game || lastFile.isEmpty() || !followFile(lastFile))
        followGame(first);
}

QWidget *PlayWindow::buildToolBar()
{
    QToolBar *bar = makeToolBar();
    for (const Game *game : allGames())
        mSources->addItem(game->name());
    mSources->addItem(Tr::tr("A scenario's house rules…"));
    bar->addWidget(mSources);
    addButton(bar,
              makeAction(this, Tr::tr("My Values…"), "tables", Qt::CTRL | Qt::Key_M, [this] { editOwnValues(); }));
    addButton(bar, makeAction(this, Tr::tr("Player Aid…"), "export", Qt::CTRL | Qt::Key_P,
                              [this] { exportPlayerAid(); }));
    addStretch(bar);
    addButton(bar,
              makeAction(this, Tr::tr("Smaller Text"), "zoom-out", QKeySequence::ZoomOut,
                         [this] { setTextSize(mTextPercent - 15); }),
              Qt::ToolButtonIconOnly);
    addButton(bar,
              makeAction(this, Tr::tr("Larger Text"), "zoom-in", QKeySequence::ZoomIn,
                         [this] { setTextSize(mTextPercent + 15); }),
              Qt::ToolButtonIconOnly);
    QAction *onTop = makeAction(this, Tr::tr("On Top"), "up", Qt::CTRL | Qt::Key_T, [] {});
    onTop->setCheckable(true);
    connect(onTop, &QAction::toggled, this, [this](bool isOn) {
        QSettings().setValue("play/onTop", isOn);
        // Changing the flag hides the window.
        const bool wasVisible = isVisible();
        setWindowFlag(Qt::WindowStaysOnTopHint, isOn);
        if (wasVisible)
            show();
    });
    onTop->setChecked(QSettings().value("play/onTop").toBool());
    addButton(bar, onTop);
    return bar;
}

void PlayWindow::showBoard(const Board &board, const QString &scenarioName)
{
    if (!mWatcher.files().isEmpty())
        mWatcher.removePaths(mWatcher.files());
    mBrowser->setBoard(board.rulesOnly());
    mTracker->setBoard(board);
    const int scenarioItem = int(allGames().size()) + 1;
    mSources->removeItem(scenarioItem);
    if (!scenarioName.isEmpty())
        mSources->addItem(scenarioName);
    mShownSource = scenarioName.isEmpty() ? int(allGames().indexOf(&board.game())) : scenarioItem;
    mSources->setCurrentIndex(mShownSource);
    setWindowTitle(fill(Tr::tr("%1 – Rules"), mSources->currentText()));
    QSettings().setValue("play/game", board.game().id());
    QSettings().remove("play/file");
}

void PlayWindow::followGame(const Game &game)
{
    disconnect(mFollowing);
    const Result<Board> board = ownersBoard(game);
    if (!board)
        showError(this, Tr::tr("Your own values could not be read, so the built-in ones are used."),
                  board.error());
    showBoard(board ? *board : Board(game, game.newScenario({1, 1})), {});
}

void PlayWindow::followDocument(Document &document)
{
    disconnect(mFollowing);
    const auto follow = [this, &document](const Change &change) {
        if (change.touches(Part::Rules)) {
            showBoard(document.board(), document.name());
            QSettings().setValue("play/file", document.path());
        }
    };
    mFollowing = connect(&document, &Document::changed, this, follow);
    follow(Change::everything());
}

Status PlayWindow::followFile(const QString &path)
{
    const Result<Board> board = openScenario(path, allGames());
    if (!board)
        return board.error();
    disconnect(mFollowing);
    showBoard(*board, QFileInfo(path).completeBaseName());
    mWatcher.addPath(path);
    QSettings().setValue("play/file", path);
    return Done{};
}

void PlayWindow::chooseSource(int index)
{
    if (index < allGames().size())
        return followGame(*allGames().at(index));
    mSources->setCurrentIndex(mShownSource);
    const QString path =
        index == allGames().size() ? askToOpen(this, Tr::tr("Follow a Scenario"), scenarioFilter()) : QString();
    if (const Status followed = path.isEmpty() ? Status(Done{}) : followFile(path); !followed)
        showError(this, Tr::tr("The scenario could not be opened."), followed.error());
}

void PlayWindow::exportPlayerAid()
{
    const Board &board = mBrowser->board();
    const auto exported =
        exportFromWindow(this, board, board.game().id(), **findExport("rules"), {{{Paper::usualIn(QLocale())}}});
    if (exported && !exported->warnings.isEmpty())
        showDifferences(this, Tr::tr("Print Checks"), {{Tr::tr("Please note"), exported->warnings}});
}

void PlayWindow::editOwnValues()
{
    const Game &game = mBrowser->board().game();
    if (editOwnersValues(this, game))
        followGame(game);
}

void PlayWindow::setTextSize(int percent)
{
    mTextPercent = qBound(85, percent, 220);
    QFont sized = QApplication::font();
    sized.setPointSizeF(sized.pointSizeF() * mTextPercent / 100);
    mBrowser->setFont(sized);
    QSettings().setValue("play/textPercent", mTextPercent);
}

void PlayWindow::focusSearch()
{
    mBrowser->focusSearch();
}

void PlayWindow::closeEvent(QCloseEvent *)
{
    QSettings().setValue("play/geometry", saveGeometry());
}
} // namespace hexmuster
