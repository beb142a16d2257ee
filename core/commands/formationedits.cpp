#include "commands/formationedits.h"

#include "commands/rowedits.h"

namespace hexmuster {
Result<Edit> nestFormation(const Board &board, const Formation &formation, const Formation *parent)
{
    if (parent && !sameName(parent->side, formation.side))
        return Error{Tr::tr("A formation can only be part of one of its own side.")};
    if (board.lineage(parent).contains(&formation))
        return Error{Tr::tr("A formation cannot be part of itself, or of one of its own parts.")};
    const TableRows view = *tableRows(board, "formations");
    const int row = int(&formation - board.scenario().formations.constData());
    return setCells(view, {{row, {{columnNamed(view.schema(), "parent"), parent ? parent->name : QString()}}}});
}

Result<Edit> addFormation(const Board &board, const QString &side, const QString &name, const QString &parent)
{
    if (name.trimmed().isEmpty())
        return Error{Tr::tr("A formation needs a name.")};
    if (board.formation(side, name))
        return Error{fill(Tr::tr("There is a formation called %1 already."), inQuotes(name))};
    const TableRows view = *tableRows(board, "formations");
    Row row(view.columnCount());
    for (const auto &[column, text] : {std::pair("name", name.simplified()), {"side", side}, {"parent", parent}})
        row[columnNamed(view.schema(), column)] = text;
    return insertRowsAt(view, view.rowCount(), {{row}});
}
} // namespace hexmuster
