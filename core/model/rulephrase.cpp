#include "model/rulephrase.h"

#include <numeric>

namespace hexmuster {
namespace {
/// Of the same length, with letters of no language in place of what is in quotes, so that no keyword is found
/// there.
QString withQuotesMasked(QString text)
{
    bool isInside = false;
    for (QChar &letter : text) {
        if (letter == u'"')
            isInside = !isInside;
        else if (isInside)
            letter = QChar(0xe000);
    }
    return text;
}

/// A word processor curls quotes, and lengthens dashes.
QString straightened(const QString &text)
{
    static const QRegularExpression curly("[“”„«»]");
    return text.simplified().replace(curly, "\"");
}

/// The groups of the pattern, as the text has them; empty if it does not match.
QStringList groupsIn(const QString &text, const QRegularExpression &pattern)
{
    const QRegularExpressionMatch match = pattern.match(withQuotesMasked(text));
    QStringList groups;
    for (int group = 0; match.hasMatch() && group <= pattern.captureCount(); ++group)
        groups.append(match.capturedLength(group) > 0
                          ? text.mid(match.capturedStart(group), match.capturedLength(group)).trimmed()
                          : QString());
    return groups;
}

QRegularExpression wholly(const QString &pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::CaseInsensitiveOption);
}

QString expressionOf(Gap gap)
{
    switch (gap) {
    case Gap::Number:
        return R"(([^ ]+)(?: hex| hexes| points?)?)";
    case Gap::Signed:
        return R"(([-+−–]? ?\d+))";
    case Gap::Fraction:
        return R"((\d.*|[¼½¾⅓⅔]))";
    default:
        return "(.+?)";
    }
}

QRegularExpression expressionOf(const PhraseForm &form)
{
    if (form.word == Word::ValuePlus)
        return wholly(R"((.+?) ?([-+−–] ?\d+))");
    QString pattern = QString(form.pattern)
                          .replace(" = ", " ?= ?")
                          .replace(" x ", "(?: x| ?[×*]) ?")
                          .replace("toward", "towards?")
                          .replace("turn %", "turns? %");
    for (int number = 1; const Gap gap : form.gaps) {
        const QString place = '%' + asText(number++);
        if (gap == Gap::Signed)
            pattern.replace(' ' + place, " ?" + place);
        pattern.replace(place, expressionOf(gap));
    }
    return wholly(pattern);
}

/// Takes "within 5" and "through zones" off the end of a path, in either order.
void readPathEndings(QStringList &values)
{
    static const QRegularExpression ending = wholly(R"((.+) (?:within ([^ ]+)(?: hexes)?|through ([^ ]+)))");
    values.resize(3);
    for (QStringList parts; !(parts = groupsIn(values.first(), ending)).isEmpty();) {
        values[0] = parts.at(1);
        values[parts.at(2).isEmpty() ? 2 : 1] = parts.at(2) + parts.at(3);
    }
}

/// Counts a swap of two neighbours as one slip.
int slipsBetween(const QString &one, const QString &other)
{
    QList<int> older(other.size() + 1);
    QList<int> old(other.size() + 1);
    std::iota(old.begin(), old.end(), 0);
    for (int i = 1; i <= one.size(); ++i) {
        QList<int> row{i};
        for (int j = 1; j <= other.size(); ++j) {
            row.append(
                std::min({old.at(j) + 1, row.last() + 1, old.at(j - 1) + int(one.at(i - 1) != other.at(j - 1))}));
            if (i > 1 && j > 1 && one.at(i - 1) == other.at(j - 2) && one.at(i - 2) == other.at(j - 1))
                row.last() = std::min(row.last(), older.at(j - 2) + 1);
        }
        older = std::exchange(old, row);
    }
    return old.last();
}

const QStringList &tallyWords()
{
    static const QStringList words{{}, "score", "units lost", "strength lost", "units exited"};
    return words;
}
} // namespace

