#include "battle/prepare.h"

#include "check/checker.h"
#include "check/checks.h"

namespace hexmuster {
QList<Problem> obstaclesToPlay(const Board &board)
{
    QList<Problem> problems;
    const auto lack = [&](const QString &message, const CellAddress &cell) {
        problems.append({.check = &checks::noVictory, .message = message, .cell = cell});
    };
    if (board.scenario().units.size() > limits::unitsInBattle) {
        lack(fill(Tr::tr("A battle can have at most %1 units."), limits::unitsInBattle),
             {unitsTableName, -1, "id"});
        return problems;
    }
    if (board.scenario().briefing.turns == 0)
        lack(Tr::tr("The scenario needs a number of turns."), {"briefing", -1, "turns"});
    if (const qsizetype sides = sidesWithUnits(board).size(); sides != 2)
        lack(fill(Tr::tr("A battle needs two sides with units on the map, and this scenario has %1."), sides),
             {"sides", 0, "name"});

    for (const Problem &problem : Checker(board, Checker::Slow::LeftToCaller).problems() +
                                      board.rules().checkArmies(board) + checkSpecialRules(board)) {
        // A waiver accepts a set-up, but cannot make an unknown thing playable.
        const bool canBeWaived = problem.check == &checks::stacking ||
                                 problem.check == &checks::prohibitedTerrain ||
                                 problem.check == &checks::valueRange || problem.check == &checks::facing;
        if (problem.severity() == Severity::Error && !(problem.waived && canBeWaived))
            problems.append(problem);
    }
    return problems;
}

Result<SharedProcedure> prepareBattle(const Board &board, Occasion occasion, const Progress &progress)
{
    QList<Problem> obstacles = obstaclesToPlay(board);
    if (occasion == Occasion::SavedBattle)
        obstacles.removeIf([](const Problem &problem) { return problem.check == &checks::unplayable; });
    QStringList messages;
    for (const Problem &problem : obstacles.mid(0, 20))
        messages.append(problem.message);
    if (!messages.isEmpty())
        return Error{Tr::tr("The scenario cannot be played yet.") + '\n' + messages.join('\n')};

    const std::shared_ptr<const Battlefield> field = Battlefield::ofScenario(board, progress);
    if (!field)
        return Error{{}, ErrorKind::Cancelled};
    return board.game().procedure(field);
}
} // namespace hexmuster
