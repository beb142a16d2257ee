#include "playtest/tweaks.h"

#include "battle/wording.h"
#include "engine/players/goals.h"
#include "playtest/margins.h"
#include "query/victorytext.h"

namespace hexmuster {

namespace {
/// To move two of its lines would be to change one thing twice.
const QString victorySubject = "victory";

class Tweaker {
public:
    Tweaker(const Forecast &forecast, double target)
        : mForecast(forecast), mField(forecast.field()), mScenario(mField.board().scenario()), mTarget(target),
          mWeaker(forecast.balance().rate() < target ? sideOne : sideTwo)
    {
    }

    QList<Tweak> all(const Levers &levers)
    {
        // Each lever gets its turn, however many conditions and arrivals there are.
        const auto limitTo = [&](qsizetype more, const auto &add) {
            const qsizetype before = mTweaks.size();
            add();
            mTweaks = mTweaks.mid(0, before + more);
        };
        if (levers.contains(Lever::Victory))
            limitTo(10, [&] { addVictory(); });
        if (levers.contains(Lever::Arrivals))
            limitTo(8, [&] {
                addArrivals();
                addReleases();
            });
        if (levers.contains(Lever::Length))
            addLengths();
        if (levers.contains(Lever::Rules))
            limitTo(10, [&] { mTweaks += tweaksOfRules(mForecast); });
        if (levers.contains(Lever::Forces)) {
            addUnitLess();
            addUnitMore();
        }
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

    void addVictory()
    {
        for (int condition = 0; condition < mField.conditions().size(); ++condition)
            addThresholds(condition);
        addLead();
        addPanicLevels();
    }

    /// Where the higher score wins, the stronger side may be asked for a lead.
    void addLead()
    {
        const MarginScale scale(mField.board());
        const MarginScale::Level level = scale.levels().value(scale.levels().size() - 1, {.row = 0});
        if (level.row >= 0)
            return;
        int fitted = 1;
        for (int below = 0; const auto &[margin, games] : mForecast.margins(Measure::Lead).asKeyValueRange()) {
            if (below + games.total() / 2.0 <= (1 - mTarget) * mForecast.games())
                fitted = margin + 1;
            below += games.total();
        }
        const int step = mWeaker == sideOne ? -1 : 1;
        for (const int margin : {fitted, fitted - step}) {
            const int lead = margin > 0 ? margin : 1 - margin;
            if ((margin - 1) * step > 0)
                mTweaks.append({fill(Tr::tr("%1 needs a lead of %2 to win, and with less the victory goes to %3."),
                                     mField.sideName(enemyOf(mWeaker)), lead, mField.sideName(mWeaker)),
                                fill(Tr::tr("Victory at %1"), lead),
                                scale.moving(level, margin),
                                {victorySubject}});
        }
    }

    void addPanicLevels()
    {
        for (const SideId side : bothSides) {
            const std::optional<int> level = mField.victory().panicLevels[side];
            const int moved = level.value_or(0) + (side == mWeaker ? 1 : -1);
            if (!level || moved < 1 || mForecast.endings().value(Forecast::ByGameRule)[enemyOf(side)] == 0)
                continue;
            const qsizetype row = mField.board().side(mField.sideName(side)) - mScenario.sides.constData();
            Side changed = mScenario.sides.at(row);
            changed.cells.insert("panic_level", moved);
            mTweaks.append({fill(Tr::tr("%1: a panic level of %2 in place of %3."), changed.name, moved, *level),
                            fill(Tr::tr("Panic at %1"), moved),
                            {replaceRecord(&Scenario::sides, row, changed)},
                            {victorySubject}});
        }
    }

    void addReleases()
    {
        for (qsizetype row = 0; row < mScenario.formations.size(); ++row) {
            Formation changed = mScenario.formations.at(row);
            const int turn = changed.cells.value("released").number().value_or(1);
            const int moved = mField.sideNamed(changed.side) == mWeaker ? turn - 1 : turn + 1;
            if (turn < 2 || moved > mField.turns())
                continue;
            changed.cells.insert("released", moved);
            mTweaks.append({fill(Tr::tr("%1: release %2 on turn %3 in place of %4."), changed.side, changed.name,
                                 moved, turn),
                            fill(moved < turn ? Tr::tr("%1, earlier") : Tr::tr("%1, later"), changed.name),
                            {replaceRecord(&Scenario::formations, row, changed)},
                            {fill("release %1", row)}});
        }
    }

    void addThresholds(int index)
    {
        const Condition &condition = mField.conditions().at(index);
        if (condition.result == VictoryResult::Points)
            return;
        for (const int row : condition.rows) {
            const VictoryRules::Row &test = mField.victory().rows[row];
            // Making it harder changes nothing if it never decides.
            const int step = test.side == mWeaker ? -1 : 1;
            if (test.test == VictoryTest::Always || test.side == none ||
                (step > 0 && !mForecast.endings().contains(index)))
                continue;
            const int now = test.needed;
            int most = takesUnits(test.test) ? int(test.units.size()) : INT_MAX;
            if (test.test == VictoryTest::Holds)
                most = int(test.hexes.size());
            const int least = test.test == VictoryTest::Leads ? 0 : 1;
            const int fitted =
                qMax(least, qMin(most, countReachedBy(row, test.side == sideOne ? mTarget : 1 - mTarget)));
            QList<int> tried;
            for (const int count : {fitted, now + step, fitted + step, (now + fitted) / 2, now + 2 * step}) {
                if ((count - now) * step <= 0 || count < least || count > most || tried.contains(count) ||
                    tried.size() == 3)
                    continue;
                tried.append(count);
                VictoryRow changed = mScenario.victory.at(row);
                changed.count = count;
                const Edit edit{replaceRecord(&Scenario::victory, row, changed)};
                Board board = mField.board();
                board.apply(edit);
                mTweaks.append(
                    {fill(Tr::tr("Ask for %1 in place of %2: %3"), count, now, sentenceOf(board, condition)),
                     fill(Tr::tr("Victory at %1"), count),
                     edit,
                     {victorySubject}});
            }
        }
    }

    void addArrivals()
    {
        QMap<std::pair<int, SideId>, QList<UnitId>> waves;
        for (const UnitId unit : mField.units()) {
            const Profile &profile = mField.profile(unit);
            if (profile.entry && profile.turn)
                waves[{profile.turn.value_or(1), profile.side}].append(unit);
        }
        for (const auto &[key, units] : waves.asKeyValueRange()) {
            const auto [turn, side] = key;
            const int moved = side == mWeaker ? turn - 1 : turn + 1;
            if (moved < 1 || moved > mField.turns())
                continue;
            Scenario changed = mScenario;
            QStringList subjects;
            for (const UnitId unit : std::as_const(units)) {
                subjects.append("arrival " + mField.unit(unit).id);
                // Those that come with their formation go on doing so.
                Unit &counter = changed.units[unit.index()];
                if (const Formation *above = mField.board().formationWith(counter, "turn"); above && !counter.turn)
                    changed.formations[above - mScenario.formations.constData()].cells.insert("turn", moved);
                else
                    counter.turn = moved;
            }
            const Edit edit = editBetween(mScenario, changed);
            mTweaks.append(
                {fill(Tr::tr("%1: bring the %n units of turn %2 on in turn %3.", nullptr, int(units.size())),
                      mField.sideName(side), turn, moved),
                 fill(moved < turn ? Tr::tr("Earlier arrival (%1)") : Tr::tr("Later arrival (%1)"),
                      mField.sideName(side)),
                 edit, subjects});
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
                     {setValue(&Scenario::briefing, briefing)},
                     {"length"}});
        }
    }

