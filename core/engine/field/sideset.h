#pragma once
#include <bit>

namespace hexmuster {
/// Some of a hex's sides to loop over, each by its Direction::hexsideIndex().
struct SideSet {
    static constexpr unsigned all = 0b111111;
    unsigned bits = 0;

    bool isEmpty() const { return bits == 0; }
    bool contains(int side) const { return (bits >> side & 1) != 0; }
    /// Counted from that side.
    SideSet from(int side) const { return {(bits | bits << 6) >> side & all}; }
    /// With the sides next to its own.
    SideSet withNeighbours() const { return {bits | from(1).bits | from(5).bits}; }
    int size() const
    {
        // Of the three pairs first, since not every processor counts bits by itself.
        const unsigned pairs = bits - (bits >> 1 & 0b010101);
        return int((pairs & 3) + (pairs >> 2 & 3) + (pairs >> 4));
    }
    SideSet begin() const { return *this; }
    SideSet end() const { return {}; }
    int operator*() const { return std::countr_zero(bits); }
    void operator++() { bits &= bits - 1; }
    bool operator==(const SideSet &) const = default;
};

/// It tests all six without a branch, since a search could predict none of them.
template <class Test>
[[gnu::always_inline]] inline SideSet sidesWhere(Test test)
{
    return {unsigned(test(0)) | unsigned(test(1)) << 1 | unsigned(test(2)) << 2 | unsigned(test(3)) << 3 |
            unsigned(test(4)) << 4 | unsigned(test(5)) << 5};
}
} // namespace hexmuster
