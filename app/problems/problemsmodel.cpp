#include "problems/problemsmodel.h"

#include "problems/problemsdock.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

namespace hexmuster {
namespace {
/// Problems of one kind have one cause, or one cure.
QString kindOf(const Board &board, const Problem &problem)
{
    const Unit *unit = problem.check == &checks::unknownReference && !problem.units.isEmpty()
                           ? board.unit(problem.units.first())
                           : nullptr;
    const QString column = problem.cell ? problem.cell->table + '/' + problem.cell->column : QString();
    return QString(problem.check->id) + (problem.waived ? '+' : '-') + column +
           (!unit ? QString() : folded(problem.cell->column == "type" ? unit->type : unit->side));
}
} // namespace

ProblemsModel::ProblemsModel(const Document &document, QObject *parent) : QAbstractItemModel(parent)
{
    read(document);
    connect(&document, &Document::problemsChanged, this, [this, &document] {
        beginResetModel();
        read(document);
        endResetModel();
    });
}

void ProblemsModel::read(const Document &document)
{
    constexpr qsizetype fewestInAGroup = 3;
    mProblems = document.problems();
    QList<TopRow> kinds;
    QHash<QString, qsizetype> places;
    for (int i = 0; i < mProblems.size(); ++i) {
        const QString kind = kindOf(document.board(), mProblems.at(i));
        auto place = places.find(kind);
        if (place == places.end()) {
            place = places.insert(kind, kinds.size());
            kinds.append({kind});
        }
        kinds[*place].problems.append(i);
    }
    std::ranges::stable_sort(kinds, {}, [this](const TopRow &kind) {
        const Problem &first = mProblems.at(kind.problems.first());
        return std::pair(first.waived, first.severity());
    });
    mRows.clear();
    for (const TopRow &kind : std::as_const(kinds)) {
        if (kind.problems.size() >= fewestInAGroup)
            mRows.append(kind);
        for (const int problem : kind.problems.size() < fewestInAGroup ? kind.problems : QList<int>())
            mRows.append({kind.kind, {problem}});
    }
}

// An index holds its parent's row plus one, or 0 at the top.
QModelIndex ProblemsModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(parent.row()) + 1) : QModelIndex();
}

QModelIndex ProblemsModel::parent(const QModelIndex &child) const
{
    return child.internalId() == 0 ? QModelIndex() : createIndex(int(child.internalId() - 1), 0, quintptr(0));
}

int ProblemsModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return int(mRows.size());
    const qsizetype count = parent.internalId() == 0 ? mRows.at(parent.row()).problems.size() : 0;
    return count > 1 ? int(count) : 0;
}

QList<Problem> ProblemsModel::problemsAt(const QModelIndex &index) const
{
    if (!index.isValid())
        return {};
    if (index.parent().isValid())
        return {mProblems.at(mRows.at(index.parent().row()).problems.at(index.row()))};
    QList<Problem> problems;
    for (const int problem : mRows.at(index.row()).problems)
        problems.append(mProblems.at(problem));
    return problems;
}

QVariant ProblemsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const bool isChild = index.parent().isValid();
    const QList<int> &group = mRows.at(isChild ? index.parent().row() : index.row()).problems;
    const Problem &problem = mProblems.at(group.at(isChild ? index.row() : 0));
    if (role == Qt::DisplayRole) {
        const QString text =
            (problem.waived ? fill(Tr::tr("Waived (%1): %2"), problem.waiverReason, problem.message)
                            : problem.message)
                .simplified();
        return isChild || group.size() == 1 ? text : fill(Tr::tr("%1 like this: %2"), group.size(), text);
    }
    if (role == Qt::ForegroundRole && problem.waived)
        return toneColor(Tone::Muted);
    if (role == Qt::DecorationRole)
        return problem.waived ? icon("ok", toneColor(Tone::Muted)) : severityIcon(problem.severity());
    if (role == Qt::ToolTipRole)
        return plainTip(
            fill("%1\n%2: %3", problem.message, QString(problem.check->id), Tr::tr(problem.check->explanation)));
    return {};
}
} // namespace hexmuster