const QList<PhraseForm> &phraseForms()
{
    using enum Gap;
    static const QList<PhraseForm> forms{{Word::AtLeast, "%1 at least %2", {Tally, Number}},
                                         {Word::AtMost, "%1 at most %2", {Tally, Number}},
                                         {Word::Turn, "turn %1", {Turns}},
                                         {Word::Step, "step %1", {Step}},
                                         {Word::After, "after %1", {Rule}},
                                         {Word::Is, "is %1", {State}},
                                         {Word::Attacking, "attacking", {}},
                                         {Word::Defending, "defending", {}},
                                         {Word::Against, "against %1", {Units}},
                                         {Word::Ranged, "ranged", {}},
                                         {Word::In, "in %1", {Where}},
                                         {Word::EnemyWithin, "enemy within %1", {Number}},
                                         {Word::Within, "within %1 of %2", {Number, WhereOrUnits}},
                                         {Word::Seen, "seen", {}},
                                         {Word::Traces, "traces to %1", {Where, PathLimit, PathThrough}},
                                         {Word::Holds, "%1 holds %2", {Side, Where}},

                                         {Word::MayNotEnter, "may not enter %1", {Where}},
                                         {Word::MayNotLeave, "may not leave %1", {Where}},
                                         {Word::MayNot, "may not %1", {Deed}},
                                         {Word::MustAdvance, "must advance", {}},
                                         {Word::NoZone, "no zone", {}},
                                         {Word::RetreatsToward, "retreats toward %1", {Where}},
                                         {Word::HasOrders, "has orders", {}},
                                         {Word::HasInitiative, "has initiative", {}},
                                         {Word::Die, "die %1", {Signed}},
                                         {Word::Shift, "shift %1", {Signed}},
                                         {Word::Stacking, "stacking %1", {Number}},
                                         {Word::Sight, "sight %1", {Number}},
                                         {Word::Chits, "chits %1", {Number}},
                                         {Word::Table, "table %1", {Table}},
                                         {Word::Mark, "mark %1", {Mark}},
                                         {Word::Unmark, "unmark %1", {Mark}},
                                         {Word::Becomes, "becomes %1", {Status}},
                                         {Word::Retreat, "retreat %1", {Number}},
                                         {Word::Restore, "restore", {}},
                                         {Word::Eliminate, "eliminate", {}},
                                         {Word::Remove, "remove", {}},
                                         {Word::Arrive, "arrive in %1", {Where}},
                                         {Word::Add, "add %1 to %2", {Signed, Tally}},
                                         {Word::Score, "score %1", {Signed}},
                                         {Word::Win, "win", {}},
                                         {Word::Draw, "draw", {}},
                                         {Word::End, "end", {}},
                                         {Word::CountsAs, "%1 counts as %2", {Result, Result}},
                                         {Word::GroundBecomes, "%1 becomes %2", {Where, Terrain}},
                                         {Word::ValueIs, "%1 = %2", {Value, NumberOrRoll}},
                                         {Word::ValueTimes, "%1 x %2", {Value, Fraction}},
                                         {Word::ValuePlus, "%1 %2", {Value, Signed}}};
    return forms;
}

const PhraseForm &formOf(Word word)
{
    return *std::ranges::find(phraseForms(), word, &PhraseForm::word);
}

QString RulePhrase::text() const
{
    const QString pattern = formOf(word).pattern;
    QString text = pattern;
    if (pattern.contains("%2"))
        text = fill(pattern, values.value(0), values.value(1));
    else if (pattern.contains("%1"))
        text = fill(pattern, values.value(0));
    if (word == Word::Traces && !values.value(1).isEmpty())
        text += " within " + values.at(1);
    if (word == Word::Traces && !values.value(2).isEmpty())
        text += " through " + values.at(2);
    return isNegated ? "not " + text : text;
}

std::optional<RulePhrase> readPhrase(const QString &typed, PhraseKind kind)
{
    static const QList<QRegularExpression> expressions = [] {
        QList<QRegularExpression> all;
        for (const PhraseForm &form : phraseForms())
            all.append(expressionOf(form));
        return all;
    }();
    QString text = straightened(typed);
    bool isNegated = kind == PhraseKind::Condition && text.startsWith("not ", Qt::CaseInsensitive);
    text = text.mid(isNegated ? 4 : 0);
    if (kind == PhraseKind::Condition && text.startsWith("is not ", Qt::CaseInsensitive)) {
        text.remove(3, 4);
        isNegated = !isNegated;
    }
    for (const QString deed : {"leave square", "enter enemy zones"}) {
        if (kind == PhraseKind::Effect && sameName(text, "may not " + deed))
            return RulePhrase{Word::MayNot, false, {deed}};
    }
    for (qsizetype index = 0; index < expressions.size(); ++index) {
        const Word word = phraseForms().at(index).word;
        const QStringList groups = isCondition(word) == (kind == PhraseKind::Condition)
                                       ? groupsIn(text, expressions.at(index))
                                       : QStringList();
        if (groups.isEmpty())
            continue;
        RulePhrase phrase{word, isNegated, groups.mid(1)};
        if (word == Word::Traces)
            readPathEndings(phrase.values);
        return phrase;
    }
    return std::nullopt;
}

