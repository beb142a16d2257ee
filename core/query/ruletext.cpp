#include "query/ruletext.h"

#include "query/prose.h"
#include "query/sentences.h"

// Every subject is singular, and every condition a clause that follows "if", so that one translation of each
// serves.
namespace hexmuster {
namespace {
QString capitalised(QString text)
{
    // A name such as "de Espana" begins a sentence with a capital too.
    return text.isEmpty() ? text : text.replace(0, 1, text.front().toUpper());
}

/// German sets a main clause off by a colon, after which it takes a capital.
template <class... Parts>
QString leadingTo(const QString &main, const QString &pattern, const Parts &...parts)
{
    static const QRegularExpression colon(R"(\w: %\d\.?$)");
    return fill(pattern, parts..., pattern.contains(colon) ? capitalised(main) : main);
}

QString hexesText(int count)
{
    return Tr::tr("%n hexes", nullptr, count);
}

QString sideText(const QString &side)
{
    return fill(Tr::tr("of %1", "a side; the plural is for one such as the French", grammaticalNumber(side)),
                side);
}

/// "a unit of Foy", "a unit of the French (Infantry)". `opening` is "a unit" or "each unit".
QString troopsText(const QList<NamedTroops> &named, QString side, const QString &opening)
{
    QStringList singles;
    QStringList bodies;
    QStringList sorts;
    for (const NamedTroops &troops : named) {
        side = troops.kind == NamedTroops::Kind::Side ? troops.word : (side.isEmpty() ? troops.side : side);
        if (troops.kind == NamedTroops::Kind::Unit)
            singles.append(troops.word);
        else if (troops.kind != NamedTroops::Kind::Side)
            (troops.kind == NamedTroops::Kind::Formation ? bodies : sorts).append(troops.word);
    }
    if (named.size() == 1 && singles.size() == 1)
        return singles.first();
    if (!bodies.isEmpty() && singles.isEmpty() && sorts.isEmpty())
        return opening + ' ' + fill(Tr::tr("of %1", "a formation"), eitherOf(bodies));
    const QStringList all = singles + bodies + sorts;
    return opening + (side.isEmpty() ? QString() : ' ' + sideText(side)) +
           (all.isEmpty() ? QString() : fill(" (%1)", eitherOf(all)));
}

QString rollsText(Range rolls)
{
    if (rolls.highest == openEnd)
        return fill(Tr::tr("%1 or more"), rolls.lowest);
    return rolls.lowest == rolls.highest ? asText(rolls.lowest) : fill("%1–%2", rolls.lowest, rolls.highest);
}

class RuleSentence {
public:
    RuleSentence(const Board &board, const RuleBook &book, const ReadRow &row)
        : mBoard(board), mBook(book), mRow(row), mConditions(row.conditions)
    {
    }

    QString text()
    {
        QStringList opening{takeTurns()};
        if (mRow.when != RuleTime::Always && !mIsTimeSaid)
            opening.append(wordsFor(mBoard.rules().ruleWords(), mRow.when, mRow.phase));
        opening.removeAll({});
        const QString body =
            mRow.when == RuleTime::Always ? standing(opening.join(", ")) : event(opening.join(", "));
        return body.simplified();
    }

    /// For where its units have just been named.
    QString clausesAlone(const QList<ReadPhrase> &phrases)
    {
        subject();
        return clauses(phrases);
    }

private:
    bool isOne() const { return mRow.named.size() == 1 && mRow.named.first().kind == NamedTroops::Kind::Unit; }
    bool isShared() const { return mRow.scope != RuleScope::Each && !isOne(); }
    QString anyUnit() const { return troopsText(mRow.named, mRow.typed.side, Tr::tr("a unit")); }

    /// For a condition: in full the first time, and then a pronoun.
    QString subject()
    {
        if (!std::exchange(mIsSubjectSaid, true) || isOne())
            return anyUnit();
        if (!isShared())
            return Tr::tr("it", "a unit");
        return mRow.scope == RuleScope::Together ? Tr::tr("one of them") : Tr::tr("a unit of its formation");
    }

    QString subjectOfEffects()
    {
        if (mRow.picks > 0)
            return isShared() ? Tr::tr("each of its units") : Tr::tr("it", "a unit");
        if (mRow.when == RuleTime::Always || (mIsSubjectSaid && !isShared()))
            return subject();
        if (mIsSubjectSaid && mRow.scope == RuleScope::Formation)
            return Tr::tr("each unit of that formation");
        mIsSubjectSaid = true;
        return troopsText(mRow.named, mRow.typed.side, Tr::tr("each unit"));
    }

