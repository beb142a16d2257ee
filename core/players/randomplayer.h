#pragma once
#include "battle/battle.h"

namespace hexmuster {
/// Takes any legal choice, each as likely as the next, from a stream of its own.
class RandomPlayer {
public:
    explicit RandomPlayer(quint64 seed) : mStream(seed * 0xd1342543de82ef95 + 1) {}
    /// For a battle that is taken up again, so that the same position always gives the same play. It tells nothing
    /// of the dice to come.
    static quint64 seedOf(const Battle &battle)
    {
        return battle.position().dice + quint64(battle.events().size());
    }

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
    Choice roll(const Decision &decision, const Dice &dice)
    {
        size_t aboveLeast = 0;
        for (int die = 0; die < dice.count; ++die)
            aboveLeast += size_t(drawBelow(mStream, dice.faces.highest - dice.faces.lowest + 1));
        return decision.choices.at(aboveLeast);
    }

private:
    quint64 mStream;
};
} // namespace hexmuster
