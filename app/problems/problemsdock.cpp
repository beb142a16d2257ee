#include "problems/problemsdock.h"

#include "changes/fixes.h"
#include "widgets/controls.h"
#include "widgets/formdialog.h"
#include "widgets/theme.h"

#include <QListView>
#include <QMessageBox>
#include <QToolBar>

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
        if (!index.isValid())
            return {};
        const Problem &problem = mProblems.at(index.row());
        if (role == Qt::DisplayRole)
            return (problem.waived ? fill(Tr::tr("Waived (%1): %2"), problem.waiverReason, problem.message)
                                   : problem.message)
                .simplified();
        if (role == Qt::ForegroundRole && problem.waived)
            return toneColor(Tone::Muted);
        if (role == Qt::DecorationRole && problem.waived)
            return icon("ok", toneColor(Tone::Muted));
        if (role == Qt::ToolTipRole)
            return plainTip(fill("%1\n%2: %3", problem.message, QString(problem.check->id),
                                 Tr::tr(problem.check->explanation)));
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
        parts.append(Tr::tr("%n errors", nullptr, int(errors)));
    if (const qsizetype warnings = count(Severity::Warning))
        parts.append(Tr::tr("%n warnings", nullptr, int(warnings)));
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
    auto *content = new QWidget;
    auto *layout = tight(new QHBoxLayout(content));
    layout->addWidget(mList, 1);
    layout->addWidget(buildActions(), 0, Qt::AlignTop);
    setWidget(content);
    setFocusProxy(mList);

    connect(mList, &QListView::clicked, this, &ProblemsDock::visit);
    connect(mList, &QListView::activated, this, &ProblemsDock::visit);
    connect(&document, &Document::problemsChanged, this, &ProblemsDock::showSummary);
    connect(mList->selectionModel(), &QItemSelectionModel::currentChanged, this, &ProblemsDock::offerActions);
    connect(&document, &Document::changed, this, &ProblemsDock::offerActions);
    showSummary();
}

QWidget *ProblemsDock::buildActions()
{
    mBar = makeToolBar();
    const auto add = [this](const QString &text, const QString &iconName, Qt::Key key,
                            const std::function<void()> &run) {
        QAction *action = makeAction(mBar, text, iconName, Qt::CTRL | Qt::ALT | key, run);
        mBar->removeAction(action);
        action->setShortcutContext(Qt::WindowShortcut);
        addButton(mBar, action);
        return action;
    };
    mFix = add(Tr::tr("Fix"), "ok", Qt::Key_F, [this] {
        if (const std::optional<Fix> fix = fixFor(mDocument.board(), *current()))
            mDocument.apply(fix->label, fix->edit);
    });
    add(Tr::tr("Rule"), "rules", Qt::Key_R, [this] { showRule(); });
    mWaive = add(Tr::tr("Waive…"), "close", Qt::Key_W, [this] { toggleWaiver(); });
    return mBar;
}

const Problem *ProblemsDock::current() const
{
    const int row = mList->currentIndex().row();
    return row >= 0 && row < mDocument.problems().size() ? &mDocument.problems().at(row) : nullptr;
}

void ProblemsDock::offerActions()
{
    const Problem *problem = current();
    mBar->setVisible(problem);
    if (!problem)
        return;
    const std::optional<Fix> fix = fixFor(mDocument.board(), *problem);
    mFix->setVisible(fix.has_value());
    mFix->setText(fix ? plainCaption(fix->label.left(60)) : QString());
    mWaive->setText(problem->waived ? Tr::tr("Take Back the Waiver") : Tr::tr("Waive…"));
}

void ProblemsDock::showRule()
{
    const Check *check = current()->check;
    if (const QString topic = mDocument.rules().topicOf(check); !topic.isEmpty())
        emit mDocument.revealRequested({.topic = topic});
    else
        QMessageBox::information(this, check->id, Tr::tr(check->explanation));
}

void ProblemsDock::toggleWaiver()
{
    const Problem problem = *current();
    if (problem.waived)
        mDocument.apply(Tr::tr("Take Back the Waiver"), waive(mDocument.board(), problem, {}));
    else if (const std::optional<QString> reason =
                 askForText(this, Tr::tr("Waive"), problem.message, Tr::tr("Reason")))
        mDocument.apply(Tr::tr("Waive"), waive(mDocument.board(), problem, reason));
}

void ProblemsDock::showSummary()
{
    offerActions();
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
