#pragma once
#include <map>
#include <string>

namespace hexmuster {
/// The values that self-play has found for the players' weights, by name. One that it lacks has its first guess.
using Tuning = std::map<std::string, float, std::less<>>;

/// Gives a struct of weights its values.
class WeightSource {
public:
    /// Each weight that is asked for is noted in `guesses`, which is how the tuner learns of them.
    explicit WeightSource(const Tuning &tuning, Tuning *guesses = nullptr) : mTuning(&tuning), mGuesses(guesses) {}

    /// For a group of weights, whose names then begin with that one.
    WeightSource within(const char *group) const
    {
        WeightSource part = *this;
        part.mPrefix += std::string(group) + '.';
        return part;
    }

    /// The guess also gives the weight's scale: the tuner keeps its sign, and moves it in parts of it.
    float operator()(const char *name, float guess) const
    {
        const std::string whole = mPrefix + name;
        if (mGuesses)
            (*mGuesses)[whole] = guess;
        const auto found = mTuning->find(whole);
        return found == mTuning->end() ? guess : found->second;
    }

private:
    const Tuning *mTuning;
    Tuning *mGuesses;
    std::string mPrefix;
};
} // namespace hexmuster
