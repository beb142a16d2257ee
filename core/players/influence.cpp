#include "players/influence.h"

namespace hexmuster {

namespace {
constexpr int closeReach = 2;
constexpr int stampWidth = 16;
using StampRow = std::array<quint16, stampWidth>;

/// By reach and row. A stamp fades towards its rim.
constexpr auto stamps = [] {
    constexpr int middle = Influence::longestReach;
    std::array<std::array<StampRow, 2 * middle + 1>, middle + 1> all{};
    for (int reach = 1; reach <= middle; ++reach) {
        for (int r = -middle; r <= middle; ++r) {
            for (int q = -middle; q <= middle; ++q) {
                const int distance = std::max({q, -q, r, -r, q + r, -q - r});
                all.at(reach).at(middle + r).at(middle + q) = quint16(
                    distance > reach ? 0
                                     : Influence::peak - (Influence::peak - 1) * qMax(0, distance - 1) / reach -
                                           int(distance == reach));
            }
        }
    }
    return all;
}();
} // namespace

Influence::Influence(const Battlefield &field, std::vector<std::array<Mark, 2>> marks)
    : mField(field), mMarks(std::move(marks)), mPlaces(field.unitCount(), none)
{
    const UnitSet nobody(field.unitCount() / 64 + 1);
    mSides.fill(nobody);
    mRows.assign(field.board().map().size().rows / bandWidth + 1, nobody);
    mColumns.assign(field.board().map().size().columns / bandWidth + 1, nobody);
    for (int unit = 0; unit < field.unitCount(); ++unit)
        mSides.at(field.profile(unit).side)[unit / 64] |= quint64(!field.profile(unit).isLeader) << unit % 64;

    QRect bounds;
    for (int hex = 0; hex < field.hexCount(); ++hex)
        bounds |= QRect(field.axial(hex), QSize(1, 1));
    bounds.adjust(-longestReach, -longestReach, stampWidth - longestReach, longestReach);
    mStride = bounds.width();
    for (int hex = 0; hex < field.hexCount(); ++hex) {
        const QPoint cell = field.axial(hex) - bounds.topLeft();
        mCells.push_back(cell.y() * mStride + cell.x());
    }
    mReach.fill(Layer(size_t(mStride) * bounds.height()));
    mClose = mReach;
}

void Influence::follow(const Position &position, int without)
{
    for (int unit = 0; const Piece &piece : position.pieces) {
        const int place =
            piece.isOnMap() && unit != without ? 2 * piece.hex + int(mField.isFlipped(piece.status)) : none;
        if (place != mPlaces[unit]) {
            toggle(unit, std::exchange(mPlaces[unit], place), -1);
            toggle(unit, place, 1);
        }
        ++unit;
    }
}

void Influence::toggle(int unit, int place, int sign)
{
    const Profile &profile = mField.profile(unit);
    if (place == none || profile.isLeader)
        return;
    const int hex = place / 2;
    const Mark &mark = mMarks[unit][place % 2];
    stamp(mReach.at(profile.side), hex, mark.reach, sign * mark.weight);
    stamp(mClose.at(profile.side), hex, closeReach, sign * mark.weight);
    mRows[mField.hexAt(hex).row / bandWidth][unit / 64] ^= quint64(1) << unit % 64;
    mColumns[mField.hexAt(hex).column / bandWidth][unit / 64] ^= quint64(1) << unit % 64;
}

void Influence::stamp(Layer &layer, int hex, int reach, int weight) const
{
    for (int r = -reach; r <= reach; ++r) {
        // A copy, and of one width, so that the compiler adds a row at once.
        const StampRow row = stamps[reach][longestReach + r];
        quint16 *cells = &layer[mCells[hex] + r * mStride - longestReach];
        for (int q = 0; q < stampWidth; ++q)
            cells[q] = quint16(cells[q] + row[q] * quint16(weight));
    }
}

} // namespace hexmuster
