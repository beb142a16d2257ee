#pragma once
#include "battle/position.h"
#include "ruleset/movement.h"
#include "ruleset/problem.h"
#include "ruleset/tactics.h"
#include "ruleset/victory.h"

#include <atomic>

namespace hexmuster {
/// What never changes about a unit.
struct Profile {
    const Unit *unit = nullptr;
    const UnitType *type = nullptr;
    int side = 0;
    bool isLeader = false;
    std::array<int, 2> movement{}; ///< On its front and on its back.
    bool isPlaced = false;         ///< If not, only an umpire brings it on.
    int entry = 0;                 ///< The hex where it starts or enters.
    std::optional<int> arrivesOn;
    std::optional<int> leaves;
    int released = 1;
};

/// A scenario's ground and units, compiled once and shared by all its battles. Sides of a hex are numbered 0 to 5,
/// clockwise from the top.
class Battlefield {
public:
    /// The scenario must have no obstaclesToPlay().
    explicit Battlefield(Board board);
    Q_DISABLE_COPY_MOVE(Battlefield)
    ~Battlefield() = default;

    const Board &board() const { return mBoard; }
    const Ruleset &rules() const { return mBoard.rules(); }
    const QList<Aid> &aids() const { return mAids; }
    int unitCount() const { return int(mProfiles.size()); }
    const Profile &profile(int unit) const { return mProfiles[unit]; }
    const std::vector<int> &unitsOf(int side) const { return mBySide.at(side); }
    /// `none` for an id or a name that the scenario lacks.
    int unitWithId(const QString &id) const { return mIds.value(folded(id), none); }
    int sideNamed(const QString &name) const
    {
        return sameName(name, mSides[0]) ? 0 : sameName(name, mSides[1]) ? 1 : none;
    }
    const QString &sideName(int side) const { return mSides.at(side); }
    int firstSide() const { return mFirstSide; }
    int turns() const { return mBoard.scenario().briefing.turns; }
    /// The value on the front and on the back.
    std::array<int, 2> faces(int unit, const QString &column) const;
    /// The legal ones; none in a game without facing.
    const QList<int> &facings() const { return mFacings; }

    int hexCount() const { return int(mPlaces.size()); }
    Hex hexAt(int index) const { return mPlaces[index].hex; }
    int indexOf(Hex hex) const
    {
        return mBoard.map().size().contains(hex) ? (hex.row - 1) * mBoard.map().size().columns + hex.column - 1
                                                 : none;
    }
    /// `none` off the map.
    int next(int hex, int side) const { return mNext[hex][side]; }
    const std::array<int, 6> &around(int hex) const { return mNext[hex]; }
    /// `none` unless they touch.
    int sideTowards(int from, int to) const
    {
        const auto side = int(std::ranges::find(around(from), to) - around(from).begin());
        return side < 6 ? side : none;
    }
    /// The side of a hex that points most nearly that way.
    int sideNearest(QPointF way) const { return nearestSide(mDirections, way); }
    Direction direction(int side) const { return mDirections[side]; }
    static int opposite(int side) { return (side + 3) % 6; }
    /// Between a facing and a side of the hex: 0 to 6.
    int hoursOff(int facing, int side) const
    {
        const int hours = qAbs(facing - mDirections[side].hour());
        return qMin(hours, 12 - hours);
    }
    int distance(int from, int to) const
    {
        const QPoint way = mAxials[from] - mAxials[to];
        return (way.manhattanLength() + qAbs(way.x() + way.y())) / 2;
    }
    /// Coordinates in which a step in one direction always adds the same.
    QPoint axial(int hex) const { return mAxials[hex]; }
    QPointF centre(int hex) const { return mPlaces[hex].centre; }
    /// Those no further from the hex, and itself.
    template <class Visit>
    void forEachWithin(int hex, int range, Visit visit) const
    {
        const Hex middle = hexAt(hex);
        const int lastRow = qMin(mRows, middle.row + range);
        const int lastColumn = qMin(mColumns, middle.column + range);
        for (int row = qMax(1, middle.row - range); row <= lastRow; ++row) {
            for (int column = qMax(1, middle.column - range); column <= lastColumn; ++column) {
                if (const int index = (row - 1) * mColumns + column - 1; distance(hex, index) <= range)
                    visit(index);
            }
        }
    }
    /// Whether forEachWithin() looks at fewer hexes than there are units to ask.
    static bool isQuickerToScan(int range, size_t units)
    {
        return (2.0 * range + 1) * (2.0 * range + 1) < double(units);
    }
    /// Units of one class pay the same everywhere.
    int costClass(int unit) const { return int(mCostClasses[unit]); }
    int costClassCount() const { return int(mCosts.size()); }
    /// `none` where it is prohibited.
    int cost(int unit, int hex, int side, Roads roads = Roads::Used) const
    {
        return mCosts[mCostClasses[unit]][(size_t(hex) * 6 + side) * 2 + size_t(roads)];
    }
    /// 1, unless some step is free. It cuts searches short.
    int leastCost() const { return mLeastCost; }
    int costToEnter(int unit) const { return mEntryCosts[unit]; }
    bool hasRoad(int hex, int side) const { return (mPlaces[hex].roads >> side & 1) != 0; }
    bool passesZone(int hex, int side) const { return (mPlaces[hex].zones >> side & 1) != 0; }
    bool isExit(int side, int hex) const { return (mPlaces[hex].exits >> side & 1) != 0; }
    bool sees(int from, int to) const;
    bool isInWedge(int from, int facing, int degrees, int to) const;
    const Terrains &terrainMet(int from, int target) const;
    /// By an attack that comes in through that side of the target's hex.
    const Terrains &terrainThrough(int target, int side) const
    {
        return mMeetings[mPlaces[target].meetings[side]];
    }
    bool isFlipped(int status) const { return status != none && (mFlipped >> status & 1) != 0; }

private:
    struct Place {
        Hex hex;

