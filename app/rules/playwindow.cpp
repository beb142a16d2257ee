#include "rules/playwindow.h"

#include "document/ownerrules.h"
#include "file/battlefile.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "rules/armiespanel.h"
#include "rules/ownvaluesdialog.h"
#include "rules/rulesbrowser.h"
#include "rules/turntracker.h"
#include "widgets/controls.h"
#include "widgets/differencesview.h"
#include "widgets/exporting.h"

#include <QApplication>
#include <QComboBox>
#include <QCryptographicHash>
#include <QFileInfo>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QToolBar>

namespace hexmuster {
namespace {
Board boardOfGame(const Game &game)
{
    return {game, game.newScenario({1, 1})};
}

const Game &gameToStartWith(const Game *wanted)
{
    const Result<const Game *> last = findGame(allGames(), QSettings().value("play/game").toString());
    return wanted ? *wanted : last ? **last : *allGames().first();
}

/// Where a scenario's game is kept. One that has no file yet goes by its name.
QString keyOfGame(const Board &board, const QString &name, const QString &path)
{
    const QString identity =
        QStringList{board.game().id(), path.isEmpty() ? name : QFileInfo(path).absoluteFilePath(),
                    board.scenario().shownVariant}
            .join('\n');
    return "table/" + QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha1).toHex();
}
} // namespace

PlayWindow::PlayWindow(const Game *game)
    : mGame(boardOfGame(gameToStartWith(game))), mSources(named(new QComboBox, Tr::tr("Rules of"))),
      mBrowser(new RulesBrowser(mGame.board(), true)),
      mArmies(new ArmiesPanel(mGame, *new TableCombat(mGame, *mBrowser)))
{
    const QSettings settings;
    const QString lastFile = settings.value("play/file").toString();
    const Game &first = mGame.board().game();
    auto *left = tight(new QVBoxLayout);
    left->addWidget(buildToolBar());
    left->addWidget(mBrowser, 1);
    left->addWidget(new TurnTracker(mGame));
    auto *layout = tight(new QHBoxLayout(this));
    layout->addLayout(left, 1);
    layout->addWidget(mArmies);
    mArmies->hide();
    resize(860, 720);
    restoreGeometry(settings.value("play/geometry").toByteArray());
    setTextSize(settings.value("play/textPercent", 100).toInt());

    mCatchUp.setSingleShot(true);
    connect(&mCatchUp, &QTimer::timeout, this, [this] {
        if (mDocument && isVisible())
            followDocument(*mDocument);
    });
    connect(mSources, &QComboBox::activated, this, &PlayWindow::chooseSource);
    // A file that is half written, or gone, leaves the rules as they were.
    connect(&mWatcher, &QFileSystemWatcher::fileChanged, this,
            [this](const QString &path) { std::ignore = followFile(path); });
    makeAction(this, Tr::tr("Search the rules"), {}, Qt::CTRL | Qt::Key_K, [this] { focusSearch(); });
    makeAction(this, Tr::tr("Close"), {}, Qt::CTRL | Qt::Key_W, [this] { close(); });
    if (game || lastFile.isEmpty() || !followFile(lastFile))
        followGame(first);
}

