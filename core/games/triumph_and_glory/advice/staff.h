#pragma once

#include "games/triumph_and_glory/play/play.h"
#include "players/adviser.h"

namespace hexmuster::triumph {

/// The series' judgement for a computer player.
class Staff : public Adviser {
public:
    Staff(const Aims &scenarioAims, const Setup &setup);

    bool isWorthTrying(const Battle &battle, const Choice &favourite) const override;
    bool hasSeenEnough(const Position &start, const Position &now) const override;
    /// The chits that have been played in this turn.
    int stageOf(const Position &position) const override;
    void disguise(Position &position, int side, quint64 &stream) const override;

private:
    /// An attack as it is being thought out.
    struct Assault {
        Shock shock{0, 0};
        float stake = 0;                   ///< What a disorder costs the attackers.
        float commits = 0;                 ///< The chance that their lead unit goes in.
        QVarLengthArray<int, 4> alsoFaced; ///< Hexes that they must attack as well.
        bool isInFront = false;
        bool isBehind = false;
    };

    // advice.cpp
    void rateChoices() override;
    int epochOf(const Position &position) const override;
    int chitsOfTurn(const Position &position) const;
    /// What the units of the choice's command, or group, could do with an activation.
    float useOf(const Choice &choice) const;
    float useOfBarrage() const;
    void rateOrdersRoll();
    void rateDestination();
    bool fearsCavalry(int unit) const;

    // odds.cpp
    Exchange exchangeOf(const Blow &blow) override;
    float coverOf(int hex, int way) override;
    bool canStrike(int unit, int target) const override;
    float prospectsAt(int unit, int hex) override;
    void join(Assault &assault, int unit, int defender, int target, int way, int hoursOff, bool charges) const;
    /// `defender` need not be in the hex yet.
    Exchange exchangeOf(Assault assault, int defender, int target) const;
    void joinStack(Assault &assault, int unit, int target, bool charges) const;
    Exchange attackBy(int unit, int target, bool charges) const;
    /// The unit's other front hex, if it has an enemy that no friend takes on; or none.
    int alsoFaced(int unit, int target) const;
    void rateDeclarations();
    float harmOfShot(int battery, int from, int target) const;
    /// What the attackers that have declared on the hex can expect.
    Exchange threatTo(int hex) const;
    float chanceOf(int need) const;
    float lossIfDisordered(int unit) const;
    /// Of a cohesion check that disorders.
    float costOfCheck(int unit) const { return (1 - chanceOf(cohesion(unit))) * lossIfDisordered(unit); }

    Arm arm(int unit) const { return mSetup.units[unit].stacker.arm; }
    Order order(int unit) const { return Order(piece(unit).status); }
    int strength(int unit) const { return mSetup.units[unit].strength[isFlipped(unit) ? 1 : 0]; }
    int cohesion(int unit) const { return mSetup.units[unit].cohesion[isFlipped(unit) ? 1 : 0]; }
    bool isInReserve() const
    {
        return Activation(at().registers[Situation::ActivationKind]) == Activation::Reserve;
    }

    const Setup &mSetup;
};

} // namespace hexmuster::triumph
