#include "engine/play/state.h"

#include "engine/base/mixing.h"
#include "engine/special/runner.h"

namespace hexmuster {
void State::proceed(const std::optional<Choice> &answer, const Observers &observers)
{
    mAnswer = answer;
    mObservers = observers;
    mIsWaiting = false;
    memory().isPlaying = true;
    while (!isOver() && !mIsWaiting)
        performNext();
    memory().isPlaying = false;
    mObservers.clear();
    if (isOver())
        mDecision = {};
}

std::optional<Refusal> State::rule(const Ruling &ruling, const Observers &observers)
{
    const UnitId unit = ruling.unit;
    if (isOver() || !mDecision.question->isOpen)
        return refusal(translatable("Tr", "Finish this move or combat first."));
    noteChange();
    if (ruling.rule) {
        mObservers = observers;
        std::optional<Refusal> refused;
        if (ruling.endsRule)
            RuleRunner(*this).end(ruling.rule, unit);
        else
            refused = RuleRunner(*this).setOff(ruling.rule, unit);
        mObservers.clear();
        return refused;
    }
    if (anyOf(stack(ruling.hex), [&](UnitId other) { return sideOf(other) != sideOf(unit); }))
        return refusal(translatable("Tr", "Two sides never share a hex."));
    if (!sideOf(unit) || (!ruling.hex && !isOnMap(unit)))
        return refusal(translatable("Tr", "%1 is not on the map."), unit);

    if (ruling.facing && !anyOf(field().facings(), [&](Direction facing) { return facing == ruling.facing; }))
        return refusal(translatable("Tr", "A unit faces one of the ways that the game allows."));

    mObservers = observers;
    const bool returns = !isOnMap(unit);
    position().pieces[unit].facing = ruling.facing.value_or(facingOf(unit));
    if (ruling.hex)
        travel(unit, MoveKind::Place, {ruling.hex});
    else if (ruling.facing)
        travel(unit, MoveKind::Place, {});

    const StatusId status = ruling.status ? ruling.status : piece(unit).status;
    if (returns)
        returnWith(unit, status);
    else
        setStatus(unit, status);
    if (ruling.removes)
        remove(unit, Where::Eliminated);
    thenOccasion(RuleTime::AtOnce);
    mObservers.clear();
    return allowed;
}

std::unique_ptr<Engagement> State::preview(const Choice &choice) const
{
    return clone()->imagineChoice(choice);
}

bool State::concerns(const Choice &choice, UnitId unit) const
{
    if (!choice.is(verbs::pickFormation))
        return choice.unit == unit;
    const RuleRow &row = field().specialRules().rows[mDecision.ruleRow];
    return row.groupOf[unit] == row.groupOf[choice.unit];
}

void State::imagineTurn(int turn)
{
    mIsImagined = true;
    const bool isFresh = std::exchange(position().turn, 1) == 0;
    if (isFresh && !field().specialRules().isEmpty())
        RuleRunner(*this).imagineStart();
    // A row may have ended on the way.
    for (int passed = 1; passed <= turn; ++passed) {
        position().turn = passed;
        RuleRunner(*this).testEndings();
    }
}

Decision State::movesOf(UnitId unit) const
{
    const std::unique_ptr<State> copy = clone();
    copy->open(sideOf(unit), questions::destination, unit, none);
    copy->imagineMove(unit);
    return std::move(copy->mDecision);
}

AttackReading State::attackBy(AttackKind kind, const UnitList &attackers, HexId target) const
{
    if (!hasEnemy(sideOf(attackers.first()), target))
        return refusal(reasons::noEnemy, target);
    return clone()->imagineAttack(kind, attackers, target);
}

const char *State::fault() const
{
    const bool asks = !isOver() && !mDecision.isPause();
    if (asks && mDecision.choices.size() < 2)
        return "a decision without a choice";
    if (asks && allOf(mDecision.choices, [](const Choice &choice) { return choice.verb->isProse; }))
        return "a decision that no computer can take";

    ByUnit<int> timesSeen(field().unitCount());
    for (const HexId hex : field().hexes()) {
        for (const UnitId unit : stack(hex)) {
            if (hexOf(unit) != hex)
                return "a unit in the stack of another hex";
            if (!isLeader(unit) && sideOf(unit) != occupierOf(hex))
                return "two sides in a hex";
            ++timesSeen[unit];
        }
        if (isOccupied(hex) && !topCombatUnit(hex))
            return "an empty hex with an occupier";
        for (const SideId army : bothSides) {
            if (sidesWith(army, hex) !=
                sidesWhere([&](int side) { return hasFriend(army, field().around(hex)[side]); }))
                return "a hex that does not know its neighbours";
        }
    }
    for (const UnitId unit : field().units()) {
        if (timesSeen[unit] != (isOnMap(unit) ? 1 : 0))
            return "a unit that is not in exactly one place";
        // A stack stays when the rule that allowed it ends.
        const bool mayOutlast =
            anyOf(stack(hexOf(unit)), [&](UnitId each) { return isRuled(each, stackingTopics); });
        if (isOnMap(unit) && (isOver() || mDecision.question->isOpen) && !mayOutlast && !fits(unit, hexOf(unit)))
            return "an illegal stack";
    }
    return nullptr;
}

void State::open(SideId side, const Question &question, UnitId unit, HexId hex)
{
    mDecision.question = &question;
    mDecision.side = side;
    mDecision.unit = unit;
    mDecision.hex = hex;
    mDecision.chance.reset();
    mDecision.purpose = nullptr;
    mDecision.ruleRow = none;
    mDecision.choices.clear();
    mDecision.legs.clear();
    mDecision.shown.clear();
}

bool State::waitsForChance()
{
    if (mCup.isDry) {
        open(none, questions::awaitedChance, none, none);
        mIsWaiting = true;
    }
    return mCup.isDry;
}

bool State::showSecrets(SideId side, std::span<const UnitId> units)
{
    if (!mCup.isByFile || std::exchange(mAnswer, std::nullopt))
        return true;
    open(side, questions::awaitedSecrets, none, none);
    mDecision.shown.assign(units.begin(), units.end());
    mIsWaiting = true;
    return false;
}

std::optional<Choice> State::answerOrWait()
{
    // A question for nobody comes only of a saved position that was made up.
    if (mDecision.choices.empty() || !mDecision.side)
        return Choice();
    if (mDecision.choices.size() == 1)
        return mDecision.choices.front();
    mIsWaiting = true;
    return std::nullopt;
}

std::optional<bool> State::askWhether(SideId side, const Question &question, UnitId unit, HexId hex,
                                      std::optional<double> chance)
{
    const std::optional<Choice> choice = ask(side, question, unit, hex, [&] {
        mDecision.chance = chance;
        mDecision.offer(verbs::yes);
        mDecision.offer(verbs::no);
    });
    return choice ? std::optional(choice->is(verbs::yes)) : std::nullopt;
}

std::optional<Direction> State::askFacing(UnitId unit)
{
    const Direction present = facingOf(unit);
    const bool mayTurn = !isLeader(unit) && may(unit, Deed::Turn);
    const std::optional<Choice> choice = ask(sideOf(unit), questions::facing, unit, hexOf(unit), [&] {
        mDecision.offer(verbs::face, present.hour());
        for (const Direction facing : field().facings()) {
            if (facing != present && mayTurn)
                mDecision.offer(verbs::face, facing.hour());
        }
    });
    return choice ? std::optional(choice->facing()) : std::nullopt;
}

int State::rollOneDie()
{
    const Dice &dice = field().dice();
    ChanceOutcome outcome;
    if (mCup.typed.empty()) {
        outcome = {ChanceOutcome::Kind::Rolled, dice.faces.lowest + drawBelow(mCup.stream, dice.faceCount())};
    } else {
        outcome = {ChanceOutcome::Kind::Typed, mCup.typed.front()};
        mCup.typed.erase(mCup.typed.begin());
        if (!dice.faces.contains(outcome.value))
            mCup.impossibleFace = outcome.value;
    }
    tell(&BattleObserver::chanceFell, outcome);
    return std::clamp(outcome.value, dice.faces.lowest, dice.faces.highest);
}

std::optional<int> State::rollDice(int count, SideId side, const Phrase &purpose, UnitId unit)
{
    if (waitsForChance())
        return std::nullopt;
    mCup.wasTyped = mAnswer || !mCup.typed.empty();
    if (mAnswer || (mCup.asksPlayers && mCup.typed.empty())) {
        const Range faces = field().dice().faces;
        const std::optional<Choice> choice = ask(side, questions::die, unit, none, [&] {
            mDecision.purpose = &purpose;
            mDecision.dice = count;
            for (int total = count * faces.lowest; total <= count * faces.highest; ++total)
                mDecision.offer(verbs::roll, total);
        });
        return choice ? choice->number : std::nullopt;
    }
    int total = 0;
    for (int die = 0; die < count; ++die)
        total += rollOneDie();
    return total;
}

void State::followFate(const Phrase &purpose, UnitId unit, int variant)
{
    if (mCup.fate && unit)
        mCup.stream = mixed(*mCup.fate, mActivations, std::hash<std::string_view>()(purpose.id), unit.index(),
                            piece(unit).status.index(), variant);
}

std::optional<int> State::roll(SideId side, const Phrase &purpose, UnitId unit)
{
    if (const HexId target = mCup.fate && unit ? declaredTarget(unit) : none)
        followFate(purpose, topCombatUnit(target), profile(unit).costClass.index());
    else
        followFate(purpose, unit);
    return rollDice(field().dice().count, side, purpose, unit);
}

std::optional<bool> State::check(SideId side, const Phrase &purpose, UnitId unit, int need, int modifier)
{
    followFate(purpose, unit);
    const std::optional<int> die = rollDice(1, side, purpose, unit);
    if (!die)
        return std::nullopt;
    const Roll roll{side, &purpose, *die, modifier, unit, need};
    report(roll);
    return roll.passes();
}

std::optional<int> State::draw(int count)
{
    if (waitsForChance())
        return std::nullopt;
    const int drawn = drawBelow(mCup.draws ? *mCup.draws : mCup.stream, count);
    tell(&BattleObserver::chanceFell, ChanceOutcome{ChanceOutcome::Kind::Drawn, drawn});
    return drawn;
}
} // namespace hexmuster
