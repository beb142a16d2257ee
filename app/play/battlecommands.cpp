#include "battle/handover.h"
#include "battle/setupvariant.h"
#include "output/reports/battlereport.h"
#include "play/instructiondialogs.h"
#include "play/playworkspace.h"
#include "play/startdialog.h"
#include "query/variants.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/exporting.h"
#include "widgets/formdialog.h"
#include "widgets/liveform.h"

#include <QAction>
#include <QSlider>

namespace hexmuster {

void PlayWorkspace::start()
{
    if (mSession && !obstaclesToPlay(mDocument.board()).isEmpty()) {
        if (!mayClose())
            return;
        mSession.reset();
        emit sessionChanged();
        return showStart();
    }
    if (const std::optional<Battle> battle = askToStartBattle(this, mDocument); battle && mayClose())
        take(*battle, {});
}

SideId PlayWorkspace::speakingSide() const
{
    const QList<SideId> people = peopleHere();
    const SideId deciding = mSession->battle().decision().side;
    return people.contains(deciding) ? deciding : people.value(0, sideOne);
}

void PlayWorkspace::setStandingAnswers()
{
    if (peopleHere().isEmpty())
        return;
    if (const auto instructions = askForStandingAnswers(this, mSession->battle(), peopleHere()))
        mSession->instruct(Tr::tr("Standing Answers"), *instructions);
}

void PlayWorkspace::handOver()
{
    const Battle &battle = mSession->battle();
    if (formationsOf(battle.field(), speakingSide()).isEmpty())
        return mBanner->showMessage(
            Tr::tr("This side has no formations. Below the map you can give all of it to the computer."),
            Tone::Warning);
    if (const auto instructions = askToHandOver(this, battle, speakingSide(), mHand.order.units.value(0, none)))
        mSession->instruct(Tr::tr("Hand Over a Formation"), *instructions);
}

void PlayWorkspace::addRemark()
{
    QString typed;
    FormDialog dialog(this, Tr::tr("Remark"), Tr::tr("OK"));
    dialog.form().bindText(Tr::tr("Remark"), typed);
    dialog.form().addWide(hintLabel(Tr::tr(
        "It is kept with this turn, for the battle report and for the designer. It is not sent to an opponent.")));
    Remark remark{mSession->battle().position().turn, speakingSide()};
    const auto read = [&]() -> Result<Edit> {
        const Result<QString> text = remarkOf(typed);
        remark.text = text ? *text : QString();
        return text ? Result<Edit>(Edit()) : text.error();
    };
    if (dialog.ask(read) && !remark.text.isEmpty())
        mSession->addRemark(remark);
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