    /// The turns open the sentence, and leave the conditions.
    QString takeTurns()
    {
        const auto found = std::ranges::find_if(mConditions, [](const ReadPhrase &each) {
            return each.word() == Word::Turn && !each.clause.isNegated;
        });
        if (found == mConditions.end())
            return {};
        const Range turns = found->clause.turns;
        mConditions.erase(found);
        if (turns.highest == openEnd)
            return fill(Tr::tr("from turn %1"), turns.lowest);
        if (turns.lowest != turns.highest)
            return fill(Tr::tr("in turns %1"), rollsText(turns));
        mIsTimeSaid = mRow.when == RuleTime::TurnStart || mRow.when == RuleTime::TurnEnd;
        if (!mIsTimeSaid)
            return fill(Tr::tr("in turn %1"), turns.lowest);
        return fill(mRow.when == RuleTime::TurnStart ? Tr::tr("at the start of turn %1")
                                                     : Tr::tr("at the end of turn %1"),
                    turns.lowest);
    }

    QString standing(const QString &opening)
    {
        QString text = effects();
        if (!mConditions.isEmpty())
            text = fill(Tr::tr("%1 if %2"), text, clauses(mConditions));
        if (!mRow.until.isEmpty())
            text = fill(mConditions.isEmpty() ? Tr::tr("%1 until %2") : Tr::tr("%1. That ends once %2"), text,
                        clauses(mRow.until));
        return capitalised(opening.isEmpty()
                               ? text
                               : leadingTo(text, Tr::tr("%1, %2", "a time, and what holds then"), opening)) +
               '.';
    }

    QString event(const QString &opening)
    {
        const QString provided = clauses(mConditions);
        const auto begun = [&](const QString &main) {
            if (provided.isEmpty())
                return capitalised(leadingTo(main, Tr::tr("%1, %2", "a time, and what holds then"), opening)) +
                       '.';
            if (mRow.when == RuleTime::AtOnce && opening == wordsFor({}, RuleTime::AtOnce, 0))
                return leadingTo(
                    main, mRow.times == 1 ? Tr::tr("The first time that %1, %2.") : Tr::tr("Whenever %1, %2."),
                    provided);
            return capitalised(leadingTo(main, Tr::tr("%1, if %2, %3."), opening, provided));
        };
        QStringList steps{choice(), mRow.roll ? roll() : QString()};
        steps.removeAll({});
        QStringList sentences;
        if (steps.isEmpty()) {
            sentences.append(begun(effects()));
        } else {
            sentences.append(begun(steps.takeFirst()));
            if (!steps.isEmpty())
                sentences.append(capitalised(steps.first()) + '.');
            sentences.append(mRow.roll ? leadingTo(effects(), Tr::tr("On %1, %2."), rollsText(*mRow.roll))
                                       : leadingTo(effects(), Tr::tr("Then %1.")));
        }
        return (sentences + provisos()).join(' ');
    }

    QString choice()
    {
        const QString who = mRow.side.isEmpty()
                                ? Tr::tr("its owner")
                                : fill(Tr::tr("the %1 player", nullptr, grammaticalNumber(mRow.side)), mRow.side);
        if (mRow.picks == 0)
            return mRow.asks ? fill(Tr::tr("%1 may use this rule"), who) : QString();
        QStringList among;
        for (const NamedTroops &troops : mIsSubjectSaid ? QList<NamedTroops>() : mRow.named)
            among.append(troops.word);
        const QString text = fill(isShared() ? Tr::tr("%1 may pick up to %n such formations", nullptr, mRow.picks)
                                             : Tr::tr("%1 may pick up to %n such units", nullptr, mRow.picks),
                                  who);
        const QString plain = fill(isShared() ? Tr::tr("%1 may pick up to %n formations", nullptr, mRow.picks)
                                              : Tr::tr("%1 may pick up to %n units", nullptr, mRow.picks),
                                   who);
        return std::exchange(mIsSubjectSaid, true)
                   ? text
                   : plain + (among.isEmpty() ? QString() : fill(" (%1)", eitherOf(among)));
    }

