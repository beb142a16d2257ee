#include "import/spellings.h"

#include <QRegularExpression>

namespace hexmuster {

namespace {
QString looseKey(const QString &name)
{
    // The stop in 1.1 tells it from 11.
    static const QRegularExpression stray(R"((?<!\d)[.,;:]|[.,;:](?!\d))");
    static const QRegularExpression apostrophe(R"([\x{2018}\x{2019}\x{b4}`])");
    return folded(name.normalized(QString::NormalizationForm_KC).remove(stray).replace(apostrophe, "'"));
}

/// What each spelling that has to change becomes: the scenario's own, or else the commonest.
QMap<QString, QString> respellings(const QStringList &used, const QStringList &known)
{
    QMap<QString, int> counts;
    for (const QString &name : used)
        ++counts[name];
    counts.remove({});
    QSet<QString> exact;
    QHash<QString, QString> chosen;
    for (const QString &name : known) {
        exact.insert(folded(name));
        chosen.insert(looseKey(name), name);
    }
    QStringList byUse = counts.keys();
    std::ranges::stable_sort(byUse, {},
                             [&](const QString &name) { return std::pair(-counts.value(name), name.size()); });
    QMap<QString, QString> changes;
    for (const QString &name : std::as_const(byUse)) {
        const QString key = looseKey(name);
        if (!chosen.contains(key))
            chosen.insert(key, name);
        if (!exact.contains(folded(name)) && !sameName(name, chosen.value(key)))
            changes.insert(name, chosen.value(key));
    }
    return changes;
}

void unifyColumn(Sheet &sheet, int column, const QStringList &known, QList<QStringList> &lineages)
{
    QStringList used;
    for (const Row &row : std::as_const(sheet.table.rows))
        used.append(row.at(column).text());
    for (const QStringList &lineage : std::as_const(lineages))
        used += lineage;
    const QMap<QString, QString> changes = respellings(used, known);
    if (changes.isEmpty())
        return;
    for (Row &row : sheet.table.rows)
        row[column] = changes.value(row.at(column).text(), row.at(column).text());
    for (QStringList &lineage : lineages) {
        for (QString &name : lineage)
            name = changes.value(name, name);
    }
    for (const auto &[from, to] : changes.asKeyValueRange())
        sheet.warnings.append(fill(Tr::tr("%1 is read as %2."), inQuotes(from), inQuotes(to)));
}
} // namespace

void unifySpellings(Sheet &sheet, const Board &board)
{
    QStringList sides;
    for (const Side &side : board.scenario().sides)
        sides.append(side.name);
    QStringList formations;
    for (const Formation &formation : board.scenario().formations)
        formations.append(formation.name);
    QList<QStringList> noLineages;
    for (int column = 0; column < sheet.table.schema.columns.size(); ++column) {
        const Column &about = sheet.table.schema.columns.at(column);
        if (about.refersTo == Reference::Side)
            unifyColumn(sheet, column, sides, noLineages);
        else if (about.key == "formation" && about.refersTo == Reference::Formation)
            unifyColumn(sheet, column, formations, sheet.lineages);
    }
}

} // namespace hexmuster
