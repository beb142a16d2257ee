#pragma once
#include "engine/players/appraisal.h"
#include "games/dawn_of_battle/engine/play.h"

namespace hexmuster::dawn {
/// What a player of this game weighs, beyond engine/players/weights.h.
struct DawnWeights {
    WeightSource of;
    // Melees.
    float strike = of("strike", 1);
    float help = of("help", 0.7F); ///< That a friend who touches the same enemy does attack it.
    float struck = of("struck", 0.8F);
    float rivals = of("rivals", 0.8F);        ///< How far a friend draws off an enemy that faces both.
    float turns = of("turns", 0.6F);          ///< That an enemy who may still act turns to face a unit.
    float slipsAway = of("slips-away", 0.5F); ///< That one who may withdraw does.
    float pin = of("pin", 0.05F);             ///< An enemy that could otherwise rally or shoot.
    float shot = of("shot", 1);
    float oddsToRows = of("odds-to-rows", 2.5F); ///< The rows of a melee for twice the power.

    // What an action point is spent on.
    float pass = of("pass", 0.02F);
    float arrive = of("arrive", 0.3F);
    float stride = of("stride", 1.6F); ///< A whole move, beside its first hex.
    float laggard = of("laggard", 0.01F);
    float close = of("close", 1);
    float rally = of("rally", 1);
    float rallyAnyway = of("rally-anyway", 0.05F);
    float shoot = of("shoot", 1.3F);
    /// Of the actions that it can afford, those that close with the enemy come last, so that he cannot answer.
    float waiting = of("waiting", 0.5F);
    float withdraw = of("withdraw", 1);
};

/// What a melee or a shot is worth. The rules read each one off the units; here it only gets a price.
class DawnAppraisal final : public Appraisal {
public:
    DawnAppraisal(const ScenarioGoals &scenarioGoals, const Play &play, const WeightSource &source);

    const Play &play() const { return static_cast<const Play &>(state()); }

    /// One after the other, as each melee is of one unit.
    Expectation expectationOf(const Stances &attackers, const HexList &targets) override;
    Expectation expectationAt(float odds, const Terrains &terrain, bool isSurrounded) override;
    std::optional<int> pointsToClose(UnitId unit) const override { return state().movementOf(unit); }
    float prospectsAt(UnitId unit, HexId hex, const UnitList &enemies) override;

    /// Of the blows that it would give and take there. Without a facing, it takes the easiest.
    float contactScore(UnitId unit, HexId hex, std::optional<Direction> facing = {});
    /// If the unit in that hex is disrupted by then.
    float killChanceOf(const Stance &attacker, HexId target);
    static float chanceOf(int need) { return float(std::clamp(need, 0, 6)) / 6; }
    float harmOfShot(UnitId unit, UnitId target) const
    {
        return chanceOf(play().needToHit(unit, target)) * lossIfFlipped(target);
    }

    const DawnWeights dawn;

private:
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
    struct KnownBlow {
        std::uint64_t key = 0;
        Blow blow;
    };
    /// Of a row of the cards.
    struct RowChances {
        Blow blow;
        float checks = 0;
    };

    float chanceOfAnswer() const override { return 0; }
    RowChances chancesAt(int sum) const;
    const RowChances &chancesOf(int sum) const;
    /// Either may be only thought of as in its hex, with the leader that it would bring along.
    Blow blowOf(const Stance &attacker, const Stance &defender, Direction side);
    Blow readBlow(const Stance &attacker, const Stance &defender, int leaders) const;
    bool isLed(const Stance &stance) const;
    bool canStrike(UnitId unit) const;
    Expectation expectationOf(UnitId defender, bool isDefenderLed, Blows blows) const;
    float strikeScore(const Stance &stance, Direction side);

    const Charts &mCharts;
    std::vector<RowChances> mChances; ///< From the lowest sum.
    ByUnit<int> mKinds;               ///< The first unit that fights just as it does.
    std::vector<KnownBlow> mBlows;
};
} // namespace hexmuster::dawn
