#include "model/rowkeys.h"

#include "model/fields.h"

#include <QHash>

namespace hexmuster {
QList<QStringList> rowKeys(const Scenario &scenario, const QString &table)
{
    QList<QStringList> keys;
    QHash<QStringList, int> seen;
    const auto add = [&](const TableSchema &schema, const auto &cellAt) {
        QStringList &key = keys.emplaceBack();
        for (const QString &column : schema.keyColumns)
            key.append(cellAt(schema.column(column)).text());
        if (const int count = ++seen[key]; count > 1)
            key.append(asText(count));
    };
    const auto addRecords = [&](const auto &records, const auto &fields) {
        for (qsizetype row = 0; fields.schema.name == table && row < records.size(); ++row)
            add(fields.schema, [&](int column) { return fields.fields.at(column).get(records.at(row)); });
    };
    addRecords(scenario.sides, sidesTable({}));
    addRecords(scenario.formations, formationsTable({}));
    addRecords(scenario.victory, victoryTable());
    addRecords(scenario.counterMix, counterMixTable());
    for (const Table &rules : scenario.rules) {
        for (int row = 0; rules.schema.name == table && row < rules.rowCount(); ++row)
            add(rules.schema, [&](int column) { return rules.rows.at(row).at(column); });
    }
    return keys;
}
} // namespace hexmuster
