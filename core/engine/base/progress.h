#pragma once
#include <functional>

namespace hexmuster {
/// Told how much is done; returns false to cancel.
using Progress = std::function<bool(long long done, long long total)>;
} // namespace hexmuster
