#pragma once

#include "battle/battle.h"
#include "players/aims.h"
#include "players/randomplayer.h"

namespace hexmuster {

/// For a player to read.
QString labelOf(Skill skill);

class LookAhead;

/// A computer player. One can play any number of battles on its field, one after another, on one thread.
class Player {
public:
    Player(Skill skill, std::shared_ptr<const Aims> aims, quint64 seed);
    /// For a battle that is taken up again: the same position always gives the same play.
    Player(Skill skill, const Battle &battle, std::shared_ptr<const Aims> aims);
    Player(Player &&) noexcept;
    Player &operator=(Player &&) noexcept;
    ~Player();

    /// Its play then depends only on the seed and the battle.
    void begin(quint64 seed);
    /// What a table leaves in prose it answers with no. Asked for a die, it rolls one.
    Choice choose(const Battle &battle);

private:
    std::shared_ptr<const Aims> mAims;
    std::shared_ptr<Adviser> mAdviser;     ///< Null for random play.
    std::unique_ptr<LookAhead> mLookAhead; ///< Only for strong play.
    RandomPlayer mRandom{0};
};

} // namespace hexmuster
