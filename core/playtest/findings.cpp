#include "playtest/findings.h"

#include "battle/wording.h"
#include "query/victorytext.h"

namespace hexmuster {

namespace {
/// What happens in fewer games than this hardly ever does.
constexpr double rare = 0.05;
constexpr double often = 0.25;

class Reviewer {
public:
    explicit Reviewer(const Forecast &forecast) : mForecast(forecast), mField(forecast.field()) {}

    QList<Finding> review()
    {
        findOneSidedness();
        findHollowWins();
        findEarlyEnd();
        findUnreachedLandmarks();
        findIdleConditions();
        findIdleRules();
        findBlockedEntries();
        findIdleUnits();
        findUnusedGround();
        return mFindings;
    }

private:
    Share share(qint64 count) const { return {count, mForecast.games()}; }
    bool isRare(qint64 count) const { return share(count).rate() < rare; }

    void findOneSidedness()
    {
        const CellAddress victory{"victory", 0, {}};
        for (const SideId side : allResults) {
            const Share wins = mForecast.wins(side);
            if (wins.interval().first <= 2.0 / 3)
                continue;
            const QString lopsided = wins.rate() >= 0.9
                                         ? Tr::tr("One side nearly always wins: %1, in %2 of the games.")
                                         : Tr::tr("One side wins more than two games in three: %1, with %2.");
            const QString message = side ? fill(lopsided, mField.sideName(side), wins.text())
                                         : fill(Tr::tr("Most games are drawn: %1."), wins.text());
            mFindings.append({side == none ? "drawn" : "one-sided", message, {}, {}, victory});
        }
    }

    void findHollowWins()
    {
        for (const SideId side : bothSides) {
            const Forecast::HollowWins &hollow = mForecast.hollowWins(side);
            if (!mForecast.winsHollowly(side))
                continue;
            const auto lossesOf = [&](SideId loser) {
                return qRound(double(hollow.losses[loser]) / hollow.games);
            };
            mFindings.append(
                {.rule = "hollow-win",
                 .message = fill(
                     Tr::tr("%1 of the wins of %2 come with a wrecked army: in those it loses %3 units to %4."),
                     Share{hollow.games, mForecast.wins(side).count}.text(), mField.sideName(side), lossesOf(side),
                     lossesOf(enemyOf(side))),
                 .cell = CellAddress{"victory", 0, {}},
                 .game = Finding::Game{mForecast.settings(), hollow.first}});
        }
    }

    void findEarlyEnd()
    {
        const auto &turns = mForecast.turns();
        const bool isFought = std::ranges::any_of(
            mForecast.ground(), [](const Forecast::Ground &ground) { return ground.fights > 0; });
        constexpr double nearlyAll = 0.9;
        int over = 0;
        int quiet = 0;
        for (int turn = 1; 2 * turn <= int(turns.size()); ++turn) {
            const Forecast::Turn &now = turns[turn - 1];
            over += now.ends.total();
            quiet += now.lastEventful;
            // A side that leads from the start by holding its ground tells nothing.
            const auto keepsLead = [&](SideId side) {
                return share(now.leads[side]).rate() >= 0.1 &&
                       Share{now.leadsAndWins[side], now.leads[side]}.rate() >= nearlyAll;
            };
            QString why;
            if (share(over).rate() >= nearlyAll)
                why = fill(Tr::tr("%1 of the games are over by then."), share(over).text());
            else if (keepsLead(sideOne) && keepsLead(sideTwo) && isRare(now.leads[none] / 2))
                why = fill(Tr::tr("Whoever leads then wins %1 of the games."),
                           Share{now.leadsAndWins[sideOne] + now.leadsAndWins[sideTwo],
                                 now.leads[sideOne] + now.leads[sideTwo]}
                               .text());
            else if (isFought && share(quiet).rate() >= nearlyAll)
                why = fill(Tr::tr("In %1 of the games nothing is won or lost after it."), share(quiet).text());
            if (!why.isEmpty())
                return mFindings.append(
                    {"settled-early",
                     fill(Tr::tr("The battle is settled by turn %1 of %2."), turn, turns.size()) + ' ' + why,
                     {},
                     {},
                     CellAddress{"briefing", -1, "turns"}});
        }
    }

