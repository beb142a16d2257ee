#include "battle/battle.h"

namespace hexmuster {
namespace {
/// The steps that all games share.
enum SharedStep { BeginTurn, Arrive, EndTurn };

constexpr Phrase takenBack{"undo", QT_TRANSLATE_NOOP("Tr", "A roll or a draw was taken back.")};

void beginTurn(Moment &now)
{
    ++now.at.turn;
    now.at.phase = 0;
    now.record(EventKind::Turn);
    now.then({{Procedure::firstStep}, {EndTurn}});
    for (int unit = now.field.unitCount() - 1; unit >= 0; --unit) {
        const Profile &profile = now.profile(unit);
        Piece &piece = now.piece(unit);
        if (profile.isPlaced && profile.leaves && *profile.leaves <= now.at.turn &&
            piece.where < Where::Eliminated)
            now.remove(unit, Where::Left);
        if (piece.where != Where::Waiting || !profile.isPlaced || profile.unit->turn > now.at.turn)
            continue;
        if (profile.arrivesOn)
            now.then({{Arrive, unit}});
        else
            piece.where = Where::Due;
    }
}

void endTurn(Moment &now)
{
    if (now.run.witness)
        now.run.witness->turnEnded(now.at);
    if (const std::optional<Verdict> verdict =
            now.procedure.judge().verdict(now.at, now.at.turn >= now.field.turns()))
        now.finish(*verdict);
    else
        now.then({{BeginTurn}});
}

void performShared(Moment &now, const Frame &frame)
{
    if (frame.step == BeginTurn) {
        beginTurn(now);
    } else if (frame.step == Arrive) {
        if (now.check(now.sideOf(frame.a), arrivalRoll, frame.a, now.profile(frame.a).arrivesOn.value_or(0))
                .value_or(false))
            now.piece(frame.a).where = Where::Due;
    } else {
        endTurn(now);
    }
}

/// Lends a Moment for work outside a run.
template <class Work>
auto withMoment(const Procedure &procedure, Position &position, Events *log, Work work)
{
    Decision decision;
    DiceCup cup;
    Moment::Run run{decision, cup, log};
    Moment now(procedure, position, run);
    return work(now);
}
} // namespace

Result<std::shared_ptr<const Procedure>> prepareBattle(const Board &board, Occasion occasion)
{
    QList<Problem> obstacles = obstaclesToPlay(board);
    if (occasion == Occasion::SavedBattle)
        obstacles.removeIf([](const Problem &problem) { return problem.check == &checks::unplayable; });
    QStringList reasons;
    for (const Problem &problem : obstacles.mid(0, 20))
        reasons.append(problem.message);
    if (!reasons.isEmpty())
        return Error{Tr::tr("The scenario cannot be played yet.") + '\n' + reasons.join('\n')};
    return board.game().procedure(std::make_shared<const Battlefield>(board));
}

Position startingPosition(const Procedure &procedure)
{
    const Battlefield &field = procedure.field();
    const Ruleset &rules = field.rules();
    Position position{.pieces = std::vector<Piece>(field.unitCount()),
                      .plots = std::vector<Plot>(field.hexCount()),
                      .agenda = {{BeginTurn}},
                      .registers = std::vector<int>(procedure.registerCount())};
    for (const Objective &objective : field.board().scenario().objectives) {
        if (const int hex = field.indexOf(objective.hex); hex != none && !objective.holder().isEmpty())
            position.plots[hex].holder = qint8(field.sideNamed(objective.holder()));
    }
    withMoment(procedure, position, nullptr, [&](Moment &now) {
        // The counter that is drawn on top of a stack is the last in the table.
        for (int index = field.unitCount() - 1; index >= 0; --index) {
            const Unit &unit = *field.profile(index).unit;
            now.piece(index).status = qint8(&rules.status(unit) - rules.statuses().constData());
            if (!field.facings().isEmpty())
                now.piece(index).facing = quint8(
                    rules.nearestFacing(unit.facing.value_or(Direction()).degrees(), field.board().map().grid)
                        .hour());
            if (unit.isDeployed())
                now.put(index, field.profile(index).entry);
        }
    });
    return position;
}

Position positionAfter(const Procedure &procedure, const Events &events, qsizetype count)
{
    Position position = startingPosition(procedure);
    const QList<UnitStatus> &statuses = procedure.field().rules().statuses();
    withMoment(procedure, position, nullptr, [&](Moment &now) {
        for (const Event &event : std::span(events).first(count)) {
            position.turn = event.turn;
            if (event.kind == EventKind::Move) {
                now.travel(event.unit, event.move, event.path);
                now.turnTo(event.unit, event.facing);
            } else if (event.kind == EventKind::Status) {
                if (const auto status = std::ranges::find(statuses, event.what, &UnitStatus::id);
                    status != statuses.end())
                    now.setStatus(event.unit, int(status - statuses.begin()));
                else
                    now.remove(event.unit, event.what == "withdrawn" ? Where::Withdrawn
                                           : event.what == "left"    ? Where::Left
                                                                     : Where::Eliminated);
            }
        }
    });
    return position;
}

Unit unitAt(const Battlefield &field, Unit unit, const Piece &piece)
{
    unit.hex = field.hexAt(piece.hex);
    unit.turn.reset();
    unit.cells.remove("arrives_on");
    if (!field.facings().isEmpty() && !field.rules().isLeader(unit))
        unit.facing = Direction(piece.facing);
    if (piece.status != 0 || !unit.status.isEmpty())
        unit.status = statusOf(field, piece);
    return unit;
}

Scenario scenarioAt(const Battlefield &field, const Position &position)
{
    Scenario scenario = field.board().scenario();
    scenario.units.clear();
    for (int index = 0; index < field.unitCount(); ++index) {
        if (!position.pieces[index].isOnMap() || position.plots[position.pieces[index].hex].top != index)
            continue;
        const qsizetype bottom = scenario.units.size();
        for (const int member : Stack(position, position.pieces[index].hex)) {
            scenario.units.insert(bottom, unitAt(field, *field.profile(member).unit, position.pieces[member]));
        }
    }
    return scenario;
}

Battle::Battle(std::shared_ptr<const Procedure> procedure, quint64 seed, Log log, DiceCup dice, Witness *witness)
    : mProcedure(std::move(procedure)), mPosition(startingPosition(*mProcedure)), mCup(std::move(dice)),
      mWitness(witness), mKeepsLog(log == Log::Kept)
{
    // Neighbouring seeds must not give overlapping streams.
    mPosition.dice = quint64(drawBelow(seed, INT_MAX)) << 32;
    mPosition.dice += quint64(drawBelow(seed, INT_MAX));
    proceed({});
}

Battle::Battle(std::shared_ptr<const Procedure> procedure, Position position, Events events, bool asksForDice,
               bool isUntouched)
    : mProcedure(std::move(procedure)), mPosition(std::move(position)), mCup{.asksPlayers = asksForDice},
      mEvents(std::move(events)), mIsUntouched(isUntouched)
{
    proceed({});
}

void Battle::proceed(const std::optional<Choice> &answer)
{
    Moment::Run run{mDecision, mCup, mKeepsLog ? &mEvents : nullptr, answer, mWitness};
    Moment now(*mProcedure, mPosition, run);
    while (!mPosition.agenda.empty()) {
        const Frame frame = mPosition.agenda.back();
        mPosition.agenda.pop_back();
        frame.step < Procedure::firstStep ? performShared(now, frame) : mProcedure->perform(now, frame);
        if (run.isWaiting)
            return mPosition.agenda.push_back(frame);
    }
    mDecision = {};
}

void Battle::imagine(const Battle &real, const Position &guess)
{
    mProcedure = real.mProcedure;
    mPosition = guess;
    mDecision = real.mDecision;
    mCup = {.draws = ~guess.dice};
    mEvents.clear();
    mWitness = nullptr;
    mKeepsLog = false;
}

void Battle::setAsksForDice(bool asks)
{
    mCup.asksPlayers = asks;
    proceed({});
}

std::optional<AidLink> Battle::preview(const Choice &choice) const
{
    Position copy = mPosition;
    return withMoment(*mProcedure, copy, nullptr, [&](Moment &now) { return mProcedure->preview(now, choice); });
}

Status Battle::rule(const Ruling &ruling)
{
    if (isOver() || !mDecision.question->isOpen)
        return againstRules(Tr::tr("Finish this move or combat first."));
    const int side = field().profile(ruling.unit).side;
    if (ruling.hex && std::ranges::any_of(Stack(mPosition, *ruling.hex),
                                          [&](int other) { return field().profile(other).side != side; }))
        return againstRules(Tr::tr(checks::enemyStack.explanation));
    if (field().sideNamed(field().profile(ruling.unit).unit->side) == none ||
        (!ruling.hex && !mPosition.pieces[ruling.unit].isOnMap()))
        return againstRules(fill(Tr::tr("%1 is not on the map."), describe(*field().profile(ruling.unit).unit)));

    mIsUntouched = false;
    const qsizetype before = mEvents.size();
    const bool returns = !mPosition.pieces[ruling.unit].isOnMap();
    withMoment(*mProcedure, mPosition, &mEvents, [&](Moment &now) {
        now.piece(ruling.unit).facing = quint8(ruling.facing.value_or(now.piece(ruling.unit).facing));
        if (ruling.hex || ruling.facing)
            now.travel(ruling.unit, MoveKind::Place,
                       ruling.hex ? std::span(&*ruling.hex, 1) : std::span<const int>());
        // The log may last have had it as lost.
        const int status = ruling.status.value_or(now.piece(ruling.unit).status);
        if (returns)
            now.piece(ruling.unit).status = none;
        now.setStatus(ruling.unit, status);
        if (ruling.removes)
            now.remove(ruling.unit, Where::Eliminated);
    });
    for (qsizetype i = before; i < mEvents.size(); ++i)
        mEvents[i].isUmpires = true;
    proceed({});
    return Done{};
}

void Battle::goBack(const Position &position, qsizetype kept, const Events &rest)
{
    const bool wasSeen = position.dice != mPosition.dice ||
                         std::ranges::any_of(mEvents.mid(kept + rest.size()), [](const Event &event) {
                             return event.roll || event.what == takenBack.id;
                         });
    mPosition = position;
    mEvents = mEvents.mid(0, kept) + rest;
    if (wasSeen && !wasTakenBack())
        withMoment(*mProcedure, mPosition, &mEvents, [](Moment &now) { now.recordNote(none, takenBack); });
    proceed({});
}

bool Battle::wasTakenBack() const
{
    return !mEvents.isEmpty() && mEvents.last().what == takenBack.id;
}

void Battle::goForward(const Position &position, qsizetype kept, const Events &rest)
{
    mIsUntouched = false;
    mPosition = position;
    mEvents = mEvents.mid(0, kept) + rest;
    proceed({});
}

QString Battle::fault() const
{
    if (!isOver() && mDecision.choices.size() < 2)
        return "a decision without a choice";
    if (!isOver() &&
        std::ranges::all_of(mDecision.choices, [](const Choice &choice) { return choice.verb->isProse; }))
        return "a decision that no computer can take";
    std::vector<int> seen(field().unitCount());
    for (int hex = 0; hex < field().hexCount(); ++hex) {
        int occupier = none;
        for (const int unit : Stack(mPosition, hex)) {
            const Profile &profile = field().profile(unit);
            seen[unit] += mPosition.pieces[unit].hex == hex ? 1 : 2;
            if (!profile.isLeader && std::exchange(occupier, profile.side) == 1 - profile.side)
                return "two sides in a hex";
        }
        if (occupier != mPosition.plots[hex].occupier)
            return "a hex with the wrong occupier";
    }
    for (int unit = 0; unit < field().unitCount(); ++unit) {
        const Piece &piece = mPosition.pieces[unit];
        if (seen[unit] != (piece.isOnMap() ? 1 : 0))
            return "a unit that is not in exactly one place";
        if (piece.isOnMap() && (isOver() || mDecision.question->isOpen) &&
            !mProcedure->fits(mPosition, unit, piece.hex))
            return "an illegal stack";
    }
    return mProcedure->fault(mPosition);
}
} // namespace hexmuster
