#include "ruleset/rulebook.h"

#include "ruleset/phrasereader.h"

namespace hexmuster {
namespace {
/// Reading takes longer than in proportion to a cell's length.
constexpr qsizetype longestCell = 4'000;

void addName(QStringList &names, const QString &name)
{
    if (name != "?" && std::ranges::none_of(names, [&](const QString &each) { return sameName(each, name); }))
        names.append(name);
}

bool speaksOfHere(const ReadPhrase &phrase)
{
    return phrase.place && phrase.place->isHere;
}

bool isAboutUnit(const ReadPhrase &phrase)
{
    const bool countsOwnUnits =
        phrase.tally && phrase.tally->kind > RuleTally::Kind::Score && phrase.tally->troops.word.isEmpty();
    return isUnitCondition(phrase.word()) || isUnitEffect(phrase.word()) || speaksOfHere(phrase) || countsOwnUnits;
}

class RowReader {
public:
    RowReader(const Board &board, const PhraseReader &phrases, ReadRow &row)
        : mBoard(board), mPhrases(phrases), mRow(row), mTyped(row.typed)
    {
    }

    void read()
    {
        readWhen();
        mRow.scope = mTyped.scope.value_or(RuleScope::Each);
        mRow.conditions = phrasesIn("if", mTyped.conditions, PhraseKind::Condition);
        mRow.until = phrasesIn("until", mTyped.until, PhraseKind::Condition);
        mRow.effects = phrasesIn("then", mTyped.effects, PhraseKind::Effect);
        readRoll();
        readChoice();
        mRow.times =
            mTyped.times ? mTyped.times : (mRow.when == RuleTime::AtOnce ? std::optional(1) : std::nullopt);
        readUnits();
        if (mRow.faults.isEmpty())
            checkWhole();
    }

private:
    void fault(const QString &column, const QString &message) { mRow.faults.append({column, message}); }

    void readWhen()
    {
        const QString text = mTyped.when.simplified();
        if (text.startsWith("step ", Qt::CaseInsensitive)) {
            mRow.when = RuleTime::Step;
            if (const Result<int> phase = mPhrases.stepNamed(text.mid(5)))
                mRow.phase = *phase;
            else
                fault("when", phase.error().message);
            return;
        }
        const std::optional<RuleTime> time =
            text.isEmpty() ? RuleTime::Always
                           : fromName<RuleTime>(QString(text).replace(u' ', u'-').replace(u'_', u'-'));
        mRow.when = time.value_or(RuleTime::AtOnce);
        if (!time)
            fault("when",
                  unknownWord(Tr::tr("%1 is no time for a rule."),
                              text.contains(u' ') && !nearestWord(text.section(u' ', 0, 0), {"step"}).isEmpty()
                                  ? text.section(u' ', 0, 0)
                                  : text,
                              namesOf<RuleTime>())
                      .message);
        else if (time == RuleTime::Step)
            fault("when", Tr::tr("Name the step."));
    }

    QStringList partsOf(const QString &column, const QString &cell)
    {
        if (cell.size() <= longestCell)
            return splitOutsideQuotes(cell);
        fault(column, fill(Tr::tr("It has more than %1 letters. An area can stand for many hexes."), longestCell));
        return {};
    }

    QList<ReadPhrase> phrasesIn(const QString &column, const QString &cell, PhraseKind kind)
    {
        QList<ReadPhrase> phrases;
        for (const QString &text : partsOf(column, cell)) {
            if (const Result<ReadPhrase> phrase = mPhrases.read(text, kind))
                phrases.append(*phrase);
            else
                fault(column, phrase.error().message);
        }
        return phrases;
    }

    void readRoll()
    {
        if (!mTyped.roll.trimmed().isEmpty()) {
            mRow.roll = readRolls(mTyped.roll);
            if (!mRow.roll)
                fault("roll", fill(Tr::tr("%1 is no range of rolls such as 0-3 or 5+. In a spreadsheet, format "
                                          "the cell as text, or write “1 to 3”."),
                                   inQuotes(mTyped.roll)));
        }
        if (mTyped.plus.trimmed().isEmpty())
            return;
        if (const Result<NamedTally> tally = mPhrases.tallyNamed(mTyped.plus))
            mRow.plus = *tally;
        else
            fault("plus", tally.error().message);
    }

    void readChoice()
    {
        const std::optional<int> number = parseWholeNumber(mTyped.choice);
        if (number > 0)
            mRow.picks = *number;
        else if (const Result<Cell> flag = parseCell(mTyped.choice, {.kind = ColumnKind::Flag}, {}))
            mRow.asks = flag->text() == "yes";
        else
            fault("choice", fill(Tr::tr("%1 is neither yes nor a number."), inQuotes(mTyped.choice)));
    }

