#include "model/rowids.h"

#include "table/rowmatcher.h"

namespace hexmuster {

void numberRules(RuleTables &tables, RowId &last)
{
    for (qsizetype index = 0; index < tables.size(); ++index) {
        const QList<RowId> ids = tables.at(index).rowIds;
        for (const RowId id : ids)
            noteRowId(id, last);
        for (qsizetype row = 0; row < ids.size(); ++row) {
            if (ids.at(row) == noRow)
                tables[index].rowIds[row] = last = nextRowId(last);
        }
    }
}

QList<int> matchParagraphs(const QStringList &old, const QStringList &now)
{
    RowMatcher matcher(old.size(), now.size());
    matcher.matchEqual(old, now);
    QHash<QString, QSet<QString>> words;
    const auto wordsOf = [&](const QString &text) {
        if (!words.contains(text)) {
            const QStringList list = searchWords(text);
            words.insert(text, {list.begin(), list.end()});
        }
        return words.value(text);
    };
    matcher.matchLikeliest([&](int oldRow, int newRow) {
        const QSet<QString> before = wordsOf(old.at(oldRow));
        const QSet<QString> after = wordsOf(now.at(newRow));
        const qsizetype shared =
            std::ranges::count_if(before, [&](const QString &word) { return after.contains(word); });
        const int percent = int(200 * shared / qMax<qsizetype>(1, before.size() + after.size()));
        return percent >= 50 ? percent : 0;
    });
    matcher.matchByPlace();
    return matcher.matches();
}

void numberParagraphs(Briefing &briefing, RowId &last)
{
    for (size_t index = 0; index < briefingTexts.size(); ++index) {
        QList<BriefingParagraph> &paragraphs = briefing.paragraphs.at(index);
        const QString &text = briefing.*briefingTexts.at(index).second;
        const QStringList now = text.isEmpty() ? QStringList() : text.split('\n');
        QStringList old;
        for (const BriefingParagraph &paragraph : std::as_const(paragraphs))
            old.append(paragraph.text);
        if (old != now) {
            const QList<BriefingParagraph> before = std::exchange(paragraphs, {});
            for (const int continued : matchParagraphs(old, now))
                paragraphs.append({before.value(continued).rowId, now.at(paragraphs.size())});
        }
        numberRecords(paragraphs, last);
    }
}

void numberRows(Scenario &scenario)
{
    RowId &last = scenario.lastRowId;
    numberRules(scenario.rules, last);
    numberParagraphs(scenario.briefing, last);
    const auto number = [&](auto &...lists) { (numberRecords(lists, last), ...); };
    number(scenario.sides, scenario.formations, scenario.units, scenario.hexsides, scenario.paths,
           scenario.objectives, scenario.zones, scenario.counterMix, scenario.victory, scenario.variants,
           scenario.labels, scenario.markers, scenario.palette, scenario.areas, scenario.specialRules,
           scenario.plans);
}

RowId waivableRow(const Scenario &scenario, const QString &table, int row)
{
    if (table == "sides")
        return scenario.sides.value(row).rowId;
    if (table == "formations")
        return scenario.formations.value(row).rowId;
    if (table == "victory")
        return scenario.victory.value(row).rowId;
    if (table == "areas")
        return scenario.areas.value(row).rowId;
    if (table == specialRulesTableName)
        return scenario.specialRules.value(row).rowId;
    if (table == plansTableName)
        return scenario.plans.value(row).rowId;
    if (table == "counter-mix")
        return scenario.counterMix.value(row).rowId;
    for (const Table &rules : scenario.rules) {
        if (rules.schema.name == table)
            return rules.rowIds.value(row);
    }
    return noRow;
}

} // namespace hexmuster
