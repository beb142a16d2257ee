#include "battle/wording.h"
#include "play/battlemap.h"
#include "play/playworkspace.h"
#include "widgets/banner.h"

#include <QInputDialog>

namespace hexmuster {

void PlayWorkspace::showUmpire()
{
    const Battle &battle = mSession->battle();
    const Battlefield &field = battle.field();
    QList<DecisionPanel::Button> buttons;
    const auto add = [&](const QString &label, const QKeySequence &key, const Ruling &ruling) {
        buttons.append({label, key, [this, ruling] { rule(ruling); }});
    };
    if (mPicked != none && battle.position().pieces[mPicked].isOnMap()) {
        const Piece &piece = battle.position().pieces[mPicked];
        const bool isLeader = field.profile(mPicked).isLeader;
        for (const StatusId status : IdRange<StatusId>(isLeader ? 0 : field.statusCount())) {
            const bool flips = status == (piece.status == faceUp ? faceDown : faceUp);
            if (status != piece.status)
                add(field.rules().statuses().at(status.index()).label, flips ? Qt::Key_F : QKeySequence(),
                    {.unit = mPicked, .status = status});
        }
        if (field.hasFacing() && !isLeader) {
            add(Tr::tr("Turn Left"), Qt::Key_Q, {.unit = mPicked, .facing = piece.facing.turned(-2)});
            add(Tr::tr("Turn Right"), Qt::Key_E, {.unit = mPicked, .facing = piece.facing.turned(2)});
        }
        add(Tr::tr("Eliminate"), Qt::Key_Delete, {.unit = mPicked, .removes = true});
    }
    buttons.append({Tr::tr("Add a Unit…"), Qt::Key_A, [this] { chooseAbsentUnit(); }});
    if (field.specialRules().ruleCount > 0) {
        buttons.append({Tr::tr("Set Off a Rule…"), Qt::Key_R, [this] { chooseRule(false); }});
        buttons.append({Tr::tr("End a Rule…"), Qt::Key_X, [this] { chooseRule(true); }});
    }
    mPanel->showBattle(
        battle, Tr::tr("Umpire: changes outside the rules, which the log marks."),
        mPicked == none
            ? Tr::tr("Click any unit. Click again for the next in its stack.")
            : fill(Tr::tr("%1 is in hand. Click the hex to put it in, or press Escape."), field.nameOf(mPicked)),
        buttons);
    mMap->showPick({}, mPicked);
}

void PlayWorkspace::clickAsUmpire(HexId hex)
{
    const UnitList stack = mSession->battle().position().stack(hex);
    const QList<UnitId> units(stack.begin(), stack.end());
    if (mPicked == none || units.contains(mPicked))
        return pickUnit(units.value(units.indexOf(mPicked) + 1, none));
    rule({mPicked, hex});
}

void PlayWorkspace::rule(const Ruling &ruling)
{
    const Status ruled = mSession->rule(ruling);
    if (!ruled)
        mBanner->showMessage(ruled.error().message, Tone::Warning);
    else if (ruling.hex || ruling.removes)
        pickUnit(none);
}

void PlayWorkspace::chooseRule(bool ends)
{
    const Battlefield &field = mSession->battle().field();
    QStringList names;
    for (const RuleId rule : IdRange<RuleId>(field.specialRules().ruleCount))
        names.append(field.ruleName(rule));
    bool isChosen = false;
    const QString name = QInputDialog::getItem(this, ends ? Tr::tr("End a Rule") : Tr::tr("Set Off a Rule"),
                                               mPicked ? fill(Tr::tr("For %1:"), field.nameOf(mPicked))
                                                       : Tr::tr("For all whom it is about:"),
                                               names, 0, false, &isChosen);
    if (isChosen)
        rule({.unit = mPicked, .rule = field.ruleNamed(name), .endsRule = ends});
}

void PlayWorkspace::chooseAbsentUnit()
{
    const Battle &battle = mSession->battle();
    QMap<QString, UnitId> absent;
    for (const SideId side : bothSides) {
        for (const UnitId unit : battle.field().unitsOf(side)) {
            if (!battle.position().pieces[unit].isOnMap())
                absent.insert(fill("%1: %2", battle.field().sideName(side), battle.field().nameOf(unit)), unit);
        }
    }
    if (absent.isEmpty())
        return mBanner->showMessage(Tr::tr("Every unit is on the map. A unit that has no hex in Forces is a spare "
                                           "for the next battle's umpire."),
                                    Tone::Warning);
    bool isChosen = false;
    const QString name = QInputDialog::getItem(this, Tr::tr("Add a Unit"), Tr::tr("Lost, yet to come, or spare:"),
                                               absent.keys(), 0, false, &isChosen);
    if (isChosen)
        pickUnit(absent.value(name, none));
}

} // namespace hexmuster
