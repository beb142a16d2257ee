#include "battle/post/ledger.h"

#include "battle/post/digests.h"
#include "battle/routine.h"

namespace hexmuster {
namespace {
Error outOfTurn()
{
    return againstRules(Tr::tr("It was not the sender's to decide."));
}

Error illegal()
{
    return againstRules(Tr::tr("The rules do not allow that choice."));
}

Error brokenSeal()
{
    return againstRules(Tr::tr("It is not what the sender had sealed."));
}

bool awaits(const Battle &battle, const Question &pause)
{
    return battle.decision().question == &pause;
}

/// Nothing but a player's choice is wanted.
bool isFree(const Battle &battle)
{
    return !battle.isOver() && !battle.decision().isPause() && openAnswerOf(battle).has_value();
}
} // namespace

std::optional<StandingAnswer> openAnswerOf(const Battle &battle)
{
    const std::optional<Routine> routine = routineOf(battle);
    const std::optional<SealedAnswers> &answers = battle.post()->parties[battle.decision().side].answers;
    return routine && answers ? answers->opened[*routine] : StandingAnswer::Ask;
}

SideId sideInHand(const Battle &battle)
{
    const Correspondence &post = *battle.post();
    if (!awaits(battle, questions::awaitedChance)) {
        const bool isByProxy = post.trust == Trust::Trusting && openAnswerOf(battle) == StandingAnswer::Computer;
        return isByProxy ? post.lastAuthor : battle.decision().side;
    }
    if (post.trust == Trust::Trusting)
        return post.lastAuthor;
    for (const SideId side : bothSides) {
        if (!post.parties[side].givenLink.isEmpty())
            return enemyOf(side);
    }
    // If the guest saw a link before he had bound himself to his own, he could pick the dice.
    const SideId guest = enemyOf(post.host);
    return post.parties[guest].files == 0 ? guest : post.lastAuthor;
}

Status Ledger::enter(SideId author, const Entry &entry, const Private &known)
{
    mKnown = known;
    // A player may also seal his answers after his last choice, which must not change whose turn it is.
    const bool isAside = std::holds_alternative<entries::TakeBack>(entry) ||
                         (std::holds_alternative<entries::Seal>(entry) && sideInHand(mBattle) != author);
    Status taken = std::visit([&](const auto &each) { return take(author, each); }, entry);
    if (!taken)
        return taken;
    if (!isAside)
        mPost.lastAuthor = author;
    settle();
    return taken;
}

void Ledger::settle()
{
    while (!mBattle.isOver()) {
        const std::optional<StandingAnswer> answer = openAnswerOf(mBattle);
        if (awaits(mBattle, questions::awaitedSecrets) && mPost.parties[mBattle.decision().side].hidden.isEmpty())
            passSecrets();
        else if (answer == StandingAnswer::Always || answer == StandingAnswer::Never)
            mBattle.apply(choiceUnder(mBattle, *answer).value_or(Choice()), Action::Maker::Seal);
        else
            break;
    }
}

void Ledger::passSecrets()
{
    Correspondent &party = mPost.parties[mBattle.decision().side];
    const std::vector<UnitId> &shown = mBattle.decision().shown;
    party.shown = party.hidden.isEmpty() ? QList<UnitId>() : party.shown + QList(shown.begin(), shown.end());
    mBattle.apply({&verbs::show}, Action::Maker::Seal);
}

Status Ledger::makeFreeChoice(SideId author, const Action &choice, const Digest &hash)
{
    if (!isFree(mBattle) || sideInHand(mBattle) != author)
        return outOfTurn();
    if (!mBattle.tryChoice(choice))
        return illegal();
    mPost.course = digests::courseAfter(mPost.course, hash);
    for (Correspondent &party : mPost.parties) {
        if (party.comingAnswers)
            party.answers = std::exchange(party.comingAnswers, std::nullopt);
    }
    return Done{};
}

Status Ledger::take(SideId author, const entries::Choose &entry)
{
    const bool isOffered = entry.choice.choiceIn(mBattle.decision()).has_value();
    if (isFree(mBattle) && (!isOffered || (mBattle.decision().question->isSecret && entry.choice.unit)))
        return sideInHand(mBattle) == author ? illegal() : outOfTurn();
    return makeFreeChoice(author, entry.choice, digests::ofChoice(mBattle.field(), entry.choice, {}));
}

Status Ledger::take(SideId author, const entries::Hide &entry)
{
    const HiddenChoice hidden{mBattle.record().actions.size(), entry.hash, mKnown.salt};
    Status made =
        makeFreeChoice(author, author == mPost.own ? mKnown.choice : Action::of({&verbs::hidden}), entry.hash);
    if (made)
        mPost.parties[author].hidden.append(hidden);
    return made;
}

/// The opponent's choices go into the record where their stand-ins were, and it is played again.
Status Ledger::take(SideId author, const entries::Show &entry)
{
    if (!awaits(mBattle, questions::awaitedSecrets) || mBattle.decision().side != author)
        return outOfTurn();
    Correspondent &party = mPost.parties[author];
    const bool revises = author != mPost.own && !entry.openings.isEmpty();
    BattleRecord record = revises ? mBattle.record() : BattleRecord();
    for (const auto &[choice, salt] : entry.openings) {
        const auto hidden =
            std::ranges::find(party.hidden, digests::ofChoice(mBattle.field(), choice, salt), &HiddenChoice::hash);
        if (hidden == party.hidden.end() || !choice.unit || (revises && hidden->action >= record.actions.size()))
            return brokenSeal();
        if (party.shown.contains(choice.unit))
            return againstRules(Tr::tr("It shows an order that the sender had kept back when it was due."));
        if (revises) {
            Action &standIn = record.actions[hidden->action];
            standIn.verb = choice.verb;
            standIn.unit = choice.unit;
            standIn.hex = choice.hex;
            standIn.number = choice.number;
        }
        party.hidden.erase(hidden);
    }
    const bool showsAll = mBattle.decision().shown.size() == mBattle.field().unitsOf(author).size();
    if (showsAll && !party.hidden.isEmpty())
        return againstRules(Tr::tr("It keeps back an order that had to be shown."));
    if (revises && (!mBattle.revise(record) || !awaits(mBattle, questions::awaitedSecrets)))
        return illegal();
    passSecrets();
    return Done{};
}

Status Ledger::take(SideId author, const entries::Link &entry)
{
    Correspondent &party = mPost.parties[author];
    const bool isSealed = mPost.trust == Trust::Sealed;
    if (!awaits(mBattle, questions::awaitedChance) || !party.givenLink.isEmpty() ||
        (!isSealed && sideInHand(mBattle) != author))
        return outOfTurn();
    if (digests::ofLink(entry.link) != party.nextLink)
        return againstRules(Tr::tr("Its dice are not those to which the sender had bound himself."));
    party.nextLink = entry.next;
    party.givenLink = entry.link;
    if (isSealed && mPost.parties[enemyOf(author)].givenLink.isEmpty())
        return Done{};

    Digest links;
    for (Correspondent &each : mPost.parties)
        links += std::exchange(each.givenLink, {});
    // Without the choices, a die that is taken back comes up the same, as on one machine.
    mBattle.fillCup(digests::streamOf(links, isSealed ? mPost.course : mPost.id));
    return Done{};
}

Status Ledger::take(SideId author, const entries::Seal &entry)
{
    Correspondent &party = mPost.parties[author];
    SealedAnswers answers{entry};
    if (mPost.trust == Trust::Sealed) {
        answers.seal.key = mKnown.salt;
        party.comingAnswers = answers;
        return Done{};
    }
    const std::optional<StandingAnswers> inside = digests::answersIn(entry);
    if (!inside)
        return brokenSeal();
    for (const Routine routine : allRoutines())
        answers.opened[routine] = (*inside)[routine];
    party.answers = answers;
    return Done{};
}

/// Even Ask has to be unsealed, or a player who has seen the dice could shun the answer that he had given.
Status Ledger::take(SideId author, const entries::Unseal &entry)
{
    const std::optional<Routine> routine = routineOf(mBattle);
    std::optional<SealedAnswers> &answers = mPost.parties[author].answers;
    if (!routine || !answers || mBattle.decision().side != author || answers->opened[*routine])
        return outOfTurn();
    if (digests::ofAnswer(entry.answer, entry.salt) != answers->seal.hashes[*routine] ||
        !answersFor(*routine).contains(entry.answer))
        return brokenSeal();
    answers->opened[*routine] = entry.answer;
    return Done{};
}

Status Ledger::take(SideId, const entries::TakeBack &)
{
    mBattle.markTakenBack();
    return Done{};
}
} // namespace hexmuster
