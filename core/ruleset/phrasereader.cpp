#include "ruleset/phrasereader.h"

namespace hexmuster {
namespace {
constexpr int largestNumber = 99'999;

int indexOfName(const QStringList &names, const QString &name)
{
    const auto found =
        std::ranges::find_if(names, [&](const QString &each) { return sameName(unquoted(each), name); });
    return found == names.end() ? -1 : int(found - names.begin());
}

QStringList keywordsOf(PhraseKind kind)
{
    QStringList words{"not"};
    for (const PhraseForm &form : phraseForms()) {
        if (isCondition(form.word) == (kind == PhraseKind::Condition))
            words += QString(form.pattern).split(u' ').filter(QRegularExpression("^[a-z]{2,}$"));
    }
    return words;
}

/// Names the first word that is nearly a keyword, or else the phrase that is most like it.
Error shapeless(const QString &text, PhraseKind kind)
{
    const QString complaint =
        kind == PhraseKind::Condition ? Tr::tr("%1 is no condition.") : Tr::tr("%1 is no effect.");
    if (readPhrase(text, kind == PhraseKind::Condition ? PhraseKind::Effect : PhraseKind::Condition))
        return {fill(complaint, inQuotes(text)) + ' ' +
                (kind == PhraseKind::Condition ? Tr::tr("It belongs under “then”.")
                                               : Tr::tr("It belongs under “if”."))};
    const QStringList keywords = keywordsOf(kind);
    const QStringList typed = folded(text).split(u' ');
    for (const QString &word : typed) {
        if (const QString nearest = keywords.contains(word) ? QString() : nearestWord(word, keywords);
            !nearest.isEmpty())
            return {fill(complaint, inQuotes(text)) + ' ' +
                    fill(Tr::tr("Did you mean %1 for %2?"), inQuotes(nearest), inQuotes(word))};
    }
    QStringList shapes;
    QStringList alike;
    for (const PhraseForm &form : phraseForms()) {
        if (isCondition(form.word) != (kind == PhraseKind::Condition) || form.word == Word::ValuePlus)
            continue;
        shapes.append(QString(form.pattern).replace(QRegularExpression("%\\d"), "…"));
        if (std::ranges::any_of(shapes.last().split(u' '),
                                [&](const QString &word) { return typed.contains(word); }))
            alike.append(shapes.last());
    }
    return {fill(complaint, inQuotes(text)) + ' ' +
            fill(Tr::tr("There are: %1."), shortList(alike.isEmpty() ? shapes : alike, 16))};
}

std::optional<std::pair<int, int>> readFraction(const QString &typed)
{
    // This spells "½" out.
    const QString text = typed.normalized(QString::NormalizationForm_KC).replace(QChar(0x2044), u'/').remove(u' ');
    if (text.contains(u'/')) {
        const std::optional<int> above = parseWholeNumber(text.section(u'/', 0, 0));
        const std::optional<int> below = parseWholeNumber(text.section(u'/', 1));
        return above >= 0 && above <= 999 && below > 0 && below <= 999 ? std::optional(std::pair(*above, *below))
                                                                       : std::nullopt;
    }
    bool isNumber = false;
    const double factor = QString(text).replace(u',', u'.').toDouble(&isNumber);
    if (!isNumber || !(factor >= 0 && factor <= 999))
        return std::nullopt;
    const int hundredths = qRound(100 * factor);
    const int common = std::gcd(hundredths, 100);
    return std::pair(hundredths / common, 100 / common);
}

/// The two ends of "3", "3-5", "3 to 5" or "3+". The second is empty for an open end.
std::pair<QString, QString> endsOf(const QString &text)
{
    static const QRegularExpression between(R"((?<=\S)\s*(?:[-–—]| to |\.\.)\s*)");
    if (text.endsWith(u'+'))
        return {text.chopped(1).trimmed(), {}};
    const QStringList ends = text.split(between);
    return ends.size() == 2 && !ends.last().isEmpty() ? std::pair(ends.first(), ends.last())
                                                      : std::pair(text, text);
}
} // namespace

Result<Range> readTurns(const Board &board, const QString &text)
{
    const Column column{.kind = ColumnKind::Number, .range = turnRange, .takesTime = true, .isBounded = true};
    const auto [from, to] = endsOf(text.trimmed());
    const Result<Cell> first = parseCell(from, column, {}, board.clock());
    const Result<Cell> last = parseCell(to, column, {}, board.clock());
    if (!first || !last)
        return Error{(first ? last : first).error().message + '.'};
    const Range turns{first->number().value_or(1), last->number().value_or(openEnd)};
    if (turns.lowest > turns.highest)
        return Error{fill(Tr::tr("%1 ends before it begins."), inQuotes(text))};
    return turns;
}

std::optional<Range> readRolls(const QString &text)
{
    const auto [from, to] = endsOf(text.trimmed());
    const std::optional<int> first = parseWholeNumber(from);
    const std::optional<int> last = to.isEmpty() ? openEnd : parseWholeNumber(to);
    return first && last && first <= last ? std::optional(Range{*first, *last}) : std::nullopt;
}

Result<ReadPhrase> PhraseReader::read(const QString &text, PhraseKind kind) const
{
    const std::optional<RulePhrase> typed = readPhrase(text, kind);
    if (!typed)
        return shapeless(text, kind);
    ReadPhrase phrase{{typed->word, typed->isNegated}};
    if (isStandingEffect(typed->word) && typed->word < Word::MayNot)
        phrase.clause.topics = bitOf(typed->word);
    for (qsizetype gap = 0; gap < typed->values.size(); ++gap) {
        if (const Status read = readGap(formOf(typed->word).gaps.at(gap), typed->values.at(gap), phrase); !read)
            return read.error();
    }
    const Status whole = checkWhole(phrase);
    return whole ? Result<ReadPhrase>(phrase) : whole.error();
}

Status PhraseReader::readGap(Gap gap, const QString &text, ReadPhrase &phrase) const
{
    RuleClause &clause = phrase.clause;
    const QString name = unquoted(text);
    const auto keep = [](const auto &result, auto &field) {
        if (result)
            field = *result;
        return result ? Status(Done{}) : result.error();
    };
    switch (gap) {
    case Gap::Turns:
        return keep(readTurns(mBoard, name), clause.turns);
    case Gap::Step:
        return keep(stepNamed(name), clause.number);
    case Gap::Where:
        return keep(placeNamed(mBoard, text), phrase.place);
    case Gap::Units:
        return keep(troopsNamed(mBoard, text), phrase.troops);
    case Gap::WhereOrUnits:
        return readTarget(text, phrase);
    case Gap::Tally:
        return keep(tallyNamed(text), phrase.tally);
    case Gap::State:
    case Gap::Status:
    case Gap::Mark:
        return readState(gap, text, phrase);
    case Gap::Value:
        return readValue(name, phrase);
    case Gap::Deed:
        return readDeed(name, phrase);
    case Gap::Result:
        return readResult(name, phrase);
    case Gap::Side: {
        QStringList sides;
        for (const Side &side : mBoard.scenario().sides)
            sides.append(side.name);
        phrase.side = sides.value(indexOfName(sides, name));
        return phrase.side.isEmpty() ? unknownWord(Tr::tr("%1 is no side."), name, sides) : Status(Done{});
    }
    case Gap::Table:
        clause.number = indexOfName(mWords.tables, name);
        phrase.words.append(mWords.tables.value(clause.number));
        return clause.number >= 0 ? Status(Done{})
                                  : unknownWord(Tr::tr("%1 is no table of combat results."), name, mWords.tables);
    case Gap::Rule:
        clause.rule = RuleId(indexOfName(mBook.rules, name));
        return clause.rule ? Status(Done{}) : unknownWord(Tr::tr("%1 is no special rule."), name, mBook.rules);
    case Gap::Terrain: {
        QStringList known;
        for (const Terrain &terrain : mBoard.rules().allTerrains())
            known.append(terrain.name);
        const Terrain *terrain = terrainNamed(mBoard.rules(), name);
        clause.terrain = terrain ? terrain->id() : none;
        return terrain ? Status(Done{}) : unknownWord(Tr::tr("%1 is no terrain."), name, known);
    }
    case Gap::PathThrough: {
        const QStringList known{{}, "friends", "zones"};
        clause.through = Through(qMax(0, indexOfName(known, name)));
        return known.contains(folded(name)) ? Status(Done{})
                                            : unknownWord(Tr::tr("A path does not lead through %1."), name, known);
    }
    default:
        return readAmount(gap, name, phrase);
    }
}

Status PhraseReader::readAmount(Gap gap, const QString &text, ReadPhrase &phrase) const
{
    RuleClause &clause = phrase.clause;
    if (gap == Gap::Fraction) {
        const std::optional<std::pair<int, int>> fraction = readFraction(text);
        std::tie(clause.number, clause.divisor) = fraction.value_or(std::pair(1, 1));
        return fraction ? Status(Done{})
                        : Error{fill(Tr::tr("%1 is no factor such as 2 or 1/2."), inQuotes(text))};
    }
    clause.isRolled = gap == Gap::NumberOrRoll && sameName(text, "roll");
    if (clause.isRolled || (gap == Gap::PathLimit && text.isEmpty())) {
        clause.number = openEnd;
        return Done{};
    }
    static const QMap<Word, Range> ranges{{Word::Die, {-20, 20}},
                                          {Word::Shift, {-20, 20}},
                                          {Word::Chits, {0, mostChits}},
                                          {Word::Retreat, {1, 20}},
                                          {Word::Stacking, {1, 999}},
                                          {Word::ValuePlus, {-99, 99}},
                                          {Word::ValueIs, {-9, 99}},
                                          {Word::AtLeast, {-largestNumber, largestNumber}},
                                          {Word::AtMost, {-largestNumber, largestNumber}}};
    const Range range = ranges.value(clause.word, {gap == Gap::Signed ? -largestNumber : 0, largestNumber});
    const std::optional<int> number = parseWholeNumber(QString(text).remove(u' ').replace(u'–', u'-'));
    if (!number || !range.contains(*number))
        return Error{
            fill(Tr::tr("%1 is no whole number from %2 to %3."), inQuotes(text), range.lowest, range.highest)};
    clause.number = *number;
    return Done{};
}

Status PhraseReader::readState(Gap gap, const QString &text, ReadPhrase &phrase) const
{
    RuleClause &clause = phrase.clause;
    const QString name = unquoted(text);
    QStringList statuses;
    for (const UnitStatus &status : mBoard.rules().statuses())
        statuses.append(status.id);
    const QStringList absences{"lost", "waiting", "left"};
    const int mark = gap == Gap::Status ? -1 : indexOfName(mBook.marks, name);
    if (gap == Gap::Mark && name != "?" && (statuses + absences).contains(folded(name)))
        return Error{fill(Tr::tr("%1 is a word of the rules, so a mark needs another name."), inQuotes(name))};
    if (mark >= mostMarks)
        return Error{fill(Tr::tr("A scenario can have at most %1 marks."), mostMarks), ErrorKind::PastLimit};
    if (const int status = indexOfName(statuses, name); status >= 0) {
        clause.status = StatusId(status);
    } else if (const int absence = indexOfName(absences, name); absence >= 0 && gap == Gap::State) {
        clause.test = UnitTest(int(UnitTest::Lost) + absence);
    } else if (mark >= 0) {
        clause.test = UnitTest::Mark;
        clause.mark = MarkId(mark);
    } else if (gap == Gap::Status) {
        return unknownWord(Tr::tr("%1 is no status."), name, statuses);
    } else {
        return unknownWord(Tr::tr("%1 is no status, and no rule gives such a mark."), name,
                           gap == Gap::Mark ? mBook.marks : statuses + absences + mBook.marks);
    }
    return Done{};
}

Status PhraseReader::readTarget(const QString &text, ReadPhrase &phrase) const
{
    const Result<NamedPlace> place = placeNamed(mBoard, text);
    const Result<NamedTroops> troops = troopsNamed(mBoard, text);
    const bool namesTroops = troops && !troops->rows.isEmpty();
    if (place && namesTroops)
        return Error{fill(Tr::tr("%1 could mean two things."), inQuotes(text)) + ' ' +
                     fill(Tr::tr("For the units write %1 or %2; for the hexes, name an area."), "id=" + text,
                          "formation=" + text)};
    if (place) {
        phrase.place = *place;
        return Done{};
    }
    // Units of a type or of a value may simply be absent.
    if (!namesTroops &&
        !(troops && (text.contains(u'=') || !troops->side.isEmpty() || mBoard.rules().type(unquoted(text)) ||
                     !mBoard.scenario().shownVariant.isEmpty())))
        return troops ? place.error() : troops.error();
    phrase.troops = *troops;
    return Done{};
}

Status PhraseReader::readValue(const QString &name, ReadPhrase &phrase) const
{
    QStringList known{"die", "shift"};
    for (const RuleWords::Value &value : mWords.values) {
        known.prepend(value.key);
        if (headerKey(value.key) != headerKey(name))
            continue;
        phrase.clause.topics = value.topics;
        phrase.words.append(value.title);
        return Done{};
    }
    return unknownWord(Tr::tr("%1 is no value that a battle uses."), name, known);
}

Status PhraseReader::readDeed(const QString &name, ReadPhrase &phrase) const
{
    QStringList known{"enter", "leave"};
    for (const Deed deed : mWords.deeds) {
        known.append(deedWords().at(int(deed)));
        if (headerKey(known.last()) != headerKey(name))
            continue;
        phrase.clause.topics = bitOf(deed);
        phrase.clause.number = int(deed);
        return Done{};
    }
    const QString first = name.section(u' ', 0, 0);
    if (sameName(name, "enter") || sameName(name, "leave"))
        return Error{fill(Tr::tr("%1 needs a place after it."), inQuotes(name))};
    const QString nearest = nearestWord(first, known.first(2));
    const bool isMisspelt = !nearest.isEmpty() && !sameName(nearest, first);
    return unknownWord(Tr::tr("%1 is nothing that a unit does in this game."), isMisspelt ? first : name, known);
}

/// The first of the two gaps is the result, and the second what it counts as. Letter case tells only where it has
/// to.
Status PhraseReader::readResult(const QString &name, ReadPhrase &phrase) const
{
    QStringList known;
    for (const RuleWords::Named &result : mWords.results)
        known.append(result.id);
    const int index = known.contains(name) ? int(known.indexOf(name)) : indexOfName(known, name);
    if (index < 0)
        return unknownWord(Tr::tr("%1 is no result of a combat."), name, known);
    (phrase.words.isEmpty() ? phrase.clause.result : phrase.clause.number) = index;
    phrase.words.append(mWords.results.at(index).name);
    return Done{};
}

Result<int> PhraseReader::stepNamed(const QString &text) const
{
    const QString name = unquoted(text);
    QStringList known;
    for (const RuleWords::Named &step : mWords.steps) {
        if (searchWords(step.id) == searchWords(name) || sameName(step.name, name))
            return int(known.size());
        known.append(step.id);
    }
    return unknownWord(Tr::tr("%1 is no step of the turn."), name, known);
}

Result<NamedTally> PhraseReader::tallyNamed(const QString &text) const
{
    const TallyText typed = TallyText::read(text);
    if (typed.kind == RuleTally::Kind::Own) {
        if (const int own = indexOfName(mBook.tallies, unquoted(typed.owner)); own >= 0)
            return NamedTally{.name = mBook.tallies.at(own)};
        QStringList known = mBook.tallies;
        for (const Side &side : mBoard.scenario().sides)
            known << side.name + " score" << side.name + " units lost" << side.name + " strength lost"
                  << side.name + " units exited";
        return unknownWord(Tr::tr("No rule adds to a tally %1."), unquoted(text), known);
    }
    if (typed.owner.isEmpty())
        return NamedTally{typed.kind};
    const Result<NamedTroops> troops = troopsNamed(mBoard, typed.owner);
    return troops ? Result<NamedTally>({typed.kind, {}, *troops}) : troops.error();
}

Status PhraseReader::checkWhole(const ReadPhrase &phrase) const
{
    const RuleClause &clause = phrase.clause;
    if (!mWords.has(clause.word))
        return Error{
            fill(Tr::tr("This game has no %1."), inQuotes(QString(formOf(clause.word).pattern).remove(" %1")))};
    if (clause.word == Word::CountsAs &&
        mWords.results.at(clause.result).table != mWords.results.at(clause.number).table)
        return Error{Tr::tr("A result can count only as another of its own table.")};
    if (clause.word == Word::Add && phrase.tally->kind != RuleTally::Kind::Own &&
        phrase.tally->troops.word.isEmpty())
        return Error{Tr::tr("Say whose it is, such as a side's.")};
    if (!phrase.place)
        return Done{};
    const NamedPlace &place = *phrase.place;
    const bool isOfHexsides =
        place.terrain ? place.terrain->kind == TerrainKind::Hexside : !place.hexsides.isEmpty();
    if ((clause.word == Word::Traces || clause.word == Word::Holds || clause.word == Word::RetreatsToward) &&
        place.isHere)
        return Error{Tr::tr("A path has to lead to a place that stays where it is.")};
    if (clause.word == Word::Traces && place.tracingTo)
        return Error{Tr::tr("A path has to lead to a place that stays where it is.")};
    if (clause.word == Word::MayNotLeave && isOfHexsides)
        return Error{Tr::tr("A hexside is barred with “may not enter”.")};
    if (clause.word != Word::GroundBecomes)
        return Done{};
    const Terrain &terrain = mBoard.rules().terrain(clause.terrain);
    const bool clears = sameName(terrain.name, mBoard.map().openTerrain());
    if (terrain.slope != Slope::None ||
        (isOfHexsides ? terrain.kind != TerrainKind::Hexside && !clears : terrain.kind != TerrainKind::Hex))
        return Error{fill(isOfHexsides ? Tr::tr("A hexside cannot become %1.")
                                       : Tr::tr("A hex cannot become %1. A hexside is written like 0505/4."),
                          inQuotes(terrain.name))};
    return Done{};
}
} // namespace hexmuster
