#include "battle/post/byfile.h"

#include "battle/playedscenario.h"
#include "battle/post/digests.h"
#include "battle/post/ledger.h"
#include "battle/routine.h"

namespace hexmuster {
namespace {
Correspondence &postOf(Battle &battle)
{
    return *battle.attachments().post;
}

Digest firstLinkOf(const Correspondence &post)
{
    return digests::linkAfter(post.secret, post.id);
}

Battle begin(SharedProcedure procedure, Correspondence post)
{
    post.secret = digests::random();
    post.ownLink = firstLinkOf(post);
    post.parties[post.own].nextLink = digests::ofLink(post.ownLink);
    post.course = post.id;
    post.lastAuthor = post.host;
    Battle battle = Battle::byFile(std::move(procedure));
    battle.attachments().post = post;
    Ledger(battle).settle();
    return battle;
}

/// False, and nothing is noted, if the ledger refuses it. That takes a battle whose file was made up.
bool write(Battle &battle, const Entry &entry, const Ledger::Private &known = {})
{
    Correspondence &post = postOf(battle);
    const Digest course = post.course;
    if (!Ledger(battle).enter(post.own, entry, known))
        return false;
    if (post.unsent.isEmpty())
        post.courseBeforeUnsent = course;
    post.unsent.append(entry);
    return true;
}

bool writeChoice(Battle &battle, const Choice &choice, Action::Maker maker)
{
    const Action action = Action::of(choice, maker);
    if (!battle.decision().question->isSecret || !choice.unit)
        return write(battle, entries::Choose{action});
    const Digest salt = digests::random();
    return write(battle, entries::Hide{digests::ofChoice(battle.field(), action, salt)}, {action, salt});
}

bool writeLink(Battle &battle)
{
    Correspondence &post = postOf(battle);
    const Digest link = std::exchange(post.ownLink, digests::linkAfter(post.secret, post.ownLink));
    return write(battle, entries::Link{link, digests::ofLink(post.ownLink)});
}

bool writeShownSecrets(Battle &battle)
{
    const Correspondence &post = postOf(battle);
    entries::Show show;
    for (const HiddenChoice &hidden : post.parties[post.own].hidden) {
        const Action choice = battle.record().actions.value(hidden.action);
        if (std::ranges::count(battle.decision().shown, choice.unit) > 0)
            show.openings.append({choice, hidden.salt});
    }
    return write(battle, show);
}

bool writeUnsealed(Battle &battle, Routine routine)
{
    const Correspondence &post = postOf(battle);
    const entries::Seal seal = post.parties[post.own].answers.value_or(SealedAnswers()).seal;
    return write(battle, entries::Unseal{digests::answersIn(seal).value_or(StandingAnswers())[routine],
                                         digests::saltFor(seal.key, routine)});
}

/// Whether the opponent cannot be writing entries of his own just now.
bool mayWrite(const Battle &battle)
{
    const Correspondence &post = *battle.post();
    return sideInHand(battle) == post.own || !post.unsent.isEmpty() ||
           (post.own == post.host && post.parties[post.own].files == 0);
}

void sealIfChanged(Battle &battle)
{
    const Correspondence &post = postOf(battle);
    const Correspondent &party = post.parties[post.own];
    const std::optional<SealedAnswers> &latest = party.comingAnswers ? party.comingAnswers : party.answers;
    const StandingAnswers answers = battle.instructionsOf(post.own).answers;
    if (!mayWrite(battle) || (latest && digests::answersIn(latest->seal) == answers))
        return;
    const Digest key = digests::random();
    entries::Seal seal = digests::sealOf(answers, key);
    if (post.trust == Trust::Sealed)
        seal.key.clear();
    write(battle, seal, {.salt = key});
}

/// False if the next entry is its player's to choose, or the opponent's.
bool writeWithoutAsking(Battle &battle)
{
    const SideId own = postOf(battle).own;
    if (sideInHand(battle) != own)
        return false;
    if (battle.decision().question == &questions::awaitedChance)
        return writeLink(battle);
    if (battle.decision().question == &questions::awaitedSecrets)
        return writeShownSecrets(battle);
    if (const std::optional<Routine> routine = routineOf(battle); routine && !openAnswerOf(battle))
        return writeUnsealed(battle, *routine);
    const std::optional<Choice> choice =
        battle.decision().side == own ? standingChoice(battle) : choiceUnder(battle, StandingAnswer::Computer);
    return choice && writeChoice(battle, *choice, Action::Maker::Helper);
}

void carryOn(Battle &battle)
{
    while (writeWithoutAsking(battle)) {
    }
}

Error refused(const QString &reason)
{
    return {reason + ' ' + Tr::tr("Nothing has been changed.")};
}
} // namespace

Result<SharedProcedure> prepareBattleByFile(const Board &board, const Progress &progress)
{
    // What is wrong is said of the designer's own tables.
    if (!obstaclesToPlay(board).isEmpty())
        return prepareBattle(board);
    Scenario scenario = board.scenario();
    scenario.plans.clear();
    return prepareBattle(forPlayers(Board(board.game(), scenario)), Occasion::NewBattle, progress);
}

Battle hostBattle(SharedProcedure procedure, Trust trust, SideId side, const StandingAnswers &answers)
{
    Battle battle =
        begin(std::move(procedure), {.id = digests::random(), .trust = trust, .host = side, .own = side});
    instruct(battle, side, {answers});
    return battle;
}

Result<Battle> joinBattle(SharedProcedure procedure, Trust trust, const TurnFile &first)
{
    return receive(begin(std::move(procedure),
                         {.id = first.battle, .trust = trust, .host = first.from, .own = enemyOf(first.from)}),
                   first);
}

NextByFile nextByFile(const Battle &battle)
{
    if (isToDecideHere(battle))
        return NextByFile::Choose;
    if (!battle.post()->unsent.isEmpty())
        return NextByFile::Send;
    return battle.isOver() ? NextByFile::Nothing : NextByFile::Receive;
}

bool isToDecideHere(const Battle &battle)
{
    const Correspondence *post = battle.post();
    if (!post || battle.isOver())
        return !battle.isOver();
    return sideInHand(battle) == post->own && battle.decision().side == post->own &&
           !battle.decision().isPause() && openAnswerOf(battle);
}

void decide(Battle &battle, const Choice &choice, Action::Maker maker)
{
    if (!battle.post())
        return battle.apply(choice, maker);
    writeChoice(battle, choice, maker);
    carryOn(battle);
}

void instruct(Battle &battle, SideId side, const Instructions &instructions)
{
    battle.attachments().instructions[side] = instructions;
    if (!battle.post())
        return;
    sealIfChanged(battle);
    carryOn(battle);
}

void confessTakingBack(Battle &battle)
{
    if (!battle.post())
        battle.markTakenBack();
    else if (!battle.wasTakenBack() && mayWrite(battle))
        write(battle, entries::TakeBack{});
}

Result<TurnFile> send(Battle &battle, const QString &chat)
{
    if (!battle.post())
        return Error{Tr::tr("This battle is not played by file.")};
    const Result<QString> line = remarkOf(chat);
    if (!line)
        return line.error();
    Correspondence &post = postOf(battle);
    const int received = post.parties[post.opponent()].files;
    if (post.unsent.isEmpty() && !post.unanswered.isEmpty() && post.unanswered.last().received == received) {
        if (line->isEmpty() || *line == post.unanswered.last().chat)
            return post.unanswered.last();
        return Error{Tr::tr("This file has been sent already, so its chat can no longer be changed.")};
    }

    const int number = ++post.parties[post.own].files;
    const TurnFile file{.battle = post.id,
                        .from = post.own,
                        .number = number,
                        .received = received,
                        .turn = battle.position().turn,
                        .chat = *line,
                        .anchor = number == 1 ? digests::ofLink(firstLinkOf(post)) : Digest(),
                        .before = post.unsent.isEmpty() ? post.course : post.courseBeforeUnsent,
                        .entries = std::exchange(post.unsent, {}),
                        .after = digests::ofPosition(battle.field(), battle.position())};
    post.unanswered.append(file);
    if (!line->isEmpty())
        battle.attachments().remarks.append({file.turn, file.from, *line});
    return file;
}

Status checkIsNext(const Battle &battle, const TurnFile &file)
{
    const Correspondence *post = battle.post();
    if (!post || post->id != file.battle)
        return refused(Tr::tr("This file belongs to another battle."));
    if (file.from != post->opponent())
        return refused(Tr::tr("This is a file of your own. It is for your opponent to open."));
    const int next = post->parties[file.from].files + 1;
    if (file.number < next)
        return refused(fill(Tr::tr("You have had your opponent's file %1 already, and are waiting for file %2."),
                            file.number, next));
    if (file.number > next)
        return refused(fill(Tr::tr("This file is out of order: it is your opponent's file %1, and file %2 has to "
                                   "come first."),
                            file.number, next));
    if (file.received > post->parties[post->own].files)
        return refused(
            Tr::tr("This file is out of order: it answers one that this copy of the battle has not sent. "
                   "Open the copy from which you last sent."));
    return Done{};
}

Result<Battle> receive(Battle battle, const TurnFile &file)
{
    if (const Status isNext = checkIsNext(battle, file); !isNext)
        return isNext.error();
    Correspondence &post = postOf(battle);
    const bool hasEntries = !file.entries.isEmpty();
    if (hasEntries && (file.before != post.course || !post.unsent.isEmpty()))
        return refused(
            Tr::tr("This file goes on from other moves than those of your battle. One of you has played "
                   "from an older copy."));
    if (file.anchor.isEmpty() == (file.number == 1))
        return refused(Tr::tr("The file is damaged, or was changed by hand."));
    if (++post.parties[file.from].files == 1)
        post.parties[file.from].nextLink = file.anchor;

    for (int number = 1; const Entry &entry : file.entries) {
        if (const Status entered = Ledger(battle).enter(file.from, entry, {}); !entered)
            return againstRules(
                refused(fill(Tr::tr("Entry %1 of the file is refused."), number) + ' ' + entered.error().message)
                    .message);
        ++number;
    }
    if (hasEntries && (file.after != digests::ofPosition(battle.field(), battle.position()) ||
                       file.turn != battle.position().turn))
        return refused(Tr::tr("The moves in this file do not lead to the position that it names."));

    post.unanswered.removeIf([&](const TurnFile &sent) { return sent.number <= file.received; });
    if (!file.chat.isEmpty())
        battle.attachments().remarks.append({battle.position().turn, file.from, file.chat});
    sealIfChanged(battle);
    carryOn(battle);
    return battle;
}

QString nextText(const Battle &battle)
{
    const Correspondence &post = *battle.post();
    const QString opponent = battle.field().sideName(post.opponent());
    const NextByFile next = nextByFile(battle);
    if (next == NextByFile::Receive)
        return fill(Tr::tr("You are waiting for a file from %1."), opponent);
    if (next != NextByFile::Send)
        return {};
    if (battle.isOver())
        return fill(Tr::tr("Send the last file, so that %1 sees how it ended."), opponent);
    return fill(battle.decision().question == &questions::awaitedChance
                    ? Tr::tr("The dice need a file to go to %1 and back. Send it.")
                    : Tr::tr("It is for %1 to go on. Send your file."),
                opponent);
}

QString welcomeText(const Battle &battle)
{
    const Correspondence &post = *battle.post();
    return fill(post.trust == Trust::Sealed ? Tr::tr("You play %1 in %2, by file and with sealed dice.")
                                            : Tr::tr("You play %1 in %2, by file and with dice on trust."),
                battle.field().sideName(post.own), titleOf(battle.field().board()));
}

QString fileNameOf(const Battle &battle, const TurnFile &file)
{
    return safeFileName(fill(Tr::tr("%1 - turn %2 - %3 %4"), titleOf(battle.field().board()).left(60), file.turn,
                             battle.field().sideName(file.from).left(30), file.number));
}
} // namespace hexmuster