    QString roll()
    {
        QString text = Tr::tr("roll %n dice", nullptr, mBoard.rules().dice().count);
        if (!mRow.isAboutBattle && !isOne() && !mIsSubjectSaid && mRow.scope != RuleScope::Together) {
            text = fill(Tr::tr("%1 for %2"), text,
                        troopsText(mRow.named, mRow.typed.side,
                                   isShared() ? Tr::tr("each formation") : Tr::tr("each unit")));
            mIsSubjectSaid = true;
        }
        return mRow.plus ? fill(Tr::tr("%1, and add %2"), text, wordsFor(*mRow.plus)) : text;
    }

    QStringList provisos()
    {
        QStringList sentences;
        if (mRow.typed.rise > 0)
            sentences.append(fill(Tr::tr("Each failure widens that range by %1."), *mRow.typed.rise));
        if (std::ranges::any_of(mRow.effects,
                                [](const ReadPhrase &effect) { return isStandingEffect(effect.word()); }))
            sentences.append(RuleRow{.when = mRow.when, .times = mRow.times}.lapses()
                                 ? Tr::tr("That holds until the same time comes again.")
                                 : Tr::tr("That holds from then on."));
        const bool isSaid = mRow.when == RuleTime::AtOnce && mRow.times == 1 && !mRow.conditions.isEmpty() &&
                            mRow.conditions.size() == mConditions.size();
        // A number that no battle reaches only says "any number".
        if (mRow.times && *mRow.times < 99 && !isSaid)
            sentences.append(mRow.isAboutBattle || isOne() || mRow.scope == RuleScope::Together
                                 ? Tr::tr("This happens at most %n times.", nullptr, *mRow.times)
                                 : Tr::tr("This happens to each at most %n times.", nullptr, *mRow.times));
        if (!mRow.until.isEmpty())
            sentences.append(fill(Tr::tr("The rule ends once %1."), clauses(mRow.until)));
        return sentences;
    }

    QString clauses(const QList<ReadPhrase> &phrases)
    {
        QStringList all;
        for (const ReadPhrase &phrase : phrases)
            all.append(isUnitCondition(phrase.word()) ? clauseOnUnit(phrase)
                                                      : clauseOnBattle(phrase, &phrases == &mRow.until));
        return allOfThem(all);
    }

    QString clauseOnBattle(const ReadPhrase &phrase, bool isEnding) const
    {
        const RuleClause &clause = phrase.clause;
        const bool no = clause.isNegated;
        switch (clause.word) {
        case Word::Turn:
            if (isEnding && !no)
                return fill(Tr::tr("turn %1 begins"), clause.turns.lowest);
            if (clause.turns.highest == openEnd)
                return fill(no ? Tr::tr("turn %1 has not begun") : Tr::tr("turn %1 has begun"),
                            clause.turns.lowest);
            return fill(no ? Tr::tr("it is not turn %1") : Tr::tr("it is turn %1"), rollsText(clause.turns));
        case Word::Step:
            return fill(no ? Tr::tr("the step is not “%1”") : Tr::tr("the step is “%1”"),
                        mBoard.rules().ruleWords().steps.at(clause.number).name);
        case Word::Holds:
            return fill(no ? Tr::tr("the army %1 does not hold all of %2") : Tr::tr("the army %1 holds all of %2"),
                        sideText(phrase.side), wordsFor(*phrase.place));
        case Word::AtLeast:
            return fill(no ? Tr::tr("%1 is less than %2") : Tr::tr("%1 is at least %2"), wordsFor(*phrase.tally),
                        clause.number);
        case Word::AtMost:
            return fill(no ? Tr::tr("%1 is more than %2") : Tr::tr("%1 is at most %2"), wordsFor(*phrase.tally),
                        clause.number);
        default:
            return fill(no ? Tr::tr("“%1” has not yet happened") : Tr::tr("“%1” has happened"),
                        mBook.rules.at(clause.rule.index()));
        }
    }

    QString stateText(const RuleClause &clause) const
    {
        switch (clause.test) {
        case UnitTest::Status:
            return fill(Tr::tr("in the status “%1”"), mBoard.rules().statuses().at(clause.status.index()).label);
        case UnitTest::Mark:
            return fill(Tr::tr("marked “%1”"), mBook.marks.at(clause.mark.index()));
        case UnitTest::Lost:
            return Tr::tr("lost", "of a unit");
        case UnitTest::Waiting:
            return Tr::tr("yet to arrive");
        case UnitTest::Left:
            break;
        }
        return Tr::tr("gone from the map");
    }

