#include "reference/showntable.h"

namespace hexmuster {
namespace {
ShownCell showCell(const Ruleset &rules, const TableSchema &schema, const SourcedRow &row, const Column &column)
{
    const Cell cell = row.cell(column.key);
    const Source source = column.isLook ? Source::Printed : row.source(column.key);
    const bool isKey = schema.keyColumns.contains(column.key);
    if (column.key == "from") {
        const Source both = qMax(source, row.source("to"));
        return {bandText(row) + sourceMark(both), both};
    }
    const bool isWord = column.kind == ColumnKind::Choice ||
                        (isKey && !column.isNumeric() && cell.text() == cell.text().toLower());
    const QString text = isWord ? rules.term(schema.name, cell.text()).name
                         : column.kind == ColumnKind::Text || column.kind == ColumnKind::Flag
                             ? spoken(cell.text())
                             : displayText(cell, column);
    const bool isMarked = source == Source::Edited || (!text.isEmpty() && !isKey);
    return {text + (isMarked ? sourceMark(source) : QString()), source,
            column.kind == ColumnKind::Shift ? cell.number().value_or(0) : 0,
            isWord || (column.kind == ColumnKind::Text && (isKey || !schema.isMatrix))};
}
} // namespace

ShownTable showTable(const Ruleset &rules, const SourcedTable &table, const QStringList &columns)
{
    const TableSchema &schema = table.schema();
    QList<Column> shown = schema.columns;
    shown.removeIf([&](const Column &column) {
        const auto isBlank = [&](const SourcedRow &row) { return row.cell(column.key).isEmpty(); };
        if (!schema.isMatrix && !schema.totals && !schema.keyColumns.contains(column.key) &&
            std::ranges::all_of(table.rows(), isBlank))
            return true;
        return columns.isEmpty() ? column.isLook || column.kind == ColumnKind::Source || column.key == "to"
                                 : !columns.contains(column.key);
    });
    const auto meaningOf = [&](const SourcedRow &row) {
        return rules.term(schema.name, row.text(schema.keyColumns.first())).meaning;
    };
    const QList<SourcedRow> rows = table.rows();
    const bool hasMeanings =
        std::ranges::any_of(rows, [&](const SourcedRow &row) { return !meaningOf(row).isEmpty(); });
    // The marks tell all where a table has only the player aid's values and our own.
    const bool hasSources =
        std::ranges::any_of(
            rows, [](const SourcedRow &row) { return row.text("source") == nameOf(Source::Rulebook); }) &&
        shown.size() < 6 && !columns.contains("note");

    ShownTable result;
    for (const Column &column : std::as_const(shown))
        result.headers.append(column.key == "from"                                        ? Tr::tr("Total")
                              : schema.isMatrix && column.required && !column.isNumeric() ? QString()
                              : column.isUsers && !schema.columnsFrom.isEmpty()           ? spoken(column.title)
                                                                                          : column.title);
    if (hasMeanings)
        result.headers.append(Tr::tr("Meaning"));
    if (hasSources)
        result.headers.append(Tr::tr("Source"));
    for (const SourcedRow &row : rows) {
        if (columns.contains("note") && row.cell("note").isEmpty())
            continue;
        QList<ShownCell> &cells = result.rows.emplaceBack();
        for (const Column &column : std::as_const(shown))
            cells.append(showCell(rules, schema, row, column));
        const Source source = std::ranges::max(cells, {}, &ShownCell::source).source;
        if (hasMeanings)
            cells.append({.text = meaningOf(row), .isProse = true});
        if (hasSources)
            cells.append({.text = sourceLabel(source), .isProse = true});
    }
    if (schema.isMatrix && result.headers.size() > 1 && rules.type(shown.at(1).key) &&
        schema.keyColumns == QStringList{"defender"}) {
        result.across = Tr::tr("Attacker");
        result.headers.first() = Tr::tr("Defender");
        for (QList<ShownCell> &cells : result.rows) {
            if (const UnitType *type = rules.type(cells.first().text))
                cells.first().text += ' ' + type->name;
        }
    }
    return result;
}

ShownCell showValue(const SourcedTable &table, const QString &row, const QString &column)
{
    const Column &about = table.schema().columns.at(table.schema().column(column));
    const bool isShift = about.kind == ColumnKind::Shift;
    const SourcedValue value = column == "value" && !isShift ? table.setting(row) : table.modifier(row, column);
    return {(isShift ? signedText(value.value) : asText(value.value)) + sourceMark(value.source), value.source};
}
} // namespace hexmuster
