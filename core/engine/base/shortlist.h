#pragma once
#include <algorithm>
#include <array>

namespace hexmuster {
/// The so many best of the items that it is shown, the best first. An item has a `score`, and the earlier of two
/// equals stays ahead.
template <class Item, int Length>
class Shortlist {
public:
    void consider(const Item &item)
    {
        if (mSize == Length && item.score <= mItems.back().score)
            return;
        int place = mSize == Length ? Length - 1 : mSize++;
        for (; place > 0 && mItems[place - 1].score < item.score; --place)
            mItems[place] = mItems[place - 1];
        mItems[place] = item;
    }

    auto begin() const { return mItems.begin(); }
    auto end() const { return mItems.begin() + mSize; }

private:
    std::array<Item, Length> mItems{};
    int mSize = 0;
};
} // namespace hexmuster
