#include "playtest/recorder.h"

namespace hexmuster {

std::vector<Landmark> landmarksOf(const Procedure &procedure)
{
    const Battlefield &field = procedure.field();
    std::vector<Landmark> all;
    QHash<QList<int>, size_t> known;
    const auto add = [&](const std::vector<int> &hexes, int side) {
        const QList<int> key(hexes.begin(), hexes.end());
        if (key.isEmpty() || key.first() == none)
            return;
        if (!known.contains(key)) {
            known.insert(key, all.size());
            all.push_back({hexes, side});
        } else if (Landmark &same = all[known.value(key)]; same.side != side) {
            same.side = none;
        }
    };
    for (const Objective &objective : field.board().scenario().objectives)
        add({field.indexOf(objective.hex)}, field.sideNamed(objective.side));
    for (const VictoryJudge::Test &test : procedure.judge().tests()) {
        for (const int hex : test.row->test == VictoryTest::Holds ? test.hexes : std::vector<int>())
            add({hex}, test.side);
        if (test.row->takesHexes() && test.row->test != VictoryTest::Holds)
            add(test.hexes, test.side);
    }
    return all;
}

Recorder::Recorder(const Procedure &procedure)
    : mProcedure(procedure), mField(procedure.field()), mStart(startingPosition(procedure)),
      mLandmarks(landmarksOf(procedure)), mIsLandmark(mField.hexCount()), mLastVisit(mField.hexCount()),
      mFoes(mField.unitCount())
{
    for (int landmark = 0; landmark < int(mLandmarks.size()); ++landmark) {
        for (const int hex : mLandmarks[landmark].hexes) {
            mLandmarksByHex.insert(hex, landmark);
            mIsLandmark[hex] = true;
        }
    }
    for (int unit = 0; unit < mField.unitCount(); ++unit)
        mStrengths.push_back(mField.faces(unit, mField.rules().strengthColumn().key));
}

void Recorder::begin(int game, quint64 seed)
{
    mRecord = {game, seed};
    mRecord.units.resize(mField.unitCount());
    mRecord.landmarks.resize(mLandmarks.size());
    ++mBattles;
    for (const Piece &piece : mStart.pieces) {
        if (piece.isOnMap())
            visit(piece.hex);
    }
    for (auto &foes : mFoes)
        foes.clear();
}

void Recorder::visit(int hex)
{
    if (std::exchange(mLastVisit[hex], mBattles) != mBattles)
        mRecord.visited.push_back(hex);
}

void Recorder::moved(int unit, std::span<const int> path)
{
    const int side = mField.profile(unit).side;
    for (const int hex : path) {
        visit(hex);
        if (!mIsLandmark[hex] || mField.profile(unit).isLeader)
            continue;
        for (const int index : mLandmarksByHex.values(hex)) {
            GameRecord::Fate &fate = mRecord.landmarks[index];
            const bool isAimOf = mLandmarks[index].side == none || mLandmarks[index].side == side ||
                                 mStart.plots[hex].holder == 1 - side;
            if (fate.fellOn == 0 && isAimOf && mStart.plots[hex].holder != side)
                fate.fellOn = turn();
            if (std::exchange(fate.holder, side) == side || mStart.plots[hex].holder == side || !isAimOf)
                continue;
            mRecord.units[unit].reachedLandmark = true;
            mRecord.lastEventful = turn();
        }
    }
}

void Recorder::fought(std::span<const int> attackers, std::span<const int> defenders, int hex)
{
    mRecord.fights.push_back(hex);
    for (const auto &[party, foes] : {std::pair(attackers, defenders), std::pair(defenders, attackers)}) {
        for (const int unit : party) {
            mRecord.units[unit].fought = true;
            // Qt 6.4 loses the heap buffer of an array that another is moved into.
            mFoes[unit].clear();
            mFoes[unit].append(foes.data(), qsizetype(foes.size()));
        }
    }
}

void Recorder::harmed(int unit)
{
    mRecord.lastEventful = turn();
    for (const int foe : mFoes[unit]) {
        if (mField.profile(foe).side != mField.profile(unit).side)
            mRecord.units[foe].harm += GameRecord::partsOfHarm / int(mFoes[unit].size());
    }
}

void Recorder::turnEnded(const Position &position)
{
    GameRecord::TurnEnd &end = mRecord.turns.emplace_back();
    for (int unit = 0; unit < mField.unitCount(); ++unit) {
        const Piece &piece = position.pieces[unit];
        if (piece.isOnMap() && !mField.profile(unit).isLeader)
            end.strength.at(mField.profile(unit).side) +=
                qBound(0, mStrengths[unit][mField.isFlipped(piece.status) ? 1 : 0], 99'999);
        mFoes[unit].clear();
    }
    for (const int side : {0, 1})
        end.score.at(side) = mProcedure.judge().score(position, side, position.turn >= mField.turns());
    end.leader = mProcedure.judge().verdict(position, true).value_or(Verdict()).winner;
}

void Recorder::finished(const Position &position, const Verdict &verdict)
{
    // A game's own rule may end a battle before its turn does.
    if (turn() <= position.turn)
        turnEnded(position);
    const VictoryJudge &judge = mProcedure.judge();
    const bool isFinal = position.turn >= mField.turns();
    mRecord.verdict = verdict;
    mRecord.turns.back().leader = verdict.winner;
    mRecord.losses = {judge.losses(position, 0, isFinal), judge.losses(position, 1, isFinal)};
    for (int unit = 0; unit < mField.unitCount(); ++unit) {
        const Where where = position.pieces[unit].where;
        mRecord.units[unit].survived =
            where != Where::Eliminated && where != Where::Withdrawn && where != Where::Recovering;
    }
    for (size_t index = 0; index < mLandmarks.size(); ++index)
        mRecord.landmarks[index].holder = int{position.plots[mLandmarks[index].hexes.front()].holder};
    for (const VictoryJudge::Test &test : judge.tests())
        mRecord.rowCounts.push_back(test.side == none ? 0 : judge.count(position, test, isFinal));
}

} // namespace hexmuster
