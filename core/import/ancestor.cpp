#include "import/ancestor.h"

#include "base/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hexmuster {

namespace {
/// Ids are small numbers, and every scenario has the same ones. In a relative they stand for much the same rows.
bool isAncestorOf(const Ancestors &ancestors, const Board &board)
{
    qsizetype rows = 0;
    qsizetype shared = 0;
    qsizetype alike = 0;
    for (const auto &[table, ancestor] : ancestors.asKeyValueRange()) {
        const Result<TableRows> view = tableRows(board, table);
        if (!view || !view->store())
            continue;
        QHash<RowId, int> places;
        for (const RowId id : view->store()->rowIds(board.scenario()))
            places.insert(id, int(places.size()));
        const Ancestor now = ancestorOf(*view, ancestor.columns);
        for (qsizetype row = 0; row < ancestor.rows.size(); ++row) {
            const RowId id = ancestor.rowIds.at(row);
            rows += isBuiltIn(id) ? 0 : 1;
            if (isBuiltIn(id) || !places.contains(id))
                continue;
            int balance = 0;
            for (qsizetype column = 0; const QString &text : now.rows.at(places.value(id))) {
                if (const QString &old = ancestor.rows.at(row).at(column++); !old.isEmpty())
                    balance += old == text ? 1 : -1;
            }
            ++shared;
            alike += balance > 0 ? 1 : 0;
        }
    }
    return rows == 0 || (shared > 0 && 2 * alike >= shared);
}
} // namespace

Ancestor ancestorOf(const TableRows &view, const QStringList &columns)
{
    QList<int> indexes;
    for (const QString &key : columns)
        indexes.append(view.schema().column(key));
    Ancestor ancestor{columns};
    for (int row = 0; row < view.rowCount(); ++row) {
        ancestor.rowIds.append(view.rowId(row));
        QStringList &texts = ancestor.rows.emplaceBack();
        texts.reserve(indexes.size());
        for (const int column : std::as_const(indexes))
            texts.append(column < 0 ? QString()
                                    : plainText(view.cell(row, column), view.board().map().numbering).trimmed());
    }
    return ancestor;
}

Ancestor ancestorOf(const TableRows &view)
{
    QStringList columns;
    for (const Column &column : view.schema().columns) {
        if (column.kind != ColumnKind::Source)
            columns.append(column.key);
    }
    return ancestorOf(view, columns);
}

QStringList ancestorCells(const Board &board)
{
    QJsonObject tables;
    for (const TableSchema &schema : tableSchemas(board)) {
        const Ancestor ancestor = ancestorOf(*tableRows(board, schema.name));
        QJsonArray rows;
        for (qsizetype row = 0; row < ancestor.rows.size(); ++row) {
            QStringList texts = ancestor.rows.at(row);
            while (!texts.isEmpty() && texts.last().isEmpty())
                texts.removeLast();
            rows.append(QJsonArray{qint64(ancestor.rowIds.at(row)), QJsonArray::fromStringList(texts)});
        }
        tables.insert(schema.name,
                      QJsonObject{{"columns", QJsonArray::fromStringList(ancestor.columns)}, {"rows", rows}});
    }
    // No spreadsheet program changes these letters, and a cell holds 32,767 of them.
    constexpr qsizetype lettersACell = 30'000;
    const QJsonObject whole{{"game", board.game().id()}, {"tables", tables}};
    const QByteArray letters = QJsonDocument(whole).toJson(QJsonDocument::Compact).toBase64();
    QStringList cells;
    for (qsizetype at = 0; at < letters.size(); at += lettersACell)
        cells.append(QString::fromLatin1(letters.mid(at, lettersACell)));
    return cells;
}

std::optional<CarriedAncestors> carriedAncestors(const QList<Worksheet> &sheets, const Board &board)
{
    const auto sheet = std::ranges::find(sheets, ancestorSheetName, &Worksheet::name);
    if (sheet == sheets.end())
        return std::nullopt;
    QByteArray letters;
    for (const QStringList &row : sheet->rows)
        letters += row.value(0).toLatin1();
    const QJsonObject whole = QJsonDocument::fromJson(QByteArray::fromBase64(letters)).object();
    const QJsonObject tables = whole.value("tables").toObject();
    CarriedAncestors carried{.stamp = stampOfContent(letters)};
    qsizetype cells = 0;
    for (auto table = tables.begin(); table != tables.end(); ++table) {
        Ancestor &ancestor = carried.ancestors[table.key()];
        ancestor.columns = table->toObject().value("columns").toVariant().toStringList();
        const QJsonArray rows = table->toObject().value("rows").toArray();
        cells += rows.size() * ancestor.columns.size();
        if (cells > 5 * limits::jsonValues)
            return std::nullopt;
        for (const QJsonValueConstRef row : rows) {
            ancestor.rowIds.append(RowId(row.toArray().at(0).toInteger()));
            ancestor.rows.emplaceBack(row.toArray().at(1).toVariant().toStringList())
                .resize(ancestor.columns.size());
        }
    }
    if (carried.ancestors.isEmpty())
        return std::nullopt;
    carried.isOfThisScenario = whole.value("game") == board.game().id() && isAncestorOf(carried.ancestors, board);
    return carried;
}

} // namespace hexmuster