    QString clauseOnUnit(const ReadPhrase &phrase)
    {
        const RuleClause &clause = phrase.clause;
        const bool no = clause.isNegated;
        const QString who = subject();
        const auto is = [&](const QString &what) {
            return fill(no ? Tr::tr("%1 is not %2") : Tr::tr("%1 is %2"), who, what);
        };
        const auto within = [&](const QString &what) {
            return is(clause.number == 1 ? fill(Tr::tr("next to %1"), what)
                                         : fill(Tr::tr("within %1 of %2"), hexesText(clause.number), what));
        };
        const auto others = [&] {
            return troopsText({*phrase.troops}, {}, Tr::tr("a unit", "after a preposition"));
        };
        switch (clause.word) {
        case Word::Is:
            return is(stateText(clause));
        case Word::Attacking:
            return fill(no ? Tr::tr("%1 is not attacking") : Tr::tr("%1 attacks"), who);
        case Word::Defending:
            return fill(no ? Tr::tr("%1 is not being attacked") : Tr::tr("%1 is attacked"), who);
        case Word::Against:
            return is(fill(Tr::tr("in combat with %1"), others()));
        case Word::Ranged:
            return is(Tr::tr("in combat at a distance"));
        case Word::In:
            return is(
                fill(phrase.place->hexsides.isEmpty() ? Tr::tr("in %1", "a place") : Tr::tr("at %1", "a hexside"),
                     wordsFor(*phrase.place)));
        case Word::EnemyWithin:
            return within(Tr::tr("an enemy"));
        case Word::Within:
            return phrase.place && clause.number == 1
                       ? is(fill(Tr::tr("in or next to %1"), wordsFor(*phrase.place)))
                       : within(phrase.place ? wordsFor(*phrase.place) : others());
        case Word::Seen:
            return is(Tr::tr("in an enemy's sight"));
        default:
            break;
        }
        QStringList terms{QStringList{Tr::tr("free of enemies and their zones"),
                                      Tr::tr("free of enemies, and of their zones where no friend stands"),
                                      Tr::tr("free of enemies")}
                              .at(int(clause.through))};
        if (clause.number != openEnd)
            terms.prepend(fill(Tr::tr("at most %1 long"), hexesText(clause.number)));
        return fill(no ? Tr::tr("%1 has no path to %2 (%3)") : Tr::tr("%1 has a path to %2 (%3)"), who,
                    wordsFor(*phrase.place), terms.join(", "));
    }

    /// Those on units share their subject.
    QString effects()
    {
        QStringList ofUnits;
        QStringList all;
        for (const ReadPhrase &effect : mRow.effects)
            (isUnitEffect(effect.word()) ? ofUnits : all)
                .append(isUnitEffect(effect.word()) ? predicate(effect) : effectOnBattle(effect));
        // It is the side's, whichever of its units has it.
        if (mRow.effects.size() == 1 && mRow.hasEffect(Word::HasInitiative) && mRow.named.isEmpty() &&
            !mRow.side.isEmpty())
            return fill(Tr::tr("the army %1"), sideText(mRow.side)) + ' ' + ofUnits.first();
        if (!ofUnits.isEmpty())
            all.prepend(subjectOfEffects() + ' ' + allOfThem(ofUnits));
        return listOf(all, Tr::tr("%1, and %2"));
    }