// The panels refer to the game, so they go first.
PlayWindow::~PlayWindow()
{
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

QWidget *PlayWindow::buildToolBar()
{
    QToolBar *bar = makeToolBar();
    for (const Game *game : allGames())
        mSources->addItem(game->name());
    mSources->addItem(Tr::tr("A scenario or a battle…"));
    bar->addWidget(mSources);
    addButton(bar,
              makeAction(this, Tr::tr("My Values…"), "tables", Qt::CTRL | Qt::Key_M, [this] { editOwnValues(); }));
    auto *exports = new QMenu(this);
    for (const QString kind : {"rules", "card", "web"})
        exports->addAction((*findExport(kind))->command, this, [this, kind] { exportAs(kind); });
    addPopup(bar, Tr::tr("Export"), "export", Qt::CTRL | Qt::Key_P, exports);
    addStretch(bar);
    addButton(bar, makeAction(this, Tr::tr("Smaller Text"), "zoom-out", QKeySequence::ZoomOut,
                              [this] { setTextSize(mTextPercent - 15); }));
    addButton(bar, makeAction(this, Tr::tr("Larger Text"), "zoom-in", QKeySequence::ZoomIn,
                              [this] { setTextSize(mTextPercent + 15); }));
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
    // Wayland leaves the stacking of windows to the user.
    onTop->setVisible(!QGuiApplication::platformName().startsWith("wayland"));
    addButton(bar, onTop);
    return bar;
}

void PlayWindow::stopFollowing()
{
    disconnect(mFollowing);
    mDocument.clear();
    if (!mWatcher.files().isEmpty())
        mWatcher.removePaths(mWatcher.files());
}

void PlayWindow::showGame(const QString &name, const QString &path)
{
    const Board &board = mGame.board();
    mBrowser->setBoard(board);
    const bool hadArmies = !mArmies->isHidden();
    mArmies->rebuild();
    if (!hadArmies && !mArmies->isHidden())
        resize(qMax(width(), qMin(860 + mArmies->width(), screen()->availableSize().width())), height());
    const int scenarioItem = int(allGames().size()) + 1;
    mSources->removeItem(scenarioItem);
    if (!name.isEmpty())
        mSources->addItem(fontMetrics().elidedText(name, Qt::ElideRight, 200));
    mShownSource = name.isEmpty() ? int(allGames().indexOf(&board.game())) : scenarioItem;
    mSources->setCurrentIndex(mShownSource);
    setWindowTitle(fill(Tr::tr("%1 – Rules"), mSources->currentText()));
    QSettings().setValue("play/game", board.game().id());
    QSettings().setValue("play/file", path);
}

void PlayWindow::followGame(const Game &game)
{
    stopFollowing();
    const Result<Board> board = ownersBoard(game);
    if (!board)
        showError(this, Tr::tr("Your own values could not be read, so the built-in ones are used."),
                  board.error());
    mGame.follow(board ? *board : boardOfGame(game), "play/" + game.id());
    showGame({}, {});
}

void PlayWindow::followDocument(Document &document)
{
    stopFollowing();
    mDocument = &document;
    connect(&document, &Document::saved, this, &PlayWindow::followSaving, Qt::UniqueConnection);
    mFollowing = connect(&document, &Document::changed, this, [this] { mCatchUp.start(200); });
    mGame.follow(document.board(), keyOfGame(document.board(), document.name(), document.path()));
    showGame(document.name(), document.path());
}

void PlayWindow::followSaving()
{
    if (!mDocument || sender() != mDocument)
        return;
    mGame.moveTo(keyOfGame(mGame.board(), mDocument->name(), mDocument->path()));
    mCatchUp.start(200);
}

void PlayWindow::followBattle(const Battle &battle, const QString &name, const QString &path,
                              const QMetaObject::Connection &following)
{
    if (following) {
        stopFollowing();
        mFollowing = following;
    }
    mGame.follow(battle, keyOfGame(battle.field().board(), name + ".battle", path));
    showGame(name, path);
}

Status PlayWindow::followFile(const QString &path)
{
    const QString name = QFileInfo(path).completeBaseName();
    if (sameName(QFileInfo(path).suffix(), "battle")) {
        const Result<Battle> battle = openBattle(path, allGames());
        if (!battle)
            return battle.error();
        followBattle(*battle, name, path);
    } else {
        const Result<Board> board = openScenario(path, allGames());
        if (!board)
            return board.error();
        mGame.follow(*board, keyOfGame(*board, name, path));
        showGame(name, path);
    }
    stopFollowing();
    mWatcher.addPath(path);
    return Done{};
}

void PlayWindow::chooseSource(int index)
{
    if (index < allGames().size())
        return followGame(*allGames().at(index));
    mSources->setCurrentIndex(mShownSource);
    const QString path = index == allGames().size()
                             ? askToOpen(this, Tr::tr("Follow a Scenario"),
                                         Tr::tr("Hexmuster scenarios and battles (*.muster *.battle)"))
                             : QString();
    if (const Status followed = path.isEmpty() ? Status(Done{}) : followFile(path); !followed)
        showError(this, Tr::tr("The scenario could not be opened."), followed.error());
}

void PlayWindow::exportAs(const QString &kind)
{
    const Board &board = mBrowser->board();
    const auto exported = exportFromWindow(this, board, mArmies->isHidden() ? board.game().id() : titleOf(board),
                                           **findExport(kind), {{{Paper::usualIn(QLocale())}}});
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
