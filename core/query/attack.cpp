#include "query/attack.h"
#include "compile/rulecompiler.h"

namespace hexmuster {
namespace {

/// From further off, a unit's range is asked for before any ground is compiled for it.
constexpr int nearby = 12;

Status checkTypes(const Battlefield &field, const Engagement &combat)
{
    for (const UnitList &party : {combat.attackers, combat.defenders}) {
        for (const UnitId unit : party) {
            if (!field.typeOf(unit))
                return Error{fill(Tr::tr("%1 has no known type."), field.nameOf(unit))};
        }
    }
    return Done{};
}

Result<AttackForm> formOfReading(const Procedure &procedure, const AttackReading &reading)
{
    const Battlefield &field = procedure.field();
    if (const Refusal *refused = std::get_if<Refusal>(&reading))
        return field.errorOf(*refused);
    const Engagement &combat = *std::get<std::unique_ptr<Engagement>>(reading);
    if (const Status known = checkTypes(field, combat); !known)
        return known.error();

    AttackForm form{procedure.formOf(combat)};
    const auto unitsOf = [&](const UnitList &party) {
        Units units;
        for (const UnitId unit : party)
            units.append(&field.unit(unit));
        return units;
    };
    form.lineup = {unitsOf(combat.attackers), unitsOf(combat.defenders), unitsOf(combat.outOfHarmsWay)};
    QStringList others;
    for (const HexId hex : combat.alsoAttacked)
        others.append(field.label(hex));
    if (!others.isEmpty())
        form.note =
            fill(Tr::tr("Unless a friend takes it on, %1 must be attacked too, and its defenders are counted."),
                 others.join(", "));
    for (const UnitId unit : combat.alsoAttacking)
        form.note += ' ' + fill(Tr::tr("%1 has no other enemy to attack, so it must join, and is counted."),
                                field.nameOf(unit));
    form.note = form.note.trimmed();
    return form;
}

bool bearsOnCombat(const ReadRow &row)
{
    constexpr RuleTopics ofCombat = (valueTopics & ~bitOf(CounterValue::Movement)) | bitOf(Word::Die) |
                                    bitOf(Word::Shift) | bitOf(Word::CountsAs) | bitOf(Word::Table) |
                                    bitOf(Deed::Attack) | bitOf(Deed::Fire) | bitOf(Deed::BeAttacked) |
                                    bitOf(Deed::BeFiredAt);
    return row.when == RuleTime::AfterCombat ||
           anyOf(row.effects, [](const ReadPhrase &effect) { return (effect.clause.topics & ofCombat) != 0; });
}

/// Names the rules that bear on a combat of these units under conditions that their counters do not tell.
QString rulesToCheck(const Battlefield &field, const OffMapAttack &attack)
{
    QStringList names;
    for (const ReadRow &row : field.ruleBook().rows) {
        const auto isNamed = [&](UnitId unit) {
            return row.units.contains(field.board().rowOf(field.unit(unit).rowId));
        };
        if (bearsOnCombat(row) && !needsOnlyCounters(row) &&
            (anyOf(attack.attackers, isNamed) || anyOf(attack.defenders, isNamed)))
            names.append(inQuotes(row.typed.rule));
    }
    names.removeDuplicates();
    return names.isEmpty() ? QString() : fill(uncountedRulesNote(), names.join(", "));
}

/// The engine's view of the ground round one target.
class AttackSite {
public:
    AttackSite(const Board &board, const QString &side, const QList<Hex> &from, Hex target, int turn)
    {
        HexRange window{target, target};
        for (const Hex hex : from)
            window = window.including(hex);
        mProcedure = board.game().procedure(
            Battlefield::ofWindow(board, window.grownBy(board.rules().attackMargin()), side));
        mState = mProcedure->newState();
        mState->imagineTurn(turn);
        mTarget = field().idOf(target);
    }

    const Battlefield &field() const { return mProcedure->field(); }
    Result<AttackForm> read(const Aid &aid, const UnitList &attackers) const
    {
        return readUnits(*mProcedure, *mState, aid, attackers, mTarget);
    }

