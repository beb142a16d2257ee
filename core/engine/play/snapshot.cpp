#include "engine/play/snapshot.h"

#include "engine/play/state.h"
#include "engine/special/snapshot.h"

#include <charconv>

namespace hexmuster {
namespace {
using Need = SnapshotCodec::Need;

/// A letter for each hex: 0 or 1 for the side that holds it, or else a dot.
void describeHolders(SnapshotCodec &snapshot, Position &position)
{
    constexpr std::string_view letters = ".01";
    std::string holders;
    for (const HexState &hex : position.hexes)
        holders += letters[hex.holder.index() + 1];
    snapshot.text("holders", holders);

    const bool isWhole =
        int(holders.size()) == position.hexes.size() && holders.find_first_not_of(letters) == std::string::npos;
    snapshot.require("holders", isWhole);
    if (!isWhole)
        return;
    for (const HexId hex : position.hexes.ids())
        position.hexes[hex].holder = SideId(int(letters.find(holders[hex.index()])) - 1);
}

void describeStream(SnapshotCodec &snapshot, std::uint64_t &stream)
{
    std::string digits = std::to_string(stream);
    snapshot.text("dice", digits);
    std::from_chars(digits.data(), digits.data() + digits.size(), stream);
    snapshot.require("dice", digits == std::to_string(stream));
}

void describePiece(SnapshotCodec &snapshot, const Field &field, Piece &piece)
{
    snapshot.word("where", piece.where,
                  {"map", "waiting", "due", "withdrawn", "recovering", "eliminated", "left", "exited"});
    snapshot.hex("hex", piece.hex, piece.isOnMap() ? Need::Required : Need::Optional);
    snapshot.unit("below", piece.below, Need::Optional);

    int status = piece.status.index();
    snapshot.number("status", status, {0, field.statusCount() - 1});
    piece.status = StatusId(status);

    int hour = piece.facing.hour();
    snapshot.number("facing", hour, {1, 12});
    piece.facing = field.hasFacing() ? Direction(hour) : Direction();
    snapshot.require("facing", !field.hasFacing() || std::ranges::count(field.facings(), piece.facing) > 0);
}

void describeAll(SnapshotCodec &snapshot, State &state)
{
    Position &position = state.position();
    snapshot.row("battle", [&] {
        snapshot.number("turn", position.turn, {1, state.field().turns()});
        snapshot.flag("over", position.isOver);
        snapshot.side("winner", position.winner, Need::Optional);
        describeStream(snapshot, state.cup().stream);
        describeHolders(snapshot, position);
    });
    snapshot.rows("pieces", position.pieces, [&](Piece &piece) { describePiece(snapshot, state.field(), piece); });
    describeRules(snapshot, state);
    state.describe(snapshot);
}

/// Finds the top and the occupier of each hex. Each stack must be one chain of one side's combat units, with all
/// the units of its hex.
bool linkStacks(State &state)
{
    Position &position = state.position();
    for (const HexId hex : position.hexes.ids()) {
        state.setOccupier(hex, none);
        position.hexes[hex].top = none;
    }

    ByUnit<int> unitsAbove(position.pieces.size());
    for (const Piece &piece : position.pieces) {
        if (piece.below && (!piece.isOnMap() || !state.isOnMap(piece.below) ||
                            state.hexOf(piece.below) != piece.hex || ++unitsAbove[piece.below] > 1))
            return false;
    }
    int linked = 0;
    for (const UnitId top : position.pieces.ids()) {
        if (!state.isOnMap(top) || unitsAbove[top] > 0)
            continue;
        HexState &hex = position.hexes[state.hexOf(top)];
        if (std::exchange(hex.top, top))
            return false;
        state.setOccupier(state.hexOf(top), state.sideOf(state.topCombatUnit(state.hexOf(top))));
        for (const UnitId unit : state.stack(state.hexOf(top))) {
            if (!state.sideOf(unit) || (!state.isLeader(unit) && state.sideOf(unit) != hex.occupier))
                return false;
            ++linked;
        }
    }
    return linked == countOf(position.pieces, [](const Piece &piece) { return piece.isOnMap(); });
}
} // namespace

Snapshot snapshotOf(const State &state)
{
    SnapshotCodec writer(state.field());
    describeAll(writer, *state.clone());
    return writer.snapshot();
}

std::optional<std::string> restore(State &state, const Snapshot &snapshot)
{
    SnapshotCodec reader(state.field(), snapshot);
    describeAll(reader, state);
    if (reader.fault())
        return reader.fault();
    for (const auto &[table, rows] : reader.snapshot()) {
        for (const SnapshotRow &row : rows) {
            if (!row.empty())
                return table + '.' + row.begin()->first;
        }
    }
    const bool hasEntries = allOf(state.field().units(), [&](UnitId unit) {
        return state.piece(unit).where != Where::Due || state.profile(unit).entry;
    });
    if (!hasEntries || !linkStacks(state))
        return "pieces";
    state.followGround();
    return std::nullopt;
}

void SnapshotCodec::require(std::string_view what, bool holds)
{
    if (!holds && !mFault)
        mFault = (mRow ? mRowName + '.' : std::string()) + std::string(what);
}

std::size_t SnapshotCodec::rowCount(std::string_view table, std::size_t toWrite)
{
    return mIsReading ? mSnapshot[std::string(table)].size() : toWrite;
}

void SnapshotCodec::open(std::string_view table, std::size_t index)
{
    std::vector<SnapshotRow> &rows = mSnapshot[std::string(table)];
    rows.resize(std::max(rows.size(), index + 1));
    mRow = &rows[index];
    mRowName = std::string(table) + '[' + std::to_string(index) + ']';
}

template <class Value>
void SnapshotCodec::transfer(std::string_view name, Value &value, const Value &blank)
{
    if (!mIsReading) {
        if (value != blank)
            mRow->emplace(name, value);
        return;
    }
    value = blank;
    const auto found = mRow->find(name);
    if (found == mRow->end())
        return;
    const Value *read = std::get_if<Value>(&found->second);
    require(name, read != nullptr);
    if (read)
        value = *read;
    mRow->erase(found);
}

void SnapshotCodec::flag(std::string_view name, bool &value)
{
    transfer(name, value, false);
}

void SnapshotCodec::text(std::string_view name, std::string &value)
{
    transfer(name, value, {});
}

void SnapshotCodec::number(std::string_view name, int &value, Range range)
{
    transfer(name, value, 0);
    require(name, range.contains(value));
}

int SnapshotCodec::index(std::string_view name, int value, Range range)
{
    transfer(name, value, -1);
    require(name, range.contains(value));
    return range.contains(value) ? value : -1;
}

void SnapshotCodec::unit(std::string_view name, UnitId &value, Need need)
{
    id(name, value, mField.unitCount(), need);
}

void SnapshotCodec::hex(std::string_view name, HexId &value, Need need)
{
    id(name, value, mField.hexCount(), need);
}

void SnapshotCodec::side(std::string_view name, SideId &value, Need need)
{
    id(name, value, 2, need);
}

std::size_t SnapshotCodec::wordIndex(std::string_view name, std::size_t index,
                                     std::span<const std::string_view> words)
{
    std::string word(words[index]);
    text(name, word);
    const auto found = std::ranges::find(words, word);
    require(name, found != words.end());
    return found == words.end() ? index : std::size_t(found - words.begin());
}
} // namespace hexmuster
