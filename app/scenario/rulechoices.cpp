#include "scenario/rulechoices.h"

#include "query/ruletext.h"

namespace hexmuster {
namespace {
/// More would be no help in a list. Any other can be typed.
constexpr qsizetype mostListed = 150;

void addChoice(RuleChoices &choices, const QString &value, const QString &label)
{
    if (!value.isEmpty() && choices.size() < mostListed &&
        std::ranges::count(choices, value, &std::pair<QString, QString>::first) == 0)
        choices.append({value, label.simplified().left(60)});
}

RuleChoices namesAsChoices(const QStringList &names)
{
    RuleChoices choices;
    for (const QString &name : names)
        addChoice(choices, quotedIfNeeded(name), name);
    return choices;
}

RuleChoices sideChoices(const Board &board)
{
    QStringList names;
    for (const Side &side : board.scenario().sides)
        names.append(side.name);
    return namesAsChoices(names);
}

RuleChoices terrainChoices(const Board &board)
{
    RuleChoices choices;
    for (const Terrain &terrain : board.rules().allTerrains()) {
        if (terrain.slope == Slope::None)
            addChoice(choices, quotedIfNeeded(terrain.name), readable(terrain.name));
    }
    return choices;
}

RuleChoices placeChoices(const Board &board)
{
    RuleChoices choices;
    for (const Area &area : board.scenario().areas)
        addChoice(choices, quotedIfNeeded(area.name), area.name);
    for (const QString &edge : namesOf<Edge>())
        addChoice(choices, edge + " edge", wordsFor(*placeNamed(board, edge + " edge")));
    addChoice(choices, "here", Tr::tr("its hex"));
    return choices + terrainChoices(board);
}

RuleChoices anyTroopChoices(const Board &board)
{
    const TroopChoices troops = troopChoices(board, {});
    return sideChoices(board) + troops.formations + troops.sorts + troops.units;
}

RuleChoices tallyChoices(const Board &board)
{
    RuleChoices choices = namesAsChoices(RuleBook(board).tallies);
    for (const auto &[owner, label] : RuleChoices{{}} + sideChoices(board) + troopChoices(board, {}).formations) {
        for (const RuleTally::Kind kind : {RuleTally::Kind::Score, RuleTally::Kind::UnitsLost,
                                           RuleTally::Kind::StrengthLost, RuleTally::Kind::UnitsExited}) {
            if (kind != RuleTally::Kind::Score || board.side(label))
                addChoice(choices, TallyText{owner, kind}.text(), wordsFor(NamedTally{kind, {}, {.word = label}}));
        }
    }
    return choices;
}

RuleChoices statusChoices(const Board &board)
{
    RuleChoices choices;
    for (const UnitStatus &status : board.rules().statuses())
        addChoice(choices, status.id, status.label);
    return choices;
}

QString labelOfWord(Word word)
{
    static const QList<const char *> labels{QT_TRANSLATE_NOOP("Tr", "it is turn"),
                                            QT_TRANSLATE_NOOP("Tr", "the step is"),
                                            QT_TRANSLATE_NOOP("Tr", "a side holds"),
                                            QT_TRANSLATE_NOOP("Tr", "a tally is at least"),
                                            QT_TRANSLATE_NOOP("Tr", "a tally is at most"),
                                            QT_TRANSLATE_NOOP("Tr", "a rule has happened"),
                                            QT_TRANSLATE_NOOP("Tr", "it is"),
                                            QT_TRANSLATE_NOOP("Tr", "it attacks"),
                                            QT_TRANSLATE_NOOP("Tr", "it is attacked"),
                                            QT_TRANSLATE_NOOP("Tr", "it fights against"),
                                            QT_TRANSLATE_NOOP("Tr", "the combat is at a distance"),
                                            QT_TRANSLATE_NOOP("Tr", "it is in"),
                                            QT_TRANSLATE_NOOP("Tr", "an enemy is within"),
                                            QT_TRANSLATE_NOOP("Tr", "it is within"),
                                            QT_TRANSLATE_NOOP("Tr", "an enemy sees it"),
                                            QT_TRANSLATE_NOOP("Tr", "it has a path to"),
                                            QT_TRANSLATE_NOOP("Tr", "adds to the combat roll"),
                                            QT_TRANSLATE_NOOP("Tr", "shifts its combat by"),
                                            QT_TRANSLATE_NOOP("Tr", "has a stacking limit of"),
                                            QT_TRANSLATE_NOOP("Tr", "sees no further than"),
                                            QT_TRANSLATE_NOOP("Tr", "has so many chits"),
                                            QT_TRANSLATE_NOOP("Tr", "may not enter"),
                                            QT_TRANSLATE_NOOP("Tr", "may not leave"),
                                            QT_TRANSLATE_NOOP("Tr", "must advance after combat"),
                                            QT_TRANSLATE_NOOP("Tr", "has no zone of control"),
                                            QT_TRANSLATE_NOOP("Tr", "retreats toward"),
                                            QT_TRANSLATE_NOOP("Tr", "treats one result as another"),
                                            QT_TRANSLATE_NOOP("Tr", "counts as under orders"),
                                            QT_TRANSLATE_NOOP("Tr", "has the initiative without a roll"),
                                            QT_TRANSLATE_NOOP("Tr", "fights on the table"),
                                            "",
                                            QT_TRANSLATE_NOOP("Tr", "has a value of"),
                                            QT_TRANSLATE_NOOP("Tr", "multiplies a value"),
                                            QT_TRANSLATE_NOOP("Tr", "adds to a value"),
                                            QT_TRANSLATE_NOOP("Tr", "gets the marker"),
                                            QT_TRANSLATE_NOOP("Tr", "loses the marker"),
                                            QT_TRANSLATE_NOOP("Tr", "leaves the battle"),
                                            QT_TRANSLATE_NOOP("Tr", "arrives in"),
                                            QT_TRANSLATE_NOOP("Tr", "takes the status"),
                                            QT_TRANSLATE_NOOP("Tr", "retreats"),
                                            QT_TRANSLATE_NOOP("Tr", "is turned back to its front"),
                                            QT_TRANSLATE_NOOP("Tr", "is eliminated"),
                                            QT_TRANSLATE_NOOP("Tr", "the ground changes"),
                                            QT_TRANSLATE_NOOP("Tr", "a tally changes by"),
                                            QT_TRANSLATE_NOOP("Tr", "the side scores"),
                                            QT_TRANSLATE_NOOP("Tr", "the side wins"),
                                            QT_TRANSLATE_NOOP("Tr", "the battle ends in a draw"),
                                            QT_TRANSLATE_NOOP("Tr", "the battle ends")};
    return Tr::tr(labels.at(int(word)));
}

QString firstValueOf(const Board &board, Word word, Gap gap)
{
    switch (gap) {
    case Gap::Number:
    case Gap::NumberOrRoll:
        return word == Word::EnemyWithin || word == Word::Within ? "2" : "1";
    case Gap::Signed:
        return "+1";
    case Gap::Fraction:
        return "1/2";
    case Gap::Turns:
        return "2+";
    case Gap::PathLimit:
    case Gap::PathThrough:
        return {};
    case Gap::Step:
    case Gap::State:
    case Gap::Side:
    case Gap::Value:
    case Gap::Table:
    case Gap::Result:
        return choicesForGap(board, gap).value(0, {"?", {}}).first;
    case Gap::Status:
        return statusChoices(board).value(1, {"?", {}}).first;
    default:
        return "?";
    }
}
} // namespace

TroopChoices troopChoices(const Board &board, const QString &side)
{
    TroopChoices choices;
    const bool isSmall = board.scenario().units.size() <= limits::unitsInBattle;
    const auto add = [&](RuleChoices &list, const QString &name, const QString &column, const QString &ofSide,
                         const QString &label) {
        if (list.size() == mostListed || name.isEmpty())
            return;
        // The plainest spelling that means one thing.
        QStringList spellings{quotedIfNeeded(name), column + '=' + quotedIfNeeded(name)};
        if (side.isEmpty() && !ofSide.isEmpty())
            spellings.insert(1, quotedIfNeeded(ofSide + ' ' + name));
        addChoice(list,
                  *std::find_if(spellings.begin(), spellings.end() - 1,
                                [&](const QString &text) { return isSmall && troopsNamed(board, text, side); }),
                  label);
    };
    const auto isOfSide = [&](const QString &other) { return side.isEmpty() || sameName(other, side); };
    for (const Formation &formation : board.scenario().formations) {
        if (isOfSide(formation.side))
            add(choices.formations, formation.name, "formation", formation.side,
                side.isEmpty() ? fill("%1 (%2)", formation.name, formation.side) : formation.name);
    }
    Units units;
    for (const Unit &unit : board.scenario().units) {
        if (isOfSide(unit.side))
            units.append(&unit);
    }
    std::ranges::stable_partition(units, [&](const Unit *unit) { return board.rules().isLeader(*unit); });
    QSet<const UnitType *> types{nullptr};
    for (const Unit *unit : std::as_const(units)) {
        add(choices.units, unit->id, "id", {}, describe(*unit));
        if (const UnitType *type = board.rules().type(unit->type); !types.contains(type)) {
            types.insert(type);
            add(choices.sorts, type->code, "type", {}, type->name.isEmpty() ? type->code : type->name);
        }
    }
    for (const QString &column : board.scenario().ownUnitColumns()) {
        for (const Unit *unit : std::as_const(units)) {
            if (const QString value = unit->cells.value(column).text(); !value.isEmpty())
                addChoice(choices.sorts, quotedIfNeeded(column) + '=' + quotedIfNeeded(value),
                          fill(Tr::tr("%1: %2"), column, value));
        }
    }
    return choices;
}

RuleChoices choicesForGap(const Board &board, Gap gap)
{
    const RuleWords words = board.rules().ruleWords();
    RuleChoices choices;
    switch (gap) {
    case Gap::Where:
        return placeChoices(board);
    case Gap::Units:
        return anyTroopChoices(board);
    case Gap::WhereOrUnits:
        return placeChoices(board) + anyTroopChoices(board);
    case Gap::Side:
        return sideChoices(board);
    case Gap::Table:
        return namesAsChoices(board.rules().ruleWords().tables);
    case Gap::Terrain:
        return terrainChoices(board);
    case Gap::Tally:
        return tallyChoices(board);
    case Gap::Status:
        return statusChoices(board);
    case Gap::State:
        return statusChoices(board) +
               RuleChoices{{"lost", Tr::tr("lost", "of a unit")},
                           {"waiting", Tr::tr("yet to arrive")},
                           {"left", Tr::tr("gone from the map")}} +
               namesAsChoices(RuleBook(board).marks);
    case Gap::Mark:
        return namesAsChoices(RuleBook(board).marks);
    case Gap::Rule:
        return namesAsChoices(RuleBook(board).rules);
    case Gap::Fraction:
        return {{"1/2", "× 1/2"}, {"1/3", "× 1/3"}, {"3/2", "× 3/2"}, {"2", "× 2"}, {"3", "× 3"}};
    case Gap::NumberOrRoll:
        return {{"roll", Tr::tr("a roll")}};
    case Gap::PathThrough:
        return {{{}, Tr::tr("not through zones")},
                {"friends", Tr::tr("through zones with a friend")},
                {"zones", Tr::tr("through zones")}};
    case Gap::Value:
        for (const RuleWords::Value &value : words.values)
            addChoice(choices, quotedIfNeeded(value.key), value.title);
        return choices;
    default:
        for (const RuleWords::Named &each : gap == Gap::Step ? words.steps : words.results)
            addChoice(choices, quotedIfNeeded(each.id), each.name);
        return choices;
    }
}

QList<std::pair<RulePhrase, QString>> phraseChoices(const Board &board, PhraseKind kind)
{
    const RuleWords words = board.rules().ruleWords();
    QList<std::pair<RulePhrase, QString>> choices;
    for (const Deed deed : kind == PhraseKind::Effect ? words.deeds : QList<Deed>())
        choices.append({{Word::MayNot, false, {deedWords().at(int(deed))}}, wordsFor(deed)});
    for (int index = 0; index <= int(Word::End); ++index) {
        const auto word = Word(index);
        if (isCondition(word) != (kind == PhraseKind::Condition) || word == Word::MayNot || !words.has(word))
            continue;
        RulePhrase phrase{word};
        for (const Gap gap : formOf(word).gaps)
            phrase.values.append(firstValueOf(board, word, gap));
        choices.append({phrase, labelOfWord(word)});
    }
    return choices;
}

RuleChoices timeChoices(const Board &board)
{
    const RuleWords words = board.rules().ruleWords();
    RuleChoices choices{{{}, wordsFor(words, RuleTime::Always, 0)}};
    for (const RuleTime time : {RuleTime::AtOnce, RuleTime::Start, RuleTime::TurnStart, RuleTime::TurnEnd,
                                RuleTime::AfterCombat, RuleTime::Umpire})
        choices.append({nameOf(time), wordsFor(words, time, 0)});
    for (int phase = 0; phase < words.steps.size(); ++phase)
        choices.append({"step " + words.steps.at(phase).id, wordsFor(words, RuleTime::Step, phase)});
    return choices;
}
} // namespace hexmuster
