#include "battle/post/byfile.h"
#include "battle/post/estimate.h"
#include "file/turnfile.h"
#include "play/instructiondialogs.h"
#include "play/playworkspace.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/exporting.h"
#include "widgets/formdialog.h"
#include "widgets/liveform.h"

#include <QDir>
#include <QFileDialog>
#include <QPushButton>
#include <QSettings>

// Sending and receiving the files of a battle by file.
namespace hexmuster {
namespace {
/// Another battle of the same scenario may have files of the same names.
QString freePathIn(const QDir &folder, const QString &name, const Digest &battle)
{
    for (int copy = 1;; ++copy) {
        QString path = folder.filePath((copy == 1 ? name : fill("%1 (%2)", name, copy)) + ".turn");
        if (const Result<IncomingTurn> there = IncomingTurn::open(path);
            there ? there->battleId() == battle : !QFileInfo::exists(path))
            return path;
    }
}
} // namespace

QString turnFilter()
{
    return Tr::tr("Hexmuster turn files (*.turn)");
}

void PlayWorkspace::showPost()
{
    const Battle &battle = mSession->battle();
    mMap->showPick({}, {});
    const DecisionPanel::Button open{
        Tr::tr("Open Your Opponent's File…"), Qt::Key_O, [this] {
            if (const QString path = askToOpen(this, Tr::tr("Open Your Opponent's File"), turnFilter());
                !path.isEmpty())
                emit turnFileChosen(path);
        }};
    if (nextByFile(battle) == NextByFile::Send)
        return mPanel->showBattle(battle, nextText(battle), {},
                                  {{Tr::tr("Send…"), Qt::Key_S, [this] { send(); }}});
    QList<DecisionPanel::Button> buttons{open};
    if (!battle.post()->unanswered.isEmpty())
        buttons.append({Tr::tr("Send Again…"), Qt::Key_S, [this] { send(); }});
    mPanel->showBattle(battle, nextText(battle), Tr::tr("You can also drop it on this window."), buttons);
}

void PlayWorkspace::send()
{
    // Only this battle can read the answer, so it is saved with every file.
    if ((mSession->path().isEmpty() || mSession->disk().isChanged()) && !save())
        return;
    const Battle &battle = mSession->battle();
    const bool isAgain = nextByFile(battle) != NextByFile::Send;
    QString chat;
    QString folder = QSettings().value("battle/outbox").toString();
    if (folder.isEmpty() || !QFileInfo(folder).isDir())
        folder = QFileInfo(mSession->path()).absolutePath();

    FormDialog dialog(this, Tr::tr("Send"), Tr::tr("Write the File"));
    if (!isAgain)
        dialog.form().bindText(Tr::tr("A line of chat"), chat);
    QLabel *where = hintLabel();
    dialog.form().addWide(where);
    dialog.form().onRefresh([&] {
        where->setText(fill(Tr::tr("The file goes into %1. Mail it to your opponent from there."),
                            QDir::toNativeSeparators(folder)));
    });
    QPushButton *choose =
        makeButton(Tr::tr("Another &Folder…"), "open", Tr::tr("Such as one that you share with your opponent"));
    dialog.form().addWide(choose);
    connect(choose, &QPushButton::clicked, &dialog, [&] {
        if (const QString chosen = QFileDialog::getExistingDirectory(&dialog, Tr::tr("Send"), folder);
            !chosen.isEmpty()) {
            QSettings().setValue("battle/outbox", folder = chosen);
            dialog.form().refresh();
        }
    });

    QStringList written;
    const auto write = [&]() -> Result<Edit> {
        Battle sent = battle;
        const Result<TurnFile> next = isAgain ? TurnFile() : hexmuster::send(sent, chat);
        if (!next)
            return next.error();
        for (const TurnFile &file : isAgain ? sent.post()->unanswered : QList{*next}) {
            written.append(freePathIn(folder, fileNameOf(sent, file), file.battle));
            if (const Status saved = mSession->send(sent, file, written.last()); !saved)
                return saved.error();
        }
        return Edit();
    };
    if (dialog.ask(write))
        mFileNews->showMessage(
            fill(Tr::tr("Now mail %1 to your opponent."), QDir::toNativeSeparators(written.last())), Tone::Good);
}

void PlayWorkspace::receive(const IncomingTurn &turn)
{
    const Result<Battle> next = awaitResult<Battle>(
        this, Tr::tr("Checking the moves…"),
        [&turn, battle = mSession->battle()](const Progress &) { return turn.applyTo(battle); });
    if (!next && next.error().kind != ErrorKind::Cancelled)
        showError(this, Tr::tr("The file was refused."), next.error());
    if (!next)
        return;
    const qsizetype firstNew = mSession->battle().events().size();
    const QList<Remark> chat = next->attachments().remarks.mid(mSession->battle().attachments().remarks.size());
    mSession->receive(*next);
    if (!mSession->path().isEmpty())
        save();
    greet(chat, {}, firstNew);
}

void PlayWorkspace::join(Battle battle)
{
    instruct(battle, battle.post()->own, {rememberedAnswers()});
    const Result<FilesPerTurn> files = awaitResult<FilesPerTurn>(
        this, Tr::tr("Counting the files of a turn…"), [&](const Progress &progress) -> Result<FilesPerTurn> {
            const std::optional<FilesPerTurn> counted =
                countFiles(battle.sharedProcedure(), battle.post()->trust, usualChoicesCounted, progress);
            return counted ? Result<FilesPerTurn>(*counted) : cancelled();
        });
    take(battle, {});
    greet(battle.attachments().remarks, welcomeText(battle) + ' ' + (files ? sentenceOf(*files) : QString()), 0);
}

void PlayWorkspace::greet(const QList<Remark> &chat, const QString &welcome, qsizetype firstNew)
{
    QStringList lines{welcome};
    for (const Remark &remark : chat)
        lines.append(
            fill(Tr::tr("%1: %2"), mSession->battle().field().sideName(remark.side), inQuotes(remark.text)));
    lines.removeAll({});
    mFileNews->showMessage(lines.join('\n'), Tone::Good);
    replayFrom(firstNew);
}
} // namespace hexmuster
