#pragma once
#include "engine/players/tuning.h"

#include <array>

// What the players of all games weigh. Worth is counted in average units. The numbers here are first guesses: each
// game's weights.csv has the values that ./dev tune has found. In each struct `of` serves only to build it.
namespace hexmuster {
/// What units and places are worth.
struct WorthWeights {
    WeightSource of;
    float power = of("power", 0.4F); ///< The part of a unit's worth that follows its power.
    float leader = of("leader", 0.7F);
    float shooter = of("shooter", 1);       ///< Beside another unit of its power.
    float flip = of("flip", 0.35F);         ///< The part of its worth that a unit loses with its front.
    float lateFlip = of("late-flip", 0.5F); ///< How much less that matters at the end.
    float bounty = of("bounty", 1);         ///< On a unit that the victory conditions single out.
    float head = of("head", 0.25F);         ///< The same where they count all.

    // Of a place's stake: from the start, by the square of the time that has passed, and when it decides.
    float prize = of("prize", 0.15F);
    float latePrize = of("late-prize", 0.25F);
    float finalPrize = of("final-prize", 0.6F);
    float largestStake = of("largest-stake", 5);
    float bloodless = of("bloodless", 1); ///< How much more places come to count where losses do not.
    float keeping = of("keeping", 0.6F);  ///< A place in peril, beside taking one.
    float gate = of("gate", 0.6F);        ///< A bridge or a defile on the way to one.

    // Of an attack.
    float ground = of("ground", 0.1F); ///< Clearing any hex.
    float crowd = of("crowd", 2);      ///< The power near a combat at which the next three count half.
    float followUp = of("follow-up", 0.5F);
    float counterAttack = of("counter-attack", 0.7F);
    // In a game in which a side may act twice in a row: how far that lessens the enemy's answer, and adds to its
    // own.
    float tempo = of("tempo", 0.4F);
    float secondStrike = of("second-strike", 0.5F);
    float overreach = of("overreach", 0.15F); ///< Of an advance that has to be made.
    float setback = of("setback", 0.7F);      ///< That a garrison whose attack fails loses its place.
    float desertion = of("desertion", 0.7F);  ///< That one which has to advance does.
    float enemyCare = of("enemy-care", 0.6F); ///< What the enemy is expected to make of his own losses.
};

/// A side's temper, and the tasks of its units.
struct PlanWeights {
    WeightSource of;
    // What its own losses weigh against the enemy's, by who would win if the battle ended now.
    float careAhead = of("care-ahead", 1.05F);
    float careLevel = of("care-level", 0.95F);
    float careBehind = of("care-behind", 0.9F);
    float caution = of("caution", 0.15F);      ///< That it gains by the end, when ahead.
    float impatience = of("impatience", 0.3F); ///< That it loses, when level.
    float desperation = of("desperation", 1);  ///< The same when behind.
    float confidence = of("confidence", 0.2F); ///< For being the stronger.
    // What a whole move towards its task is worth.
    float driveAhead = of("drive-ahead", 0.4F);
    float driveLevel = of("drive-level", 0.45F);
    float driveBehind = of("drive-behind", 0.45F);
    float freeDrive = of("free-drive", 1); ///< Its factor, for one that is behind and whose losses do not score.
    float lateDrive = of("late-drive", 0.6F);
    float strongDrive = of("strong-drive", 0.3F);
    float restraint = of("restraint", 0.04F); ///< What speaks against closing with the enemy, when ahead.
    float hurry = of("hurry", 0.5F);          ///< For a unit that has only just the time.
    float runnerHaste = of("runner-haste", 2);

    // The appeal of a task.
    float guardAhead = of("guard-ahead", 1);
    float guardBehind = of("guard-behind", 0.3F);
    float takeAhead = of("take-ahead", 0.25F);
    float takeAheadTime = of("take-ahead-time", 1.2F); ///< In turns: the side that is ahead takes nothing further.
    float hunt = of("hunt", 0.5F);
    float huntAhead = of("hunt-ahead", 0.1F);
    float largestHunt = of("largest-hunt", 12); ///< A large army has more to kill, but still needs its goals.
    float patience = of("patience", 1);         ///< In turns: the time that halves a goal's appeal.
    float spareForce = of("spare-force", 0.5F); ///< That a goal needs with no enemy near.
    float neededOdds = of("needed-odds", 3);
    float loyalty = of("loyalty", 0.6F); ///< To the goal of its formation.
    float pace = of("pace", 0.85F);      ///< The part of its movement that a unit makes good on a long way.
    float slack = of("slack", 0.5F);     ///< In turns: how late it may seem to come.

    // Single units that run for a goal.
    float garrisonPeril = of("garrison-peril", 0.55F);
    float emptyGoal = of("empty-goal", 0.5F); ///< With less power near it, one unit can take it.
    float runners = of("runners", 0.33F);     ///< The most, as a part of the army.
    float unfitRunner = of("unfit-runner", 0.3F);
    float dearRunner = of("dear-runner", 0.1F);
    float exitTime = of("exit-time", 7); ///< In turns: with more to spare, troops stay and fight.

