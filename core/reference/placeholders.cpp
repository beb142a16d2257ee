#include "reference/placeholders.h"

#include "import/sheet.h"

#include <span>

namespace hexmuster {

namespace {
/// The aid's own working, so that an example follows the house rules.
QString exampleFor(const Ruleset &rules, const QStringList &words)
{
    AidValues values;
    for (const QString &pair : words.mid(2))
        values.insert(pair.section('=', 0, 0), pair.section('=', 1));
    const Result<AidAnswer> answer = rules.aid(words.at(1)).resolve(values);
    return answer ? (answer->working().isEmpty() ? QString() : answer->working() + ". ") + answer->headline + '.'
                  : answer.error().message;
}
} // namespace

const QRegularExpression &placeholder()
{
    static const QRegularExpression pattern(R"(\{\{([^{}]+)\}\})");
    return pattern;
}

QStringList wordsIn(const Ruleset &rules, const QString &inside)
{
    QStringList words = inside.simplified().split(' ');
    for (QString &word : std::span(words.data(), qMin<size_t>(2, words.size())))
        word = word.toLower();
    if (const SourcedTable *table =
            words.first() != "value" && words.first() != "table" ? nullptr : rules.findTable(words.value(1))) {
        for (qsizetype i = words.first() == "value" ? 3 : 2; i < words.size(); ++i) {
            if (const int column = columnNamed(table->schema(), words.at(i)); column >= 0)
                words[i] = table->schema().columns.at(column).key;
        }
    }
    return words;
}

bool canFill(const Ruleset &rules, const QStringList &words)
{
    const SourcedTable *table = rules.findTable(words.value(1));
    if (words.first() == "example")
        return std::ranges::count(rules.aids(), words.value(1), &Aid::id) > 0;
    if (words.first() == "value" || words.first() == "switch")
        return table && words.size() > 2 && table->schema().column(words.value(3, "value")) >= 0;
    if (words.first() == "table")
        return table &&
               std::ranges::all_of(words.mid(2),
                                   [&](const QString &key) { return table->schema().column(key) >= 0; }) &&
               !showTable(rules, *table, words.mid(2)).headers.isEmpty();
    return words.first() == "diagram" && words.size() > 1;
}

ShownCell valueFor(const Ruleset &rules, const QStringList &words)
{
    if (words.first() == "example")
        return {.text = exampleFor(rules, words), .isProse = true};
    const SourcedTable &table = rules.table(words.at(1));
    ShownCell value = showValue(table, words.at(2), words.value(3, "value"));
    if (words.first() == "switch")
        value.text = spoken(value.text.startsWith('0') ? "no" : "yes") + sourceMark(value.source);
    return value;
}

ShownTable tableFor(const Ruleset &rules, const QStringList &words)
{
    return showTable(rules, rules.table(words.at(1)), words.mid(2));
}

} // namespace hexmuster
