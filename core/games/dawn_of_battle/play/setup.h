#pragma once

#include "battle/battlefield.h"
#include "games/dawn_of_battle/combat.h"

namespace hexmuster::dawn {

/// What a battle needs of the game's tables and of a field's units, as plain values.
struct Setup {
    /// The steps that an owner can have asked, in the order of their settings.
    enum class Asks { Leaders, ActionPoints, Initiative, Shooting, Rally, Melee, Morale, Elephants, TurnEnd };
    /// In the order of the pass-through table's words.
    enum class Passing { Free, Pay, Disrupt };

    struct Values {
        std::array<int, 2> strength{}; ///< On the front and on the back.
        std::array<int, 2> missileDefense{};
        std::optional<int> missileAttack;
        int missileRange = 0;
        int size = 0; ///< 0 is light.
        bool isElephant = false;
    };

    struct Card {
        int value = 0;
        int modifier = 0;
    };

    explicit Setup(const Battlefield &field);

    /// The attack comes so many hours from the defender's facing. `leaders` is 1 if only the attacker has one, and
    /// -1
    /// if only the defender has.
    Melee meleeOf(const Battlefield &field, const Position &position, int attacker, int defender, int hoursOff,
                  const Terrains &terrain, int leaders) const
    {
        const int status = position.pieces[defender].status;
        return {*field.profile(attacker).type,
                *field.profile(defender).type,
                units[attacker].strength.at(position.pieces[attacker].status),
                units[defender].strength.at(status),
                status != 0,
                vectorAt(hoursOff),
                terrain,
                leaderShift * leaders};
    }
    int needToHit(int shooter, int target, int status) const
    {
        return units[shooter].missileAttack.value_or(0) - units[target].missileDefense.at(status);
    }
    bool asks(Asks step) const { return askedSteps.contains(step); }

    const Charts &charts;
    std::vector<Values> units;
    QList<Card> cards;
    std::array<std::array<Passing, 3>, 3> passing{}; ///< By the size of the mover and of the friend.
    std::array<std::optional<int>, 2> panicLevels;
    std::array<int, 6> rowShifts{};
    QList<Asks> askedSteps;
    int passingCost = setting("settings", "pass-through-cost");
    int mostUnits = setting("settings", "stack-units");
    int arcOfFire = setting("settings", "arc-of-fire");
    int leaderShift = qBound(-20, setting("stand-in-rules", "leader-shift"), 20);
    int rally = setting("stand-in-rules", "rally");
    int rallyWithLeader = setting("stand-in-rules", "rally-with-leader");

private:
    int setting(const QString &table, const QString &id) const
    {
        return charts.rules.table(table).setting(id).value;
    }
};

} // namespace hexmuster::dawn
