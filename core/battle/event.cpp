#include "battle/event.h"
#include "query/ruletext.h"

namespace hexmuster {
QString statusOf(const Battlefield &field, const Piece &piece)
{
    if (piece.isWithdrawn())
        return "withdrawn";
    if (piece.where == Where::Eliminated)
        return eliminatedStatus;
    if (piece.where == Where::Left || piece.where == Where::Exited)
        return "left";
    return field.rules().statuses().at(piece.status.index()).id;
}

QString levelOf(const Battlefield &field, const Verdict &verdict)
{
    if (verdict.rule)
        return field.ruleName(verdict.rule);
    return verdict.condition ? field.conditions().at(*verdict.condition).level : QString();
}

std::optional<GroundChange> groundChangeOf(const Battlefield &field, const Event &event)
{
    const QList<Terrain> &all = field.rules().allTerrains();
    const auto terrain = std::ranges::find(all, event.what, &Terrain::key);
    const std::optional<Direction> side = event.need ? std::optional(Direction(*event.need)) : std::nullopt;
    if (event.kind != EventKind::Ground || event.path.isEmpty() || terrain == all.end() ||
        (side && !field.land().layout().isHexside(*side)))
        return std::nullopt;
    return GroundChange{event.path.first(), side, terrain->id()};
}

Event &LogWriter::add(EventKind kind, SideId side, UnitId unit)
{
    return mEvents.emplaceBack(Event{kind, mState.turn(), side, unit});
}

void LogWriter::activated(SideId side, std::span<const UnitId> units)
{
    add(EventKind::Activate, side).units = {units.begin(), units.end()};
}

void LogWriter::moved(UnitId unit, MoveKind kind, std::span<const HexId> path)
{
    if (!unit)
        return;
    Event &event = add(EventKind::Move, mState.sideOf(unit), unit);
    event.move = kind;
    event.path = {path.begin(), path.end()};
    event.facing = mState.facingOf(unit);
}

/// A turn at the end of a move is part of that move, even if leaders have followed it since.
void LogWriter::faced(UnitId unit, Direction before)
{
    const auto isAside = [&](const Event &event) {
        return event.kind == EventKind::Status ||
               (event.kind == EventKind::Move && event.unit != unit && !event.path.isEmpty() &&
                event.path.last() == mState.hexOf(unit));
    };
    const auto last = std::find_if_not(mEvents.rbegin(), mEvents.rend(), isAside);
    if (last != mEvents.rend() && last->kind == EventKind::Move && last->unit == unit && !last->isUmpires)
        last->facing = mState.facingOf(unit);
    else if (before != mState.facingOf(unit))
        moved(unit, MoveKind::Move, {});
}

void LogWriter::changed(UnitId unit, const Piece &)
{
    if (unit)
        add(EventKind::Status, mState.sideOf(unit), unit).what = statusOf(mProcedure.field(), mState.piece(unit));
}

void LogWriter::rolled(const Roll &roll)
{
    Event &event = add(EventKind::Check, roll.side, roll.unit);
    event.what = roll.purpose->id;
    event.text = roll.purpose->text;
    event.roll = roll.total;
    event.isTyped = mState.cup().wasTyped;
    event.modifier = roll.modifier;
    event.need = roll.need;
    event.passed = roll.passes();
}

void LogWriter::resolved(const Engagement &combat)
{
    const CombatForm form = mProcedure.formOf(combat);
    Event &event = add(EventKind::Combat, mState.sideOf(combat.attackers.first()));
    event.what = form.link.aid;
    event.text = form.text;
    event.path = {combat.hex};
    event.units = {combat.attackers.begin(), combat.attackers.end()};
    event.defenders = {combat.defenders.begin(), combat.defenders.end()};
    event.inputs = form.link.values;
    event.extras = form.extras;
    event.result = form.result;
    event.roll = combat.roll;
    event.isTyped = combat.roll && mState.cup().wasTyped;
}

void LogWriter::noted(const Note &note)
{
    QStringList others;
    for (const UnitId unit : note.others)
        others.append(mProcedure.field().nameOf(unit));
    Event &event = add(EventKind::Note, note.side, note.unit);
    event.what = note.phrase->id;
    event.text = note.phrase->text;
    if (const UnitId *unit = std::get_if<UnitId>(&note.detail); unit && others.isEmpty())
        event.defenders = {*unit};
    else
        event.defenders = {note.others.begin(), note.others.end()};
    event.result = others.isEmpty() ? mProcedure.field().wordsFor(note.detail).value(0) : shortList(others, 4);
}

void LogWriter::ruleTested(const RuleNews &news)
{
    Event &event = add(EventKind::Rule, news.side);
    event.what = mProcedure.field().ruleName(news.rule);
    event.units = {news.units.begin(), news.units.end()};
    event.roll = news.roll;
    event.isTyped = news.roll && mState.cup().wasTyped;
    event.modifier = news.modifier;
    event.passed = news.hasHappened;
}

void LogWriter::tallied(TallyId tally, int amount)
{
    Event &event = add(EventKind::Note);
    event.what = "tally";
    event.text = translatable("Tr", "Counted: %3.");
    event.result = wordsFor(mProcedure.field().tally(tally)) + ' ' + signedText(amount);
}

void LogWriter::resultChanged(const RuleTerm &term)
{
    const QList<RuleWords::Named> &results = mProcedure.field().ruleWords().results;
    Event &event = add(EventKind::Note);
    event.what = "counts-as";
    event.text = "%3";
    event.result = fill(Tr::tr("%1: %2"), mProcedure.field().ruleName(term.rule),
                        fill(Tr::tr("%1 counts as %2."), inQuotes(results.at(term.result).name),
                             inQuotes(results.at(term.value).name)));
}

void LogWriter::groundChanged(const GroundChange &change)
{
    Event &event = add(EventKind::Ground);
    event.what = mProcedure.field().rules().terrain(change.terrain).key();
    event.path = {change.hex};
    if (change.side)
        event.need = change.side->hour();
}

void LogWriter::finished(const Verdict &verdict)
{
    Event &event = add(EventKind::End, verdict.winner);
    event.what = nameOf(verdict.reason);
    event.result = levelOf(mProcedure.field(), verdict);
    event.need = verdict.condition;
    for (const SideId side : bothSides)
        event.points.append(VictoryJudge(mState).score(side));
}
} // namespace hexmuster
