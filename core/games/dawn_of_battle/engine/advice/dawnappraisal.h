#pragma once
#include "engine/players/appraisal.h"
#include "games/dawn_of_battle/engine/advice/meleeodds.h"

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
    float glance = of("glance", 0.1F);           ///< For each of a flank, a disrupted enemy, and one enemy less.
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
    /// The same at a glance, for any unit of that side.
    float guessContact(SideId side, HexId hex) const;
    /// If the unit in that hex is disrupted by then.
    float killChanceOf(const Stance &attacker, HexId target);
    float harmOfShot(UnitId unit, UnitId target) const
    {
        return chanceOf(play().needToHit(unit, target)) * lossIfFlipped(target);
    }

    const DawnWeights dawn;

private:
    /// What a neighbour needs to know of a unit on the map.
    struct Foe {
        std::int64_t look = -1; ///< At which this was so.
        Fighter fighter;
        float stake = 0;
        unsigned engaged = 0; ///< A bit for each side through which it faces an enemy.
        bool canStrike = false;
        float turns = 0;  ///< The chance that it turns to one that it does not face.
        float pinned = 0; ///< The worth of keeping it busy.
        bool areBlowsKnown = false;
        /// Those that it has to expect already.
        SmallList<UnitId, 6> attackers;
        Blows blows;
    };

    float chanceOfAnswer() const override { return 0; }
    bool canStrike(UnitId unit) const;
    Fighter fighterAt(const Stance &stance) { return mOdds.fighterAt(play(), stance, looks()); }
    Foe &foeOf(UnitId unit);
    void findBlows(Foe &foe);
    /// With a leader who is there, or would come along.
    float stakeWithLeader(const Fighter &fighter) const;
    Expectation expectationOf(UnitId defender, float stake, const Blows &blows) const;
    float strikeScore(const Fighter &fighter, Direction side);

    const Charts &mCharts;
    MeleeOdds mOdds;
    ByUnit<Foe> mFoes;
    std::array<Direction, 1 << 6> mEasiestFacings; ///< For enemies on each set of sides.
};
} // namespace hexmuster::dawn
