// What an event does to units and to the battle, and how a unit is put on the map.
#include "engine/play/ways.h"
#include "engine/special/runner.h"

namespace hexmuster {
namespace {

constexpr Phrase scoreNote{"score", translatable("Tr", "Points for %2: %3.")};
constexpr Phrase noRoomNote{"no-room", translatable("Tr", "%1 finds no room, and stays off the map.")};

int boundedSum(int one, int other)
{
    constexpr int largest = 99'999'999;
    return std::clamp(one + other, -largest, largest);
}
} // namespace

/// One effect at a time, since a retreat or an arrival has to be asked about.
void RuleRunner::perform(const special::CarryOut &step)
{
    const RuleRow &row = mRules.rows[step.row];
    if (step.effect >= int(row.effects.size())) {
        // If it has undone its own conditions, another rule may set it off anew.
        if (row.when == RuleTime::AtOnce)
            isDue(row, step.group);
        return;
    }
    const RuleClause &effect = row.effects[step.effect];
    if (!isUnitEffect(effect.word)) {
        affectBattle(row, effect, step.group);
    } else {
        for (const UnitId unit : row.groups[step.group])
            affect(row, effect, unit);
    }
    mState.noteChange();
    mState.thenSpecial(special::CarryOut{step.row, step.group, step.effect + 1});
}

void RuleRunner::affect(const RuleRow &row, const RuleClause &effect, UnitId unit)
{
    const Piece &piece = mState.piece(unit);
    const bool hasStatus = piece.where < Where::Withdrawn && !mState.isLeader(unit);
    switch (effect.word) {
    case Word::Mark:
    case Word::Unmark:
        mState.setMark(unit, effect.mark, effect.word == Word::Mark);
        break;
    case Word::Remove:
    case Word::Eliminate:
        if (piece.where < Where::Eliminated)
            mState.remove(unit, effect.word == Word::Remove ? Where::Left : Where::Eliminated);
        break;
    case Word::Becomes:
        if (hasStatus)
            mState.impose(unit, effect.status);
        break;
    case Word::Restore:
        if (hasStatus && mState.isFlipped(unit))
            mState.impose(unit, mState.field().areStatusesSteps() ? StatusId(piece.status.index() - 1) : faceUp);
        break;
    case Word::Retreat:
        mState.thenSpecial(special::Retreat{unit, effect.number});
        break;
    case Word::Arrive:
        if (concerns(row, unit))
            mState.thenSpecial(special::Arrive{unit, effect.region});
        break;
    default:
        break;
    }
}

void RuleRunner::affectBattle(const RuleRow &row, const RuleClause &effect, int group)
{
    const SideId side = mState.special().sideFor(row, group);
    switch (effect.word) {
    case Word::GroundBecomes:
        return changeGround(row, effect, group);
    case Word::Add:
    case Word::Score:
        return add(effect.tally, side, effect.number);
    case Word::Win:
    case Word::Draw:
        return mState.finish(
            {.winner = effect.word == Word::Win ? side : none, .reason = Verdict::Reason::Rule, .rule = row.rule});
    default:
        return mState.finish(VictoryJudge(mState, VictoryJudge::Time::Final).verdict().value_or(Verdict()));
    }
}

/// No tally is the side's score.
void RuleRunner::add(TallyId id, SideId side, int amount)
{
    const RuleTally &tally = mRules.tallies[id];
    if (!id || tally.kind == RuleTally::Kind::Score) {
        const SideId scorer = tally.side ? tally.side : side;
        if (!scorer)
            return;
        int &points = mRecord.points.at(scorer.index());
        points = boundedSum(points, amount);
        return mState.note(scoreNote, scorer, none, amount);
    }
    // A whole side's losses count towards its panic, and in the victory conditions.
    int &count = tally.kind == RuleTally::Kind::UnitsLost && tally.side ? mRecord.losses.at(tally.side.index())
                                                                        : mRecord.tallies[id.index()];
    count = boundedSum(count, amount);
    mState.tell(&BattleObserver::tallied, id, amount);
}

void RuleRunner::changeGround(const RuleRow &row, const RuleClause &effect, int group)
{
    const RuleReader reader = mState.special();
    const Region &region = mState.field().region(effect.region);
    UnitList witnesses{none};
    if (region.isHere)
        witnesses = unitsAmong(row.groups[group], [&](UnitId unit) { return bool(mState.hexOf(unit)); });
    std::vector<GroundChange> changes;
    for (const UnitId unit : witnesses) {
        for (const Border border : reader.bordersOf(effect.region, unit))
            changes.push_back({border.hex, border.side, effect.terrain});
        if (!region.borders.empty() ||
            mState.field().land().chart().terrain[effect.terrain].kind != TerrainKind::Hex)
            continue;
        for (const HexId hex : reader.hexesOf(effect.region, reader.sideFor(row, group), unit))
            changes.push_back({hex, std::nullopt, effect.terrain});
    }
    std::erase_if(changes, [&](const GroundChange &change) { return mState.field().land().hasAlready(change); });
    if (changes.empty())
        return;
    mRecord.ground.insert(mRecord.ground.end(), changes.begin(), changes.end());
    mState.followGround();
    for (const GroundChange &change : changes)
        mState.tell(&BattleObserver::groundChanged, change);
}

/// It goes as far as it can, each hex further from the nearest enemy and outside the enemy's zones.
void RuleRunner::perform(const special::Retreat &step)
{
    const UnitId unit = step.unit;
    if (!mState.isOnMap(unit))
        return;
    const Field &field = mState.field();
    const SideId side = mState.sideOf(unit);
    const std::optional<Choice> choice = mState.ask(side, questions::ruleRetreat, unit, mState.hexOf(unit), [&] {
        const UnitList enemies = mState.enemiesWithin(side, mState.hexOf(unit), INT_MAX);
        const HexId threat = mState.hexOf(bestOf(
            enemies, [&](UnitId enemy) { return -field.distance(mState.hexOf(unit), mState.hexOf(enemy)); }));
        const HexId origin = threat ? threat : mState.hexOf(unit);
        const auto isInZone = [&](HexId hex) {
            return anyOf(enemies, [&](UnitId enemy) {
                const std::optional<Direction> way = field.hexsideBetween(mState.hexOf(enemy), hex);
                return way && mState.controls(enemy, *way);
            });
        };
        const auto passage = [&](const Leg &leg, Direction way, HexId next) {
            const bool isAway = field.distance(next, origin) > field.distance(leg.hex, origin);
            return isAway && field.canCross(unit, leg.hex, way) && !isInZone(next) ? Passage{.cost = 1}
                                                                                   : Passage();
        };
        mState.explore(unit, step.hexes, WayKind::Retreat, passage);
        mState.offerWays(unit, 0);
        Decision &offers = mState.offers();
        offers.keepBest([&](const Choice &way) { return offers.leg(way.route).spent; });
        mState.keepRetreatsInLine(unit);
    });
    if (!choice || !choice->route)
        return;
    const HexId from = mState.hexOf(unit);
    const HexList path = mState.decision().path(choice->route);
    mState.travelPastLeaders(unit, MoveKind::Retreat, path);
    if (mState.losesLoneLeaders())
        mState.escort(unit, from, MoveKind::Retreat, path);
    mState.settle(unit, MoveKind::Retreat);
}

HexList RuleRunner::roomFor(UnitId unit, RegionId region) const
{
    const SideId side = mState.sideOf(unit);
    HexList hexes = mState.special().hexesOf(region, side, unit);
    hexes.removeIf([&](HexId hex) {
        const UnitId top = mState.position().hexes[hex].top;
        return (top && (mState.sideOf(top) != side || !mState.fits(unit, hex))) ||
               !mState.field().land().entryCost(mState.profile(unit).costClass, hex) ||
               mState.barToStep(unit, none, hex);
    });
    return hexes;
}

void RuleRunner::place(UnitId unit, RegionId region, const Question &question)
{
    if (mState.isOnMap(unit) || !region)
        return;
    const std::optional<Choice> choice = mState.ask(mState.sideOf(unit), question, unit, none, [&] {
        for (const HexId hex : roomFor(unit, region))
            mState.offers().offer(verbs::to, hex);
    });
    if (!choice)
        return;
    if (!choice->hex)
        return mState.note(noRoomNote, mState.sideOf(unit), unit);
    const Piece before = mState.piece(unit);
    mState.travel(unit, MoveKind::Place, {choice->hex});
    if (before.where == Where::Eliminated || before.isWithdrawn())
        mState.returnWith(unit, mState.lastStepOf(unit));
    mState.settle(unit, MoveKind::Place);
}

void RuleRunner::perform(const special::Arrive &step)
{
    place(step.unit, step.region, questions::arrival);
}

void RuleRunner::perform(const special::SetUp &step)
{
    place(step.unit, mState.profile(step.unit).setsUp, questions::setUp);
}
} // namespace hexmuster
