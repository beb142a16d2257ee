#pragma once
#include "engine/field/field.h"

#include <map>
#include <string>
#include <string_view>
#include <variant>

namespace hexmuster {
class State;

/// A state as tables of named fields. A field that is false, 0 or none is left out.
using SnapshotValue = std::variant<bool, int, std::string>;
using SnapshotRow = std::map<std::string, SnapshotValue, std::less<>>;
using Snapshot = std::map<std::string, std::vector<SnapshotRow>, std::less<>>;

Snapshot snapshotOf(const State &state);
/// Makes a new state that of the snapshot. Returns the first field that no battle on its field can have, such as
/// "agenda[3].unit"; the state is then only fit to be dropped.
std::optional<std::string> restore(State &state, const Snapshot &snapshot);

/// Writes a snapshot or reads one, so that one list of a state's fields serves both. Reading checks each of them.
class SnapshotCodec {
public:
    /// Whether `none` is a possible value.
    enum class Need { Required, Optional };

    explicit SnapshotCodec(const Field &field) : mField(field) {}
    SnapshotCodec(const Field &field, Snapshot toRead)
        : mField(field), mSnapshot(std::move(toRead)), mIsReading(true)
    {
    }

    /// What has been written or, after reading, what nobody has asked for.
    const Snapshot &snapshot() const { return mSnapshot; }
    const std::optional<std::string> &fault() const { return mFault; }
    void require(std::string_view what, bool holds);

    /// Of a table whose length changes: the one that is read, or else the one that is to be written.
    std::size_t rowCount(std::string_view table, std::size_t toWrite);
    /// `describe` names the fields of each item.
    template <class Items, class Describe>
    void rows(std::string_view table, Items &&items, Describe describe)
    {
        require(table, rowCount(table, items.size()) == std::size_t(items.size()));
        for (std::size_t index = 0; auto &&item : items) {
            open(table, index++);
            describe(item);
        }
        mRow = nullptr;
    }
    /// For a table of one row.
    template <class Describe>
    void row(std::string_view table, Describe describe)
    {
        std::array<int, 1> only{};
        rows(table, only, [&](int) { describe(); });
    }

    void flag(std::string_view name, bool &value);
    void number(std::string_view name, int &value, Range range);
    void text(std::string_view name, std::string &value);
    void unit(std::string_view name, UnitId &value, Need need = Need::Required);
    void hex(std::string_view name, HexId &value, Need need = Need::Required);
    void side(std::string_view name, SideId &value, Need need = Need::Required);
    /// One of the first `count`.
    template <class AnyId>
    void id(std::string_view name, AnyId &value, int count, Need need = Need::Required)
    {
        value = AnyId(index(name, value.index(), {need == Need::Optional ? -1 : 0, count - 1}));
    }
    /// `words` are in the order of the values.
    template <class Enum>
    void word(std::string_view name, Enum &value, std::span<const std::string_view> words)
    {
        value = Enum(wordIndex(name, std::size_t(value), words));
    }
    template <class Enum>
    void word(std::string_view name, Enum &value, std::initializer_list<std::string_view> words)
    {
        word(name, value, std::span(words.begin(), words.size()));
    }

private:
    void open(std::string_view table, std::size_t index);
    template <class Value>
    void transfer(std::string_view name, Value &value, const Value &blank);

    int index(std::string_view name, int value, Range range);
    std::size_t wordIndex(std::string_view name, std::size_t index, std::span<const std::string_view> words);

    const Field &mField;
    Snapshot mSnapshot;
    bool mIsReading = false;
    SnapshotRow *mRow = nullptr;
    std::string mRowName;
    std::optional<std::string> mFault;
};

/// The fields that steps of several games have. Each has one name and one range, in every step.
template <class Step>
void describeCommonFields(SnapshotCodec &snapshot, Step &step)
{
    constexpr Range anyNumber{-100'000'000, 100'000'000};
    if constexpr (requires { step.side; })
        snapshot.side("side", step.side);
    if constexpr (requires { step.unit; })
        snapshot.unit("unit", step.unit);
    if constexpr (requires { step.enemy; })
        snapshot.unit("enemy", step.enemy);
    if constexpr (requires { step.hex; })
        snapshot.hex("hex", step.hex);
    if constexpr (requires { step.hexes; })
        snapshot.number("hexes", step.hexes, {0, 99});
    if constexpr (requires { step.modifier; })
        snapshot.number("modifier", step.modifier, anyNumber);
    if constexpr (requires { step.rivalTotal; })
        snapshot.number("rival_total", step.rivalTotal, anyNumber);
}
} // namespace hexmuster
