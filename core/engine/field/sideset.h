#pragma once
#include <bit>

namespace hexmuster {
/// Some of a hex's sides to loop over, each by its Direction::hexsideIndex().
struct SideSet {
    unsigned bits = 0;

    SideSet begin() const { return *this; }
    SideSet end() const { return {}; }
    int operator*() const { return std::countr_zero(bits); }
    void operator++() { bits &= bits - 1; }
    bool operator==(const SideSet &) const = default;
};

/// It tests all six without a branch, since a search could predict none of them.
template <class Test>
SideSet sidesWhere(Test test)
{
    return {unsigned(test(0)) | unsigned(test(1)) << 1 | unsigned(test(2)) << 2 | unsigned(test(3)) << 3 |
            unsigned(test(4)) << 4 | unsigned(test(5)) << 5};
}
} // namespace hexmuster
