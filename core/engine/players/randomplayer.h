#pragma once
#include "engine/base/dice.h"
#include "engine/play/decision.h"

namespace hexmuster {
/// Takes any legal choice, each as likely as the next, from a stream of its own.
class RandomPlayer {
public:
    explicit RandomPlayer(std::uint64_t seed) : mStream(seed * 0xd1342543de82ef95 + 1) {}

    /// What a table leaves in prose it answers with no.
    Choice choose(const Decision &decision)
    {
        for (;;) {
            if (const Choice &choice = decision.choices[drawBelow(mStream, int(decision.choices.size()))];
                !choice.verb->isProse)
                return choice;
        }
    }

    /// The answer to the question what was rolled.
    Choice roll(const Decision &decision, int faces)
    {
        std::size_t aboveLeast = 0;
        for (int die = 0; die < decision.dice; ++die)
            aboveLeast += std::size_t(drawBelow(mStream, faces));
        return decision.choices.at(aboveLeast);
    }

private:
    std::uint64_t mStream;
};
} // namespace hexmuster
