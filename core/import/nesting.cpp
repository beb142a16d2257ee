#include "import/nesting.h"

namespace hexmuster {

RawSheet nestFormations(Sheet &sheet)
{
    RawSheet formations{{"name", "side", "parent"}, {"name", "side", "parent"}};
    const int column = sheet.table.schema.column("formation");
    const auto sideOf = [&](int row) { return sheet.table.cell(row, "side").text(); };
    for (qsizetype level = 0, deeper = 1; deeper > 0; ++level) {
        // By the side and the name: the parents that it has, at this level and above.
        QHash<QString, QSet<QString>> parents;
        deeper = 0;
        const auto nameAt = [&](int row, qsizetype depth) {
            return folded(sideOf(row) + '\n' + sheet.lineages.at(row).at(depth));
        };
        for (int row = 0; row < sheet.lineages.size(); ++row) {
            const QStringList &lineage = sheet.lineages.at(row);
            for (qsizetype depth = 1; depth < qMin(lineage.size(), level + 1); ++depth)
                parents[nameAt(row, depth)].insert(folded(lineage.at(depth - 1)));
            deeper += qsizetype(lineage.size() > level + 1);
        }
        for (int row = 0; level > 0 && row < sheet.lineages.size(); ++row) {
            if (QStringList &lineage = sheet.lineages[row];
                level < lineage.size() && parents.value(nameAt(row, level)).size() > 1)
                lineage[level] = fill("%1 (%2)", lineage.at(level), lineage.at(level - 1));
        }
    }
    QHash<QString, qsizetype> listed;
    for (int row = 0; row < sheet.lineages.size(); ++row) {
        const QStringList &lineage = sheet.lineages.at(row);
        if (!lineage.isEmpty())
            sheet.table.rows[row][column] = lineage.last();
        for (qsizetype level = 0; level < lineage.size() && !sideOf(row).isEmpty(); ++level) {
            const QString key = folded(sideOf(row) + '\n' + lineage.at(level));
            if (!listed.contains(key)) {
                listed.insert(key, formations.rows.size());
                formations.rows.append({lineage.at(level), sideOf(row), {}});
                formations.rowNumbers.append(sheet.rowNumbers.at(row));
            }
            // A row that leaves the higher formations out does not undo another that names them.
            if (level > 0)
                formations.rows[listed.value(key)].last() = lineage.at(level - 1);
        }
    }
    return formations;
}

} // namespace hexmuster
