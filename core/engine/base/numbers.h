#pragma once
namespace hexmuster {
struct Range {
    int lowest = 0;
    int highest = 0;

    bool contains(int value) const { return value >= lowest && value <= highest; }
    bool operator==(const Range &) const = default;
};

/// Where a rule value comes from, from the most authoritative to the least.
enum class Source {
    Printed, ///< On the game's player aid.
    Rulebook,
    Assumed, ///< Our stand-in for a value that we could not find.
    Edited,  ///< Differs from the built-in value.
    Own,     ///< Part of a game of the user's own, which has no publisher to differ from.
};

/// A number from the rules, with where it comes from.
struct SourcedValue {
    int value = 0;
    Source source = Source::Printed;
};

/// A value on the two faces of a counter.
struct Faces {
    int front = 0;
    int back = 0;

    int showing(bool isFlipped) const { return isFlipped ? back : front; }
};
} // namespace hexmuster