    QString predicate(const ReadPhrase &effect) const
    {
        const RuleClause &clause = effect.clause;
        const QString place = effect.place ? wordsFor(*effect.place) : QString();
        const QString value = effect.words.value(0);
        switch (clause.word) {
        case Word::Die:
            return fill(Tr::tr("adds %1 to the roll of its combat"), signedText(clause.number));
        case Word::Shift:
            return fill(Tr::tr("shifts its combat by %1"), signedText(clause.number));
        case Word::Stacking:
            return fill(Tr::tr("has a stacking limit of %1"), clause.number);
        case Word::Sight:
            return fill(Tr::tr("sees no further than %1"), hexesText(clause.number));
        case Word::Chits:
            return Tr::tr("gives its formation %n chits", nullptr, clause.number);
        case Word::MayNotEnter:
            return fill(effect.place->hexsides.isEmpty() ? Tr::tr("may not enter %1") : Tr::tr("may not cross %1"),
                        place);
        case Word::MayNotLeave:
            return fill(Tr::tr("may not leave %1"), place);
        case Word::MustAdvance:
            return Tr::tr("must advance after combat");
        case Word::NoZone:
            return Tr::tr("has no zone of control");
        case Word::RetreatsToward:
            return fill(Tr::tr("retreats toward %1"), place);
        case Word::CountsAs:
            return fill(Tr::tr("treats the result “%1” as “%2”"), value, effect.words.at(1));
        case Word::HasOrders:
            return Tr::tr("counts as under orders");
        case Word::HasInitiative:
            return Tr::tr("has the initiative without a roll");
        case Word::Table:
            return fill(Tr::tr("fights on the table “%1”"), value);
        case Word::MayNot:
            return wordsFor(Deed(clause.number));
        case Word::ValueIs:
            return clause.isRolled ? fill(Tr::tr("rolls for its value of %1"), value)
                                   : fill(Tr::tr("has %1 %2"), value, clause.number);
        case Word::ValueTimes:
            return fill(Tr::tr("has %1 %2"), value,
                        "×" + asText(clause.number) +
                            (clause.divisor == 1 ? QString() : '/' + asText(clause.divisor)));
        case Word::ValuePlus:
            return fill(Tr::tr("has %1 %2"), value, signedText(clause.number));
        case Word::Mark:
            return fill(Tr::tr("gets the marker “%1”"), mBook.marks.at(clause.mark.index()));
        case Word::Unmark:
            return fill(Tr::tr("loses the marker “%1”"), mBook.marks.at(clause.mark.index()));
        case Word::Remove:
            return Tr::tr("leaves the battle without counting as lost");
        case Word::Arrive:
            return fill(Tr::tr("arrives in %1"), place);
        case Word::Becomes:
            return fill(Tr::tr("takes the status “%1”"),
                        mBoard.rules().statuses().at(clause.status.index()).label);
        case Word::Retreat:
            return fill(Tr::tr("retreats %1"), hexesText(clause.number));
        case Word::Restore:
            return mBoard.rules().statuses().last().stepsLost > 1 ? Tr::tr("regains a step")
                                                                  : Tr::tr("is turned back to its front");
        default:
            return Tr::tr("is eliminated");
        }
    }

    QString effectOnBattle(const ReadPhrase &effect) const
    {
        const RuleClause &clause = effect.clause;
        const QString army =
            mRow.side.isEmpty() ? Tr::tr("its army") : fill(Tr::tr("the army %1"), sideText(mRow.side));
        const QString points = Tr::tr("%n points", nullptr, qAbs(clause.number));
        switch (clause.word) {
        case Word::GroundBecomes:
            return fill(Tr::tr("%1 becomes %2"), wordsFor(*effect.place),
                        spoken(mBoard.rules().terrain(clause.terrain).name));
        case Word::Add:
            return fill(clause.number < 0 ? Tr::tr("%1 falls by %2") : Tr::tr("%1 rises by %2"),
                        wordsFor(*effect.tally), qAbs(clause.number));
        case Word::Score:
            return fill(clause.number < 0 ? Tr::tr("%1 loses %2", nullptr, 1) : Tr::tr("%1 scores %2", nullptr, 1),
                        army, points) +
                   (mRow.isAboutBattle || mIsSubjectSaid || isOne() || mRow.scope == RuleScope::Together
                        ? QString()
                        : ' ' + fill(Tr::tr("for %1"),
                                     troopsText(mRow.named, {},
                                                isShared() ? Tr::tr("each formation") : Tr::tr("each unit"))));
        case Word::Win:
            return fill(Tr::tr("%1 wins", nullptr, 1), army);
        case Word::Draw:
            return Tr::tr("the battle ends in a draw");
        default:
            return Tr::tr("the battle ends, and the victory conditions decide");
        }
    }

    const Board &mBoard;
    const RuleBook &mBook;
    const ReadRow &mRow;
    QList<ReadPhrase> mConditions;
    bool mIsSubjectSaid = false;
    bool mIsTimeSaid = false;
};
} // namespace

QString clausesOf(const Board &board, const RuleBook &book, const ReadRow &row, const QList<ReadPhrase> &phrases)
{
    return RuleSentence(board, book, row).clausesAlone(phrases);
}

QString sentenceOf(const Board &board, const RuleBook &book, const ReadRow &row)
{
    if (row.faults.isEmpty())
        return RuleSentence(board, book, row).text();
    const SpecialRow &typed = row.typed;
    QStringList parts{typed.when,  typed.side, typed.units,  typed.conditions,
                      typed.until, typed.roll, typed.effects};
    parts.removeAll({});
    if (!parts.filter("?").isEmpty())
        return row.faults.first().message;
    return fill(Tr::tr("Unfinished: %1"), parts.join(" · ").simplified().left(400));
}
} // namespace hexmuster
