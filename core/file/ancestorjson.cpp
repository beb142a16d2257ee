#include "file/ancestorjson.h"

#include "file/rowjson.h"
#include "import/ancestor.h"
#include "query/variants.h"

namespace hexmuster {

namespace {
/// "1-40 45".
QString runsOf(const QList<RowId> &ids)
{
    QStringList runs;
    for (qsizetype first = 0, last = 0; first < ids.size(); first = ++last) {
        while (last + 1 < ids.size() && ids.at(last + 1) == nextRowId(ids.at(last)))
            ++last;
        runs.append(QString::number(quint32(ids.at(first))));
        if (last > first)
            runs.last() += '-' + QString::number(quint32(ids.at(last)));
    }
    return runs.join(' ');
}

QList<RowId> idsInRuns(const JsonValue &json)
{
    QList<RowId> ids;
    for (const QString &run : json.text().split(' ', Qt::SkipEmptyParts)) {
        const qint64 first = run.section('-', 0, 0).toUInt();
        const qint64 last = run.section('-', -1).toUInt();
        if (ids.size() + last - first > limits::jsonValues) {
            json.fail(fill(Tr::tr("there are more than the limit of %1"), limits::jsonValues),
                      ErrorKind::PastLimit);
            return {};
        }
        for (qint64 id = first; id <= last; ++id)
            ids.append(RowId(id));
    }
    return ids;
}

/// What the table has now in those columns, by row.
QHash<RowId, QStringList> currentTexts(const Result<Board> &board, const QString &table,
                                       const QStringList &columns)
{
    const Result<TableRows> view = board ? tableRows(*board, table) : board.error();
    const Ancestor now = view ? ancestorOf(*view, columns) : Ancestor();
    QHash<RowId, QStringList> texts;
    for (qsizetype row = 0; row < now.rows.size(); ++row)
        texts.insert(now.rowIds.at(row), now.rows.at(row));
    return texts;
}
} // namespace

QJsonObject ancestorsToJson(const Ancestors &ancestors, const Board &base, const QString &variant)
{
    if (ancestors.isEmpty())
        return {};
    const Result<Board> board = boardOf(base, variant);
    QJsonObject json;
    for (const auto &[table, ancestor] : ancestors.asKeyValueRange()) {
        const QHash<RowId, QStringList> current = currentTexts(board, table, ancestor.columns);
        QJsonObject differing;
        for (qsizetype row = 0; row < ancestor.rows.size(); ++row) {
            const QStringList now = current.value(ancestor.rowIds.at(row));
            if (now == ancestor.rows.at(row))
                continue;
            QJsonObject cells;
            for (qsizetype column = 0; column < ancestor.columns.size(); ++column) {
                if (const QString &text = ancestor.rows.at(row).at(column); text != now.value(column))
                    cells.insert(ancestor.columns.at(column), text);
            }
            differing.insert('#' + QString::number(quint32(ancestor.rowIds.at(row))), cells);
        }
        QJsonObject own{{"columns", QJsonArray::fromStringList(ancestor.columns)},
                        {"rows", runsOf(ancestor.rowIds)}};
        putUnless(own, "cells", differing);
        json.insert(table, own);
    }
    return json;
}

Ancestors ancestorsFromJson(const JsonValue &json, const Board &base, const QString &variant)
{
    if (json.isMissing())
        return {};
    const Result<Board> board = boardOf(base, variant);
    Ancestors ancestors;
    for (const auto &[table, item] : json.members()) {
        item.only({"columns", "rows", "cells"});
        Ancestor &ancestor = ancestors[table];
        for (const JsonValue &column : item["columns"].items(2 * qsizetype(limits::columns)))
            ancestor.columns.append(column.text());
        QHash<RowId, QStringList> texts = currentTexts(board, table, ancestor.columns);
        for (const auto &[reference, cells] : item["cells"].members()) {
            QStringList &row = texts[referencedRow(reference)];
            row.resize(ancestor.columns.size());
            for (const auto &[key, text] : cells.only(ancestor.columns).members()) {
                if (!json.failed())
                    row[ancestor.columns.indexOf(key)] = text.text();
            }
        }
        for (const RowId id : idsInRuns(item["rows"])) {
            if (texts.contains(id)) {
                ancestor.rowIds.append(id);
                ancestor.rows.append(texts.value(id));
            }
        }
    }
    return ancestors;
}

} // namespace hexmuster