QStringList splitOutsideQuotes(const QString &typed, QChar separator)
{
    const QString text = straightened(QString(typed).replace(u'\n', separator));
    QStringList parts;
    for (qsizetype start = 0; const QString &part : withQuotesMasked(text).split(separator)) {
        parts.append(text.mid(start, part.size()).trimmed());
        start += part.size() + 1;
    }
    parts.removeAll({});
    return parts;
}

QString unquoted(const QString &name)
{
    return straightened(name).remove(u'"').trimmed();
}

QString quotedIfNeeded(const QString &name)
{
    static const QRegularExpression misread(
        R"([;,=×*+]|^[\d?]|-\d|\b(at least|at most|holds|becomes|counts as|x|within|through|tracing|empty|held|here|edge|score|lost|exited|waiting|left|not|square|turns?|step|after|is|in|against|mark|unmark|add|die|shift|sight|chits|table|stacking|retreat)\b)",
        QRegularExpression::CaseInsensitiveOption);
    const QString bare = unquoted(name);
    return bare.contains(misread) ? '"' + bare + '"' : bare;
}

PlaceText PlaceText::read(const QString &typed)
{
    static const QRegularExpression parts = wholly("(.+?)( here)?(?: (empty|held))?(?: tracing to (.+))?");
    const QStringList groups = groupsIn(straightened(typed), parts);
    PlaceText place{.base = groups.value(1), .isHere = !groups.value(2).isEmpty(), .tracingTo = groups.value(4)};
    if (!groups.value(3).isEmpty())
        place.filter = sameName(groups.at(3), "empty") ? Region::Filter::Empty : Region::Filter::Held;
    return place;
}

QString PlaceText::text() const
{
    return base + (isHere ? " here" : "") + QStringList{{}, " empty", " held"}.at(int(filter)) +
           (tracingTo.isEmpty() ? QString() : " tracing to " + tracingTo);
}

TallyText TallyText::read(const QString &typed)
{
    static const QRegularExpression parts = wholly("(?:(.+) )?(" + tallyWords().mid(1).join('|') + ')');
    const QStringList groups = groupsIn(straightened(typed), parts);
    if (groups.isEmpty())
        return {straightened(typed)};
    return {groups.at(1), RuleTally::Kind(tallyWords().indexOf(folded(groups.at(2))))};
}

QString TallyText::text() const
{
    return (owner + ' ' + tallyWords().at(int(kind))).trimmed();
}

const QStringList &deedWords()
{
    static const QStringList words{"move",           "attack",         "fire",
                                   "charge",         "form square",    "be fired at",
                                   "be attacked",    "command",        "roll for orders",
                                   "receive orders", "march",          "advance",
                                   "fall back",      "counter-charge", "pursue",
                                   "rally",          "recover",        "turn",
                                   "stack",          "act as reserve", "leave square",
                                   "be recalled",    "exit",           "enter enemy zones"};
    return words;
}

QString nearestWord(const QString &typed, const QStringList &known)
{
    constexpr int longest = 60;
    const QString word = searchWords(typed.left(longest)).join(' ');
    int fewest = int(word.size() + 1) / 3 + 1;
    QString nearest;
    for (const QString &candidate : known) {
        if (qAbs(candidate.size() - word.size()) >= fewest + 2)
            continue;
        if (const int slips = slipsBetween(word, searchWords(candidate).join(' ')); slips < fewest) {
            fewest = slips;
            nearest = candidate;
        }
    }
    return nearest;
}
} // namespace hexmuster
