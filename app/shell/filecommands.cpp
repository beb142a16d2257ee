#include "shell/mainwindow.h"

#include "file/battlefile.h"
#include "file/scenariofile.h"
#include "file/turnfile.h"
#include "games/games.h"
#include "play/playworkspace.h"
#include "shell/editor.h"
#include "shell/newscenariodialog.h"
#include "shell/recentfiles.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/differencesview.h"
#include "widgets/exporting.h"

#include <QApplication>
#include <QDir>
#include <QPointer>
#include <QStatusBar>

// Opening, saving, recovering and closing the window's document.
namespace hexmuster {
namespace {
std::optional<Board> openOrSayWhy(QWidget *parent, const QString &path)
{
    Result<Board> board = openScenario(path, allGames());
    if (board)
        return std::move(*board);
    showError(parent, Tr::tr("The scenario could not be opened."), board.error());
    return std::nullopt;
}
} // namespace

void MainWindow::newScenario()
{
    std::optional<Board> board = askForNewScenario(this);
    if (board && mayClose())
        setDocument(std::make_unique<Document>(std::move(*board)));
}

void MainWindow::chooseFile()
{
    if (const QString path =
            askToOpen(this, Tr::tr("Open Scenario"),
                      Tr::tr("Hexmuster scenarios, battles and turn files (*.muster *.battle *.turn)"));
        !path.isEmpty())
        openFile(path);
}

bool MainWindow::openBattleFile(const QString &path, Recovery origin)
{
    if (mEditor && mEditor->play() && !mEditor->play()->mayClose())
        return false;
    // A recovered copy has the stamp that its own file had.
    if (origin.id.isEmpty())
        origin.stamp = stampOf(path);
    Result<Battle> battle =
        awaitResult<Battle>(this, Tr::tr("Opening the battle…"),
                            [&](const Progress &progress) { return openBattle(path, allGames(), progress); });
    if (!battle) {
        if (battle.error().kind != ErrorKind::Cancelled)
            showError(this, Tr::tr("The battle could not be opened."), battle.error());
        return false;
    }
    PlayWorkspace *play = showPlayFor(*battle, origin.name);
    if (play)
        play->take(std::move(*battle), origin);
    return play != nullptr;
}

PlayWorkspace *MainWindow::showPlayFor(const Battle &battle, const QString &name)
{
    const Board &board = battle.field().board();
    if (!mDocument || &mDocument->board().game() != &board.game() || mDocument->scenario().map != board.map()) {
        if (!mayCloseScenario())
            return nullptr;
        setDocument(std::make_unique<Document>(board, QString(), name));
    }
    return static_cast<PlayWorkspace *>(mEditor->showWorkspace("play"));
}

void MainWindow::openTurnFile(const QString &path)
{
    const auto refuse = [this](const Error &error) {
        if (error.kind != ErrorKind::Cancelled)
            showError(this, Tr::tr("The file was refused."), error);
    };
    const Result<IncomingTurn> turn = IncomingTurn::open(path);
    if (!turn)
        return refuse(turn.error());
    const BattleSession *session = mEditor && mEditor->play() ? mEditor->play()->session() : nullptr;
    const Correspondence *post = session ? session->battle().post() : nullptr;
    const bool isOpen = post && post->id == turn->battleId();
    const QString known = pathOfBattleByFile(turn->battleId());
    if (!isOpen && !known.isEmpty() && !openBattleFile(known, {{}, QFileInfo(known).completeBaseName(), known}))
        return;
    if (isOpen || !known.isEmpty() || (post && !turn->isFirst()))
        return static_cast<PlayWorkspace *>(mEditor->showWorkspace("play"))->receive(*turn);

    Result<Battle> battle =
        awaitResult<Battle>(this, Tr::tr("Opening the battle…"),
                            [&](const Progress &progress) { return turn->join(allGames(), progress); });
    if (!battle)
        return refuse(battle.error());
    if (session && !mEditor->play()->mayClose())
        return;
    if (PlayWorkspace *play = showPlayFor(*battle, safeFileName(titleOf(battle->field().board()))))
        play->join(std::move(*battle));
}

void MainWindow::openFile(const QString &path)
{
    if (path.endsWith(".turn", Qt::CaseInsensitive))
        return openTurnFile(path);
    if (path.endsWith(".battle", Qt::CaseInsensitive)) {
        if (openBattleFile(path, {{}, QFileInfo(path).completeBaseName(), QFileInfo(path).absoluteFilePath()}))
            rememberFile(path);
        return;
    }
    // Asked first: the answer may save over the very file that is to be opened.
    if (!mayClose())
        return;
    const QString stamp = stampOf(path);
    std::optional<Board> board = openOrSayWhy(this, path);
    if (!board)
        return;
    rememberFile(path);
    setDocument(std::make_unique<Document>(std::move(*board), QFileInfo(path).absoluteFilePath()),
                {.stamp = stamp});
}

void MainWindow::openSample(const QString &name)
{
    if (!mayClose())
        return;
    Board board = *hexmuster::openSample(name, allGames());
    PrintSettings print = board.scenario().print;
    print.paper = Paper::usualIn(QLocale());
    board.apply({setValue(&Scenario::print, print)});
    setDocument(std::make_unique<Document>(board, QString(), name));
}

bool MainWindow::offerRecovery()
{
    bool isRecovered = false;
    // A scenario first, so that a battle on its map can join it.
    QList<Recovery> works = recoveries();
    std::ranges::stable_sort(works, {}, [](const Recovery &work) { return work.suffix == "battle"; });
    for (const Recovery &work : std::as_const(works)) {
        if (work.suffix != "battle" && isRecovered)
            continue;
        const int answer = askWhich(this, Tr::tr("Recover Unsaved Work"),
                                    fill(Tr::tr("Hexmuster ended before %1 was saved. There is a copy from "
                                                "%2.\n\nIf you cancel, you are asked again at the next start."),
                                         inQuotes(work.name), QLocale().toString(work.time, QLocale::ShortFormat)),
                                    {Tr::tr("Recover"), Tr::tr("Delete the Copy")});
        if (answer == 1)
            work.discard();
        if (answer != 0)
            continue;
        if (work.suffix == "battle") {
            if (openBattleFile(work.copyPath(), work))
                return true;
            continue;
        }
        std::optional<Board> board = openOrSayWhy(this, work.copyPath());
        if (!board)
            continue;
        auto document = std::make_unique<Document>(std::move(*board), work.path, work.name);
        document->history().resetClean();
        setDocument(std::move(document), work);
        isRecovered = true;
    }
    return isRecovered;
}

void MainWindow::announceChangeOnDisk()
{
    Banner &banner = mEditor->banner();
    banner.showMessage(Tr::tr("Another program has changed this scenario's file."), Tone::Warning);
    banner.offer(Tr::tr("Show Changes"), [this] { compareWith(mDocument->path(), true); });
    banner.offer(Tr::tr("Load That Version"), [this] { reloadFromDisk(); });
}

void MainWindow::announceMissingFile()
{
    showState();
    Banner &banner = mEditor->banner();
    if (!mDocument->isFileMissing())
        return mDisk->isChanged() ? announceChangeOnDisk() : banner.hide();
    banner.showMessage(Tr::tr("This scenario's file has been deleted or moved. It is now only in this window."),
                       Tone::Warning);
    banner.offer(Tr::tr("Save"), [this] { save(); });
    banner.offer(Tr::tr("Save As…"), [this] { saveAs(); });
}

void MainWindow::reloadFromDisk()
{
    finishTyping();
    const QString path = mDocument->path();
    const QString stamp = stampOf(path);
    const std::optional<Board> board = openOrSayWhy(this, path);
    if (!board)
        return;
    if (&board->game() != &mDocument->board().game())
        return openFile(path);
    // A unit that both versions have stays the same unit.
    Scenario loaded = board->scenario();
    QHash<QString, RowId> keys;
    for (const Unit &unit : mDocument->base().scenario().units)
        keys.insert(unit.id, unit.rowId);
    for (Unit &unit : loaded.units)
        unit.rowId = keys.contains(unit.id) ? keys.take(unit.id) : unit.rowId;
    // As an edit, so that Undo brings back what was in the window.
    mDocument->applyToBase(Tr::tr("Load From Disk"), editBetween(mDocument->base().scenario(), loaded));
    mDocument->history().setClean();
    mDisk->setStamp(stamp);
    mEditor->banner().hide();
}

void MainWindow::compareWith(const QString &path, bool isNewer)
{
    if (path.isEmpty())
        return;
    finishTyping();
    const std::optional<Board> other = openOrSayWhy(this, path);
    if (!other)
        return;
    const Board &own = mDocument->base();
    showDifferences(
        this, fill(isNewer ? Tr::tr("Changes in %1") : Tr::tr("Changes Since %1"), QFileInfo(path).fileName()),
        isNewer ? differences(own, *other) : differences(*other, own));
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
    if (mDocument->path().isEmpty())
        return saveAs();
    if (!mDisk->isChanged())
        return saveTo(mDocument->path());
    const Clash answer = askAboutClash(this, mDocument->name());
    return answer == Clash::SaveElsewhere ? saveAs() : answer == Clash::Overwrite && saveTo(mDocument->path());
}

bool MainWindow::saveAs()
{
    finishTyping();
    const QString title = safeFileName(mDocument->base().scenario().briefing.title.left(60));
    const QString name = mDocument->path().isEmpty() && !title.isEmpty() ? title : mDocument->name();
    const QString path = askToSave(this, Tr::tr("Save Scenario"), name, {scenarioFilter()});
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
    mEditor->banner().hide();
    statusBar()->showMessage(fill(Tr::tr("Saved %1"), QDir::toNativeSeparators(path)), 4000);
    return true;
}

bool MainWindow::mayClose()
{
    return (!mEditor || !mEditor->play() || mEditor->play()->mayClose()) && mayCloseScenario();
}

bool MainWindow::mayCloseScenario()
{
    finishTyping();
    if (mDisk)
        mDisk->check();
    if (!mDocument || !mDocument->isModified())
        return true;
    return saveOrDiscard(this, Tr::tr("Unsaved Changes"),
                         fill(mDocument->isFileMissing() ? Tr::tr("The file of %1 is gone. Save it again?")
                                                         : Tr::tr("Save the changes to %1?"),
                              inQuotes(mDocument->name())),
                         [this] { return save(); });
}
} // namespace hexmuster
