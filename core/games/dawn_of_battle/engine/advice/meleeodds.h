#pragma once
#include "games/dawn_of_battle/engine/play.h"

namespace hexmuster::dawn {
/// Of rolling at most that with one die.
inline float chanceOf(int need)
{
    return float(std::clamp(need, 0, 6)) / 6;
}

/// The chances of one melee, whichever side of the defender's counter is up by then.
struct Blow {
    float disrupts = 0;
    float killsSound = 0;
    float killsDisrupted = 0;

    Blow operator*(float chance) const
    {
        return {chance * disrupts, chance * killsSound, chance * killsDisrupted};
    }
};
using Blows = SmallList<Blow, 8>;

/// A unit in a melee. It may be only thought of as in its hex, with the leader that it would bring along.
struct Fighter {
    Stance stance;
    bool isLed = false;
    /// The same for all that fight just as it does, wherever they are; 0 if a special rule asks where it is.
    std::uint64_t kind = 0;
};

/// The exact chances of melees, which it reads through the rules and remembers.
class MeleeOdds {
public:
    explicit MeleeOdds(const Play &play);

    /// `look` changes whenever the state may have.
    Fighter fighterAt(const Play &play, const Stance &stance, std::int64_t look);
    /// `side` is of the defender's hex.
    Blow blowOf(const Play &play, const Fighter &attacker, const Fighter &defender, Direction side);
    /// With that sum, and without the morale checks.
    const Blow &blowAt(int sum) const { return chancesOf(sum).blow; }

private:
    /// Of a row of the cards.
    struct RowChances {
        Blow blow;
        float checks = 0;
    };
    struct KnownBlow {
        std::uint64_t attacker = 0;
        std::uint64_t defender = 0;
        int setting = 0; ///< The vector and the ground.
        Blow blow;
    };

    struct RulesInForce {
        std::int64_t look = -1;
        std::optional<std::uint32_t> rows = 0;
    };

    RowChances chancesAt(int sum) const;
    const RowChances &chancesOf(int sum) const;
    Blow readBlow(const Play &play, const Fighter &attacker, const Fighter &defender) const;

    const Charts &mCharts;
    std::vector<RowChances> mChances; ///< From the lowest sum.
    ByUnit<int> mKinds;               ///< The first unit with its values and its special rules.
    std::vector<KnownBlow> mBlows;
    ByUnit<RulesInForce> mRules;
};
} // namespace hexmuster::dawn
