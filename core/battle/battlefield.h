#pragma once
#include "battle/position.h"
#include "game/movement.h"
#include "game/problem.h"
#include "game/tactics.h"
#include "game/victory.h"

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
    int next(int hex, int side) const { return mPlaces[hex].next[side]; }
    const std::array<int, 6> &around(int hex) const { return mPlaces[hex].next; }
    /// `none` unless they touch.
    int sideTowards(int from, int to) const
    {
        const auto side = int(std::ranges::find(around(from), to) - around(from).begin());
        return side < 6 ? side : none;
    }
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
        const int q = mPlaces[from].q - mPlaces[to].q;
        const int r = mPlaces[from].r - mPlaces[to].r;
        return (qAbs(q) + qAbs(r) + qAbs(q + r)) / 2;
    }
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
    Terrains terrainMet(int from, int target) const;

private:
    struct Place {
        Hex hex;
        std::array<int, 6> next{};
        // Axial coordinates.
        int q = 0;
        int r = 0;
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
    int mFirstSide = 0;
    int mLeastCost = 1;
    QList<int> mFacings;
    std::array<Direction, 6> mDirections;
    std::vector<Place> mPlaces;
    std::vector<Profile> mProfiles;
    std::array<std::vector<int>, 2> mBySide;
    QHash<QString, int> mIds;
    std::vector<std::vector<qint16>> mCosts;
    std::vector<size_t> mCostClasses;
    std::vector<int> mEntryCosts;
    mutable std::vector<std::atomic<quint8>> mSight; ///< 0 until it is asked for; empty on a large map.
};

/// What keeps a scenario from being played, each with the place where it is mended.
QList<Problem> obstaclesToPlay(const Board &board);
} // namespace hexmuster
