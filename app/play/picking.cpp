#include "battle/handover.h"
#include "battle/post/byfile.h"
#include "play/battlemap.h"
#include "play/playworkspace.h"
#include "widgets/banner.h"

// What clicks and drags on the map do: picking units, alone or as a group, and sending them somewhere.
namespace hexmuster {
namespace {
/// More would crowd the panel, and a box picks them as well.
constexpr int mostFormationButtons = 8;

QList<UnitId> ownMoversOf(const Battle &battle)
{
    QList<UnitId> units = moversOf(battle);
    units.removeIf([&](UnitId unit) { return handoverOf(battle, unit) != nullptr; });
    return units;
}

/// Those with several units that can move.
QList<std::pair<QString, QList<UnitId>>> formationsAmong(const Battle &battle, const QList<UnitId> &movers)
{
    QList<std::pair<QString, QList<UnitId>>> formations;
    for (const UnitId unit : movers) {
        const QString &name = battle.field().unit(unit).formation;
        const auto known =
            std::ranges::find_if(formations, [&](const auto &each) { return sameName(each.first, name); });
        if (known != formations.end())
            known->second.append(unit);
        else if (!name.isEmpty())
            formations.append({name, {unit}});
    }
    formations.removeIf([](const auto &each) { return each.second.size() < 2; });
    return formations;
}
} // namespace

Hand PlayWorkspace::suggestedHand() const
{
    const Battle &battle = mSession->battle();
    const QList<UnitId> movers = ownMoversOf(battle);
    const auto latest = std::find_if(battle.events().rbegin(), battle.events().rend(), [](const Event &event) {
        return event.kind == EventKind::Activate || (event.kind == EventKind::Move && !event.path.isEmpty());
    });
    const auto formations = formationsAmong(battle, movers);
    if (latest == battle.events().rend() || latest->kind != EventKind::Activate || formations.size() != 1 ||
        formations.first().second != movers)
        return {};
    // A whole army seldom moves as one.
    const auto isOfAnother = [&](UnitId unit) {
        return !battle.state().isLeader(unit) && battle.state().isOnMap(unit) &&
               !sameName(battle.field().unit(unit).formation, formations.first().first);
    };
    if (anyOf(latest->units, isOfAnother) || !anyOf(battle.field().unitsOf(battle.decision().side), isOfAnother))
        return {};
    return {{movers}, true};
}

QList<DecisionPanel::Button> PlayWorkspace::groupButtons()
{
    const Battle &battle = mSession->battle();
    QList<DecisionPanel::Button> buttons;
    const auto add = [&](const QString &label, const QKeySequence &key, const GroupOrder &order,
                         std::optional<bool> isOn = {}) {
        buttons.append({label, key, [this, order] { hold({order}); }, isOn});
    };
    if (!mHand.isGroup()) {
        for (const auto &[name, units] : formationsAmong(battle, ownMoversOf(battle)).mid(0, mostFormationButtons))
            add(fill(Tr::tr("All of %1"), name), Qt::Key_F, {units});
        return buttons;
    }
    const auto changed = [&](auto GroupOrder::*field, auto value) {
        GroupOrder order = mHand.order;
        order.*field = value;
        return order;
    };
    const auto toggle = [&](const QString &label, Qt::Key key, Arrangement arrangement) {
        const bool isOn = mHand.order.arrangement == arrangement;
        add(label, key, changed(&GroupOrder::arrangement, isOn ? Arrangement::AsTheyStand : arrangement), isOn);
    };
    toggle(Tr::tr("In Line"), Qt::Key_L, Arrangement::Line);
    toggle(Tr::tr("In Column"), Qt::Key_C, Arrangement::Column);
    if (battle.field().hasFacing()) {
        add(Tr::tr("Turn Left"), Qt::Key_Q, changed(&GroupOrder::turns, mHand.order.turns - 1));
        add(Tr::tr("Turn Right"), Qt::Key_W, changed(&GroupOrder::turns, mHand.order.turns + 1));
    }
    for (DecisionPanel::Button &button : buttons)
        button.isHalf = true;
    if (mayMoveExtended(battle, mHand.order.units))
        add(inWords(verbs::march.text), Qt::Key_E, changed(&GroupOrder::isExtended, !mHand.order.isExtended),
            mHand.order.isExtended);
    return buttons;
}

void PlayWorkspace::pickNext()
{
    const Battle &battle = mSession->battle();
    if (!takesClicks())
        return;
    const Pick pick(battle);
    for (int step = 1; step <= battle.field().unitCount(); ++step) {
        const UnitId unit((mHand.unit().index() + step) % battle.field().unitCount());
        if (mUmpire->isChecked() ? !battle.state().isOnMap(unit) : !pick.canAct(unit))
            continue;
        pickUnit(unit);
        mMap->setFocus();
        return mMap->showHex(battle.field().hexAt(battle.state().placeOf(unit)));
    }
}

bool PlayWorkspace::takesClicks() const
{
    return mSession && !isInPast() && !isComputersTurn() &&
           (mSession->battle().isOver() || isToDecideHere(mSession->battle()));
}

void PlayWorkspace::keepFacing()
{
    if (const Battle &battle = mSession->battle();
        !battle.isOver() && battle.decision().question->is(questions::facing))
        mSession->apply({battle.decision().choices.front()});
}

bool PlayWorkspace::grabAt(const Pointer &pointer)
{
    if (!takesClicks() || mMap->facingAt(pointer))
        return false;
    const Battle &battle = mSession->battle();
    const HexId hex = battle.field().idOf(pointer.hex);
    if (mUmpire->isChecked()) {
        if (!battle.position().stack(hex).contains(mHand.unit()))
            pickUnit(battle.position().hexes[hex].top);
        return bool(mHand.unit());
    }
    keepFacing();
    if (!takesClicks())
        return false;
    if (battle.decision().unit && battle.state().placeOf(battle.decision().unit) == hex)
        return true;
    const QList<UnitId> actors = Pick(battle).actorsAt(hex);
    const auto held = std::ranges::find_if(actors, [&](UnitId unit) { return mHand.order.units.contains(unit); });
    if (held != actors.end() && !mHand.isSuggested) {
        Hand hand = mHand;
        hand.order.lead = *held;
        hold(hand);
    } else if (!actors.isEmpty()) {
        pickUnit(actors.first());
    }
    return !actors.isEmpty();
}

void PlayWorkspace::drop(const Pointer &pointer)
{
    if (!takesClicks())
        return;
    const HexId hex = mSession->battle().field().idOf(pointer.hex);
    if (hex && mUmpire->isChecked())
        rule({mHand.unit(), hex});
    else if (hex)
        sendHandTo(hex);
}

void PlayWorkspace::pickWithin(const QRectF &box, bool adds)
{
    if (!takesClicks() || mUmpire->isChecked())
        return;
    keepFacing();
    const Battle &battle = mSession->battle();
    QList<UnitId> units = takesClicks() ? moversOf(battle) : QList<UnitId>();
    units.removeIf([&](UnitId unit) {
        return !(adds && !mHand.isSuggested && mHand.order.units.contains(unit)) &&
               !box.contains(battle.field().centre(battle.state().placeOf(unit)));
    });
    hold(Hand::of(units));
}

/// A stack comes into the group, or leaves it, as a whole.
void PlayWorkspace::toggleInHand(const QList<UnitId> &units)
{
    Hand hand{mHand.order};
    if (hand.order.units.removeIf([&](UnitId unit) { return units.contains(unit); }) == 0)
        hand.order.units += units;
    hold(hand);
}

void PlayWorkspace::sendHandTo(HexId hex)
{
    if (mHand.isGroup()) {
        GroupOrder order = mHand.order;
        order.target = hex;
        if (!mSession->march(order))
            mBanner->showMessage(Tr::tr("None of them can get any nearer to that hex."), Tone::Warning);
        return;
    }
    const Pick pick(mSession->battle(), mHand.unit());
    if (pick.onMap().contains(hex))
        return choose(pick.onMap().value(hex).choices);
    const auto [reason, topic] = pick.refusal(hex);
    mBanner->showMessage(reason, Tone::Warning);
    if (!topic.isEmpty())
        mBanner->offer(Tr::tr("Show the Rule"),
                       [this, page = topic] { emit mDocument.revealRequested({.topic = page}); });
}

void PlayWorkspace::click(const Pointer &pointer)
{
    if (!takesClicks())
        return pickUnit(none);
    const Battle &battle = mSession->battle();
    const HexId hex = battle.field().idOf(pointer.hex);
    if (const std::optional<Choice> facing = mMap->facingAt(pointer))
        return mSession->apply({*facing});
    if (hex == none)
        return pickUnit(none);
    if (mUmpire->isChecked())
        return clickAsUmpire(hex);
    if (!battle.isOver() && battle.decision().question->is(questions::facing)) {
        keepFacing();
        return pickUnit(takesClicks() ? Pick(battle).actorsAt(hex).value(0, none) : none);
    }

    const Pick pick(battle, mHand.unit());
    QList<UnitId> actors = pick.actorsAt(hex);
    const bool goesThere =
        pointer.modifiers.testFlag(Qt::ShiftModifier) && (mHand.isGroup() || pick.onMap().contains(hex));
    if (actors.isEmpty() || goesThere)
        return sendHandTo(hex);
    if (const QList<UnitId> movers = moversOf(battle);
        pointer.modifiers.testFlag(Qt::ControlModifier) && !movers.isEmpty()) {
        actors.removeIf([&](UnitId unit) { return !movers.contains(unit); });
        return toggleInHand(actors);
    }
    const UnitId unit = actors.value(actors.indexOf(mHand.unit()) + 1, actors.size() > 1 ? actors.first() : none);
    const std::optional<Pick::Offer> offer = unit == none ? std::nullopt : pick.onUnit(unit);
    // Of a stack, a click takes the top one at once; the buttons have the others.
    offer ? choose(offer->choices) : pickUnit(unit);
}
} // namespace hexmuster
