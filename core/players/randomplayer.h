#pragma once
#include "battle/battle.h"

namespace hexmuster {
/// Takes any legal choice, each as likely as the next, from a stream of its own.
class RandomPlayer {
public:
    explicit RandomPlayer(quint64 seed) : mStream(seed * 0xd1342543de82ef95 + 1) {}
    /// For a battle that is taken up again: the same position always gives the same play.
    explicit RandomPlayer(const Battle &battle)
        : RandomPlayer(battle.position().dice + quint64(battle.events().size()))
    {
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

private:
    quint64 mStream;
};
} // namespace hexmuster