    // The course of a unit, in hexes.
    float standOff = of("stand-off", 5);
    float standPull = of("stand-pull", 0.5F);
    float takeSpread = of("take-spread", 0.5F);
    float guardRadius = of("guard-radius", 3);
    float guardDepth = of("guard-depth", 0.33F);
    float guardWidth = of("guard-width", 4);
    float guardAside = of("guard-aside", 0.5F);
    float guardPull = of("guard-pull", 0.15F);
};

/// How one kind of troops picks its hex.
struct Gait {
    WeightSource of;
    bool isTimid = false;
    float haste = of("haste", isTimid ? 0.4F : 1);
    float danger = of("danger", 0.3F);            ///< What the enemy in reach could do to it, at a glance.
    float closeDanger = of("close-danger", 0.4F); ///< The same with its flanks and its retreat looked at.
    float exposure = of("exposure", isTimid ? 0.9F : 0.4F); ///< The enemy's share of the force about the hex.
    float inReach = of("in-reach", 0.04F);
    float unscreened =
        of("unscreened", isTimid ? 0.2F : 0.04F); ///< The enemy can get at it past the zones of its friends.
    float contact = of("contact", isTimid ? 0.2F : 0.06F);
    float support = of("support", 0.04F);
    float cover = of("cover", 0.15F);
    float stackFor = of("stack-for", 0.05F); ///< In the enemy's reach.
    float stackAgainst = of("stack-against", 0.08F);
    float flank = of("flank", 0.05F);       ///< For each that a friend covers.
    float screened = of("screened", 0.04F); ///< For a friend in front.
    float blocked = of("blocked", isTimid ? 0.02F : 0.1F);
    float prospects = of("prospects", 1);
    float threat = of("threat", isTimid ? 0.3F : 1); ///< How far the enemy's of this kind are feared.
    float turn = of("turn", isTimid ? 1 : 2);        ///< The higher moves first.
};

/// What all troops look for in a hex.
struct PlaceWeights {
    WeightSource of;
    /// In the order of TroopKind.
    std::array<Gait, 4> gaits{
        {{of.within("foot")}, {of.within("horse")}, {of.within("shooter"), true}, {of.within("shaken"), true}}};
    float farThreat = of("far-threat", 0.5F); ///< Of a unit that only just reaches a hex.
    float frontage = of("frontage", 3.5F);    ///< The most power that is brought against a hex.
    float perHex = of("per-hex", 1.3F);       ///< The same for each open neighbour.
    float dilution = of("dilution", 0.15F);   ///< Friends draw attackers off.
    float backing = of("backing", 0.8F);
    float mostSupport = of("most-support", 3);
    float farCover = of("far-cover", 0.07F);
    float crowd = of("crowd", 0.05F); ///< For each enemy beside it after the first.
    float openFlank = of("open-flank", 0.2F);
    float openFlanks = of("open-flanks", 0.3F);
    float gap = of("gap", 0.7F);              ///< How well a friend two hexes off covers a flank.
    float ringForce = of("ring-force", 2.5F); ///< The power that it takes to surround a unit.
    float standingStill = of("standing-still", 0.02F);
    float harmfulWay = of("harmful-way", 1.5F);
    float tooNear = of("too-near", 1); ///< For one that shoots, beside the same hexes of its course.
    float advance = of("advance", 0.02F);
    // Facing.
    float flankShown = of("flank-shown", 0.2F);
    float rearShown = of("rear-shown", 0.3F);
    float twoAhead = of("two-ahead", 0.05F);
};

/// Where a leader stands.
struct LeaderWeights {
    WeightSource of;
    float followers = of("followers", 0.05F);
    float front = of("front", 0.04F);
    float middle = of("middle", 0.05F); ///< For each hex from that of his army.
    float danger = of("danger", 1.5F);
    float escort = of("escort", 0.8F);
    float hostPower = of("host-power", 0.15F);
    float shakenHost = of("shaken-host", 0.6F);
    float contact = of("contact", 0.1F);
    float king = of("king", 0.2F); ///< Keeps one whose death loses the battle out of the front line.
    float rival = of("rival", 0.4F);
    float turn = of("turn", 0.5F);
};

/// Which attacks are worth moving for, and who makes them.
struct AssaultWeights {
    WeightSource of;
    float threshold = of("threshold", 0.03F);
    float thrift = of("thrift", 0.04F);     ///< What a unit could do in another attack.
    float engaging = of("engaging", 0.03F); ///< What it costs a unit to go in.
    float progress = of("progress", 0.6F);
    float safety = of("safety", 0.5F);
    float bystander = of("bystander", 0.06F); ///< For each other enemy beside its post.
    float together = of("together", 0.5F);    ///< That those have to be taken on in the same attack.
    float relief = of("relief", 0.2F);        ///< For an attack that has to be made anyway.
    float leastOdds = of("least-odds", 0.6F); ///< Worse ones are not looked at.
    // Who goes in next.
    float power = of("power", 0.2F);
    float closing = of("closing", 0.05F); ///< For each way of retreat that it bars.
    float ring = of("ring", 0.25F);       ///< For the last of them.
    float flank = of("flank", 0.15F);
    float stack = of("stack", 0.08F);
    float farFirst = of("far-first", 0.3F); ///< A hex of its way, beside its power, for moving first.
    float divided = of("divided", 0.5F);    ///< For each other enemy that it faces.
    float cover = of("cover", 0.15F);
};

struct Weights {
    WeightSource of;
    WorthWeights worth{of.within("worth")};
    PlanWeights plan{of.within("plan")};
    PlaceWeights place{of.within("place")};
    LeaderWeights leader{of.within("leader")};
    AssaultWeights assault{of.within("assault")};
};
} // namespace hexmuster