    /// A leader goes with his formation or his side in what holds it back, brings it on or marks it. He is not
    /// counted, tested or harmed with it.
    bool takesInLeaders() const
    {
        const auto isHarmless = [](const ReadPhrase &effect) {
            return isStandingEffect(effect.word()) ||
                   (effect.word() >= Word::Mark && effect.word() <= Word::Arrive);
        };
        if (mRow.when == RuleTime::Always || mRow.scope != RuleScope::Each)
            return std::ranges::none_of(mRow.effects,
                                        [](const ReadPhrase &effect) {
                                            return effect.word() == Word::Score || effect.word() == Word::Add;
                                        }) ||
                   mRow.hasEffect(Word::Remove);
        return !mRow.roll && !mRow.asks && mRow.picks == 0 && std::ranges::all_of(mRow.effects, isHarmless);
    }

    void readUnits()
    {
        const QList<Unit> &units = mBoard.scenario().units;
        if (const Side *side = mBoard.side(mTyped.side))
            mRow.side = side->name;
        else if (!mTyped.side.isEmpty())
            fault("side",
                  mPhrases
                      .read(RulePhrase{Word::Holds, false, {quotedIfNeeded(mTyped.side), "north edge"}}.text(),
                            PhraseKind::Condition)
                      .error()
                      .message);
        const QStringList names = partsOf("units", mTyped.units);
        const bool countsOwnUnits = mRow.plus && isAboutUnit({.tally = mRow.plus});
        mRow.isAboutBattle = names.isEmpty() && mRow.picks == 0 && !countsOwnUnits &&
                             std::ranges::none_of(mRow.conditions + mRow.until + mRow.effects, isAboutUnit);
        const auto takeIn = [&](int row, bool isSingledOut) {
            if (isSingledOut || takesInLeaders() || !mBoard.rules().isLeader(units.at(row)))
                mRow.units.append(row);
        };
        for (int row = 0; names.isEmpty() && !mRow.isAboutBattle && row < units.size(); ++row) {
            if (mRow.side.isEmpty() || sameName(units.at(row).side, mRow.side))
                takeIn(row, false);
        }
        for (const QString &name : names) {
            const Result<NamedTroops> troops = troopsNamed(mBoard, name, mRow.side);
            if (!troops) {
                fault("units", troops.error().message);
                continue;
            }
            mRow.named.append(*troops);
            const bool areLeaders =
                std::ranges::all_of(troops->rows, [&](int row) { return mBoard.rules().isLeader(units.at(row)); });
            for (const int row : troops->rows)
                takeIn(row, areLeaders);
        }
        std::ranges::sort(mRow.units);
        mRow.units.erase(std::unique(mRow.units.begin(), mRow.units.end()), mRow.units.end());
        const QString first = units.value(mRow.units.value(0, -1)).side;
        if (mRow.side.isEmpty() &&
            std::ranges::all_of(mRow.units, [&](int row) { return sameName(units.at(row).side, first); }))
            mRow.side = first;
    }

    /// What could not be played as it is written.
    void checkWhole()
    {
        if (mRow.effects.isEmpty())
            return fault("then", Tr::tr("It needs an effect."));
        if (mRow.when == RuleTime::Always) {
            const bool hasEvent = std::ranges::any_of(mRow.effects, [](const ReadPhrase &effect) {
                return !isStandingEffect(effect.word()) || effect.clause.isRolled;
            });
            if (hasEvent || mRow.roll || mRow.asks || mRow.picks > 0 || mRow.times)
                return fault(
                    "when",
                    Tr::tr(
                        "What happens, is rolled for or is chosen needs a time, such as turn-start or at-once."));
        }
        if (!mRow.roll &&
            (mTyped.rise > 0 || (mRow.plus && std::ranges::none_of(mRow.effects, [](const ReadPhrase &effect) {
                                     return effect.clause.isRolled;
                                 }))))
            return fault("roll", Tr::tr("It changes a roll, but has none."));
        const bool hasOneSideEach =
            !mRow.side.isEmpty() ||
            (!mRow.isAboutBattle && (mRow.scope != RuleScope::Together || mRow.units.isEmpty()));
        const auto needsSide = [](const ReadPhrase &phrase) {
            const bool isOwnScore = phrase.tally && phrase.tally->kind == RuleTally::Kind::Score &&
                                    phrase.tally->troops.word.isEmpty();
            return phrase.word() == Word::Score || phrase.word() == Word::Win ||
                   phrase.word() == Word::HasInitiative || isOwnScore ||
                   (phrase.word() == Word::GroundBecomes &&
                    (phrase.place->filter == Region::Filter::Held || phrase.place->tracingTo));
        };
        if (!hasOneSideEach &&
            (mRow.asks || std::ranges::any_of(mRow.conditions + mRow.until + mRow.effects, needsSide)))
            return fault("side", Tr::tr("It needs a side."));
        if (mRow.picks > 0 && mRow.side.isEmpty() && !mRow.units.isEmpty())
            fault("side", Tr::tr("It needs a side."));
    }

