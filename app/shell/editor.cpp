#include "shell/editor.h"

#include "commands/facing.h"
#include "commands/unitedits.h"
#include "counters/countersworkspace.h"
#include "forces/forcesworkspace.h"
#include "map/mapworkspace.h"
#include "play/playworkspace.h"
#include "playtest/playtestpage.h"
#include "print/printworkspace.h"
#include "rules/rulesworkspace.h"
#include "scenario/scenarioworkspace.h"
#include "sheet/spreadsheetwatch.h"
#include "shell/variantbar.h"
#include "tables/tablesworkspace.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QActionGroup>
#include <QEvent>
#include <QScrollArea>
#include <QStackedWidget>
#include <QToolButton>

namespace hexmuster {
namespace {
/// On a small screen a workspace scrolls, and never pushes the status bar off it. Qt's own resizing would scroll
/// as soon as a workspace with wrapped text has less than it would like.
class WorkspaceRoom : public QScrollArea {
public:
    explicit WorkspaceRoom(QWidget *content)
    {
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setWidget(content);
    }

protected:
    bool viewportEvent(QEvent *event) override
    {
        if (widget() && (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest))
            widget()->resize(viewport()->size().expandedTo(widget()->minimumSizeHint()));
        return QScrollArea::viewportEvent(event);
    }
};
} // namespace

template <class Kind, class... Parts>
void Editor::addPage(const QString &id, const QString &title)
{
    const QKeySequence shortcut(Qt::CTRL | Qt::Key(Qt::Key_1 + mPages.size()));
    QAction *action = makeAction(this, title, {}, shortcut, [this, id] { showWorkspace(id); });
    action->setIcon(icon(id, QColor(0xf0, 0xe8, 0xd6)));
    action->setIconVisibleInMenu(false);
    action->setShortcutContext(Qt::WindowShortcut);
    action->setCheckable(true);
    mPages.append({id, [this] { return new Kind(mDocument, new Parts(mDocument)...); }, action});
}

Editor::Editor(Document &document)
    : mDocument(document), mBanner(new Banner), mStack(new QStackedWidget), mSides(document.scenario().sides)
{
    addPage<ScenarioWorkspace, PlaytestPage>("scenario", Tr::tr("Scenario"));
    addPage<MapWorkspace>("map", Tr::tr("Map"));
    addPage<ForcesWorkspace>("forces", Tr::tr("Forces"));
    addPage<CountersWorkspace>("counters", Tr::tr("Counters"));
    addPage<TablesWorkspace>("tables", Tr::tr("Tables"));
    addPage<RulesWorkspace>("rules", Tr::tr("Rules"));
    addPage<PrintWorkspace>("print", Tr::tr("Print"));
    addPage<PlayWorkspace>("play", Tr::tr("Play"));

    auto *layout = tight(new QGridLayout(this));
    layout->addWidget(buildSideBar(), 0, 0, 3, 1);
    layout->addWidget(new VariantBar(document), 0, 1);
    auto *spreadsheetNews = new Banner;
    auto *banners = tight(new QVBoxLayout);
    layout->addLayout(banners, 1, 1);
    banners->addWidget(mBanner);
    banners->addWidget(spreadsheetNews);
    new SpreadsheetWatch(document, spreadsheetNews);
    document.askBeforeLosses(
        [this](const QStringList &sentences) { return confirm(this, sentences.join('\n'), Tr::tr("Delete")); });
    layout->addWidget(new WorkspaceRoom(mStack), 2, 1);
    layout->setRowStretch(2, 1);
    layout->setColumnStretch(1, 1);
    connect(&document, &Document::revealRequested, this, &Editor::reveal);
    connect(&document, &Document::changed, this, &Editor::offerToTurnSides);
}

QWidget *Editor::buildSideBar()
{
    auto *bar = new QFrame;
    bar->setStyleSheet("QFrame { background: #332d27; }"
                       "QToolButton { color: #f0e8d6; background: none; border: none; border-left: 3px solid "
                       "transparent; padding: 3px 6px 1px 3px; }"
                       "QToolButton:hover, QToolButton:focus { background: #463e35; }"
                       "QToolButton:checked { background: #574c40; border-left-color: #e0b04a; }");
    auto *layout = tight(new QVBoxLayout(bar));
    auto *group = new QActionGroup(this);
    for (QAction *action : workspaceActions()) {
        auto *button = new QToolButton;
        button->setDefaultAction(group->addAction(action));
        button->setAccessibleName(action->text());
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({24, 24});
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        button->setMinimumHeight(40);
        // The buttons give up their air on a low screen.
        button->setMaximumHeight(fontMetrics().height() + 44);
        layout->addWidget(button, 1);
    }
    layout->addStretch();
    return bar;
}

QList<QAction *> Editor::workspaceActions() const
{
    QList<QAction *> all;
    for (const Page &page : mPages)
        all.append(page.action);
    return all;
}

Workspace *Editor::showWorkspace(const QString &id)
{
    Page &page = *std::ranges::find(mPages, id, &Page::id);
    if (!page.workspace) {
        page.workspace = page.build();
        mStack->addWidget(page.workspace);
        if (auto *built = qobject_cast<PlayWorkspace *>(page.workspace)) {
            connect(built, &PlayWorkspace::sessionChanged, this, &Editor::historyChanged);
            connect(built, &PlayWorkspace::turnFileChosen, this, &Editor::turnFileChosen);
        }
    }
    page.action->setChecked(true);
    // A stack is as large as its largest page, unless it is told to ignore them.
    for (const Page &other : std::as_const(mPages)) {
        if (const QSizePolicy::Policy policy = &other == &page ? QSizePolicy::Preferred : QSizePolicy::Ignored;
            other.workspace)
            other.workspace->setSizePolicy(policy, policy);
    }
    mStack->setCurrentWidget(page.workspace);
    page.workspace->setFocus();
    emit historyChanged();
    return page.workspace;
}

PlayWorkspace *Editor::play() const
{
    return findChild<PlayWorkspace *>();
}

BattleSession *Editor::shownBattle() const
{
    return play() && mStack->currentWidget() == play() ? play()->session() : nullptr;
}

void Editor::reveal(const Place &place)
{
    if (place.battle)
        return showWorkspace("play")->reveal(place);
    if (place.counter)
        return showWorkspace("counters")->reveal(place);
    if (place.aid || !place.topic.isEmpty())
        return showWorkspace("rules")->reveal(place);
    showWorkspace(!place.cell                                   ? "map"
                  : ScenarioWorkspace::edits(place.cell->table) ? "scenario"
                  : place.cell->table == unitsTableName         ? "forces"
                                                                : "tables")
        ->reveal(place);
}

void Editor::offerToTurnSides()
{
    const Board &board = mDocument.board();
    const QList<Side> before = std::exchange(mSides, board.scenario().sides);
    if (std::exchange(mVariant, mDocument.shownVariant()) != mDocument.shownVariant() || before == mSides)
        return;
    for (const Side &old : before) {
        const Side *side = board.side(old.name);
        if (!side || !side->edge || side->edge == old.edge)
            continue;
        const auto turning = [this, name = side->name, edge = *side->edge] {
            const Board &now = mDocument.board();
            return changeUnits(now, facingUnitsOf(now, name),
                               [&](Unit &unit) { unit.facing = facingAwayFrom(edge, now); });
        };
        if (turning().isEmpty())
            continue;
        mBanner->showMessage(
            fill(Tr::tr("The home edge of %1 has changed, but its units face as they did."), side->name),
            Tone::Warning);
        return mBanner->offer(Tr::tr("Turn Them Away From It"), [this, turning] {
            mBanner->hide();
            mDocument.apply(Tr::tr("Turn", "to rotate"), turning());
        });
    }
}
} // namespace hexmuster
