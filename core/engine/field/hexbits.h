#pragma once
#include "engine/base/ids.h"

#include <bit>

namespace hexmuster {
/// A set of a field's hexes, in which a stretch of a row is searched at once.
class HexBits {
public:
    HexBits() = default;
    explicit HexBits(int hexCount) : mWords(hexCount / wordLength + 1) {}

    void toggle(HexId hex) { mWords[hex.index() / wordLength] ^= Word(1) << hex.index() % wordLength; }
    /// Whether one passes the test, of those that it has among so many hexes from `first` on.
    template <class Test>
    bool anyAmong(HexId first, int count, Test test) const
    {
        const auto end = unsigned(first.index() + count);
        for (auto at = unsigned(first.index()); at < end; at = (at / wordLength + 1) * wordLength) {
            Word bits = mWords[at / wordLength] >> at % wordLength;
            if (end - at < wordLength)
                bits &= (Word(1) << (end - at)) - 1;
            for (; bits != 0; bits &= bits - 1) {
                if (test(HexId(at + std::countr_zero(bits))))
                    return true;
            }
        }
        return false;
    }
    bool operator==(const HexBits &) const = default;

private:
    using Word = std::uint64_t;
    static constexpr unsigned wordLength = 64;

    std::vector<Word> mWords;
};
} // namespace hexmuster
