#include "arena/tuner.h"

#include "support/arenabattles.h"

#include <QRandomGenerator>

#include <cmath>

namespace hexmuster::test {
namespace {
constexpr int trialsInStep = 32;
constexpr int pairsInTrial = 2;
/// A weight is tuned as the logarithm of its ratio to the first guess, after adding so much, which lets it reach
/// 0.
constexpr double offset = 0.3;
constexpr double largestRatio = 8;
constexpr double nudge = 0.25;
constexpr double learningRate = 0.04;
/// Weights that no game tells anything about go back to their guesses.
constexpr double pullToGuess = 0.0015;

using Coordinates = std::vector<double>;

double held(double coordinate)
{
    return std::clamp(coordinate, std::log(offset / (1 + offset)) + 0.02,
                      std::log((largestRatio + offset) / (1 + offset)));
}

Coordinates coordinatesOf(const Tuning &tuning, const Tuning &guesses)
{
    Coordinates all;
    for (const auto &[name, guess] : guesses) {
        const auto found = tuning.find(name);
        const double ratio = found == tuning.end() ? 1 : qMax(0.0F, found->second / guess);
        all.push_back(held(std::log((ratio + offset) / (1 + offset))));
    }
    return all;
}

Tuning tuningAt(const Coordinates &coordinates, const Tuning &guesses)
{
    Tuning tuning = guesses;
    for (size_t index = 0; auto &[name, value] : tuning)
        value *= float(std::exp(held(coordinates[index++])) * (1 + offset) - offset);
    return tuning;
}

/// The margin says more than the result of a single game, and the result is what counts.
double rewardOf(const Lists &battle, const Contestant &one, const Contestant &other, quint64 seed, int pairs)
{
    Pairings pairings(battle, one, other);
    double reward = 0;
    for (int pair = 0; pair < pairs; ++pair) {
        const PairResult result = pairings.play(seed + quint64(pair));
        reward += (result.score - 0.5 + result.margin) / pairs;
    }
    return reward;
}

/// Some trials are against those who never learn, so that the player does not only suit itself.
double advantageOf(const Lists &battle, const Contestant &one, const Contestant &other, quint64 seed, int trial)
{
    if (trial % 2 != 0)
        return rewardOf(battle, one, other, seed, pairsInTrial);
    const Contestant rival =
        trial == 0 ? Contestant{seed % 2 == 0 ? Skill::Rush : Skill::Raid} : Contestant{.frozenBudget = 0};
    return (rewardOf(battle, one, rival, seed, 1) - rewardOf(battle, other, rival, seed, 1));
}
} // namespace

Tuning tune(const Battles &battles, const Tuning &start, const TunerSettings &settings,
            const std::function<void(int games, const Tuning &)> &report)
{
    constexpr int gamesInStep = trialsInStep * pairsInTrial * 2;
    const Tuning guesses = guessesFor(battles.front()->procedure());
    const int steps = qMax(10, settings.games / gamesInStep);
    QRandomGenerator64 random(quint32(settings.seed));
    Coordinates middle = coordinatesOf(start, guesses);
    Coordinates mean = middle;
    for (int step = 1; step <= steps; ++step) {
        struct Trial {
            Coordinates signs;
            quint64 seed = 0;
            double advantage = 0;
        };
        std::array<Trial, trialsInStep> trials;
        for (Trial &trial : trials) {
            trial.seed = random.generate();
            for (size_t index = 0; index < middle.size(); ++index)
                trial.signs.push_back(random.generate() % 2 == 0 ? 1 : -1);
        }
        inParallel(trialsInStep, [&](int number) {
            Trial &trial = trials.at(number);
            const auto nudged = [&](double way) {
                Coordinates moved = middle;
                for (size_t index = 0; index < moved.size(); ++index)
                    moved[index] += way * nudge * trial.signs[index];
                return Contestant{Skill::Quick, tuningAt(moved, guesses)};
            };
            trial.advantage =
                advantageOf(*battles[trial.seed % battles.size()], nudged(1), nudged(-1), trial.seed, number);
        });

        const double rate = settings.pace * learningRate / (1 + 3.0 * step / steps);
        // The mean of the later steps is steadier than the last of them.
        const double recency = 1 / qMax(1.0, step / 5.0);
        for (size_t index = 0; index < middle.size(); ++index) {
            double slope = 0;
            for (const Trial &trial : trials)
                slope += trial.advantage * trial.signs[index] / std::sqrt(trialsInStep);
            middle[index] = held(middle[index] + rate * (slope - 10 * pullToGuess * middle[index]));
            mean[index] += recency * (middle[index] - mean[index]);
        }
        if (step * 10 / steps > (step - 1) * 10 / steps)
            report(step * gamesInStep, tuningAt(mean, guesses));
    }
    return tuningAt(mean, guesses);
}
} // namespace hexmuster::test
