#include "battle/setupvariant.h"
#include "output/reports/battlereport.h"
#include "play/playworkspace.h"
#include "query/variants.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/exporting.h"
#include "widgets/formdialog.h"

#include <QAction>
#include <QRandomGenerator>
#include <QSlider>

namespace hexmuster {

void PlayWorkspace::start()
{
    const Result<SharedProcedure> procedure = awaitResult<SharedProcedure>(
        this, Tr::tr("Preparing the battle…"), [board = mDocument.board()](const Progress &progress) {
            return prepareBattle(board, Occasion::NewBattle, progress);
        });
    if (!procedure)
        return showStart();
    // So that a test can know the dice.
    const bool isSeeded = qEnvironmentVariableIsSet("HEXMUSTER_SEED");
    Battle battle(*procedure,
                  isSeeded ? quint64(qEnvironmentVariableIntValue("HEXMUSTER_SEED"))
                           : QRandomGenerator::global()->generate(),
                  {.asksPlayers = mOwnDice->isChecked()});
    battle.setSeats(mComputer.seats());
    take(battle, {});
}

void PlayWorkspace::restart()
{
    if (!mayClose())
        return;
    mSession.reset();
    emit sessionChanged();
    start();
}

void PlayWorkspace::useAsSetUp()
{
    const Battle &battle = mSession->battle();
    const Position position =
        isInPast() ? positionAfter(battle.field(), battle.events(), mTimeline->value()) : battle.position();
    const std::optional<QString> name =
        askForText(this, Tr::tr("Use as Set-up"),
                   Tr::tr("The position that is shown becomes a variant, with the turns that are left."),
                   Tr::tr("Name"), fill(Tr::tr("From turn %1"), position.turn));
    if (!name)
        return;
    const Board &base = mDocument.base();
    const Variant *played = findVariant(base.scenario(), battle.field().board().scenario().shownVariant);
    const Result<Edit> edit = addSetUp(base, played ? played->name : QString(), *name, battle.field(), position);
    if (!edit)
        return mBanner->showMessage(edit.error().message, Tone::Error);
    if (mDocument.applyToBase(Tr::tr("Use as Set-up"), *edit))
        mBanner->showMessage(fill(Tr::tr("The scenario now has the variant %1."), inQuotes(*name)), Tone::Good);
}

void PlayWorkspace::writeReport()
{
    const QString path =
        askToSave(this, Tr::tr("Battle Report"), mSession->path().isEmpty() ? mDocument.name() : mSession->name(),
                  {Tr::tr("PDF document (*.pdf)")});
    const auto write = [path, battle = mSession->battle(),
                        paper = mDocument.scenario().print.paper](const Progress &progress) -> Status {
        const Result<Pages> pages = battleReport(battle, paper);
        const Result<QStringList> files = pages ? writePages(*pages, path, defaultDpi, progress) : pages.error();
        return files ? Status(Done{}) : files.error();
    };
    if (!path.isEmpty() && runWithProgress(this, Tr::tr("Battle Report"), write))
        emit mDocument.statusMessage(newsOf({{path}}));
}

} // namespace hexmuster
