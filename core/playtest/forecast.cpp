#include "playtest/forecast.h"

namespace hexmuster {
namespace {
// A winner is wrecked if it has lost so much of its strength, and so many times the part that the loser has.
constexpr double wreckedAt = 1.0 / 3;
constexpr double wreckedBeside = 1.5;
} // namespace

Share ResultCounts::shareOf(SideId side) const
{
    const ResultCounts &counts = *this;
    return partsOf({total(), total()}, {counts[sideOne], counts[sideTwo], counts[none]})
        .at(side ? side.index() : 2);
}

Forecast::Forecast(SharedProcedure procedure, const PlaytestSettings &settings)
    : mProcedure(std::move(procedure)), mSettings(settings), mTurns(field().turns()), mUnits(field().unitCount()),
      mLandmarks(landmarksOf(field())), mPossessions(mLandmarks.size()), mGround(field().hexCount()),
      mRulesMattered(field().ruleBook().rules.size()), mRowCounts(field().victory().rows.size())
{
}

void Forecast::add(const GameRecord &record)
{
    const SideId winner = record.verdict.winner;
    mWinners.push_back(winner);
    ++mWins[winner];
    int ending = record.verdict.reason == Verdict::Reason::Score ? OnPoints : ByGameRule;
    if (record.verdict.rule)
        ending = ByFirstRule - record.verdict.rule.index();
    ++mEndings[record.verdict.condition.value_or(ending)][winner];
    for (const RuleId rule : record.rules)
        ++mRulesMattered[rule.index()];
    ++mTurns[record.turns.size() - 1].ends[winner];
    ++mTurns[qMax(1, record.lastEventful) - 1].lastEventful;
    for (size_t turn = 0; turn < mTurns.size(); ++turn) {
        const GameRecord::TurnEnd &end = record.turns[qMin(turn, record.turns.size() - 1)];
        for (const SideId side : bothSides) {
            mTurns[turn].strength[side] += end.strength[side];
            mTurns[turn].score[side] += end.score[side];
        }
        ++mTurns[turn].leads[end.leader];
        mTurns[turn].leadsAndWins[end.leader] += int(end.leader == winner);
    }
    for (const UnitId unit : mUnits.ids()) {
        const GameRecord::Service &service = record.units[unit];
        mUnits[unit].fought += int(service.fought);
        mUnits[unit].survived += int(service.survived);
        mUnits[unit].keptOut += int(service.wasKeptOut);
        mUnits[unit].mattered += int(service.fought || service.reachedLandmark);
        mUnits[unit].harm += service.harm;
    }
    for (size_t index = 0; index < mPossessions.size(); ++index) {
        ++mPossessions[index].holders[record.landmarks[index].holder];
        if (record.landmarks[index].fellOn > 0)
            ++mPossessions[index].falls[record.landmarks[index].fellOn];
    }
    for (const HexId hex : record.visited)
        ++mGround[hex].visits;
    for (const HexId hex : record.fights)
        ++mGround[hex].fights;
    for (size_t row = 0; row < mRowCounts.size(); ++row)
        ++mRowCounts[row][record.rowCounts[row]];
    const BySide<int> &score = record.turns.back().score;
    const std::array margins{score[sideOne] - score[sideTwo],
                             record.losses[sideTwo] - record.losses[sideOne],
                             score[sideOne],
                             score[sideTwo],
                             record.losses[sideTwo],
                             record.losses[sideOne]};
    for (size_t measure = 0; measure < margins.size(); ++measure)
        ++mMargins.at(measure)[margins.at(measure)][winner];
    addLosses(record);
    addExample(record);
}

void Forecast::addLosses(const GameRecord &record)
{
    BySide<Share> lost;
    for (const UnitId unit : mUnits.ids()) {
        const Profile &profile = field().profile(unit);
        mUnits[unit].strengthLost += record.units[unit].strengthLost;
        lost[profile.side].count += record.units[unit].strengthLost;
        lost[profile.side].of += strengthAtStake(profile);
    }
    const SideId winner = record.verdict.winner;
    const double own = lost[winner].rate();
    if (!winner || own < wreckedAt || own < wreckedBeside * lost[enemyOf(winner)].rate())
        return;
    HollowWins &hollow = mHollowWins[winner];
    if (hollow.games++ == 0)
        hollow.first = record.game;
    for (const SideId side : bothSides)
        hollow.losses[side] += record.losses[side];
}

bool Forecast::winsHollowly(SideId side) const
{
    return 10 * mWins[side] >= games() && 2 * mHollowWins[side].games > mWins[side];
}

QList<FormationLoss> lossesByFormation(const Forecast &forecast)
{
    const Battlefield &field = forecast.field();
    const Board &board = field.board();
    // By the rows of the formations from the top one down, which puts each before its parts.
    std::map<std::pair<SideId, QList<qsizetype>>, FormationLoss> found;
    for (const UnitId unit : field.units()) {
        const Profile &profile = field.profile(unit);
        if (!profile.side || strengthAtStake(profile) == 0)
            continue;
        QList<const Formation *> lineage =
            board.lineage(board.formation(field.unit(unit).side, field.unit(unit).formation));
        lineage.append(nullptr);
        QList<qsizetype> path;
        for (auto formation = lineage.rbegin(); formation != lineage.rend(); ++formation) {
            if (*formation)
                path.append(*formation - board.scenario().formations.constData());
            FormationLoss &loss = found[{profile.side, path}];
            loss = {*formation ? (*formation)->name : QString(),
                    profile.side,
                    int(path.size()),
                    loss.units << unit,
                    loss.strength + strengthAtStake(profile),
                    {loss.lost.count + forecast.units()[unit].strengthLost,
                     loss.lost.of + qint64(strengthAtStake(profile)) * forecast.games()}};
        }
    }
    QList<FormationLoss> all;
    for (const auto &[key, loss] : found)
        all.append(loss);
    return all;
}

void Forecast::addExample(const GameRecord &record)
{
    const SideId winner = record.verdict.winner;
    const int difference = record.losses[sideTwo] - record.losses[sideOne];
    Kind &kind = mKinds[{winner, difference}];
    if (kind.games++ == 0)
        kind.first = record.game;
    const auto lastBehind = std::find_if(record.turns.rbegin(), record.turns.rend(),
                                         [&](const GameRecord::TurnEnd &end) { return end.leader != winner; });
    mClosest = qMax(mClosest, Rank{int(record.turns.rend() - lastBehind), -qAbs(difference), -record.game});
    const int margin = winner == sideOne ? difference : -difference;
    mLopsided = qMax(mLopsided, Rank{winner ? margin : -1, -int(record.turns.size()), -record.game});
}

int Forecast::example(Example kind) const
{
    if (kind != Example::Typical)
        return -std::get<2>(kind == Example::Closest ? mClosest : mLopsided);
    const SideId commonest = std::ranges::max(allResults, {}, [&](SideId side) { return mWins[side]; });
    int passed = 0;
    for (const auto &[key, each] : mKinds) {
        passed += key.first == commonest ? each.games : 0;
        if (2 * passed >= mWins[commonest])
            return each.first;
    }
    return 1;
}

} // namespace hexmuster
