#pragma once
#include "engine/players/tuning.h"

namespace hexmuster::triumph {
/// What a player of the series weighs, beyond engine/players/weights.h.
struct SeriesWeights {
    WeightSource of;
    // Units.
    float cohesion = of("cohesion", 0.25F);    ///< The part by which a point of it raises a unit's power.
    float guns = of("guns", 0.7F);             ///< Their power beside that of troops.
    float withdrawal = of("withdrawal", 1.3F); ///< Of the loss of a unit that may come back.
    float lastWithdrawal = of("last-withdrawal", 1.3F);
    float loneGuns = of("lone-guns", 1.2F);            ///< Their stake.
    float collapse = of("collapse", 0.4F);             ///< Of the rest of a group that a loss brings near to it.
    float collapsed = of("collapsed", 0.3F);           ///< What keeps a unit that can never rally where it is.
    float reserveAnswer = of("reserve-answer", 0.15F); ///< Of an enemy whose chits are all played.

    // Shocks.
    float drive = of("drive", 0.2F);     ///< What a retreat adds to a disorder.
    float pursuit = of("pursuit", 0.9F); ///< The same after a charge.
    float failure = of("failure", 1.25F);
    float repulse = of("repulse", 1);
    float chargeCost = of("charge-cost", 0.9F);
    float failedCharge = of("failed-charge", 0.4F);
    float square = of("square", 0.3F);   ///< The part of a charge that infantry which can form one turns away.
    float evasion = of("evasion", 0.5F); ///< The same for cavalry that infantry attacks.
    float overrun = of("overrun", 0.7F); ///< The chance of getting through the fire of guns that are alone.
    float canister = of("canister", 0.4F);
    float leastShock = of("least-shock", 0.02F);
    float secondBlow = of("second-blow", 0.5F); ///< That the target of one arm is still there for the next.

    // Prospects.
    float chargeNow = of("charge-now", 1.5F);
    float chargeReady = of("charge-ready", 0.15F);
    float chargeLater = of("charge-later", 0.5F);
    float shot = of("shot", 1);
    float rally = of("rally", 0.6F);
    float pin = of("pin", 0.08F); ///< Keeping an enemy from his rally.
    float coverGuns = of("cover-guns", 0.05F);
    float joinShot = of("join-shot", 0.1F); ///< A battery whose own shot is worth less joins another's.

    // Command.
    float orderNear = of("order-near", 0.4F);
    float orderMoves = of("order-moves", 1.5F); ///< The most that count.
    float barrage = of("barrage", 0.75F);
    float leastUse = of("least-use", 0.25F);
    float chitShaken = of("chit-shaken", 0.5F); ///< The use of a chit to a unit that has to rally or run.
    float rollFight = of("roll-fight", 0.5F);
    float rollFar = of("roll-far", 1.2F);
    float rollNear = of("roll-near", 0.5F);
    float rollClose = of("roll-close", 0.15F);
    float reserveMove = of("reserve-move", 0.1F);
    float march = of("march", 1); ///< The least moves to its task for extended movement.
    float marchRoom = of("march-room", 1);

    // Answers.
    float stand = of("stand", 0.05F);
    float fallBack = of("fall-back", 1);
    float squareSaves = of("square-saves", 0.6F);
    float squareFollows = of("square-follows", 0.3F);
    float counterCharge = of("counter-charge", 1);
    float counterShock = of("counter-shock", 1);

    float pathRear = of("path-rear", 0.05F);
    float pathEnemies = of("path-enemies", 0.15F);
};
} // namespace hexmuster::triumph