    void findUnreachedLandmarks()
    {
        const Position start = Situation(mField).position();
        for (size_t index = 0; index < mForecast.landmarks().size(); ++index) {
            const Landmark &landmark = mForecast.landmarks()[index];
            const QMap<int, int> &falls = mForecast.possessions()[index].falls;
            const int reached = std::accumulate(falls.begin(), falls.end(), 0);
            if (!isRare(reached))
                continue;
            const bool isHeld =
                std::ranges::any_of(landmark.hexes, [&](HexId hex) { return start.hexes[hex].holder != none; });
            const QString name = nameOf(mField, landmark);
            const QString message = reached > 0 ? fill(Tr::tr("The objective %1 falls in only %2 of the games."),
                                                       name, share(reached).text())
                                    : isHeld || landmark.side != none
                                        ? fill(Tr::tr("No attacker ever reaches the objective %1."), name)
                                        : fill(Tr::tr("Nobody reaches the objective %1."), name);
            mFindings.append({"unreached-objective", message, {}, {landmark.hexes.begin(), landmark.hexes.end()}});
        }
    }

    void findIdleConditions()
    {
        const QList<Condition> &conditions = mForecast.field().conditions();
        for (int index = 0; index < conditions.size(); ++index) {
            const Condition &condition = conditions.at(index);
            const auto neverCounts = [&](int row) { return mForecast.rowCounts()[row].lastKey() <= 0; };
            const bool scores = condition.result == VictoryResult::Points;
            if (scores ? std::ranges::none_of(condition.rows, neverCounts) : mForecast.endings().contains(index))
                continue;
            mFindings.append({"idle-condition",
                              fill(scores ? Tr::tr("This victory condition never scores: %1")
                                          : Tr::tr("This victory condition never decides: %1"),
                                   sentenceOf(mField.board(), condition)),
                              {},
                              {},
                              CellAddress{"victory", condition.rows.first(), {}}});
        }
    }

    void findIdleRules()
    {
        const RuleBook &book = mField.ruleBook();
        for (const RuleId rule : IdRange<RuleId>(int(book.rules.size()))) {
            const auto played = std::ranges::find_if(
                book.rows, [&](const ReadRow &row) { return row.rule == rule && row.when != RuleTime::Umpire; });
            const int games = mForecast.rulesMattered()[rule.index()];
            if (played == book.rows.end() || !isRare(games))
                continue;
            const QString name = inQuotes(mField.ruleName(rule));
            mFindings.append({"idle-rule",
                              games == 0 ? fill(Tr::tr("The special rule %1 never matters."), name)
                                         : fill(Tr::tr("The special rule %1 matters in only %2 of the games."),
                                                name, share(games).text()),
                              {},
                              {},
                              CellAddress{specialRulesTableName, played->index, {}}});
        }
    }

    bool isOftenKeptOut(UnitId unit) const { return share(mForecast.units()[unit].keptOut).rate() >= often; }

    void findBlockedEntries()
    {
        QMap<HexId, QList<UnitId>> unitsByEntry;
        for (const UnitId unit : mField.units()) {
            if (isOftenKeptOut(unit))
                unitsByEntry[mField.profile(unit).entry].append(unit);
        }
        for (const auto &[entry, units] : unitsByEntry.asKeyValueRange()) {
            QStringList names;
            int games = 0;
            for (const UnitId unit : std::as_const(units)) {
                names.append(mField.nameOf(unit));
                games = qMax(games, mForecast.units()[unit].keptOut);
            }
            mFindings.append(
                {"blocked-entry",
                 fill(Tr::tr("In %1 of the games the enemy holds the entry hex %2, and blocks the arrival of %3."),
                      share(games).text(), mField.label(entry), shortList(names, 6)),
                 units,
                 {entry}});
        }
    }

    void findIdleUnits()
    {
        // By the side and the turn of arrival.
        QMap<std::pair<SideId, int>, Finding> groups;
        for (const UnitId unit : mField.units()) {
            const Profile &profile = mField.profile(unit);
            const Forecast::Service &service = mForecast.units()[unit];
            const int arrival = profile.turn.value_or(0) > 1 ? profile.turn.value_or(0) : 0;
            if (profile.isLeader || !profile.entry || isOftenKeptOut(unit) ||
                !isRare(arrival > 0 ? service.mattered : service.fought))
                continue;
            Finding &finding = groups[{profile.side, arrival}];
            finding.units.append(unit);
            if (!finding.hexes.contains(profile.entry))
                finding.hexes.append(profile.entry);
        }
        for (auto [key, finding] : groups.asKeyValueRange()) {
            const auto [side, arrival] = key;
            QStringList names;
            for (const UnitId unit : std::as_const(finding.units))
                names.append(mField.nameOf(unit));
            const bool isNever = std::ranges::all_of(
                finding.units, [&](UnitId unit) { return mForecast.units()[unit].fought == 0; });
            const int count = int(names.size());
            finding.rule = arrival > 0 ? "late-reinforcement" : "idle-units";
            const QString what =
                arrival > 0
                    ? fill(Tr::tr("%n units that arrive on turn %1 come too late to matter", nullptr, count),
                           arrival)
                : isNever ? Tr::tr("%n units never fight", nullptr, count)
                          : Tr::tr("%n units hardly ever fight", nullptr, count);
            finding.message = fill("%1 (%2): %3.", what, mField.sideName(side), shortList(names, 6));
            mFindings.append(finding);
        }
    }

