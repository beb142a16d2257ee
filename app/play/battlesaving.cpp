#include "file/battlefile.h"
#include "games/games.h"
#include "play/playworkspace.h"
#include "widgets/banner.h"
#include "widgets/controls.h"

#include <QDir>

// The battle's file, with the guards that a scenario's has.
namespace hexmuster {

QString battleFilter()
{
    return Tr::tr("Hexmuster battles (*.battle)");
}

bool PlayWorkspace::save(bool isNew)
{
    QString path = isNew ? QString() : mSession->path();
    if (!path.isEmpty() && mSession->disk().isChanged()) {
        const Clash answer = askAboutClash(this, mSession->name());
        if (answer != Clash::Overwrite)
            return answer == Clash::SaveElsewhere && save(true);
    }
    if (path.isEmpty())
        path = askToSave(
            this, mSession->battle().post() ? Tr::tr("Save Your Own Copy of the Battle") : Tr::tr("Save Battle"),
            mSession->path().isEmpty() ? mDocument.name() : mSession->name(), {battleFilter()});
    if (path.isEmpty())
        return false;
    if (const Status saved = mSession->saveAs(path); !saved) {
        showError(this, Tr::tr("The battle was not saved."), saved.error());
        return false;
    }
    mFileNews->hide();
    emit mDocument.statusMessage(fill(Tr::tr("Saved %1"), QDir::toNativeSeparators(path)));
    return true;
}

bool PlayWorkspace::mayClose()
{
    if (mSession)
        mSession->disk().check();
    if (!mSession || !mSession->isModified())
        return true;
    return saveOrDiscard(this, Tr::tr("Unsaved Battle"),
                         fill(mSession->disk().isMissing() ? Tr::tr("The file of %1 is gone. Save it again?")
                                                           : Tr::tr("Save the battle %1?"),
                              inQuotes(mSession->name())),
                         [this] { return save(); });
}

void PlayWorkspace::watchFile()
{
    DiskWatch &disk = mSession->disk();
    connect(&disk, &DiskWatch::changedOnDisk, this, &PlayWorkspace::announceFile);
    connect(&disk, &DiskWatch::missingChanged, this, &PlayWorkspace::announceFile);
    mFileNews->showMessage(
        disk.isOpenElsewhere()
            ? Tr::tr("This battle is open in another Hexmuster window too. Play in only one of them.")
            : QString(),
        Tone::Warning);
}

void PlayWorkspace::announceFile()
{
    if (mSession->disk().isMissing()) {
        mFileNews->showMessage(
            Tr::tr("This battle's file has been deleted or moved. It is now only in this window."), Tone::Warning);
        mFileNews->offer(Tr::tr("Save"), [this] { save(); });
        mFileNews->offer(Tr::tr("Save As…"), [this] { save(true); });
    } else if (mSession->disk().isChanged()) {
        mFileNews->showMessage(Tr::tr("Another program has changed this battle's file."), Tone::Warning);
        mFileNews->offer(Tr::tr("Load That Version"), [this] { reloadFromDisk(); });
    } else {
        mFileNews->hide();
    }
}

void PlayWorkspace::reloadFromDisk()
{
    const Recovery origin{.path = mSession->path(), .stamp = stampOf(mSession->path())};
    const Result<Battle> loaded = openBattle(origin.path, allGames());
    if (!loaded)
        return showError(this, Tr::tr("The battle could not be opened."), loaded.error());
    if (!haveSameScenario(*loaded, mSession->battle()) || loaded->post() || mSession->battle().post()) {
        if (loaded->post() && !mSession->isModified())
            return take(*loaded, origin);
        if (confirm(this, Tr::tr("Loading that version cannot be undone."), Tr::tr("Load That Version")))
            take(*loaded, origin);
        return;
    }
    mSession->takeFromDisk(*loaded, origin.stamp);
    mOwnDice->setChecked(loaded->asksForDice());
    mFileNews->hide();
    showSeats();
    pickUnit(none);
}

} // namespace hexmuster
