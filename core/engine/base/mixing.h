#pragma once
#include <cstdint>

namespace hexmuster {
/// One number for several, which others are all but sure not to give. Its highest bits are the best mixed.
template <class... Parts>
std::uint64_t mixed(Parts... parts)
{
    std::uint64_t key = 0;
    ((key = ((key << 23 | key >> 41) + std::uint64_t(parts)) * 0x9e3779b97f4a7c15), ...);
    return key;
}
} // namespace hexmuster
