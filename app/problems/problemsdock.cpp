#include "problems/problemsdock.h"

#include "commands/fixes.h"
#include "problems/problemsmodel.h"
#include "widgets/controls.h"
#include "widgets/formdialog.h"
#include "widgets/theme.h"

#include <QMenu>
#include <QMessageBox>
#include <QToolBar>
#include <QToolButton>
#include <QTreeView>

namespace hexmuster {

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
    : mDocument(document), mModel(new ProblemsModel(document, this)), mList(new QTreeView),
      mHadProblems(!document.problems().isEmpty()), mAllClear(hintLabel(Tr::tr("The scenario follows the rules.")))
{
    setObjectName("problems");
    setFeatures(DockWidgetClosable | DockWidgetMovable);
    mList->setAccessibleName(Tr::tr("Problems"));
    mList->setModel(mModel);
    mList->setUniformRowHeights(true);
    mList->setHeaderHidden(true);
    mList->setIndentation(14);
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

    connect(mList, &QTreeView::clicked, this, &ProblemsDock::visit);
    connect(mList, &QTreeView::activated, this, &ProblemsDock::visit);
    connect(&document, &Document::problemsChanged, this, &ProblemsDock::showSummary);
    connect(mList, &QTreeView::expanded, this,
            [this](const QModelIndex &index) { mOpenKinds.insert(mModel->kindAt(index.row())); });
    connect(mList, &QTreeView::collapsed, this,
            [this](const QModelIndex &index) { mOpenKinds.remove(mModel->kindAt(index.row())); });
    connect(mList->selectionModel(), &QItemSelectionModel::currentChanged, this, &ProblemsDock::offerActions);
    connect(&document, &Document::changed, this, &ProblemsDock::offerActions, Qt::QueuedConnection);
    showSummary();
}

QWidget *ProblemsDock::buildActions()
{
    mBar = makeToolBar();
    const auto add = [this](const QString &text, const QString &iconName, Qt::Key key,
                            const std::function<void()> &run) {
        QAction *action = makeAction(mBar, text, iconName, Qt::ALT | Qt::SHIFT | key, run);
        mBar->removeAction(action);
        action->setShortcutContext(Qt::WindowShortcut);
        addButton(mBar, action);
        return action;
    };
    mRetype = add({}, "stamp", Qt::Key_T, [this] {
        const Problem problem = current().first();
        const Fix fix = retype(mDocument.board(), problem, *typesFor(mDocument.board(), problem).first());
        mDocument.apply(fix.label, fix.edit);
    });
    auto *button = static_cast<QToolButton *>(mBar->widgetForAction(mRetype));
    button->setMenu(new QMenu(button));
    button->setPopupMode(QToolButton::MenuButtonPopup);
    connect(button->menu(), &QMenu::aboutToShow, this, &ProblemsDock::listTypes);
    makeAction(this, Tr::tr("Choose a Type"), {}, Qt::ALT | Qt::SHIFT | Qt::Key_Y, [button] {
        button->isVisible() ? button->showMenu() : void();
    })->setShortcutContext(Qt::WindowShortcut);
    mFix = add(Tr::tr("Fix"), "ok", Qt::Key_F, [this] {
        if (const std::optional<Fix> fix = fixForAll(mDocument.board(), current()))
            mDocument.apply(fix->label, fix->edit);
    });
    add(Tr::tr("Rule"), "rules", Qt::Key_R, [this] { showRule(); });
    mWaive = add(Tr::tr("Waive…"), "close", Qt::Key_W, [this] { toggleWaiver(); });
    return mBar;
}

QList<Problem> ProblemsDock::current() const
{
    return mModel->problemsAt(mList->currentIndex());
}

void ProblemsDock::listTypes()
{
    QMenu *menu = static_cast<QToolButton *>(mBar->widgetForAction(mRetype))->menu();
    menu->clear();
    const Problem problem = current().value(0);
    for (const UnitType *type : typesFor(mDocument.board(), problem).mid(0, 100)) {
        menu->addAction(plainCaption(type->name.isEmpty() ? type->code : type->name), this, [this, problem, type] {
            const Fix fix = retype(mDocument.board(), problem, *type);
            mDocument.apply(fix.label, fix.edit);
        });
    }
}

void ProblemsDock::offerActions()
{
    const QList<Problem> problems = current();
    mBar->setVisible(!problems.isEmpty());
    if (problems.isEmpty())
        return;
    const Problem &problem = problems.first();
    const QList<const UnitType *> types = typesFor(mDocument.board(), problem);
    mRetype->setVisible(!types.isEmpty());
    mRetype->setText(types.isEmpty()
                         ? QString()
                         : plainCaption(retype(mDocument.board(), problem, *types.first()).label.left(60)));
    const std::optional<Fix> fix = fixFor(mDocument.board(), problem);
    mFix->setVisible(fix.has_value());
    mFix->setText(!fix                                     ? QString()
                  : problems.size() > 1 && types.isEmpty() ? Tr::tr("Fix All")
                                                           : plainCaption(fix->label.left(60)));
    mWaive->setText(problem.waived ? Tr::tr("Take Back the Waiver") : Tr::tr("Waive…"));
}

void ProblemsDock::showRule()
{
    const Check *check = current().first().check;
    if (const QString topic = mDocument.rules().topicOf(check); !topic.isEmpty())
        emit mDocument.revealRequested({.topic = topic});
    else
        QMessageBox::information(this, check->id, Tr::tr(check->explanation));
}

void ProblemsDock::toggleWaiver()
{
    const QList<Problem> problems = current();
    if (problems.first().waived)
        mDocument.apply(Tr::tr("Take Back the Waiver"), waive(mDocument.board(), problems, {}));
    else if (const std::optional<QString> reason =
                 askForText(this, Tr::tr("Waive"), mList->currentIndex().data().toString(), Tr::tr("Reason")))
        mDocument.apply(Tr::tr("Waive"), waive(mDocument.board(), problems, reason));
}

void ProblemsDock::showSummary()
{
    offerActions();
    const QList<Problem> &problems = mDocument.problems();
    setWindowTitle(std::ranges::all_of(problems, &Problem::waived)
                       ? Tr::tr("Problems")
                       : fill(Tr::tr("Problems: %1"), problemSummary(problems)));
    mAllClear->setVisible(problems.isEmpty());
    bool hasGroups = false;
    for (int row = 0; row < mModel->rowCount(); ++row) {
        const QModelIndex index = mModel->index(row, 0);
        hasGroups |= mModel->hasChildren(index);
        if (mModel->hasChildren(index) && mOpenKinds.contains(mModel->kindAt(row)))
            mList->expand(index);
    }
    mList->setRootIsDecorated(hasGroups);
    if (std::exchange(mHadProblems, !problems.isEmpty()) == problems.isEmpty())
        setVisible(mHadProblems);
}

void ProblemsDock::visit(const QModelIndex &index)
{
    if (!index.isValid())
        return;
    const QList<Problem> problems = mModel->problemsAt(index);
    const Problem &problem = problems.first();
    QList<RowId> units;
    QSet<RowId> seen;
    for (const Problem &each : problems) {
        for (const RowId key : each.units) {
            if (!seen.contains(key))
                units.append(key);
            seen.insert(key);
        }
    }
    mDocument.select(units);
    emit mDocument.revealRequested(
        {problem.hexes.isEmpty() ? std::nullopt : std::optional(problem.hexes.first()), problem.cell});
}
} // namespace hexmuster