    /// With each other unit of their hexes that can join in.
    Result<AttackForm> readWithStacks(const Aid &aid, const UnitList &leading) const
    {
        UnitList attackers = leading;
        Result<AttackForm> form = read(aid, attackers);
        for (const UnitId first : leading) {
            for (const UnitId other : mState->combatUnitsIn(mState->hexOf(first))) {
                if (!form || attackers.contains(other) || mState->sideOf(other) != mState->sideOf(first))
                    continue;
                attackers.append(other);
                if (Result<AttackForm> joined = read(aid, attackers))
                    form = joined;
                else
                    attackers.takeLast();
            }
        }
        return form;
    }

private:
    SharedProcedure mProcedure;
    std::unique_ptr<State> mState;
    HexId mTarget;
};

/// Refuses a unit that is not on the map, or is so far from the target that no ground need be compiled to tell.
Status checkInReach(const Board &board, const Unit &unit, Hex target)
{
    if (!board.isDeployed(unit) || !board.map().size().contains(*unit.hex) || !board.map().size().contains(target))
        return againstRules(fill(Tr::tr("%1 does not start on the map."), describe(unit)));
    const int distance = board.map().grid.distance(*unit.hex, target);
    // A special rule may lengthen a range.
    if (distance <= nearby || !board.scenario().specialRules.isEmpty())
        return Done{};
    const SharedProcedure counter = board.game().procedure(Battlefield::ofCounters(board, {&unit}));
    const int range = counter->newState()->rangeOf(UnitId(0));
    if (range <= 1)
        return againstRules(inWords(reasons::notAdjacent, {board.label(target), board.label(*unit.hex)}));
    if (range < distance)
        return againstRules(inWords(reasons::outOfRange, {asText(distance), asText(range)}));
    return Done{};
}

/// One of each kind of counter tells whether the others of that kind are too far off.
Units unitsInReach(const Board &board, const Units &units, Hex target)
{
    Units placed = units;
    placed.removeIf(
        [&](const Unit *unit) { return !board.isDeployed(*unit) || !board.map().size().contains(*unit->hex); });
    if (placed.isEmpty() || !board.map().size().contains(target))
        return {};
    if (!board.scenario().specialRules.isEmpty())
        return placed;
    const SharedProcedure counters = board.game().procedure(Battlefield::ofCounters(board, placed));
    const std::unique_ptr<State> state = counters->newState();
    placed.removeIf([&](const Unit *unit) {
        return board.map().grid.distance(*unit->hex, target) >
               qMax(nearby, state->rangeOf(counters->field().unitWithKey(unit->rowId)));
    });
    return placed;
}
} // namespace

Result<AidValues> ifOffered(const Aid &aid, const AidValues &values)
{
    for (const AidInput &input : aid.inputs) {
        const auto choice = std::ranges::find(input.choices, values.value(input.key), &AidChoice::value);
        if (choice != input.choices.end() && !choice->isOffered)
            return againstRules(fill(Tr::tr("%1 cannot take part."), choice->label));
    }
    return values;
}

QString uncountedRulesNote()
{
    return Tr::tr("Not counted here; check the special rule %1.");
}

QStringList combatRulesOf(const RuleBook &book, int unitRow)
{
    QStringList names;
    for (const ReadRow &row : book.rows) {
        if (bearsOnCombat(row) && std::ranges::binary_search(row.units, unitRow))
            names.append(inQuotes(row.typed.rule));
    }
    names.removeDuplicates();
    return names;
}

Result<AidAnswer> AttackForm::answer(const Aid &aid, const AidValues &values) const
{
    Result<AidAnswer> answer = aid.resolve(values);
    if (!answer)
        return answer;
    explain(*answer, aid.id);
    return answer;
}

QString AttackForm::explain(AidAnswer &answer, const QString &aidId) const
{
    answer.aside = (note + ' ' + answer.aside).trimmed();
    return (note + ' ' + nameExtraTerms(answer, aidId, *this)).trimmed();
}

Result<AttackForm> readUnits(const Procedure &procedure, const State &state, const Aid &aid,
                             const UnitList &attackers, HexId target)
{
    return formOfReading(procedure, state.attackBy(aid.attackKind.value_or(AttackKind::Close), attackers, target));
}

Result<Attack> readAttack(const Board &board, const Units &units, Hex target, int turn)
{
    const Units inReach = unitsInReach(board, units, target);
    if (inReach.isEmpty())
        return checkInReach(board, *units.first(), target).error();
    QList<Hex> hexes;
    for (const Unit *unit : inReach)
        hexes.append(*unit->hex);
    const AttackSite site(board, inReach.first()->side, hexes, target, turn);
    const Battlefield &field = site.field();
    const auto aidOf = [&](const Unit *unit) -> const Aid & {
        return *std::ranges::find(field.aids(), board.rules().attackAid(*unit), &Aid::id);
    };

    Units able = inReach;
    able.removeIf([&](const Unit *unit) {
        return !sameName(unit->side, inReach.first()->side) ||
               !site.read(aidOf(unit), {field.unitWithKey(unit->rowId)});
    });
    const Aid &aid = aidOf((able + inReach).first());
    UnitList leading;
    QSet<Hex> posts;
    for (const Unit *unit : able.isEmpty() ? inReach.first(1) : able) {
        if (&aidOf(unit) == &aid && !posts.contains(*unit->hex)) {
            posts.insert(*unit->hex);
            leading.append(field.unitWithKey(unit->rowId));
        }
    }

    const Result<AttackForm> form = site.readWithStacks(aid, leading);
    Result<AidAnswer> answer = form ? aid.resolve(form->link.values) : form.error();
    if (!answer)
        return answer.error();
    const QString note = form->explain(*answer, aid.id);
    return Attack{{aid.title, aid.id, form->link.values}, *answer, note};
}

Result<AttackForm> readHexes(const Board &board, const Aid &aid, const QList<Hex> &from, Hex to, int turn)
{
    if (!aid.attackKind)
        return Error{fill(Tr::tr("%1 is not an attack, so it takes no from and to."), aid.id)};
    for (const Hex hex : from + QList{to}) {
        if (!board.map().size().contains(hex))
            return Error{fill(Tr::tr("%1 is off the map."), board.label(hex))};
    }

    QList<Units> stacks;
    for (const Hex hex : from) {
        Units &stack = stacks.emplaceBack(board.stackAt(hex));
        stack.removeIf([&](const Unit *unit) { return board.rules().isLeader(*unit); });
        if (stack.isEmpty())
            return againstRules(fill(Tr::tr("%1 holds no combat unit."), board.label(hex)));
        if (from.count(hex) > 1)
            return Error{fill(Tr::tr("%1 is given twice."), board.label(hex))};
        if (!sameName(stack.first()->side, stacks.first().first()->side))
            return againstRules(Tr::tr("The attackers must be of one side."));
        // So that the reason for a refusal is that of a unit which the aid is for.
        std::ranges::stable_partition(stack,
                                      [&](const Unit *unit) { return board.rules().attackAid(*unit) == aid.id; });
        if (unitsInReach(board, stack, to).isEmpty())
            return checkInReach(board, *stack.first(), to).error();
    }

    const AttackSite site(board, stacks.first().first()->side, from, to, turn);
    UnitList leading;
    for (const Units &stack : std::as_const(stacks)) {
        const auto idOf = [&](const Unit *unit) { return site.field().unitWithKey(unit->rowId); };
        const auto able =
            std::ranges::find_if(stack, [&](const Unit *unit) { return bool(site.read(aid, {idOf(unit)})); });
        leading.append(idOf(able == stack.end() ? stack.first() : *able));
    }
    return site.readWithStacks(aid, leading);
}

Result<AttackForm> readCounters(const Board &board, const Aid &aid, const Lineup &lineup, int turn)
{
    if (!aid.attackKind)
        return AttackForm{{{{}, aid.id, aid.readUnits(lineup)}}};
    const SharedProcedure procedure =
        board.game().procedure(Battlefield::ofCounters(board, lineup.first + lineup.second));
    OffMapAttack attack{.attackersShareHex = allOf(lineup.first, [&](const Unit *unit) {
                            return unit->hex == lineup.first.first()->hex;
                        })};
    for (const Unit *unit : lineup.first)
        attack.attackers.append(procedure->field().unitWithKey(unit->rowId));
    for (const Unit *unit : lineup.second)
        attack.defenders.append(procedure->field().unitWithKey(unit->rowId));
    const std::unique_ptr<State> state = procedure->newState();
    state->imagineTurn(turn);
    Result<AttackForm> form = formOfReading(*procedure, state->attackOffMap(*aid.attackKind, attack));
    if (form) {
        // The engine's units go with its field.
        form->lineup = lineup;
        form->note = rulesToCheck(procedure->field(), attack);
    }
    return form;
}
} // namespace hexmuster