    const Board &mBoard;
    const PhraseReader &mPhrases;
    ReadRow &mRow;
    const SpecialRow &mTyped;
};

ReadPlan readPlan(const Board &board, const PhraseReader &phrases, const FormationPlan &typed, int index)
{
    // A formation is meant before a unit or a type of the same name.
    const bool isFormation = std::ranges::any_of(board.scenario().formations, [&](const Formation &formation) {
        return sameName(formation.name, typed.formation) &&
               (typed.side.isEmpty() || sameName(formation.side, typed.side));
    });
    const bool isSide = !isFormation && board.side(typed.formation);
    const QString name = quotedIfNeeded(typed.formation);
    ReadPlan plan{typed,
                  {index,
                   {.side = typed.side,
                    .units = isFormation ? "formation=" + name
                             : isSide    ? "side=" + name
                                         : typed.formation,
                    .conditions = typed.conditions,
                    .until = typed.until,
                    .scope = RuleScope::Together,
                    .effects = "may not move"}}};
    ReadRow &test = plan.test;
    RowReader(board, phrases, test).read();
    for (RuleFault &fault : test.faults)
        fault.column = fault.column == "units" ? "formation" : fault.column;
    if (test.named.isEmpty() && test.faults.isEmpty())
        test.faults.append({"formation", Tr::tr("It names nobody.")});
    else if (test.side.isEmpty() && !test.units.isEmpty() && test.faults.isEmpty())
        test.faults.append({"side", Tr::tr("It needs a side.")});
    for (const auto &[column, conditions] : {std::pair("if", &test.conditions), {"until", &test.until}}) {
        if (std::ranges::any_of(*conditions, [](const ReadPhrase &each) {
                return isCombatCondition(each.word()) || each.word() == Word::Step;
            }))
            test.faults.append({column, Tr::tr("A plan cannot depend on a combat or a step.")});
    }

    const QString where = whereOf(board, typed);
    if (where.isEmpty())
        return plan;
    if (const Result<NamedPlace> place = placeNamed(board, where); !place)
        test.faults.append({"where", place.error().message});
    else if (!place->isFixed() || place->hexes.isEmpty())
        test.faults.append({"where", fill(Tr::tr("%1 is no fixed place on the map."), inQuotes(where))});
    else
        plan.place = *place;
    return plan;
}
} // namespace

QString whereOf(const Board &board, const FormationPlan &plan)
{
    QStringList labels;
    for (const Hex hex : plan.hexes)
        labels.append(board.label(hex));
    return plan.where.isEmpty() ? labels.join(' ') : plan.where;
}

RuleBook::RuleBook(const Board &board) : marks(board.rules().resultMarks())
{
    const QList<SpecialRow> &typed = board.scenario().specialRules;
    if (typed.isEmpty() && board.scenario().plans.isEmpty())
        return;
    for (const SpecialRow &row : typed) {
        if (std::ranges::none_of(rules, [&](const QString &each) { return sameName(each, row.rule); }))
            rules.append(row.rule.simplified());
        for (const QString &text : splitOutsideQuotes(row.effects.left(longestCell))) {
            const RulePhrase effect = readPhrase(text, PhraseKind::Effect).value_or(RulePhrase());
            if (effect.word == Word::Mark)
                addName(marks, unquoted(effect.values.first()));
            else if (effect.word == Word::Add &&
                     TallyText::read(effect.values.last()).kind == RuleTally::Kind::Own)
                addName(tallies, unquoted(effect.values.last()));
        }
    }
    const PhraseReader phrases(board, *this);
    for (const SpecialRow &row : typed) {
        const auto rule =
            std::ranges::find_if(rules, [&](const QString &each) { return sameName(each, row.rule); });
        ReadRow read{int(rows.size()), row, RuleId(rule - rules.begin())};
        RowReader(board, phrases, read).read();
        rows.append(read);
    }
    for (const FormationPlan &plan : board.scenario().plans)
        plans.append(readPlan(board, phrases, plan, int(plans.size())));
}
} // namespace hexmuster
