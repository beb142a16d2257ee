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
    cup().isByFile = cup().isDry = mRecord.start->isByFile;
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
      mSeats(other.mSeats), mAttachments(other.mAttachments), mFirstNews(other.mFirstNews),
      mIsFromFile(other.mIsFromFile)
{
}

Battle::Battle(Battle &&) noexcept = default;
Battle &Battle::operator=(const Battle &other)
{
    return *this = Battle(other);
}
Battle &Battle::operator=(Battle &&) noexcept = default;
Battle::~Battle() = default;

Battle Battle::byFile(SharedProcedure procedure)
{
    Battle battle(std::move(procedure),
                  std::make_shared<const BattleRecord::Start>(BattleRecord::Start{.isByFile = true}));
    std::ignore = battle.perform({Action::Kind::GoOn});
    return battle;
}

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

std::optional<Choice> Battle::choiceOf(const Action &action) const
{
    if (decision().question == &questions::awaitedSecrets && action.verb == verbs::show.id)
        return Choice{&verbs::show};
    if (mRecord.start->isByFile && !isOver() && decision().question->isSecret && action.verb == verbs::hidden.id)
        return Choice{&verbs::hidden};
    return action.choiceIn(decision());
}

Status Battle::perform(Action action)
{
    LogWriter log(*mProcedure, *mState, mEvents);
    ChanceKeeper chance;
    const Observers observers{&log, &chance};
    switch (action.kind) {
    case Action::Kind::GoOn:
        if (action.stream && decision().question != &questions::awaitedChance)
            return againstRules({});
        cup().stream = action.stream.value_or(cup().stream);
        cup().isDry = cup().isDry && !action.stream;
        mState->proceed({}, observers);
        break;
    case Action::Kind::Choice: {
        const std::optional<Choice> choice = choiceOf(action);
        if (!choice)
            return againstRules({});
        const Question &asked = *decision().question;
        if (action.maker == Action::Maker::Player &&
            (asked.is(questions::mover) || (asked.isOpen && !choice->declines())))
            mFirstNews[decision().side] = mEvents.size();
        // Both players know the stream by now, so none of it may follow a choice that was free.
        cup().isDry = cup().isDry || (cup().isByFile && action.maker != Action::Maker::Seal);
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
        return (action.kind == Action::Kind::Choice && action.maker == Action::Maker::Player) ||
               action.kind == Action::Kind::Ruling;
    };
    const bool hasSentFiles = post() && post()->parties[post()->host].files > 0;
    return mRecord.start->isUntouched && !hasSentFiles && !anyOf(mRecord.actions, isOfPlayers);
}

void Battle::setAsksForDice(bool asks)
{
    cup().asksPlayers = asks;
    if (!asks && decision().purpose)
        std::ignore = perform({Action::Kind::GoOn});
}

void Battle::apply(const Choice &choice, Action::Maker maker)
{
    [[maybe_unused]] const Status done = perform(Action::of(choice, maker));
    Q_ASSERT(done);
}

void Battle::fillCup(quint64 stream)
{
    [[maybe_unused]] const Status done = perform({.stream = stream});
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
    [[maybe_unused]] const Status done = revise(record);
    Q_ASSERT(done);
}

Status Battle::revise(const BattleRecord &record)
{
    Result<Battle> other = replay(mProcedure, record);
    if (!other)
        return other.error();
    other->cup().asksPlayers = asksForDice();
    mState = std::move(other->mState);
    mRecord = other->mRecord;
    mEvents = other->mEvents;
    mFirstNews = other->mFirstNews;
    return Done{};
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

void actOut(const Battlefield &field, const Event &event, Situation &then)
{
    then.position().turn = event.turn;
    Piece &piece = then.position().pieces[event.unit];
    if (event.kind == EventKind::Move) {
        then.carry(event.unit, event.path);
        piece.facing = event.facing;
    }
    if (const std::optional<GroundChange> change = groundChangeOf(field, event))
        then.position().rules.ground.push_back(*change);
    if (event.kind == EventKind::Note && (event.what == "mark" || event.what == "unmark")) {
        if (const MarkId mark(field.ruleBook().marks.mid(0, mostMarks).indexOf(event.result)); mark)
            piece.toggle(mark);
    }
    if (event.kind != EventKind::Status)
        return;
    const QList<UnitStatus> &statuses = field.rules().statuses();
    if (const auto status = std::ranges::find(statuses, event.what, &UnitStatus::id); status != statuses.end())
        piece.status = StatusId(status - statuses.begin());
    else if (event.what == "withdrawn")
        then.takeOff(event.unit, Where::Withdrawn);
    else
        then.takeOff(event.unit, event.what == "left" ? Where::Left : Where::Eliminated);
}

Position positionAfter(const Battlefield &field, const Events &events, qsizetype count)
{
    Situation then(field);
    for (const Event &event : std::span(events).first(count))
        actOut(field, event, then);
    return then.position();
}

void applyGround(const Battlefield &field, const std::vector<GroundChange> &changes, Scenario &scenario)
{
    if (changes.empty())
        return;
    const std::shared_ptr<const Field> changed = field.changedBy(changes);
    const Landscape &land = changed->land();
    for (const GroundChange &change : changes) {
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
    applyGround(field, position.rules.ground, scenario);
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
