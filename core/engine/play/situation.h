#pragma once
#include "engine/base/phrase.h"
#include "engine/field/field.h"
#include "engine/play/position.h"
#include "engine/special/reader.h"

namespace hexmuster {
/// A position on its field, and what can be asked of it in any game.
class Situation {
public:
    /// The set-up, before the first turn. The field must outlive it.
    explicit Situation(const Field &field);
    Situation(const Situation &) = default;
    Situation &operator=(const Situation &) = default;
    virtual ~Situation() = default;

    /// With the ground as it is now.
    const Field &field() const { return *mField; }
    const Field &fieldAtStart() const { return *mFieldAtStart; }
    /// Null until a special rule has changed the ground.
    const std::shared_ptr<const Field> &changedField() const { return mChangedField; }
    const Position &position() const { return mPosition; }
    int turn() const { return mPosition.turn; }

    // Of a unit.
    const Piece &piece(UnitId unit) const { return mPosition.pieces[unit]; }
    const Profile &profile(UnitId unit) const { return mField->profile(unit); }
    SideId sideOf(UnitId unit) const { return profile(unit).side; }
    bool isLeader(UnitId unit) const { return profile(unit).isLeader; }
    bool isOnMap(UnitId unit) const { return piece(unit).isOnMap(); }
    bool isFlipped(UnitId unit) const { return mField->isFlipped(piece(unit).status); }
    HexId hexOf(UnitId unit) const { return piece(unit).hex; }
    /// Its hex, or the one where it enters.
    HexId placeOf(UnitId unit) const { return isOnMap(unit) ? hexOf(unit) : profile(unit).entry; }
    Direction facingOf(UnitId unit) const { return piece(unit).facing; }
    Stance stanceOf(UnitId unit) const { return {unit, hexOf(unit), facingOf(unit)}; }
    Stances stancesOf(const UnitList &units) const;
    /// On the face that is up.
    int movementOf(UnitId unit) const
    {
        return std::max(0, valueOf(unit, CounterValue::Movement, profile(unit).movement.in(piece(unit).status)));
    }
    /// On the map or due, and not held back.
    bool isFreeToMove(UnitId unit) const
    {
        return piece(unit).isPresent() && profile(unit).released <= turn() && may(unit, Deed::Move) &&
               (isOnMap(unit) || hasWayIn(unit));
    }
    /// The hexes by which it may come onto the map, whoever is in them.
    HexList entriesOf(UnitId unit) const;
    /// Whether a move ends in the hex across that side, because of this unit.
    virtual bool controls(UnitId, Direction) const { return false; }
    /// The hex that the unit has declared an attack on, or none.
    virtual HexId declaredTarget(UnitId) const { return none; }
    /// False in a game whose attacks are fought as soon as they are chosen.
    virtual bool declaresAttacks() const { return false; }

