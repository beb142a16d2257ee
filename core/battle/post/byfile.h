#pragma once
#include "battle/battle.h"

// A battle between two machines, as one of its players works it.
namespace hexmuster {
/// Compiles what the opponent may know of the scenario, so that both play the same.
Result<SharedProcedure> prepareBattleByFile(const Board &board, const Progress &progress = {});
Battle hostBattle(SharedProcedure procedure, Trust trust, SideId side, const StandingAnswers &answers = {});
/// `procedure` is of the scenario that came with the first file.
Result<Battle> joinBattle(SharedProcedure procedure, Trust trust, const TurnFile &first);

enum class NextByFile { Choose, Send, Receive, Nothing };
template <>
inline QStringList namesOf<NextByFile>()
{
    return {"choose", "send", "receive", "nothing"};
}
NextByFile nextByFile(const Battle &battle);

// These four work in any battle, and in one by file note what the opponent has to be told.
/// Whether the decision can be taken on this machine.
bool isToDecideHere(const Battle &battle);
/// One of the choices of such a decision.
void decide(Battle &battle, const Choice &choice, Action::Maker maker = Action::Maker::Player);
void instruct(Battle &battle, SideId side, const Instructions &instructions);
void confessTakingBack(Battle &battle);

/// The next file or, if there is nothing new to say, the last one again. What is sent can no longer be undone.
Result<TurnFile> send(Battle &battle, const QString &chat);
/// The error says why the file is not the one that this battle is waiting for. Its entries are not looked at.
Status checkIsNext(const Battle &battle, const TurnFile &file);
/// The battle after the file, which is checked by playing it, and after all that then needs no choice.
Result<Battle> receive(Battle battle, const TurnFile &file);

/// What the player has to do next, in a sentence.
QString nextText(const Battle &battle);
/// Which side the reader of a first file plays, and with which dice.
QString welcomeText(const Battle &battle);
/// "Maida - turn 2 - French 7", without a suffix.
QString fileNameOf(const Battle &battle, const TurnFile &file);
} // namespace hexmuster
