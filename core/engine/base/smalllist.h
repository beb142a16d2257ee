#pragma once
#include "engine/base/ids.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>
#include <memory>
#include <span>
#include <type_traits>

namespace hexmuster {
/// A list of plain values that allocates nothing until it has more than `Usual`.
template <class Item, int Usual>
class SmallList {
    static_assert(std::is_trivially_copyable_v<Item>);

public:
    using value_type = Item;

    // Not defaulted, since an empty list would then clear its storage.
    SmallList() {}
    SmallList(std::initializer_list<Item> items) { append(std::span(items.begin(), items.size())); }
    explicit SmallList(std::span<const Item> items) { append(items); }
    SmallList(const SmallList &other) { append(other); }
    SmallList &operator=(const SmallList &other)
    {
        if (this != &other) {
            clear();
            append(other);
        }
        return *this;
    }
    ~SmallList() { release(); }

    int size() const { return mSize; }
    bool isEmpty() const { return mSize == 0; }
    Item *begin() { return mItems; }
    Item *end() { return mItems + mSize; }
    const Item *begin() const { return mItems; }
    const Item *end() const { return mItems + mSize; }
    Item &operator[](int index) { return mItems[index]; }
    const Item &operator[](int index) const { return mItems[index]; }
    /// Each of these two is a blank item, such as `none`, if the list is empty.
    Item first() const { return isEmpty() ? Item() : mItems[0]; }
    Item last() const { return isEmpty() ? Item() : mItems[mSize - 1]; }
    bool contains(const Item &item) const { return std::find(begin(), end(), item) != end(); }

    void append(Item item)
    {
        if (mSize == mRoom)
            grow();
        std::construct_at(mItems + mSize++, item);
    }
    void append(std::span<const Item> items)
    {
        for (const Item &item : items)
            append(item);
    }
    void appendIfNew(Item item)
    {
        if (!contains(item))
            append(item);
    }
    void clear() { mSize = 0; }
    Item takeLast() { return mItems[--mSize]; }
    template <class Test>
    void removeIf(Test test)
    {
        mSize = int(std::remove_if(begin(), end(), test) - begin());
    }

    SmallList reversed() const
    {
        SmallList items = *this;
        std::reverse(items.begin(), items.end());
        return items;
    }
    bool operator==(const SmallList &other) const
    {
        return std::equal(begin(), end(), other.begin(), other.end());
    }

private:
    [[gnu::noinline]] void grow()
    {
        Item *larger = std::allocator<Item>().allocate(2 * std::size_t(mRoom));
        std::uninitialized_copy(begin(), end(), larger);
        release();
        mItems = larger;
        mRoom *= 2;
    }
    void release()
    {
        if (mItems != reinterpret_cast<Item *>(mStorage.data()))
            std::allocator<Item>().deallocate(mItems, std::size_t(mRoom));
    }

    alignas(Item) std::array<std::byte, Usual * sizeof(Item)> mStorage;
    Item *mItems = reinterpret_cast<Item *>(mStorage.data());
    int mSize = 0;
    int mRoom = Usual;
};

using UnitList = SmallList<UnitId, 32>;
using HexList = SmallList<HexId, 16>;
using Terrains = SmallList<TerrainId, 8>;

template <class Items, class Test>
bool anyOf(const Items &items, Test test)
{
    for (const auto &item : items) {
        if (test(item))
            return true;
    }
    return false;
}

template <class Items, class Test>
bool allOf(const Items &items, Test test)
{
    return !anyOf(items, [&](const auto &item) { return !test(item); });
}

template <class Items, class Test>
int countOf(const Items &items, Test test)
{
    int count = 0;
    for (const auto &item : items)
        count += test(item) ? 1 : 0;
    return count;
}

/// The first of those with the highest rank; a blank one, such as `none`, if there are none.
template <class Items, class Rank>
auto bestOf(const Items &items, Rank rank)
{
    const auto best = std::max_element(
        items.begin(), items.end(), [&](const auto &one, const auto &other) { return rank(one) < rank(other); });
    return best == items.end() ? typename Items::value_type() : *best;
}

/// Those that pass the test, in their order.
template <class Units, class Test>
UnitList unitsAmong(const Units &units, Test test)
{
    UnitList passed;
    for (const UnitId unit : units) {
        if (test(unit))
            passed.append(unit);
    }
    return passed;
}
} // namespace hexmuster