    // What the special rules make of it. A unit that none of them is about costs one test.
    RuleReader special() const { return {*this, mMemory}; }
    bool isRuled(UnitId unit, RuleTopics topics) const
    {
        return (profile(unit).ruleTopics & topics) != 0 && isLive(unit, topics);
    }
    /// False if it surely is in none.
    bool mayBeInCombat(UnitId unit) const
    {
        return mMemory.scene || piece(unit).part != CombatPart::None || declaresAttacks();
    }
    /// With its fraction, for the sum of a combat.
    std::int64_t partsOf(UnitId unit, CounterValue value, int printed) const
    {
        return isRuled(unit, bitOf(value)) ? special().valueOf(unit, value, printed) : printed * partsOfValue;
    }
    /// Rounded down.
    int valueOf(UnitId unit, CounterValue value, int printed) const
    {
        return isRuled(unit, bitOf(value)) ? int(special().valueOf(unit, value, printed) / partsOfValue) : printed;
    }
    /// The rule that forbids the deed, or that has an effect of that word; none if there is none.
    template <class DeedOrWord>
    RuleId ruleOn(UnitId unit, DeedOrWord what) const
    {
        return isRuled(unit, bitOf(what)) ? special().ruleOn(unit, bitOf(what)) : none;
    }
    bool may(UnitId unit, Deed deed) const { return !ruleOn(unit, deed); }
    /// The same in the face of those attackers.
    bool may(UnitId unit, Deed deed, const UnitList &attackers) const;
    std::optional<int> numberOn(UnitId unit, Word word) const
    {
        return isRuled(unit, bitOf(word)) ? special().numberOn(unit, word) : std::nullopt;
    }
    /// It does not hold for a retreat. `from` is none for a unit that enters the map, and `to` for one that leaves
    /// it.
    RuleId barToStep(UnitId unit, HexId from, HexId to) const
    {
        return (profile(unit).ruleTopics & confiningTopics) != 0 &&
                       (mField->mayBeBarred(from) || mField->mayBeBarred(to)) && isRuled(unit, confiningTopics)
                   ? special().barToStep(unit, from, to)
                   : none;
    }
    bool mayAdvance(UnitId unit, HexId to) const
    {
        return may(unit, Deed::Advance) && !barToStep(unit, hexOf(unit), to);
    }
    /// `deed` is Attack, Charge or Fire.
    std::optional<Refusal> barToCombat(Deed deed, const Stances &attackers, const Stances &defenders) const;
    std::optional<Refusal> barToCombat(Deed deed, UnitId unit, HexId target) const
    {
        const RuleTopics topics = bitOf(deed) | bitOf(Deed::Attack) | bitOf(Deed::BeAttacked) |
                                  (deed == Deed::Attack ? 0 : bitOf(Deed::BeFiredAt) | bitOf(Word::Sight));
        if ((mField->specialRules().topics & topics) == 0)
            return allowed;
        return barToCombat(deed, {stanceOf(unit)}, stancesOf(combatUnitsIn(target)));
    }
    /// Whether the unit would see that far from there, and nothing is in the way.
    bool sees(UnitId unit, HexId from, HexId to) const
    {
        return !isOutOfSight(unit, from, to) && mField->sees(from, to);
    }
    bool isOutOfSight(UnitId unit, HexId from, HexId to) const
    {
        const std::optional<int> sight = numberOn(unit, Word::Sight);
        return sight && mField->distance(from, to) > *sight;
    }
    /// A leader in the hex who may command, or none.
    UnitId commanderIn(HexId hex) const
    {
        return firstIn(hex, [&](UnitId unit) { return isLeader(unit) && may(unit, Deed::Command); });
    }
    /// By a special rule; none if neither has it so, or both.
    SideId sideWithInitiative() const;
    /// Whether the rule has happened, or has had a bearing on a step, since this state was made.
    bool hasMattered(RuleId rule) const
    {
        return rule.index() < int(mMemory.mattered.size()) && mMemory.mattered[rule.index()];
    }

    /// While one lives, the special rules are read as in that combat.
    class InCombat {
    public:
        /// `describe` gives the combat, if there is a rule to ask about it.
        template <class Describe>
        InCombat(const Situation &situation, Describe describe)
            : mSituation(situation), mOuter(situation.mMemory.scene)
        {
            if (!situation.field().specialRules().isEmpty())
                situation.mMemory.scene = &mScene.emplace(describe());
        }
        InCombat(const InCombat &) = delete;
        InCombat &operator=(const InCombat &) = delete;
        ~InCombat() { mSituation.mMemory.scene = mOuter; }

        /// With those that only say that a rule has changed a value.
        RuleTerms terms() const { return termsOn(sumTopics | (valueTopics & ~bitOf(CounterValue::Movement))); }
        /// Only those that go into the sum.
        RuleTerms modifiers() const { return termsOn(sumTopics); }

    private:
        static constexpr RuleTopics sumTopics =
            bitOf(Word::Die) | bitOf(Word::Shift) | bitOf(Word::CountsAs) | bitOf(Word::Table);
        RuleTerms termsOn(RuleTopics topics) const
        {
            return mScene ? mSituation.special().termsOfCombat(topics) : RuleTerms();
        }

        const Situation &mSituation;
        const CombatScene *mOuter;
        std::optional<CombatScene> mScene;
    };

