#pragma once
#include <optional>

namespace hexmuster {
/// The movement points of a step, or none where it is barred. Unlike an optional it stays in a register, which a
/// search for ways depends on.
class Cost {
public:
    Cost() = default;
    Cost(int points) : mPoints(points) {}
    Cost(std::optional<int> points) : mPoints(points.value_or(barred)) {}

    explicit operator bool() const { return mPoints != barred; }
    int operator*() const { return mPoints; }

    static constexpr int barred = -1;

private:
    int mPoints = barred;
};
} // namespace hexmuster