    /// Those that no victory condition singles out, from the one that does most harm down.
    QList<UnitId> rankAndFile(SideId side) const
    {
        QList<UnitId> units;
        std::ranges::copy_if(mField.unitsOf(side), std::back_inserter(units), [&](UnitId unit) {
            return mField.profile(unit).entry && !mField.profile(unit).isLeader &&
                   mForecast.procedure().goals().bounty(unit) == 0 && mField.profile(unit).movement.in(faceUp) > 0;
        });
        std::ranges::stable_sort(units, std::greater(), [&](UnitId unit) { return mForecast.units()[unit].harm; });
        return units;
    }

    /// The best of them, and a middling one.
    QList<UnitId> samplesOf(SideId side) const
    {
        const QList<UnitId> units = rankAndFile(side);
        return units.size() > 2 ? QList{units.first(), units.at(units.size() / 2)} : units.mid(0, 1);
    }

    void addUnitLess()
    {
        if (mField.unitsOf(enemyOf(mWeaker)).size() < 2)
            return;
        for (const UnitId unit : samplesOf(enemyOf(mWeaker)))
            mTweaks.append(
                {fill(Tr::tr("%1: leave out %2."), mField.sideName(enemyOf(mWeaker)), mField.nameOf(unit)),
                 fill(Tr::tr("Without %1"), mField.unit(unit).id),
                 {Splice<Unit>{&Scenario::units, unit.index(), 1, {}}},
                 {"forces"}});
    }

    /// The nearest empty hex that it could walk to, and of those the furthest from the enemy.
    HexId roomBeside(UnitId unit) const
    {
        const Position start = Situation(mField).position();
        const Profile &profile = mField.profile(unit);
        Distances distances;
        mForecast.procedure().goals().routes().measure(unit, std::span(&profile.entry, 1), distances);
        HexList empty;
        mField.forEachWithin(profile.entry, 3, [&](HexId hex) {
            const auto canLeave = [&](HexId next) {
                return next != none && mField.cost(unit, next, mField.hexsideTowards(next, hex), Roads::Ignored);
            };
            if (start.hexes[hex].top == none && distances[hex] != noWay &&
                std::ranges::any_of(mField.around(hex), canLeave))
                empty.append(hex);
        });
        return bestOf(empty, [&](HexId hex) {
            int nearest = INT_MAX;
            for (const UnitId enemy : mField.unitsOf(enemyOf(profile.side)))
                nearest = qMin(nearest, mField.distance(hex, mField.profile(enemy).entry));
            return std::pair(-mField.distance(hex, profile.entry), nearest);
        });
    }

    void addUnitMore()
    {
        for (const UnitId unit : samplesOf(mWeaker)) {
            Unit copy = mField.unit(unit);
            const HexId hex = mField.profile(unit).turn ? mField.profile(unit).entry : roomBeside(unit);
            if (hex == none)
                continue;
            copy.rowId = noRow;
            copy.hex = mField.hexAt(hex);
            for (int number = 2; mField.unitWithId(copy.id) != none; ++number)
                copy.id = fill("%1-%2", mField.unit(unit).id, number);
            mTweaks.append({fill(Tr::tr("%1: add a unit like %2, at %3."), mField.sideName(mWeaker),
                                 mField.nameOf(unit), mField.label(hex)),
                            fill(Tr::tr("With %1"), copy.id),
                            {appendRecords(mScenario, &Scenario::units, {copy})},
                            {"forces"}});
        }
    }

    const Forecast &mForecast;
    const Battlefield &mField;
    const Scenario &mScenario;
    double mTarget;
    SideId mWeaker;
    QList<Tweak> mTweaks;
};
} // namespace

QList<Tweak> tweaksTowards(const Forecast &forecast, double target, const Levers &levers)
{
    return Tweaker(forecast, target).all(levers);
}

} // namespace hexmuster