    // Of a hex.
    SideId occupierOf(HexId hex) const { return mPosition.hexes[hex].occupier; }
    bool isOccupied(HexId hex) const { return bool(occupierOf(hex)); }
    bool hasEnemy(SideId side, HexId hex) const { return isOccupied(hex) && occupierOf(hex) != side; }
    bool hasFriend(SideId side, HexId hex) const { return occupierOf(hex) == side; }
    /// Those of its sides across which that army has a combat unit.
    SideSet sidesWith(SideId army, HexId hex) const
    {
        return {army ? mPosition.hexes[hex].neighbours[army.index()] : 0U};
    }
    bool isBesideEnemy(SideId side, HexId hex) const { return !sidesWith(enemyOf(side), hex).isEmpty(); }
    /// Whether a neighbour of the hex holds an enemy of that side that passes the test, which is told the side of
    /// its own hex that faces `hex`.
    template <class Test>
    bool anyEnemyBeside(SideId side, HexId hex, Test test) const
    {
        return anyOf(sidesWith(enemyOf(side), hex), [&](int across) {
            const Direction towards = mField->hexsides()[across].opposite();
            return bool(firstIn(mField->around(hex)[across],
                                [&](UnitId unit) { return !isLeader(unit) && test(unit, towards); }));
        });
    }
    /// Enemy combat units bar the way, and a leader cannot drive off even an enemy leader.
    bool isBarred(UnitId unit, HexId hex) const
    {
        const UnitId top = mPosition.hexes[hex].top;
        return top && sideOf(top) != sideOf(unit) && (isOccupied(hex) || isLeader(unit));
    }
    /// From the top down, with the leaders.
    UnitList stack(HexId hex) const { return mPosition.stack(hex); }
    /// The highest that passes the test, or none.
    template <class Test>
    UnitId firstIn(HexId hex, Test test) const
    {
        UnitId unit = mPosition.hexes[hex].top;
        while (unit && !test(unit))
            unit = piece(unit).below;
        return unit;
    }
    /// A commander, in a game that calls them so. All the units of a hex are of one side.
    UnitId leaderIn(HexId hex) const
    {
        return firstIn(hex, [&](UnitId unit) { return isLeader(unit); });
    }
    /// The one that an attack on the hex names.
    UnitId topCombatUnit(HexId hex) const
    {
        return firstIn(hex, [&](UnitId unit) { return !isLeader(unit); });
    }
    /// The combat units that pass the test, from the top down.
    template <class Test>
    UnitList combatUnitsIn(HexId hex, Test test) const
    {
        UnitList units;
        for (UnitId unit = mPosition.hexes[hex].top; unit; unit = piece(unit).below) {
            if (!isLeader(unit) && test(unit))
                units.append(unit);
        }
        return units;
    }
    UnitList combatUnitsIn(HexId hex) const
    {
        return combatUnitsIn(hex, [](UnitId) { return true; });
    }
    /// For a game whose only rule of stacking is a number of combat units. The lowest of their limits counts.
    bool hasRoomFor(UnitId unit, HexId hex, int most) const;

    // Of an army.
    template <class Test>
    UnitList unitsThat(SideId side, Test test) const
    {
        return unitsAmong(mField->unitsOf(side), test);
    }
    /// The side's enemies on the map, less leaders, that are no further from the hex, in any order.
    UnitList enemiesWithin(SideId side, HexId hex, int range) const;
    bool hasEnemyWithin(SideId side, HexId hex, int range) const;
    /// The hexes of those around one of its own, in the order of their top units.
    HexList targetsWithin(SideId side, HexId hex, int range) const;

    // Changes with no rule to them, as a hand makes them.
    Position &position() { return mPosition; }
    /// To the bottom of the stack.
    void put(UnitId unit, HexId hex);
    /// To the end of the path. It comes to hold each hex on the way.
    void carry(UnitId unit, std::span<const HexId> path);
    void takeOff(UnitId unit, Where where);
    /// For a position that is being built: it moves no unit.
    void setOccupier(HexId hex, SideId side);
    /// Makes the field that of the position's changes of ground.
    void followGround();
    /// What has been measured for the special rules no longer holds: for that side's units or, with none, at
    /// large.
    void noteChange(SideId side = none) { ++mMemory.changes[side.index() + 1]; }

protected:
    ReaderMemory &memory() { return mMemory; }

private:
    /// Whether a rule on those topics could be in force just now.
    bool isLive(UnitId unit, RuleTopics topics) const;
    void lift(UnitId unit);
    bool hasWayIn(UnitId unit) const;
    template <class Test>
    bool anyEnemyWithin(SideId side, HexId hex, int range, Test test) const;

    const Field *mField;
    const Field *mFieldAtStart = mField;
    std::shared_ptr<const Field> mChangedField;
    Position mPosition;
    mutable ReaderMemory mMemory;
};
} // namespace hexmuster
