#include "battle/wording.h"
#include "play/battlemap.h"
#include "play/playworkspace.h"
#include "widgets/banner.h"

#include <QInputDialog>

namespace hexmuster {

void PlayWorkspace::showUmpire()
{
    const UnitId picked = mHand.unit();
    const Battle &battle = mSession->battle();
    const Battlefield &field = battle.field();
    QList<DecisionPanel::Button> buttons;
    const auto add = [&](const QString &label, const QKeySequence &key, const Ruling &ruling) {
        buttons.append({label, key, [this, ruling] { rule(ruling); }});
    };
    if (picked != none && battle.position().pieces[picked].isOnMap()) {
        const Piece &piece = battle.position().pieces[picked];
        const bool isLeader = field.profile(picked).isLeader;
        for (const StatusId status : IdRange<StatusId>(isLeader ? 0 : field.statusCount())) {
            const bool flips = status == (piece.status == faceUp ? faceDown : faceUp);
            if (status != piece.status)
                add(field.rules().statuses().at(status.index()).label, flips ? Qt::Key_F : QKeySequence(),
                    {.unit = picked, .status = status});
        }
        if (field.hasFacing() && !isLeader) {
            add(Tr::tr("Turn Left"), Qt::Key_Q, {.unit = picked, .facing = piece.facing.turned(-2)});
            add(Tr::tr("Turn Right"), Qt::Key_E, {.unit = picked, .facing = piece.facing.turned(2)});
        }
        add(Tr::tr("Eliminate"), Qt::Key_Delete, {.unit = picked, .removes = true});
    }
    buttons.append({Tr::tr("Add a Unit…"), Qt::Key_A, [this] { chooseAbsentUnit(); }});
    if (field.specialRules().ruleCount > 0) {
        buttons.append({Tr::tr("Set Off a Rule…"), Qt::Key_R, [this] { chooseRule(false); }});
        buttons.append({Tr::tr("End a Rule…"), Qt::Key_X, [this] { chooseRule(true); }});
    }
    mPanel->showBattle(battle, Tr::tr("Umpire: changes outside the rules, which the log marks."),
                       picked == none ? Tr::tr("Click any unit. Click again for the next in its stack.")
                                      : fill(Tr::tr("%1 is in hand. Click the hex to put it in, or press Escape."),
                                             field.nameOf(picked, Audience::Player)),
                       buttons);
    mMap->showPick({}, mHand);
}

void PlayWorkspace::clickAsUmpire(HexId hex)
{
    const UnitId picked = mHand.unit();
    const UnitList stack = mSession->battle().position().stack(hex);
    const QList<UnitId> units(stack.begin(), stack.end());
    if (picked == none || units.contains(picked))
        return pickUnit(units.value(units.indexOf(picked) + 1, none));
    rule({picked, hex});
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
    const UnitId picked = mHand.unit();
    const Battlefield &field = mSession->battle().field();
    QStringList names;
    for (const RuleId rule : IdRange<RuleId>(field.specialRules().ruleCount))
        names.append(field.ruleName(rule));
    bool isChosen = false;
    const QString name =
        QInputDialog::getItem(this, ends ? Tr::tr("End a Rule") : Tr::tr("Set Off a Rule"),
                              picked ? fill(Tr::tr("For %1:"), field.nameOf(picked, Audience::Player))
                                     : Tr::tr("For all whom it is about:"),
                              names, 0, false, &isChosen);
    if (isChosen)
        rule({.unit = picked, .rule = field.ruleNamed(name), .endsRule = ends});
}

void PlayWorkspace::chooseAbsentUnit()
{
    const Battle &battle = mSession->battle();
    QMap<QString, UnitId> absent;
    for (const SideId side : bothSides) {
        for (const UnitId unit : battle.field().unitsOf(side)) {
            if (!battle.position().pieces[unit].isOnMap())
                absent.insert(
                    fill("%1: %2", battle.field().sideName(side), battle.field().nameOf(unit, Audience::Player)),
                    unit);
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