    /// Ground that some unit could enter, and that none comes next to in one game of a hundred.
    QSet<HexId> unusedHexes() const
    {
        ById<CostClass, UnitId> payers(mField.costClassCount());
        for (const UnitId unit : mField.units())
            payers[mField.profile(unit).costClass] = unit;
        const auto isUsed = [&](HexId hex) { return share(mForecast.ground()[hex].visits).rate() >= 0.01; };
        QSet<HexId> unused;
        for (const HexId hex : mField.hexes()) {
            const auto leadsIn = [&](Direction side) {
                const HexId from = mField.next(hex, side);
                return from && anyOf(payers, [&](UnitId unit) {
                           return unit && mField.canCross(unit, from, side.opposite());
                       });
            };
            if (!isUsed(hex) && !anyOf(mField.around(hex), isUsed) && anyOf(mField.hexsides(), leadsIn))
                unused.insert(hex);
        }
        return unused;
    }

    QString quarterOf(const QList<HexId> &hexes) const
    {
        QPointF middle;
        for (const HexId hex : hexes)
            middle += mField.centre(hex) / double(hexes.size());
        const QRectF map(mField.centre(HexId(0)), mField.centre(HexId(mField.hexCount() - 1)));
        const auto third = [](double offset, double length) {
            return qBound(0, int(3 * offset / qMax(1.0, length)), 2);
        };
        const QStringList places{Tr::tr("at the top left"),        Tr::tr("at the top"),
                                 Tr::tr("at the top right"),       Tr::tr("on the left"),
                                 Tr::tr("away from the fighting"), Tr::tr("on the right"),
                                 Tr::tr("at the bottom left"),     Tr::tr("at the bottom"),
                                 Tr::tr("at the bottom right")};
        return places.at(3 * third(middle.y() - map.top(), map.height()) +
                         third(middle.x() - map.left(), map.width()));
    }

    void findUnusedGround()
    {
        QSet<HexId> unused = unusedHexes();
        for (const HexId first : mField.hexes()) {
            if (!unused.remove(first))
                continue;
            QList<HexId> region{first};
            for (qsizetype i = 0; i < region.size(); ++i) {
                for (const HexId next : mField.around(region.at(i))) {
                    if (unused.remove(next))
                        region.append(next);
                }
            }
            if (10 * region.size() < mField.hexCount())
                continue;
            std::ranges::sort(region);
            mFindings.append({unusedMapRule,
                              fill(Tr::tr("Part of the map is never used: %n hexes %1, or %2% of it.", nullptr,
                                          int(region.size())),
                                   quarterOf(region), qRound(100.0 * double(region.size()) / mField.hexCount())),
                              {},
                              region});
        }
    }

    const Forecast &mForecast;
    const Battlefield &mField;
    QList<Finding> mFindings;
};
} // namespace

QList<Finding> findingsOf(const Forecast &forecast)
{
    return forecast.games() < fewestGamesForFindings ? QList<Finding>() : Reviewer(forecast).review();
}

QString nameOf(const Battlefield &field, const Landmark &landmark)
{
    const Board &board = field.board();
    QStringList labels;
    for (const HexId hex : landmark.hexes)
        labels.append(field.label(hex));
    if (labels.size() > 1)
        return shortList(labels, 3);
    const Hex hex = field.hexAt(landmark.hexes.front());
    const auto objective = std::ranges::find(board.scenario().objectives, hex, &Objective::hex);
    const QString name = objective != board.scenario().objectives.end() && !objective->notes.isEmpty()
                             ? objective->notes
                             : placeName(board, hex);
    return name.isEmpty() ? labels.first() : fill("%1 (%2)", labels.first(), name.simplified().left(60));
}

} // namespace hexmuster
