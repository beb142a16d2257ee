// What the standing effects of special rules come to for one unit, or in one combat.
#include "engine/play/situation.h"

#include <climits>
#include <numeric>

namespace hexmuster {
namespace {
constexpr std::int64_t largestValue = 99'999 * partsOfValue;
}

RuleReader::RuleReader(const Situation &situation, ReaderMemory &memory)
    : mNow(situation), mField(situation.field()), mRules(mField.specialRules()),
      mRecord(situation.position().rules), mMemory(memory)
{
}

bool RuleReader::isInForce(const RuleRow &row, int group) const
{
    const RuleProgress &progress = mRecord.of(row, group);
    if (progress.isOver)
        return false;
    if (row.when != RuleTime::Always)
        return progress.isOn;
    return allHold(row, row.conditions, group,
                   mRecord.rules[row.rule.index()].isSetOff ? Which::OnUnits : Which::All);
}

template <class Visit>
void RuleReader::forEachEffect(UnitId unit, RuleTopics topics, Visit visit) const
{
    if (!mNow.isRuled(unit, topics))
        return;
    const auto bearsOnIt = [topics](const RuleClause &effect) { return (effect.topics & topics) != 0; };
    for (const StandingRow &standing : mRules.standingRows[unit]) {
        if ((standing.topics & topics) == 0 || (standing.marks & ~mNow.piece(unit).marks) != 0)
            continue;
        const RuleRow &row = mRules.rows[standing.id];
        if ((!standing.turns.contains(mNow.turn()) && !mRecord.rules[row.rule.index()].isSetOff) ||
            !isInForce(row, row.groupOf[unit]))
            continue;
        for (const RuleClause &effect : row.effects) {
            if (bearsOnIt(effect))
                visit(row, effect, row.groupOf[unit]);
        }
    }
}

void RuleReader::noteMattered(RuleId rule) const
{
    if (!mMemory.isPlaying || !rule)
        return;
    mMemory.mattered.resize(mRules.ruleCount);
    mMemory.mattered[rule.index()] = true;
}

/// Rows act from the top, each on what the one before has left.
std::int64_t RuleReader::valueOf(UnitId unit, CounterValue value, int printed) const
{
    std::int64_t parts = printed * partsOfValue;
    const std::int64_t least = value == CounterValue::CommandModifier ? -largestValue : 0;
    forEachEffect(unit, bitOf(value), [&](const RuleRow &row, const RuleClause &effect, int group) {
        const std::int64_t before = parts;
        if (effect.word == Word::ValueIs)
            parts = partsOfValue * (effect.isRolled ? mRecord.of(row, group).rolled : effect.number);
        else if (effect.word == Word::ValuePlus)
            parts += partsOfValue * effect.number;
        else
            parts = parts * effect.number / effect.divisor;
        parts = std::clamp(parts, least, largestValue);
        if (parts != before)
            noteMattered(row.rule);
    });
    return parts;
}

RuleId RuleReader::ruleOn(UnitId unit, RuleTopics topic) const
{
    RuleId first;
    forEachEffect(unit, topic, [&](const RuleRow &row, const RuleClause &, int) {
        first = first ? first : row.rule;
        noteMattered(row.rule);
    });
    return first;
}

std::optional<int> RuleReader::numberOn(UnitId unit, Word word) const
{
    std::optional<int> number;
    forEachEffect(unit, bitOf(word), [&](const RuleRow &row, const RuleClause &effect, int) {
        number = effect.number;
        noteMattered(row.rule);
    });
    return number;
}

RuleId RuleReader::barToStep(UnitId unit, HexId from, HexId to) const
{
    RuleId bar;
    const SideId side = mNow.sideOf(unit);
    const auto isBarredBy = [&](const RuleClause &effect) {
        const auto isInside = [&](HexId hex) { return contains(effect.region, hex, side, unit); };
        if (effect.word == Word::MayNotLeave)
            return isInside(from) && !isInside(to);
        if (mField.region(effect.region).borders.empty())
            return isInside(to) && !isInside(from);
        return isInside(from) && anyOf(bordersOf(effect.region, unit), [&](Border border) {
                   const HexId beyond = mField.next(border.hex, border.side);
                   return (border.hex == from && beyond == to) || (border.hex == to && beyond == from);
               });
    };
    // The place is asked first, since a search asks about many hexes that no rule names.
    for (const StandingRow &standing : mRules.standingRows[unit]) {
        if ((standing.topics & confiningTopics) == 0)
            continue;
        const RuleRow &row = mRules.rows[standing.id];
        for (const RuleClause &effect : row.effects) {
            if (!bar && (effect.word == Word::MayNotEnter || effect.word == Word::MayNotLeave) &&
                isBarredBy(effect) && isInForce(row, row.groupOf[unit]))
                bar = row.rule;
        }
    }
    noteMattered(bar);
    return bar;
}

int RuleReader::detourOfRetreat(UnitId unit, HexId hex) const
{
    int distance = 0;
    forEachEffect(unit, bitOf(Word::RetreatsToward), [&](const RuleRow &row, const RuleClause &effect, int) {
        distance = INT_MAX;
        for (const HexId goal : hexesOf(effect.region, mNow.sideOf(unit), unit))
            distance = std::min(distance, mField.distance(hex, goal));
        noteMattered(row.rule);
    });
    return distance;
}

std::optional<std::uint32_t> RuleReader::rowsBeforeCombat(UnitId unit, RuleTopics topics) const
{
    const auto asksPlace = [](const RuleClause &condition) { return isPlaceCondition(condition.word); };
    std::uint32_t rows = 0;
    std::uint32_t bit = 1;
    for (const StandingRow &standing : mRules.standingRows[unit]) {
        if ((standing.topics & topics) == 0)
            continue;
        const RuleRow &row = mRules.rows[standing.id];
        const int group = row.groupOf[unit];
        if (bit == 0 || mRecord.rules[row.rule.index()].isSetOff)
            return std::nullopt;
        const bool isAlways = row.when == RuleTime::Always;
        if (isAlways ? standing.turns.contains(mNow.turn()) && (standing.marks & ~mNow.piece(unit).marks) == 0 &&
                           !mRecord.of(row, group).isOver &&
                           (standing.isPlain || allHold(row, row.conditions, group, Which::BeforeCombat))
                     : isInForce(row, group)) {
            if (!standing.isPlain &&
                ((isAlways && anyOf(row.conditions, asksPlace)) ||
                 anyOf(row.effects, [](const RuleClause &effect) { return effect.isRolled; })))
                return std::nullopt;
            rows |= bit;
        }
        bit <<= 1;
    }
    return rows;
}

/// A row counts once, however many of its units fight.
RuleTerms RuleReader::termsOfCombat(RuleTopics topics) const
{
    RuleTerms terms;
    if (!mMemory.scene)
        return terms;
    SmallList<const RuleClause *, 8> counted;
    const auto count = [&](const RuleRow &row, const RuleClause &effect, int) {
        if (counted.contains(&effect))
            return;
        counted.append(&effect);
        if (effect.word == Word::CountsAs) {
            terms.append({row.rule, RuleTerm::Kind::CountsAs, effect.number, effect.result});
        } else if (effect.word == Word::Table) {
            terms.append({row.rule, RuleTerm::Kind::Table, effect.number});
            noteMattered(row.rule);
        } else if (effect.word == Word::Die || effect.word == Word::Shift) {
            terms.append(
                {row.rule, effect.word == Word::Die ? RuleTerm::Kind::Die : RuleTerm::Kind::Shift, effect.number});
            noteMattered(row.rule);
        } else if (!anyOf(terms, [&](const RuleTerm &term) { return term.rule == row.rule; })) {
            terms.append({row.rule, RuleTerm::Kind::Value});
        }
    };
    for (const Stances *party : {&mMemory.scene->attackers, &mMemory.scene->defenders}) {
        for (const Stance &stance : *party)
            forEachEffect(stance.unit, topics, count);
    }
    return terms;
}

WholeStrengths wholeRatio(std::int64_t attack, std::int64_t defense)
{
    // The aids take no more, and by then a fraction no longer tells.
    constexpr int largest = 999;
    std::int64_t part = partsOfValue;
    if (attack % part != 0 || defense % part != 0)
        part = std::gcd(std::gcd(attack, defense), partsOfValue);
    if (std::max(attack, defense) > largest * part)
        part = partsOfValue;
    return {int(attack / part), int(defense / part), int(partsOfValue / part)};
}

WholeStrengths wholeDifference(std::int64_t attack, std::int64_t defense)
{
    const bool borrows = attack % partsOfValue < defense % partsOfValue;
    return {int(attack / partsOfValue), int(defense / partsOfValue) + int(borrows)};
}
} // namespace hexmuster
