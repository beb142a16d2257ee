#include "query/houserules.h"

#include "query/sentences.h"

namespace hexmuster {

namespace {
bool isRule(const TableSchema &schema, const Column &column)
{
    static const QStringList noRules{"note", "men_per_point", "guns_per_point", "figure", "symbol"};
    return !column.isLook && column.kind != ColumnKind::Source && !schema.keyColumns.contains(column.key) &&
           !noRules.contains(column.key);
}

QString valueInWords(const Cell &cell, const Column &column)
{
    return cell.number() && column.kind == ColumnKind::Shift ? signedText(*cell.number())
                                                             : spoken(cell.text()).simplified();
}

/// The sentences of one table.
class TableChanges {
public:
    /// `usual` has the published values, with those of the presets that are named already.
    TableChanges(const Ruleset &rules, const SourcedTable &table, const Table &usual)
        : mRules(rules), mTable(table), mSchema(table.schema()), mUsual(usual)
    {
    }

    QStringList sentences() const
    {
        QHash<QString, int> usualRows;
        for (int row = 0; row < mUsual.rowCount(); ++row)
            usualRows.insert(mUsual.schema.keyOf(mUsual.rows.at(row)), row);
        QStringList all;
        for (int row = 0; row < mTable.table().rowCount(); ++row) {
            const QString key = mSchema.keyOf(mTable.table().rows.at(row));
            all += usualRows.contains(key) ? changed(row, usualRows.take(key)) : QStringList{added(row)};
        }
        QList<int> gone = usualRows.values();
        std::ranges::sort(gone);
        QStringList names;
        for (const int row : std::as_const(gone))
            names.append(nameOf(mUsual, row));
        if (!names.isEmpty())
            all.append(fill(Tr::tr("Play without %1."), allOfThem(names)));
        return all;
    }

private:
    QString nameOf(const Table &table, int row) const
    {
        QStringList parts;
        for (const QString &key : mSchema.keyColumns) {
            const QString text = table.cell(row, key).text().simplified();
            const UnitType *type = mSchema.name == "terrain" ? nullptr : mRules.type(text);
            parts.append(type && !type->name.isEmpty() && (mSchema.isMatrix || mSchema.name == "unit-types")
                             ? type->name
                         : text == text.toLower() ? mRules.term(mSchema.name, text).name
                                                  : text);
        }
        return parts.join('-');
    }

    QString added(int row) const
    {
        QStringList values;
        for (const Column &column : mSchema.columns) {
            const Cell cell = mTable.table().cell(row, column.key);
            if (isRule(mSchema, column) && !cell.isEmpty() && cell.text() != "no" && column.key != "name")
                values.append(column.title + ' ' + valueInWords(cell, column));
        }
        const QString name = nameOf(mTable.table(), row);
        return values.isEmpty() ? fill(Tr::tr("Add %1."), name)
                                : fill(Tr::tr("Add %1, with %2."), name, allOfThem(values));
    }

    /// A switch for which the game has no sentence only tells the program what to ask.
    QStringList switched(const QString &id, bool isOn) const
    {
        const QString rule = mRules.term(mSchema.name, id).name;
        if (rule == readable(id))
            return {};
        return {isOn ? rule + '.' : fill(Tr::tr("The rule “%1” is not used."), rule)};
    }

    QStringList changed(int row, int usualRow) const
    {
        const QString name = nameOf(mTable.table(), row);
        const QString id = mTable.table().cell(row, mSchema.keyColumns.first()).text();
        QStringList own;
        QStringList clauses;
        for (const Column &column : mSchema.columns) {
            const Cell old = mUsual.schema.column(column.key) < 0 ? Cell() : mUsual.cell(usualRow, column.key);
            const Cell now = mTable.table().cell(row, column.key);
            if (!isRule(mSchema, column) || old == now)
                continue;
            const auto clause = [&](const QString &what) {
                return changeClause(what, valueInWords(old, column), valueInWords(now, column));
            };
            if (mSchema.switches.contains(id))
                own += switched(id, now.number() != 0);
            else if (column.key == "value")
                own.append(clause(fill(Tr::tr("The value for “%1”"), name)) + '.');
            else if (const UnitType *attacker = mSchema.isMatrix ? mRules.type(column.key) : nullptr)
                own.append(clause(fill(Tr::tr("The shift for %1 attacking %2"), attacker->name, name)) + '.');
            else
                clauses.append(clause(column.title));
        }
        return clauses.isEmpty() ? own : own << changesSentence(name, clauses);
    }

    const Ruleset &mRules;
    const SourcedTable &mTable;
    const TableSchema &mSchema;
    const Table &mUsual;
};

/// Whether all of its values are rules, and hold here.
bool isPlayed(const Ruleset &rules, const Preset &preset)
{
    return allOf(preset.values, [&](const Preset::Value &value) {
        const SourcedTable *table = rules.findTable(value.table);
        const std::optional<SourcedRow> row = table ? table->find(value.row) : std::nullopt;
        return row && row->cell(value.column).number() == value.number;
    });
}
} // namespace

QString changeClause(const QString &what, const QString &old, const QString &now)
{
    if (now.isEmpty())
        return fill(Tr::tr("%1 does not apply"), what);
    return old.isEmpty() ? fill(Tr::tr("%1 is %2"), what, now)
                         : fill(Tr::tr("%1 is %2 in place of %3"), what, now, old);
}

QString changesSentence(const QString &subject, const QStringList &clauses)
{
    return fill(Tr::tr("For %1, %2."), subject, allOfThem(clauses));
}

Prose houseRulesProse(const Board &board)
{
    const Ruleset &rules = board.rules();
    if (!rules.hasSources())
        return {};
    Prose prose;
    const auto add = [&](const QString &lead, const QString &text) {
        prose.append({{{.text = lead + ". ", .isBold = true}, {text}}});
    };
    // A whole preset is one rule, in place of its values.
    QList<Preset::Value> named;
    for (const Preset &preset : rules.presets()) {
        if (isPlayed(rules, preset)) {
            add(preset.name, preset.summary);
            named += preset.values;
        }
    }
    for (const SourcedTable &table : rules.tables()) {
        Table usual = table.builtIn();
        for (const Preset::Value &value : std::as_const(named)) {
            for (Row &row : usual.rows) {
                if (value.table == usual.schema.name && usual.schema.keyOf(row) == folded(value.row))
                    row[usual.schema.column(value.column)] = value.number;
            }
        }
        const QStringList sentences = TableChanges(rules, table, usual).sentences();
        // Each setting is a rule by itself.
        if (!table.schema().switches.isEmpty())
            prose += plainProse(sentences);
        else if (!sentences.isEmpty())
            add(table.schema().title, sentences.join(' '));
    }
    return prose;
}

} // namespace hexmuster
