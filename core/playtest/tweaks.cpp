#include "playtest/tweaks.h"

#include "battle/wording.h"
#include "query/victorytext.h"

namespace hexmuster {

namespace {
class Tweaker {
public:
    Tweaker(const Forecast &forecast, double target)
        : mForecast(forecast), mField(forecast.field()), mScenario(mField.board().scenario()), mTarget(target),
          mWeaker(forecast.balance().rate() < target ? 0 : 1)
    {
    }

    QList<Tweak> all()
    {
        for (int condition = 0; condition < mForecast.procedure().judge().conditions().size(); ++condition)
            addThresholds(condition);
        // Each kind gets its turn, however many conditions and arrivals there are.
        mTweaks = mTweaks.mid(0, 8);
        addArrivals();
        mTweaks = mTweaks.mid(0, 14);
        addLengths();
        addUnitLess();
        addUnitMore();
        return mTweaks;
    }

private:
    /// The least count at which the row would have held in no more than that share of the games.
    int countReachedBy(int row, double share) const
    {
        int below = 0;
        for (const auto &[count, games] : mForecast.rowCounts()[row].asKeyValueRange()) {
            if (mForecast.games() - below - games / 2.0 <= share * mForecast.games())
                return count;
            below += games;
        }
        return mForecast.rowCounts()[row].lastKey() + 1;
    }

    void addThresholds(int index)
    {
        const VictoryJudge &judge = mForecast.procedure().judge();
        const Condition &condition = judge.conditions().at(index);
        for (const int row : condition.result == VictoryResult::Points ? QList<int>() : condition.rows) {
            const VictoryJudge::Test &test = judge.tests()[row];
            // Making it harder changes nothing if it never decides.
            const int step = test.side == mWeaker ? -1 : 1;
            if (test.row->test == VictoryTest::Always || test.side == none ||
                (step > 0 && !mForecast.endings().contains(index)))
                continue;
            const int now = test.row->countNeeded();
            const int most = test.row->test == VictoryTest::Holds ? int(test.hexes.size())
                             : test.row->takesUnits()             ? int(test.units.size())
                                                                  : INT_MAX;
            const int least = test.row->test == VictoryTest::Leads ? 0 : 1;
            const int fitted =
                qMax(least, qMin(most, countReachedBy(row, test.side == 0 ? mTarget : 1 - mTarget)));
            QList<int> tried;
            for (const int count : {fitted, now + step, fitted + step, (now + fitted) / 2, now + 2 * step}) {
                if ((count - now) * step <= 0 || count < least || count > most || tried.contains(count) ||
                    tried.size() == 3)
                    continue;
                tried.append(count);
                VictoryRow changed = *test.row;
                changed.count = count;
                const Edit edit{replaceRecord(&Scenario::victory, row, changed)};
                Board board = mField.board();
                board.apply(edit);
                mTweaks.append(
                    {fill(Tr::tr("Ask for %1 in place of %2: %3"), count, now, sentenceOf(board, condition)),
                     fill(Tr::tr("Victory at %1"), count), edit});
            }
        }
    }

    void addArrivals()
    {
        QMap<std::pair<int, int>, QList<int>> waves;
        for (int unit = 0; unit < mField.unitCount(); ++unit) {
            const Profile &profile = mField.profile(unit);
            if (profile.isPlaced && profile.unit->turn)
                waves[{profile.unit->turn.value_or(1), profile.side}].append(unit);
        }
        for (const auto &[key, units] : waves.asKeyValueRange()) {
            const auto [turn, side] = key;
            const int moved = side == mWeaker ? turn - 1 : turn + 1;
            if (moved < 1 || moved > mField.turns())
                continue;
            Edit edit;
            for (const int unit : std::as_const(units)) {
                Unit changed = *mField.profile(unit).unit;
                changed.turn = moved;
                edit.append(replaceRecord(&Scenario::units, unit, changed));
            }
            mTweaks.append(
                {fill(Tr::tr("%1: bring the %n units of turn %2 on in turn %3.", nullptr, int(units.size())),
                      mField.sideName(side), turn, moved),
                 fill(moved < turn ? Tr::tr("Earlier arrival (%1)") : Tr::tr("Later arrival (%1)"),
                      mField.sideName(side)),
                 edit});
        }
    }

