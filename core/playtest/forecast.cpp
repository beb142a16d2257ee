#include "playtest/forecast.h"

namespace hexmuster {

Share BySide::shareOf(int side) const
{
    const BySide &counts = *this;
    return partsOf({total(), total()}, {counts[0], counts[1], counts[none]}).at(side == none ? 2 : side);
}

Forecast::Forecast(std::shared_ptr<const Aims> aims, const PlaytestSettings &settings)
    : mAims(std::move(aims)), mSettings(settings), mTurns(field().turns()), mUnits(field().unitCount()),
      mLandmarks(landmarksOf(procedure())), mFates(mLandmarks.size()), mGround(field().hexCount()),
      mRowCounts(procedure().judge().tests().size())
{
}

void Forecast::add(const GameRecord &record)
{
    const int winner = record.verdict.winner;
    mWinners.push_back(qint8(winner));
    ++mWins[winner];
    ++mEndings[record.verdict.condition.value_or(record.verdict.reason == "score" ? OnPoints : ByGameRule)]
              [winner];
    ++mTurns[record.turns.size() - 1].ends[winner];
    ++mTurns[qMax(1, record.lastEventful) - 1].lastEventful;
    for (size_t turn = 0; turn < mTurns.size(); ++turn) {
        const GameRecord::TurnEnd &end = record.turns[qMin(turn, record.turns.size() - 1)];
        for (const int side : {0, 1}) {
            mTurns[turn].strength.at(side) += end.strength.at(side);
            mTurns[turn].score.at(side) += end.score.at(side);
        }
        ++mTurns[turn].leads[end.leader];
        mTurns[turn].leadsAndWins[end.leader] += int(end.leader == winner);
    }
    for (size_t unit = 0; unit < mUnits.size(); ++unit) {
        const GameRecord::Service &service = record.units[unit];
        mUnits[unit].fought += int(service.fought);
        mUnits[unit].survived += int(service.survived);
        mUnits[unit].keptOut += int(service.wasKeptOut);
        mUnits[unit].mattered += int(service.fought || service.reachedLandmark);
        mUnits[unit].harm += service.harm;
    }
    for (size_t index = 0; index < mFates.size(); ++index) {
        ++mFates[index].holders[record.landmarks[index].holder];
        if (record.landmarks[index].fellOn > 0)
            ++mFates[index].falls[record.landmarks[index].fellOn];
    }
    for (const int hex : record.visited)
        ++mGround[hex].visits;
    for (const int hex : record.fights)
        ++mGround[hex].fights;
    for (size_t row = 0; row < mRowCounts.size(); ++row)
        ++mRowCounts[row][record.rowCounts[row]];
    addExample(record);
}

void Forecast::addExample(const GameRecord &record)
{
    const int winner = record.verdict.winner;
    const int difference = record.losses[1] - record.losses[0];
    Kind &kind = mKinds[{winner, difference}];
    if (kind.games++ == 0)
        kind.first = record.game;
    const auto lastBehind = std::find_if(record.turns.rbegin(), record.turns.rend(),
                                         [&](const GameRecord::TurnEnd &end) { return end.leader != winner; });
    mClosest = qMax(mClosest, Rank{int(record.turns.rend() - lastBehind), -qAbs(difference), -record.game});
    mLopsided = qMax(mLopsided, Rank{winner == none ? -1
                                     : winner == 0  ? difference
                                                    : -difference,
                                     -int(record.turns.size()), -record.game});
}

int Forecast::example(Example kind) const
{
    if (kind != Example::Typical)
        return -std::get<2>(kind == Example::Closest ? mClosest : mLopsided);
    const int commonest = std::ranges::max({0, 1, none}, {}, [&](int side) { return mWins[side]; });
    int passed = 0;
    for (const auto &[key, each] : mKinds) {
        passed += key.first == commonest ? each.games : 0;
        if (2 * passed >= mWins[commonest])
            return each.first;
    }
    return 1;
}

} // namespace hexmuster
