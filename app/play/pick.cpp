#include "play/pick.h"

#include "battle/wording.h"

namespace hexmuster {

namespace {
/// Up to so many choices are all buttons.
constexpr size_t fewChoices = 8;

Pick::Offer offerOf(const Battle &battle, const QList<Choice> &before, const Choice &choice)
{
    Pick::Offer offer{before + QList{choice}, labelOf(battle, choice, Audience::Player),
                      tokenOf(battle.field(), choice)};
    if (choice.route != none) {
        const auto path = battle.decision().path(choice.route);
        offer.path = QList<HexId>(path.begin(), path.end());
        offer.cost = Fraction::of(battle.decision().leg(choice.route).spent, battle.field().partsOfPoint());
        offer.isHarmful = battle.decision().leg(choice.route).isHarmed;
    }
    return offer;
}
} // namespace

Pick::Pick(const Battle &battle, UnitId unit) : mBattle(battle), mUnit(unit)
{
    const auto picking = std::ranges::find_if(
        battle.decision().choices, [&](const Choice &choice) { return isPicking(choice) && choice.unit == unit; });
    if (picking != battle.decision().choices.end()) {
        // Without dice, so that looking ahead gives nothing away.
        Battle peek = battle;
        peek.cup().asksPlayers = true;
        peek.apply(*picking);
        if (!peek.isOver() && peek.decision().question->is(questions::destination) && peek.decision().unit == unit)
            collect(mPeek.emplace(std::move(peek)), {*picking});
        else
            mButtons.append({{*picking}, inWords(verbs::stay.text), verbs::stay.id});
    }
    collect(battle, {});
}

bool Pick::isPicking(const Choice &choice) const
{
    return choice.is(verbs::select) && mBattle.decision().question->is(questions::mover);
}

void Pick::collect(const Battle &battle, const QList<Choice> &before)
{
    const std::vector<Choice> &choices = battle.decision().choices;
    const bool areFew = choices.size() <= fewChoices && before.isEmpty();
    QHash<HexId, int> claims;
    for (const Choice &choice : choices)
        ++claims[choice.hex];
    for (const Choice &choice : choices) {
        if (isPicking(choice))
            continue;
        const bool isInHand = choice.unit == none || (mUnit != none && battle.state().concerns(choice, mUnit));
        const bool isExit = choice.is(verbs::exit);
        if (choice.hex != none && !isExit && (isInHand || (mUnit == none && claims.value(choice.hex) == 1)))
            mOnMap.insert(choice.hex, offerOf(battle, before, choice));
        const bool isByUnit = choice.hex == none && !battle.decision().question->is(questions::mover);
        if (areFew || isExit || isByUnit || (isInHand && (choice.hex == none || choice.unit != none)))
            mButtons.append(offerOf(battle, before, choice));
    }
}

bool Pick::canAct(UnitId unit) const
{
    return std::ranges::any_of(mBattle.decision().choices, [&](const Choice &choice) {
        return choice.unit != none && mBattle.state().concerns(choice, unit);
    });
}

QList<UnitId> Pick::actorsAt(HexId hex) const
{
    const UnitList stack = mBattle.position().stack(hex);
    QList<UnitId> units(stack.begin(), stack.end());
    for (const UnitId unit : UnitList(mBattle.field().unitsOf(mBattle.decision().side)).reversed()) {
        if (mBattle.position().pieces[unit].where == Where::Due && mBattle.field().profile(unit).entry == hex)
            units.append(unit);
    }
    units.removeIf([&](UnitId unit) { return !canAct(unit); });
    return units;
}

std::optional<Pick::Offer> Pick::onUnit(UnitId unit) const
{
    if (mBattle.isOver() || mBattle.decision().question->is(questions::mover))
        return std::nullopt;
    const std::vector<Choice> &choices = mBattle.decision().choices;
    const auto found = std::ranges::find_if(choices, [&](const Choice &choice) {
        return choice.hex == none && choice.unit != none && mBattle.state().concerns(choice, unit);
    });
    return found == choices.end() ? std::nullopt : std::optional(offerOf(mBattle, {}, *found));
}

std::pair<QString, QString> Pick::refusal(HexId hex) const
{
    if (mBattle.isOver())
        return {whyNot(mBattle, none, none, Audience::Player), {}};
    const Battle &battle = mPeek ? *mPeek : mBattle;
    const UnitId top = battle.position().hexes[hex].top;
    const bool isAboutTop = top != none && subject() == none;
    return {whyNot(battle, isAboutTop ? top : mUnit, isAboutTop ? none : hex, Audience::Player),
            battle.decision().question->topic};
}

} // namespace hexmuster
