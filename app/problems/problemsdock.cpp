#include "problems/problemsdock.h"

#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QListView>

namespace hexmuster {
namespace {
class ProblemsModel : public QAbstractListModel {
public:
    ProblemsModel(const Document &document, QObject *parent)
        : QAbstractListModel(parent), mProblems(document.problems())
    {
        connect(&document, &Document::problemsChanged, this, [this, &document] {
            beginResetModel();
            mProblems = document.problems();
            endResetModel();
        });
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(mProblems.size()); }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const Problem &problem = mProblems.at(index.row());
        if (role == Qt::DisplayRole)
            return problem.message.simplified();
        if (role == Qt::ToolTipRole)
            return plainTip(fill("%1\n[%2]", problem.message, nameOf(problem.rule)));
        return role == Qt::DecorationRole ? severityIcon(problem.severity()) : QVariant();
    }

private:
    QList<Problem> mProblems;
};
} // namespace

QString problemSummary(const QList<Problem> &problems)
{
    const auto count = [&](Severity severity) {
        return std::ranges::count_if(
            problems, [&](const Problem &problem) { return !problem.waived && problem.severity() == severity; });
    };
    QStringList parts;
    if (const qsizetype errors = count(Severity::Error))
        parts.append(counted(errors, Tr::tr("%1 error"), Tr::tr("%1 errors")));
    if (const qsizetype warnings = count(Severity::Warning))
        parts.append(counted(warnings, Tr::tr("%1 warning"), Tr::tr("%1 warnings")));
    return parts.isEmpty() ? Tr::tr("No problems") : parts.join(", ");
}

QIcon severityIcon(Severity severity)
{
    return severity == Severity::Error ? icon("error", toneColor(Tone::Error))
                                       : icon("warning", toneColor(Tone::Warning));
}

ProblemsDock::ProblemsDock(Document &document)
    : mDocument(document), mList(new QListView), mAllClear(hintLabel(Tr::tr("The scenario follows the rules.")))
{
    setObjectName("problems");
    setFeatures(DockWidgetClosable | DockWidgetMovable);
    mList->setAccessibleName(Tr::tr("Problems"));
    mList->setModel(new ProblemsModel(document, this));
    mList->setUniformItemSizes(true);
    mList->setAlternatingRowColors(true);
    mList->setFrameShape(QFrame::NoFrame);
    mList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    mList->setMinimumHeight(2 * fontMetrics().height());
    (new QVBoxLayout(mList->viewport()))->addWidget(mAllClear, 0, Qt::AlignTop);
    setWidget(mList);
    setFocusProxy(mList);

    connect(mList, &QListView::clicked, this, &ProblemsDock::visit);
    connect(mList, &QListView::activated, this, &ProblemsDock::visit);
    connect(&document, &Document::problemsChanged, this, &ProblemsDock::showSummary);
    showSummary();
}

void ProblemsDock::showSummary()
{
    const QList<Problem> &problems = mDocument.problems();
    setWindowTitle(problems.isEmpty() ? Tr::tr("Problems")
                                      : fill(Tr::tr("Problems: %1"), problemSummary(problems)));
    mAllClear->setVisible(problems.isEmpty());
}

void ProblemsDock::visit(const QModelIndex &index)
{
    if (!index.isValid())
        return;
    const Problem problem = mDocument.problems().at(index.row());
    mDocument.select(problem.units);
    emit mDocument.revealRequested(
        {problem.hexes.isEmpty() ? std::nullopt : std::optional(problem.hexes.first()), problem.cell});
}
} // namespace hexmuster