    void addLengths()
    {
        for (const int step : {-1, 1, -2, 2}) {
            Briefing briefing = mScenario.briefing;
            briefing.turns += step;
            if (briefing.turns >= 1 && briefing.turns <= turnRange.highest)
                mTweaks.append(
                    {fill(Tr::tr("Play %n turns in place of %1.", nullptr, briefing.turns), mField.turns()),
                     Tr::tr("%n turns", nullptr, briefing.turns),
                     {setValue(&Scenario::briefing, briefing)}});
        }
    }

    /// Those that no victory condition singles out, from the one that does most harm down.
    QList<int> rankAndFile(int side) const
    {
        QList<int> units;
        std::ranges::copy_if(mField.unitsOf(side), std::back_inserter(units), [&](int unit) {
            return mField.profile(unit).isPlaced && !mField.profile(unit).isLeader &&
                   mForecast.aims()->bounty(unit) == 0 && mField.profile(unit).movement[0] > 0;
        });
        std::ranges::stable_sort(units, std::greater(), [&](int unit) { return mForecast.units()[unit].harm; });
        return units;
    }

    /// The best of them, and a middling one.
    QList<int> samplesOf(int side) const
    {
        const QList<int> units = rankAndFile(side);
        return units.size() > 2 ? QList{units.first(), units.at(units.size() / 2)} : units.mid(0, 1);
    }

    void addUnitLess()
    {
        for (const int unit : mField.unitsOf(1 - mWeaker).size() > 1 ? samplesOf(1 - mWeaker) : QList<int>())
            mTweaks.append(
                {fill(Tr::tr("%1: leave out %2."), mField.sideName(1 - mWeaker), unitName(mField, unit)),
                 fill(Tr::tr("Without %1"), mField.profile(unit).unit->id),
                 {Splice<Unit>{&Scenario::units, unit, 1, {}}}});
    }

    /// The nearest empty hex that it could walk to, and of those the furthest from the enemy.
    int roomBeside(int unit) const
    {
        const Position start = startingPosition(mForecast.procedure());
        const Profile &profile = mField.profile(unit);
        Distances distances;
        mForecast.aims()->routes().measure(unit, std::span(&profile.entry, 1), distances);
        Party empty;
        mField.forEachWithin(profile.entry, 3, [&](int hex) {
            const auto canLeave = [&](int next) {
                return next != none &&
                       mField.cost(unit, next, mField.sideTowards(next, hex), Roads::Ignored) != none;
            };
            if (start.plots[hex].top == none && distances[hex] != noWay &&
                std::ranges::any_of(mField.around(hex), canLeave))
                empty.append(hex);
        });
        return bestOf(empty, [&](int hex) {
            int nearest = INT_MAX;
            for (const int enemy : mField.unitsOf(1 - profile.side))
                nearest = qMin(nearest, mField.distance(hex, mField.profile(enemy).entry));
            return std::pair(-mField.distance(hex, profile.entry), nearest);
        });
    }

    void addUnitMore()
    {
        for (const int unit : samplesOf(mWeaker)) {
            Unit copy = *mField.profile(unit).unit;
            const int hex = copy.turn ? mField.profile(unit).entry : roomBeside(unit);
            if (hex == none)
                continue;
            copy.rowId = noRow;
            copy.hex = mField.hexAt(hex);
            for (int number = 2; mField.unitWithId(copy.id) != none; ++number)
                copy.id = fill("%1-%2", mField.profile(unit).unit->id, number);
            mTweaks.append({fill(Tr::tr("%1: add a unit like %2, at %3."), mField.sideName(mWeaker),
                                 unitName(mField, unit), mField.board().label(mField.hexAt(hex))),
                            fill(Tr::tr("With %1"), copy.id),
                            {appendRecords(mScenario, &Scenario::units, {copy})}});
        }
    }

    const Forecast &mForecast;
    const Battlefield &mField;
    const Scenario &mScenario;
    double mTarget;
    int mWeaker;
    QList<Tweak> mTweaks;
};
} // namespace

QList<Tweak> tweaksTowards(const Forecast &forecast, double target)
{
    return Tweaker(forecast, target).all();
}

} // namespace hexmuster
