#include "battle/battle.h"

namespace hexmuster {
namespace {
constexpr Phrase takenBack{"undo", translatable("Tr", "A roll or a draw was taken back.")};
} // namespace

Battle::Battle(SharedProcedure procedure, std::shared_ptr<const BattleRecord::Start> start)
    : mProcedure(std::move(procedure)), mState(mProcedure->newState()), mRecord{std::move(start)},
      mEvents(mRecord.start->events)
{
    cup().stream = streamOf(mRecord.start->seed);
}

Battle::Battle(SharedProcedure procedure, quint64 seed, const DiceCup &cup)
    : Battle(std::move(procedure), std::make_shared<const BattleRecord::Start>(BattleRecord::Start{seed}))
{
    mState->cup().typed = cup.typed;
    mState->cup().asksPlayers = cup.asksPlayers;
    std::ignore = perform({Action::Kind::GoOn});
}

Battle::Battle(const Battle &other)
    : mProcedure(other.mProcedure), mState(other.mState->clone()), mRecord(other.mRecord), mEvents(other.mEvents),
      mSeats(other.mSeats), mIsFromFile(other.mIsFromFile)
{
}

Battle::Battle(Battle &&) noexcept = default;
Battle &Battle::operator=(const Battle &other)
{
    return *this = Battle(other);
}
Battle &Battle::operator=(Battle &&) noexcept = default;
Battle::~Battle() = default;

Result<Battle> Battle::replay(SharedProcedure procedure, const BattleRecord &record, const Watch &watch)
{
    Battle battle(std::move(procedure), record.start);
    if (const std::optional<Snapshot> &snapshot = record.start->snapshot) {
        if (const std::optional<std::string> fault = restore(*battle.mState, *snapshot))
            return Error{fill(Tr::tr("No battle of this scenario can have the position's %1."),
                              QString::fromStdString(*fault))};
    }
    if (record.actions.isEmpty() || record.actions.first().kind != Action::Kind::GoOn)
        return Error{Tr::tr("The record does not begin with the start of the battle.")};

    for (const Action &action : record.actions) {
        if (watch)
            watch(battle, action);
        const qsizetype number = battle.mRecord.actions.size() + 1;
        fillCupFor(action, battle.cup());
        if (!battle.perform(action))
            return Error{fill(Tr::tr("Entry %1 of the record is against the rules."), number)};
        if (battle.mRecord.actions.last().chance != action.chance || battle.cup().impossibleFace)
            return Error{fill(Tr::tr("The dice of entry %1 of the record are not those that fell."), number)};
    }
    return battle;
}

Result<Battle> Battle::resume(SharedProcedure procedure, const BattleRecord::Start &start, bool asksForDice)
{
    Battle battle(std::move(procedure), std::make_shared<const BattleRecord::Start>(start));
    if (const std::optional<std::string> fault = restore(*battle.mState, start.snapshot.value_or(Snapshot())))
        return Error{fill(Tr::tr("No battle of this scenario can have the position's %1."),
                          QString::fromStdString(*fault))};
    battle.cup().asksPlayers = asksForDice;
    std::ignore = battle.perform({Action::Kind::GoOn});
    return battle;
}

Status Battle::perform(Action action)
{
    LogWriter log(*mProcedure, *mState, mEvents);
    ChanceKeeper chance;
    const Observers observers{&log, &chance};
    switch (action.kind) {
    case Action::Kind::GoOn:
        mState->proceed({}, observers);
        break;
    case Action::Kind::Choice: {
        const std::optional<Choice> choice = action.choiceIn(decision());
        if (!choice)
            return againstRules({});
        mState->proceed(choice, observers);
        break;
    }
    case Action::Kind::Ruling: {
        const qsizetype before = mEvents.size();
        if (const std::optional<Refusal> refused = mState->rule(action.ruling, observers))
            return field().errorOf(*refused);
        for (qsizetype i = before; i < mEvents.size(); ++i)
            mEvents[i].isUmpires = true;
        mState->proceed({}, observers);
        break;
    }
    case Action::Kind::TakenBack:
        log.noted({&takenBack});
        break;
    }
    action.asksForDice = asksForDice();
    action.chance = std::move(chance.outcomes);
    mRecord.actions.append(action);
    return Done{};
}

bool Battle::isUntouched() const
{
    const auto isOfPlayers = [](const Action &action) {
        return action.kind == Action::Kind::Choice || action.kind == Action::Kind::Ruling;
    };
    return mRecord.start->isUntouched && !anyOf(mRecord.actions, isOfPlayers);
}

void Battle::setAsksForDice(bool asks)
{
    cup().asksPlayers = asks;
    if (!asks && decision().purpose)
        std::ignore = perform({Action::Kind::GoOn});
}

void Battle::apply(const Choice &choice)
{
    [[maybe_unused]] const Status done = perform(Action::of(choice));
    Q_ASSERT(done);
}

Status Battle::rule(const Ruling &ruling)
{
    return perform({.kind = Action::Kind::Ruling, .ruling = ruling});
}

void Battle::markTakenBack()
{
    if (!wasTakenBack())
        std::ignore = perform({Action::Kind::TakenBack});
}

void Battle::become(const BattleRecord &record)
{
    Result<Battle> other = replay(mProcedure, record);
    Q_ASSERT(other);
    other->cup().asksPlayers = asksForDice();
    mState = std::move(other->mState);
    mRecord = other->mRecord;
    mEvents = other->mEvents;
}

std::optional<CombatForm> Battle::preview(const Choice &choice) const
{
    const std::unique_ptr<Engagement> combat = mState->preview(choice);
    return combat ? std::optional(mProcedure->formOf(*combat)) : std::nullopt;
}

Player Battle::computer(Skill skill) const
{
    return mProcedure->player(skill, *mState, state().cup().stream + quint64(mEvents.size()));
}

Position positionAfter(const Battlefield &field, const Events &events, qsizetype count)
{
    Situation then(field);
    const QList<UnitStatus> &statuses = field.rules().statuses();
    for (const Event &event : std::span(events).first(count)) {
        then.position().turn = event.turn;
        Piece &piece = then.position().pieces[event.unit];
        if (event.kind == EventKind::Move) {
            then.carry(event.unit, event.path);
            piece.facing = event.facing;
        }
        if (const std::optional<GroundChange> change = groundChangeOf(field, event))
            then.position().rules.ground.push_back(*change);
        if (const MarkId mark(event.kind == EventKind::Note
                                  ? field.ruleBook().marks.mid(0, mostMarks).indexOf(event.result)
                                  : -1);
            mark && (event.what == "mark" || event.what == "unmark"))
            piece.toggle(mark);
        if (event.kind != EventKind::Status)
            continue;
        if (const auto status = std::ranges::find(statuses, event.what, &UnitStatus::id); status != statuses.end())
            piece.status = StatusId(status - statuses.begin());
        else if (event.what == "withdrawn")
            then.takeOff(event.unit, Where::Withdrawn);
        else
            then.takeOff(event.unit, event.what == "left" ? Where::Left : Where::Eliminated);
    }
    return then.position();
}

void applyGround(const Battlefield &field, const Position &position, Scenario &scenario)
{
    if (position.rules.ground.empty())
        return;
    const std::shared_ptr<const Field> changed = field.changedBy(position.rules.ground);
    const Landscape &land = changed->land();
    for (const GroundChange &change : position.rules.ground) {
        const Hex hex = field.hexAt(change.hex);
        if (!change.side) {
            Ground ground = scenario.map.ground(hex);
            ground.terrain = field.rules().terrain(land.terrainAt(change.hex)).name;
            scenario.map.setGround(hex, ground);
            continue;
        }
        const Hexside here{hex, *change.side};
        const Hexside beyond{scenario.map.grid.neighbour(hex, *change.side), change.side->opposite()};
        for (QList<Feature> *features : {&scenario.hexsides, &scenario.paths})
            features->removeIf(
                [&](const Feature &feature) { return feature.hexside() == here || feature.hexside() == beyond; });
        for (const Landscape::Feature &feature : land.featuresOf(change.hex)) {
            if (const Terrain &terrain = field.rules().terrain(feature.terrain); feature.side == change.side)
                (terrain.kind == TerrainKind::Path ? scenario.paths : scenario.hexsides)
                    .append({hex, feature.side, terrain.name});
        }
    }
}

Unit unitAt(const Battlefield &field, Unit unit, const Piece &piece)
{
    unit.hex = field.hexAt(piece.hex);
    unit.turn.reset();
    unit.cells.remove("arrives_on");
    unit.cells.remove("enters");
    if (field.hasFacing() && !field.rules().isLeader(unit))
        unit.facing = piece.facing;
    if (piece.status != faceUp || !unit.status.isEmpty())
        unit.status = statusOf(field, piece);
    return unit;
}

Scenario scenarioAt(const Battlefield &field, const Position &position)
{
    Scenario scenario = field.board().scenario();
    scenario.units.clear();
    for (Formation &formation : scenario.formations)
        formation.cells.remove("turn");
    applyGround(field, position, scenario);
    for (const UnitId top : field.units()) {
        const Piece &piece = position.pieces[top];
        if (!piece.isOnMap() || position.hexes[piece.hex].top != top)
            continue;
        for (const UnitId member : position.stack(piece.hex).reversed())
            scenario.units.append(unitAt(field, field.unit(member), position.pieces[member]));
    }
    return scenario;
}
} // namespace hexmuster
