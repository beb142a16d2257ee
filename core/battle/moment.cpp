#include "battle/moment.h"

namespace hexmuster {
namespace {
constexpr Phrase heldEntryNote{"entry-blocked", QT_TRANSLATE_NOOP("Tr", "%1 cannot enter: the enemy holds %3.")};
constexpr Phrase unreleasedNote{"unreleased",
                                QT_TRANSLATE_NOOP("Tr", "%1 cannot enter: it is not released before turn %3.")};
constexpr Phrase noWayInNote{"no-way-in",
                             QT_TRANSLATE_NOOP("Tr", "%1 cannot enter: it finds no way in and no room at %3.")};
constexpr Phrase evasionNote{"evades", QT_TRANSLATE_NOOP("Tr", "%1 falls back before %3.")};
} // namespace

QString statusOf(const Battlefield &field, const Piece &piece)
{
    switch (piece.where) {
    case Where::Withdrawn:
    case Where::Recovering:
        return "withdrawn";
    case Where::Eliminated:
        return "eliminated";
    case Where::Left:
    case Where::Exited:
        return "left";
    default:
        return field.rules().statuses().at(piece.status).id;
    }
}

void Moment::open(int side, const Question &question, int unit, int hex)
{
    decision.question = &question;
    decision.side = side;
    decision.unit = unit;
    decision.hex = hex;
    decision.chance.reset();
    decision.purpose = nullptr;
    decision.prose.clear();
    decision.choices.clear();
    decision.legs.clear();
}

std::vector<int> &Moment::bestLegs() const
{
    thread_local std::vector<int> best;
    if (int(best.size()) < field.hexCount())
        best.resize(field.hexCount(), none);
    return best;
}

std::span<quint8> Moment::scratch() const
{
    thread_local std::vector<quint8> marks;
    marks.assign(field.hexCount(), 0);
    return marks;
}

Party Moment::unitsIn(int hex) const
{
    Party units;
    for (int unit = hex == none ? none : at.plots[hex].top; unit != none; unit = piece(unit).below) {
        if (!profile(unit).isLeader)
            units.append(unit);
    }
    return units;
}

std::optional<bool> Moment::askWhether(int side, const Question &question, int unit, int hex,
                                       std::optional<double> chance)
{
    const std::optional<Choice> choice = ask(side, question, unit, hex, [&] {
        decision.chance = chance;
        decision.offer(verbs::yes);
        decision.offer(verbs::no);
    });
    return choice ? std::optional(choice->is(verbs::yes)) : std::nullopt;
}

std::optional<int> Moment::askFacing(int unit)
{
    const int present = piece(unit).facing;
    const std::optional<Choice> choice = ask(sideOf(unit), questions::facing, unit, piece(unit).hex, [&] {
        for (const bool isPresent : {true, false}) {
            for (const int hour : field.facings()) {
                if ((hour == present) == isPresent && !profile(unit).isLeader)
                    decision.offer(verbs::face, none, none, hour);
            }
        }
    });
    return choice ? std::optional(choice->number.value_or(present)) : std::nullopt;
}

std::optional<int> Moment::rollDice(int count, int side, const Phrase &purpose, int unit)
{
    const Range faces = procedure.dice().faces;
    run.wasTyped = run.answer || !run.cup.typed.isEmpty();
    if (run.answer || (run.cup.asksPlayers && run.cup.typed.isEmpty())) {
        const std::optional<Choice> choice = ask(side, questions::die, unit, none, [&] {
            decision.purpose = &purpose;
            decision.dice = count;
            for (int total = count * faces.lowest; total <= count * faces.highest; ++total)
                decision.offer(verbs::roll, none, none, total);
        });
        return choice ? choice->number : std::nullopt;
    }
    int total = 0;
    for (int die = 0; die < count; ++die) {
        const int face = run.cup.typed.isEmpty()
                             ? faces.lowest + drawBelow(at.dice, faces.highest - faces.lowest + 1)
                             : run.cup.typed.takeFirst();
        if (!faces.contains(face))
            run.cup.fault =
                Error{fill(Tr::tr("A die shows %1 to %2, and never %3."), faces.lowest, faces.highest, face)};
        total += qBound(faces.lowest, face, faces.highest);
    }
    return total;
}

std::optional<bool> Moment::check(int side, const Phrase &purpose, int unit, int need, int modifier)
{
    const std::optional<int> die = rollDice(1, side, purpose, unit);
    if (!die)
        return std::nullopt;
    recordRoll(side, purpose, *die, modifier);
    if (run.log) {
        Event &event = run.log->last();
        event.unit = unit;
        event.need = need;
        event.passed = *die + modifier <= need;
    }
    return *die + modifier <= need;
}

double Moment::chanceOf(int need) const
{
    const Range faces = procedure.dice().faces;
    return qBound(0.0, double(need - faces.lowest + 1) / (faces.highest - faces.lowest + 1), 1.0);
}

void Moment::finish(const Verdict &verdict)
{
    at.agenda.clear();
    at.winner = verdict.winner;
    if (run.witness)
        run.witness->finished(at, verdict);
    if (Event *event = record(EventKind::End, verdict.winner)) {
        event->what = verdict.reason;
        event->result = verdict.level;
        event->need = verdict.condition;
        for (const int side : {0, 1})
            event->points.append(procedure.judge().score(at, side, at.turn >= field.turns()));
    }
}

Party Moment::enemiesWithin(int side, int hex, int range) const
{
    const auto isCombatUnit = [&](int unit) { return !profile(unit).isLeader; };
    if (!field.isQuickerToScan(range, field.unitsOf(1 - side).size()))
        return unitsThat(1 - side, [&](int enemy) {
            return piece(enemy).isOnMap() && field.distance(hex, piece(enemy).hex) <= range && isCombatUnit(enemy);
        });
    Party enemies;
    field.forEachWithin(hex, range, [&](int near) {
        if (hasEnemy(side, near))
            std::ranges::copy_if(stack(near), std::back_inserter(enemies), isCombatUnit);
    });
    std::ranges::sort(enemies);
    return enemies;
}

Party Moment::targetsWithin(int side, int hex, int range) const
{
    Party enemies = enemiesWithin(side, hex, range);
    enemies.removeIf([&](int enemy) { return topCombatUnit(field, at, piece(enemy).hex) != enemy; });
    return enemies;
}

bool Moment::isFreeToMove(int unit) const
{
    const Piece &own = piece(unit);
    return profile(unit).released <= at.turn &&
           (own.isOnMap() || (own.where == Where::Due && !isBarred(unit, profile(unit).entry)));
}

void Moment::lift(int unit)
{
    if (!piece(unit).isOnMap())
        return;
    Plot &plot = at.plots[piece(unit).hex];
    plot.occupier = none;
    for (qint16 *link = &plot.top; *link != none;) {
        if (*link == unit) {
            *link = std::exchange(piece(unit).below, none);
            continue;
        }
        if (!profile(*link).isLeader)
            plot.occupier = qint8(sideOf(*link));
        link = &piece(*link).below;
    }
}

void Moment::put(int unit, int hex)
{
    lift(unit);
    Plot &plot = at.plots[hex];
    qint16 *link = &plot.top;
    while (*link != none)
        link = &piece(*link).below;
    *link = qint16(unit);
    piece(unit).hex = hex;
    piece(unit).where = Where::Map;
    if (!profile(unit).isLeader)
        plot.occupier = plot.holder = qint8(sideOf(unit));
}

void Moment::raise(int unit)
{
    for (const int other : stack(piece(unit).hex)) {
        if (other != unit)
            put(other, piece(unit).hex);
    }
}

void Moment::travel(int unit, MoveKind kind, std::span<const int> path)
{
    for (const int hex : path) {
        if (!profile(unit).isLeader)
            at.plots[hex].holder = qint8(sideOf(unit));
    }
    if (!path.empty())
        put(unit, path.back());
    if (run.witness)
        run.witness->moved(unit, path);
    if (Event *event = record(EventKind::Move, sideOf(unit), unit)) {
        event->move = kind;
        event->path = QList<int>(path.begin(), path.end());
        event->facing = piece(unit).facing;
    }
}

void Moment::march(int unit, MoveKind kind, std::span<const int> path)
{
    const int enemy = 1 - sideOf(unit);
    for (const int hex : path) {
        if (at.plots[hex].top == none || sideOf(at.plots[hex].top) != enemy)
            continue;
        const Party friends =
            unitsThat(enemy, [&](int other) { return piece(other).isOnMap() && !profile(other).isLeader; });
        const int nearest = bestOf(friends, [&](int other) { return -field.distance(hex, piece(other).hex); });
        for (const int leader : stack(hex)) {
            if (procedure.losesLoneLeaders())
                remove(leader, Where::Eliminated);
            else if (friends.isEmpty())
                remove(leader, Where::Left);
            else
                travel(leader, MoveKind::Place, piece(nearest).hex);
        }
    }
    travel(unit, kind, path);
}

void Moment::escort(int unit, int from, MoveKind kind, std::span<const int> path)
{
    if (from == none || at.plots[from].occupier != none || path.empty())
        return;
    for (const int leader : stack(from)) {
        if (leader != unit)
            travel(leader, kind, path);
    }
}

void Moment::turnTo(int unit, int facing)
{
    const bool turns = std::exchange(piece(unit).facing, quint8(facing)) != facing;
    if (!run.log)
        return;
    // A turn at the end of a move is part of that move.
    const auto last = std::find_if(run.log->rbegin(), run.log->rend(), [&](const Event &event) {
        return event.kind != EventKind::Status && (event.kind != EventKind::Move || event.unit == unit ||
                                                   event.path.isEmpty() || event.path.last() != piece(unit).hex);
    });
    if (last != run.log->rend() && last->kind == EventKind::Move && last->unit == unit && !last->isUmpires)
        last->facing = facing;
    else if (turns)
        travel(unit, MoveKind::Move, std::span<const int>());
}

bool Moment::follow(int unit, const Choice &choice)
{
    if (choice.route == none) {
        recordIfNoWayIn(unit);
        return piece(unit).isOnMap();
    }
    const MoveKind kind = !piece(unit).isOnMap()                   ? MoveKind::Enter
                          : decision.legs[choice.route].isExtended ? MoveKind::Extended
                                                                   : MoveKind::Move;
    const QVarLengthArray<int, 16> path = decision.path(choice.route);
    if (!path.isEmpty())
        march(unit, kind, path);
    if (choice.is(verbs::exit)) {
        travel(unit, MoveKind::Exit, std::span<const int>());
        remove(unit, Where::Exited);
    }
    return piece(unit).isOnMap();
}

void Moment::setStatus(int unit, int status)
{
    const int former = std::exchange(piece(unit).status, qint8(status));
    if (former == status)
        return;
    if (run.witness && field.isFlipped(status) && !field.isFlipped(former))
        run.witness->harmed(unit);
    if (Event *event = record(EventKind::Status, sideOf(unit), unit))
        event->what = statusOf(field, piece(unit));
}

void Moment::remove(int unit, Where where)
{
    if (run.witness && piece(unit).isOnMap() && (where == Where::Withdrawn || where == Where::Eliminated))
        run.witness->harmed(unit);
    lift(unit);
    piece(unit).where = where;
    if (Event *event = record(EventKind::Status, sideOf(unit), unit))
        event->what = statusOf(field, piece(unit));
}

Event *Moment::record(EventKind kind, int side, int unit)
{
    return run.log ? &run.log->emplaceBack(Event{kind, at.turn, side, unit}) : nullptr;
}

void Moment::recordRoll(int side, const Phrase &purpose, int roll, int modifier)
{
    if (Event *event = record(EventKind::Check, side)) {
        event->what = purpose.id;
        event->text = purpose.text;
        event->roll = roll;
        event->isTyped = run.wasTyped;
        event->modifier = modifier;
    }
}

void Moment::recordWhyItWaits(int unit)
{
    const Profile &own = profile(unit);
    if (own.released > at.turn) {
        recordNote(own.side, unreleasedNote, unit, asText(own.released));
    } else if (isBarred(unit, own.entry)) {
        if (run.witness)
            run.witness->keptOut(unit);
        recordNote(own.side, heldEntryNote, unit, field.board().label(field.hexAt(own.entry)));
    }
}

void Moment::recordIfNoWayIn(int unit)
{
    if (run.log && !piece(unit).isOnMap() && decision.choices.size() < 2)
        recordNote(sideOf(unit), noWayInNote, unit, field.board().label(field.hexAt(profile(unit).entry)));
}

void Moment::recordEvasion(int unit, std::span<const int> attackers)
{
    if (!run.log)
        return;
    QStringList names;
    for (const int attacker : attackers)
        names.append(describe(*profile(attacker).unit));
    recordNote(sideOf(unit), evasionNote, unit, shortList(names, 4));
}

Event *Moment::recordCombat(const AidLink &aid, std::span<const int> attackers, std::span<const int> defenders,
                            int hex, std::optional<int> roll, const QString &result)
{
    Event *event = record(EventKind::Combat, sideOf(attackers.front()));
    if (event) {
        event->what = aid.aid;
        event->inputs = aid.values;
        event->units = QList<int>(attackers.begin(), attackers.end());
        event->defenders = QList<int>(defenders.begin(), defenders.end());
        event->path = {hex};
        event->roll = roll;
        event->isTyped = roll && run.wasTyped;
        event->result = result;
    }
    return event;
}

void Moment::recordNote(int side, const Phrase &note, int unit, const QString &detail)
{
    if (Event *event = record(EventKind::Note, side, unit)) {
        event->what = note.id;
        event->text = note.text;
        event->result = detail;
    }
}
} // namespace hexmuster