        QPointF centre;
        std::array<int, 6> meetings{};
        // A bit for each side of the hex, or of the battle.
        quint8 roads = 0;
        quint8 zones = 0;
        quint8 exits = 0;
    };

    void compileGround();
    void compileUnits();
    size_t compileCosts(const UnitType &type);

    Board mBoard;
    QList<Aid> mAids = mBoard.rules().aids();
    std::array<QString, 2> mSides;
    int mColumns = mBoard.map().size().columns;
    int mRows = mBoard.map().size().rows;
    int mFirstSide = 0;
    quint32 mFlipped = 0; ///< A bit for each status.
    int mLeastCost = 1;
    QList<int> mFacings;
    std::array<Direction, 6> mDirections;
    std::vector<Place> mPlaces;
    // These two are read most, so they lie close together.
    std::vector<std::array<int, 6>> mNext;
    std::vector<QPoint> mAxials;
    std::vector<Terrains> mMeetings; ///< Each different one once.
    std::vector<Profile> mProfiles;
    std::array<std::vector<int>, 2> mBySide;
    QHash<QString, int> mIds;
    std::vector<std::vector<qint16>> mCosts;
    std::vector<size_t> mCostClasses;
    std::vector<int> mEntryCosts;
    int mSightKept = 0;                              ///< How many rows and columns around each hex are remembered.
    mutable std::vector<std::atomic<quint8>> mSight; ///< 0 until it is asked for.
};

/// The one that an attack on the hex names; none if there is none.
inline int topCombatUnit(const Battlefield &field, const Position &position, int hex)
{
    int unit = position.plots[hex].top;
    while (unit != none && field.profile(unit).isLeader)
        unit = position.pieces[unit].below;
    return unit;
}

/// For a game whose only rule of stacking is a number of combat units.
inline bool hasRoomFor(const Battlefield &field, const Position &position, int unit, int hex, int most)
{
    int others = 0;
    for (int other = position.plots[hex].top; other != none; other = position.pieces[other].below)
        others += int(other != unit && !field.profile(other).isLeader);
    return field.profile(unit).isLeader || others < most;
}

/// Those that have units, in the order of their table.
QStringList sidesWithUnits(const Board &board);
/// What keeps a scenario from being played, each with the place where it is mended.
QList<Problem> obstaclesToPlay(const Board &board);
} // namespace hexmuster
