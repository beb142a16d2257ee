#include "playtest/recorder.h"

namespace hexmuster {
std::vector<Landmark> landmarksOf(const Field &field)
{
    std::vector<Landmark> all;
    std::map<std::vector<HexId>, size_t> known;
    const auto add = [&](const std::vector<HexId> &hexes, SideId side) {
        if (hexes.empty() || !hexes.front())
            return;
        const auto [entry, isNew] = known.emplace(hexes, all.size());
        if (isNew)
            all.push_back({hexes, side});
        else if (all[entry->second].side != side)
            all[entry->second].side = none;
    };
    for (const VictoryRules::Objective &objective : field.victory().objectives)
        add({objective.hex}, objective.side);
    for (const VictoryRules::Row &row : field.victory().rows) {
        if (row.test == VictoryTest::Holds) {
            for (const HexId hex : row.hexes)
                add({hex}, row.side);
        } else if (takesHexes(row.test)) {
            add(row.hexes, row.side);
        }
    }
    return all;
}

Recorder::Recorder(const Battlefield &field, const State &state)
    : mField(field), mState(state), mStart(Situation(field).position()), mLandmarks(landmarksOf(field)),
      mSites(field.hexCount()), mFoes(field.unitCount())
{
    for (int landmark = 0; landmark < int(mLandmarks.size()); ++landmark) {
        for (const HexId hex : mLandmarks[landmark].hexes)
            mSites[hex].landmarks.append(landmark);
    }
    for (const UnitId unit : field.units())
        mStrengths.append(field.values(unit, field.rules().strengthColumn().key));
}

void Recorder::begin(int game, quint64 seed)
{
    mRecord = {game, seed};
    mRecord.units.assign(mField.unitCount(), {});
    mRecord.landmarks.resize(mLandmarks.size());
    ++mBattles;
    for (const Piece &piece : mStart.pieces) {
        if (piece.isOnMap())
            visit(piece.hex);
    }
    for (auto &foes : mFoes)
        foes.clear();
}

void Recorder::visit(HexId hex)
{
    if (std::exchange(mSites[hex].lastVisit, mBattles) != mBattles)
        mRecord.visited.push_back(hex);
}

void Recorder::moved(UnitId unit, MoveKind, std::span<const HexId> path)
{
    for (const HexId hex : path) {
        visit(hex);
        for (const int landmark : mSites[hex].landmarks)
            reach(unit, hex, landmark);
    }
}

void Recorder::reach(UnitId unit, HexId hex, int landmark)
{
    if (mState.isLeader(unit))
        return;
    const SideId side = mState.sideOf(unit);
    const SideId firstHolder = mStart.hexes[hex].holder;
    const SideId seeker = mLandmarks[landmark].side;
    const bool isGained = firstHolder != side && (!seeker || seeker == side || firstHolder == enemyOf(side));
    GameRecord::Possession &possession = mRecord.landmarks[landmark];
    if (possession.fellOn == 0 && isGained)
        possession.fellOn = turn();
    if (std::exchange(possession.holder, side) != side && isGained) {
        mRecord.units[unit].reachedLandmark = true;
        mRecord.lastEventful = turn();
    }
}

void Recorder::fought(std::span<const UnitId> attackers, std::span<const UnitId> defenders, HexId hex)
{
    mRecord.fights.push_back(hex);
    for (const auto &[party, foes] : {std::pair(attackers, defenders), std::pair(defenders, attackers)}) {
        for (const UnitId unit : party) {
            mRecord.units[unit].fought = true;
            mFoes[unit].clear();
            mFoes[unit].append(foes);
        }
    }
}

void Recorder::changed(UnitId unit, const Piece &before)
{
    const Piece &now = mState.piece(unit);
    const bool wasFlipped = mField.areStatusesSteps()
                                ? now.status > before.status
                                : mField.isFlipped(now.status) && !mField.isFlipped(before.status);
    const bool wasRemoved = before.isOnMap() && (now.where == Where::Withdrawn || now.where == Where::Eliminated);
    if (!wasFlipped && !wasRemoved)
        return;
    mRecord.lastEventful = turn();
    for (const UnitId foe : mFoes[unit]) {
        if (mState.sideOf(foe) != mState.sideOf(unit))
            mRecord.units[foe].harm += GameRecord::partsOfHarm / mFoes[unit].size();
    }
}

void Recorder::turnEnded()
{
    GameRecord::TurnEnd &end = mRecord.turns.emplace_back();
    for (const UnitId unit : mField.units()) {
        if (mState.isOnMap(unit) && !mState.isLeader(unit))
            end.strength[mState.sideOf(unit)] += qBound(0, mStrengths[unit].in(mState.piece(unit).status), 99'999);
        mFoes[unit].clear();
    }
    for (const SideId side : bothSides)
        end.score[side] = VictoryJudge(mState).score(side);
    end.leader = VictoryJudge(mState, VictoryJudge::Time::Final).verdict().value_or(Verdict()).winner;
}

void Recorder::finished(const Verdict &verdict)
{
    // A game's own rule may end a battle before its turn does.
    if (turn() <= mState.turn())
        turnEnded();
    const VictoryJudge judge(mState);
    mRecord.verdict = verdict;
    mRecord.turns.back().leader = verdict.winner;
    for (const SideId side : bothSides)
        mRecord.losses[side] = judge.losses(side);
    for (const UnitId unit : mField.units()) {
        const Piece &piece = mState.piece(unit);
        const int atStake = strengthAtStake(mField.profile(unit));
        const int steps = mField.areStatusesSteps() ? mStrengths[unit].in(mField.profile(unit).status) -
                                                          mStrengths[unit].in(piece.status)
                                                    : 0;
        mRecord.units[unit].survived = !piece.isLost();
        mRecord.units[unit].strengthLost = piece.isLost() ? atStake : qBound(0, steps, atStake);
    }
    for (size_t index = 0; index < mLandmarks.size(); ++index)
        mRecord.landmarks[index].holder = mState.position().hexes[mLandmarks[index].hexes.front()].holder;
    for (const RuleId rule : IdRange<RuleId>(int(mField.ruleBook().rules.size()))) {
        if (mState.hasMattered(rule))
            mRecord.rules.push_back(rule);
    }
    for (const VictoryRules::Row &row : mField.victory().rows)
        mRecord.rowCounts.push_back(row.side ? judge.count(row) : 0);
}
} // namespace hexmuster
