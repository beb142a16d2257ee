#pragma once
#include "engine/field/field.h"
#include "engine/play/position.h"

namespace hexmuster {
class Situation;

/// A combat that is being read, whose units may be only thought of as in their hexes.
struct CombatScene {
    Stances attackers;
    Stances defenders;
    bool isRanged = false;
};

/// What reading the special rules keeps between questions. A copy takes none of it along.
struct ReaderMemory {
    /// The hexes from a region, for one side, as far as the enemy leaves a path.
    struct Trace {
        RegionId region;
        Through through = Through::NoZones;
        SideId side;
        CostClass payer;
        std::array<int, 3> asOf{};
        ByHex<std::uint16_t> distances;
    };

    ReaderMemory() = default;
    ReaderMemory(const ReaderMemory &) {}
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it takes nothing from the other.
    ReaderMemory &operator=(const ReaderMemory &)
    {
        traces.clear();
        mattered.clear();
        calmAsOf.reset();
        return *this;
    }
    ~ReaderMemory() = default;

    const CombatScene *scene = nullptr;
    std::vector<Trace> traces;
    std::array<int, 3> changes{}; ///< So far: to the battle at large, and to each side's units.
    /// Zones and sight are being read for a condition, so no rule about them may ask for them in its turn.
    bool isLookingOut = false;
    bool isPlaying = false;     ///< The questions come from a battle's steps, and not from a player's thoughts.
    std::vector<bool> mattered; ///< By rule.
    /// When no rule was last found to stir: the turn, the changes of ground and the rules that had happened, and
    /// the units.
    std::optional<std::array<int, 3>> calmAsOf;
    ByUnit<Piece> calmPieces;
};

/// Says what the special rules make of a situation. It changes nothing.
class RuleReader {
public:
    RuleReader(const Situation &situation, ReaderMemory &memory);

    // Standing effects: standing.cpp.
    bool isInForce(const RuleRow &row, int group) const;
    /// In parts.
    std::int64_t valueOf(UnitId unit, CounterValue value, int printed) const;
    /// The first rule with such an effect on the unit, or none.
    RuleId ruleOn(UnitId unit, RuleTopics topic) const;
    /// The number of the last such effect.
    std::optional<int> numberOn(UnitId unit, Word word) const;
    /// The rule that bars a step. `from` is none for a unit that enters the map, and `to` for one that leaves it.
    RuleId barToStep(UnitId unit, HexId from, HexId to) const;
    /// How far the hex is from where the unit has to retreat to; 0 if it may retreat anywhere.
    int detourOfRetreat(UnitId unit, HexId hex) const;
    /// A bit for each of the unit's standing rows on those topics that is in force, or would be in some combat.
    /// None
    /// if more than its part in the combat and its opponent could tell, such as its hex.
    std::optional<std::uint32_t> rowsBeforeCombat(UnitId unit, RuleTopics topics) const;
    /// Of the combat that is being read.

    RuleTerms termsOfCombat(RuleTopics topics) const;
    void noteMattered(RuleId rule) const;

    // Conditions: conditions.cpp.
    /// Those left out count as met.
    enum class Which { All, OnUnits, BeforeCombat };
    bool allHold(const RuleRow &row, const std::vector<RuleClause> &conditions, int group,
                 Which which = Which::All) const;

    /// Whether the unit would have that path if it stood in the hex.
    bool tracesFrom(const RuleClause &condition, UnitId unit, HexId hex) const;
    int countOf(TallyId tally, const RuleRow &row, int group) const;
    /// The row's, or else that of the group's units.
    SideId sideFor(const RuleRow &row, int group) const;

    // Places: places.cpp. `unit` says where "here" is and whose paths count, and may be none.
    bool contains(RegionId region, HexId hex, SideId side, UnitId unit) const;
    HexList hexesOf(RegionId region, SideId side, UnitId unit) const;
    SmallList<Border, 8> bordersOf(RegionId region, UnitId unit) const;

private:
    /// Calls `visit` with the row, the effect and the group, for each that holds.
    template <class Visit>
    void forEachEffect(UnitId unit, RuleTopics topics, Visit visit) const;

    bool holdsForBattle(const RuleClause &condition, const RuleRow &row, int group) const;
    bool holdsForUnit(const RuleClause &condition, UnitId unit) const;
    bool holdsInCombat(const RuleClause &condition, UnitId unit) const;
    bool passes(const RuleClause &condition, UnitId unit) const;
    bool isWithin(const RuleClause &condition, UnitId unit, HexId hex) const;
    bool isSeen(UnitId unit, HexId hex) const;
    /// Where it is, or is thought of as fighting; none off the map.
    HexId hexOf(UnitId unit) const;

    /// In hexes; none without a path.
    std::optional<int> pathLength(RegionId region, Through through, SideId side, UnitId unit, HexId from) const;
    void measure(ReaderMemory::Trace &trace, UnitId walker) const;

    const Situation &mNow;
    const Field &mField;
    const SpecialRules &mRules;
    const RuleRecord &mRecord;
    ReaderMemory &mMemory;
};

struct WholeStrengths {
    int attack = 0;
    int defense = 0;
    int multiple = 1; ///< Of the true strengths, so that their fractions are kept.
};

/// Two sums of parts as whole numbers with the same ratio, or with the same difference rounded down.
WholeStrengths wholeRatio(std::int64_t attack, std::int64_t defense);
WholeStrengths wholeDifference(std::int64_t attack, std::int64_t defense);
} // namespace hexmuster
