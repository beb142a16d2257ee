#include "rules/tablegame.h"
#include "query/ruletext.h"

#include <QSettings>

namespace hexmuster {

namespace {
template <class Value>
QVariantMap stored(const QMap<QString, Value> &map)
{
    QVariantMap result;
    for (const auto &[key, value] : map.asKeyValueRange())
        result.insert(key, value);
    return result;
}

template <class Value>
QMap<QString, Value> restored(const QVariant &setting)
{
    QMap<QString, Value> result;
    const QVariantMap map = setting.toMap();
    for (const auto &[key, value] : map.asKeyValueRange())
        result.insert(key, value.template value<Value>());
    return result;
}
} // namespace

class TableGame::Step : public QUndoCommand {
public:
    Step(TableGame &game, const QString &description, TableState after)
        : QUndoCommand(description), mGame(game), mBefore(game.mState), mAfter(std::move(after))
    {
    }

    void undo() override { mGame.adopt(mBefore); }
    void redo() override { mGame.adopt(mAfter); }

private:
    TableGame &mGame;
    TableState mBefore;
    TableState mAfter;
};

void TableGame::load(const QString &key)
{
    if (std::exchange(mKey, key) == key)
        return;
    mHistory.clear();
    QSettings settings;
    settings.beginGroup(key);
    mState = {qMax(1, settings.value("turn").toInt()),
              qMax(0, settings.value("step").toInt()),
              restored<QString>(settings.value("statuses")),
              restored<QString>(settings.value("holders")),
              restored<int>(settings.value("tallies")),
              settings.value("log").toString().split('\n', Qt::SkipEmptyParts),
              restored<QString>(settings.value("kept"))};
}

void TableGame::moveTo(const QString &key)
{
    mKey = key;
    adopt(mState);
}

void TableGame::follow(const Board &board, const QString &key)
{
    mBoard = board;
    mBattle.reset();
    const Result<SharedProcedure> procedure = prepareBattle(board);
    mProcedure = procedure ? *procedure : nullptr;
    mStart = mProcedure ? Situation(mProcedure->field()).position() : Position();
    load(key);
    adopt(mState);
}

void TableGame::follow(const Battle &battle, const QString &key)
{
    mBattle = battle.state().clone();
    mProcedure = battle.sharedProcedure();
    mStart = battle.position();
    Scenario scenario = battle.field().board().scenario();
    for (int index = 0; Unit & unit : scenario.units) {
        const Piece &piece = mStart.pieces[UnitId(index++)];
        if (piece.isOnMap())
            unit = unitAt(battle.field(), unit, piece);
        else if (piece.where >= Where::Withdrawn)
            unit.hex.reset();
    }
    mBoard = Board(battle.field().board().game(), scenario);
    load(key);
    TableState state = mState;
    if (QSettings settings; settings.value(key + "/events", -1).toLongLong() != battle.events().size()) {
        settings.setValue(key + "/events", battle.events().size());
        state = {.turn = qMax(1, mStart.turn), .tallies = state.tallies, .log = state.log};
        mHistory.clear();
    }
    adopt(state);
}

void TableGame::adopt(const TableState &state)
{
    mState = state;
    Scenario scenario = mBoard.scenario();
    for (Unit &unit : scenario.units) {
        if (const QString status = state.statuses.value(unit.id); status == eliminatedStatus)
            unit.hex.reset();
        else if (!status.isEmpty())
            unit.status = status;
    }
    Board shown = mBoard;
    shown.apply(editBetween(mBoard.scenario(), scenario));
    mShown = shown;
    QSettings settings;
    settings.beginGroup(mKey);
    settings.setValue("turn", state.turn);
    settings.setValue("step", state.step);
    settings.setValue("statuses", stored(state.statuses));
    settings.setValue("holders", stored(state.holders));
    settings.setValue("tallies", stored(state.tallies));
    settings.setValue("kept", stored(state.kept));
    settings.setValue("log", state.log.join('\n'));
    emit changed();
}

void TableGame::change(const QString &description, const std::function<void(TableState &)> &edit)
{
    TableState next = mState;
    edit(next);
    if (next != mState)
        mHistory.push(new Step(*this, description, next));
}

void TableGame::startOver()
{
    change(Tr::tr("New Game"),
           [this](TableState &state) { state = {.turn = mBattle ? qMax(1, mStart.turn) : 1}; });
}

bool TableGame::isLost(const Unit &unit) const
{
    if (mState.statuses.contains(unit.id))
        return mState.statuses.value(unit.id) == eliminatedStatus;
    const Where where = mProcedure ? mStart.pieces[mProcedure->field().unitWithKey(unit.rowId)].where : Where::Map;
    return where >= Where::Withdrawn && where <= Where::Eliminated;
}

Position TableGame::position() const
{
    const Battlefield &field = mProcedure->field();
    Position now = mStart;
    for (const auto &[id, status] : mState.statuses.asKeyValueRange()) {
        if (const UnitId unit = field.unitWithId(id); unit != none && status == eliminatedStatus)
            now.pieces[unit].where = Where::Eliminated;
        else if (unit != none && mShown.rules().status({.status = status}).isLoss)
            now.pieces[unit].where = Where::Withdrawn;
        else if (unit != none && now.pieces[unit].where >= Where::Withdrawn)
            now.pieces[unit].where = Where::Due;
    }
    for (const auto &[label, side] : mState.holders.asKeyValueRange()) {
        if (const std::optional<Hex> hex = mBoard.map().numbering.parse(label); hex && field.idOf(*hex) != none)
            now.hexes[field.idOf(*hex)].holder = field.sideNamed(side);
    }
    return now;
}

std::optional<Result<AttackForm>> TableGame::readAttack(const Aid &aid, const Units &attackers,
                                                        const Unit &target) const
{
    if (!mBattle)
        return std::nullopt;
    const Battlefield &field = mProcedure->field();
    const std::unique_ptr<State> now = mBattle->clone();
    for (const auto &[id, status] : mState.statuses.asKeyValueRange()) {
        if (const UnitId unit = field.unitWithId(id); unit && status == eliminatedStatus)
            now->takeOff(unit, Where::Eliminated);
        else if (unit)
            now->position().pieces[unit].status = field.rules().statusId({.status = status});
    }
    UnitList units;
    for (const Unit *unit : attackers + Units{&target}) {
        units.append(field.unitWithKey(unit->rowId));
        if (!now->isOnMap(units.last()))
            return againstRules(fill(Tr::tr("%1 is not on the map."), describe(*unit)));
    }
    const HexId hex = now->hexOf(units.takeLast());
    return readUnits(*mProcedure, *now, aid, units, hex);
}

int TableGame::losses(const QString &side) const
{
    return int(std::ranges::count_if(mShown.scenario().units, [&](const Unit &unit) {
        return (isLost(unit) || mShown.rules().status(unit).isLoss) && sameName(unit.side, side) &&
               !mShown.rules().isLeader(unit);
    }));
}

int TableGame::score(const QString &side) const
{
    const SideId id = mProcedure ? mProcedure->field().sideNamed(side) : none;
    if (!id)
        return tally(side, "score");
    Position now = position();
    now.turn = mState.turn;
    return tally(side, "score") + VictoryJudge(mProcedure->field(), now).score(id);
}

int TableGame::tally(const QString &side, const QString &key) const
{
    const Side *known = mBoard.side(side);
    const bool isGiven = known && indexOfColumn(mBoard.rules().sideColumns(), key) >= 0;
    return mState.tallies.value(tallyKey(side, key), isGiven ? known->cells.value(key).number().value_or(0) : 0);
}

QString TableGame::holderOf(Hex hex) const
{
    if (!mProcedure || mState.holders.contains(mBoard.label(hex)))
        return mState.holders.value(mBoard.label(hex));
    const Battlefield &field = mProcedure->field();
    return field.sideName(mStart.hexes[field.idOf(hex)].holder);
}

QStringList TableGame::newsOf(int turn) const
{
    // By the side and the hex.
    QMap<QString, QMap<QString, QStringList>> arriving;
    QStringList leaving;
    for (const Unit &unit : mShown.scenario().units) {
        const QString name = unit.name.isEmpty() ? unit.id : unit.name;
        const std::optional<int> roll = mShown.arrivalRollOf(unit).first;
        if (mShown.turnOf(unit) == turn && mShown.hasPlace(unit))
            arriving[unit.side][placeText(mShown, unit)].append(
                roll ? fill(Tr::tr("%1 (on a roll of %2 or less)"), name, *roll) : name);
        if (mShown.rules().extraValue(unit, "leaves") == turn && !isLost(unit))
            leaving.append(name);
    }
    QStringList news;
    for (const auto &[side, entries] : arriving.asKeyValueRange()) {
        QStringList parts;
        for (const auto &[hex, names] : entries.asKeyValueRange())
            parts.append(fill(Tr::tr("%1 at %2"), shortList(names), hex));
        news.append(fill(Tr::tr("Arriving (%1): %2."), side,
                         parts.mid(0, 12).join("; ") + (parts.size() > 12 ? "…" : "")));
    }
    if (!leaving.isEmpty())
        news.append(fill(Tr::tr("Leaving: %1."), shortList(leaving)));
    if (const int last = mBoard.scenario().briefing.turns; last > 0 && turn >= last)
        news.append(turn == last ? Tr::tr("This is the last turn.") : Tr::tr("The game is over."));
    if (const QStringList reminders = remindersOf(mBoard, turn); !reminders.isEmpty())
        news.append((news.isEmpty() ? "" : "\n") + reminders.join('\n'));
    return news;
}

QString TableGame::logLine(const QString &text) const
{
    return fill(Tr::tr("%1: %2"), fill(Tr::tr("Turn %1"), mState.turn), text).simplified();
}

QString statusLabel(const Ruleset &rules, const QString &status)
{
    return status == eliminatedStatus ? Tr::tr("Eliminated") : rules.status({.status = status}).label;
}

} // namespace hexmuster
