#include "model/hexmentions.h"

#include "base/replace.h"

#include <QLocale>
#include <QRegularExpression>

namespace hexmuster {
namespace {
QSet<QString> setOfWords(const QString &words)
{
    const QStringList list = words.split(' ');
    return {list.begin(), list.end()};
}

/// The words are those of the three languages, whichever the window speaks.
bool comesBeforeYears(const QString &word)
{
    static const QSet<QString> words = [] {
        QSet<QString> all = setOfWords("ad year since spring summer autumn winter jahr jahre seit année depuis");
        for (const QLocale::Language language : {QLocale::English, QLocale::German, QLocale::French}) {
            for (int month = 1; month <= 12; ++month)
                all.insert(folded(QLocale(language).monthName(month)));
        }
        return all;
    }();
    return words.contains(word);
}

bool comesBeforePlaces(const QString &word)
{
    static const QSet<QString> words =
        setOfWords("at to into on onto via near through between hold holds take takes reach reaches enter enters "
                   "bei nach auf über hält à vers par sur tient");
    return words.contains(word);
}

bool comesAfterAmounts(const QString &word)
{
    static const QSet<QString> words = setOfWords(
        "men troops soldiers foot horse infantry cavalry sabres guns strong points hours hrs h metres meters m "
        "yards paces bc ad bce ce mann reiter meter punkte uhr hommes cavaliers mètres heures");
    return words.contains(word);
}
} // namespace

HexFinder::HexFinder(const Scenario &scenario)
    : mNumbering(scenario.map.numbering), mDates(scenario.briefing.title + ' ' + scenario.briefing.date)
{
    for (const Unit &unit : mNumbering.usesLetters ? scenario.units : QList<Unit>())
        mIds.insert(unit.id);
}

bool HexFinder::isMeantAsHex(const QString &label, Hex hex, const QString &before, const QString &after,
                             bool isHistory) const
{
    if (before.startsWith("hex") || label.startsWith('c'))
        return true;
    // "1400" is a time or a round number, on a map that has no row 0.
    if (comesAfterAmounts(after) || comesBeforeYears(before) || mIds.contains(label) ||
        mNumbering.numbersOf(hex).row < mNumbering.first.row)
        return false;
    if (label.startsWith('0') || isHistory)
        return label.startsWith('0');
    if (comesBeforePlaces(before))
        return true;
    const bool mayBeSomethingElse = mNumbering.usesLetters || label.toInt() < 2100;
    return !mDates.contains(label) && (mNumbering.size.contains(hex) || !mayBeSomethingElse);
}

QList<HexMention> HexFinder::find(const QString &text, const TextPlace &place) const
{
    static const QRegularExpression candidate(
        R"((?<![\p{L}\p{N}])(?<![0-9][.:])(?<!/[0-9]/)(?<!/[0-9]{2}/))"
        R"((?:[0-9]{4}|[0-9]{6}|[A-Z]{1,2}[0-9]{1,3}|c-?[0-9]+r-?[0-9]+)(?![\p{L}\p{N}]|[.:][0-9]))");
    static const QRegularExpression lastWord(R"((\p{L}+)[\s(:]*$)");
    static const QRegularExpression nextWord(R"(^ ?(\p{L}+))");
    static const QRegularExpression listGoesOn(R"(^[\s,;/\x{2013}-]*(?:and|or|to|und|oder|bis|et|ou|à)?\s*$)");
    static const QRegularExpression referenceOpens(R"((?:\[\[|\]\(map:(?:[^)]+\.\.)?)$)");
    constexpr qsizetype context = 24;

    QList<HexMention> mentions;
    QString before;
    for (const QRegularExpressionMatch &match : candidate.globalMatch(text)) {
        const QString label = match.captured();
        const std::optional<Hex> hex = mNumbering.parse(label);
        if (!hex || mNumbering.label(*hex) != label)
            continue;
        const qsizetype at = match.capturedStart();
        const qsizetype previous = mentions.isEmpty() ? -context - 1 : mentions.last().at + mentions.last().length;
        // Each of a list has the word before its first.
        if (at - previous > context || !listGoesOn.match(text.mid(previous, at - previous)).hasMatch())
            before =
                folded(lastWord.match(text.mid(qMax<qsizetype>(0, at - context), qMin(at, context))).captured(1));
        const QString after = folded(nextWord.match(text.mid(match.capturedEnd(), context)).captured(1));
        const bool isReference =
            referenceOpens.match(text.mid(qMax<qsizetype>(0, at - context), qMin(at, context))).hasMatch() &&
            !mIds.contains(label);
        if (isReference || isMeantAsHex(label, *hex, before, after, place.column == "history"))
            mentions.append({at, label.size(), *hex});
    }
    return mentions;
}

QString withReferences(const QString &text, const std::function<QString(const QString &)> &replace)
{
    static const QRegularExpression reference(R"(\[\[([^\[\]\n]{1,200})\]\])");
    return replaceEach(text, reference,
                       [&](const QRegularExpressionMatch &match) { return replace(match.captured(1)); });
}

void forEachText(Scenario &scenario, const std::function<QString(const QString &, const TextPlace &)> &visit)
{
    for (const auto &[column, text] : briefingTexts)
        scenario.briefing.*text = visit(scenario.briefing.*text, {"briefing", -1, column});
    for (qsizetype row = 0; row < scenario.booklet.sections.size(); ++row) {
        // Like the history, such a text is full of years.
        if (const QString text = scenario.booklet.sections.at(row).text; !text.isEmpty())
            scenario.booklet.sections[row].text = visit(text, {"briefing", -1, "history"});
    }
    const auto inNotes = [&](auto &records, const QString &table) {
        for (int row = 0; row < records.size(); ++row) {
            const QString &notes = records.at(row).notes;
            if (const QString kept = notes.isEmpty() ? notes : visit(notes, {table, row, "notes"}); kept != notes)
                records[row].notes = kept;
        }
    };
    inNotes(scenario.units, unitsTableName);
    inNotes(scenario.objectives, "objectives");
    inNotes(scenario.variants, "variants");
    inNotes(scenario.areas, "areas");
    inNotes(scenario.specialRules, specialRulesTableName);
    inNotes(scenario.plans, plansTableName);
}
} // namespace hexmuster
