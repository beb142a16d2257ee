#include "rules/armiespanel.h"

#include "rules/sidepanel.h"
#include "widgets/controls.h"

#include <QMenu>
#include <QToolBar>

namespace hexmuster {

namespace {
constexpr int mostSidesShown = 4;
constexpr int mostObjectivesListed = 60;
} // namespace

ArmiesPanel::ArmiesPanel(TableGame &game, TableCombat &combat)
    : mGame(game), mCombat(combat), mPrompt(named(plainLabel(), Tr::tr("Picked"))), mObjectives(new QMenu(this)),
      mBar(makeToolBar()), mColumn(tight(new QVBoxLayout))
{
    mPrompt->setWordWrap(true);
    mPrompt->setMargin(6);
    mPrompt->setToolTip({});
    mPrompt->setFixedHeight(2 * fontMetrics().lineSpacing() + 14);
    addPopup(mBar, Tr::tr("Objectives"), "star", Qt::CTRL | Qt::Key_J, mObjectives);
    actions().last()->setShortcutContext(Qt::WindowShortcut);
    connect(mObjectives, &QMenu::aboutToShow, this, &ArmiesPanel::listObjectives);
    makeAction(this, Tr::tr("Counters"), {}, Qt::CTRL | Qt::Key_U, [this] {
        const auto current = std::ranges::find_if(mSides, &QWidget::hasFocus);
        if (!mSides.isEmpty())
            (current == mSides.end() || current + 1 == mSides.end() ? mSides.first() : *(current + 1))->setFocus();
    })->setShortcutContext(Qt::WindowShortcut);
    auto *layout = tight(new QVBoxLayout(this));
    layout->addWidget(mPrompt);
    layout->addLayout(mColumn, 1);
    layout->addWidget(mBar);
    setFixedWidth(qMax(360, 20 * fontMetrics().height()));
    connect(&game, &TableGame::changed, this, &ArmiesPanel::refresh);
    connect(&combat, &TableCombat::changed, this, &ArmiesPanel::refresh);
}

void ArmiesPanel::rebuild()
{
    qDeleteAll(std::exchange(mSides, {}));
    for (const QString &side : sidesWithUnits(mGame.board()).mid(0, mostSidesShown)) {
        mSides.append(new SidePanel(mGame, side, [this](RowId key) { return mCombat.isPicked(key); }));
        mColumn->addWidget(mSides.last(), 1);
        connect(mSides.last(), &SidePanel::picked, &mCombat, &TableCombat::pick);
    }
    mBar->setVisible(!mGame.board().scenario().objectives.isEmpty());
    setVisible(!mSides.isEmpty());
    mCombat.clear();
}

void ArmiesPanel::refresh()
{
    mPrompt->setText(mCombat.prompt());
    for (SidePanel *side : std::as_const(mSides))
        side->refresh();
}

void ArmiesPanel::listObjectives()
{
    qDeleteAll(mObjectives->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    const Board &board = mGame.board();
    for (const Objective &objective : board.scenario().objectives.mid(0, mostObjectivesListed)) {
        const QString hex = board.label(objective.hex);
        const QString holder = mGame.holderOf(objective.hex);
        const QString place =
            (hex + ' ' + (objective.notes.isEmpty() ? placeName(board, objective.hex) : objective.notes).left(40))
                .simplified();
        QMenu *menu = mObjectives->addMenu(
            plainCaption(fill(Tr::tr("%1: %2"), place, holder.isEmpty() ? Tr::tr("Nobody") : holder)));
        for (const QString &side : sidesWithUnits(board).mid(0, mostSidesShown) + QStringList(QString())) {
            const QString name = side.isEmpty() ? Tr::tr("Nobody") : side;
            const QString line = mGame.logLine(fill(Tr::tr("%1: %2"), place, name) + '.');
            menu->addAction(plainCaption(name), this, [this, hex, side, line] {
                mGame.change(Tr::tr("Objectives"), [&](TableState &state) {
                    state.holders.insert(hex, side);
                    state.log.append(line);
                });
            });
        }
    }
}

} // namespace hexmuster
