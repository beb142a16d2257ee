#include "rules/turntracker.h"

#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/textbox.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QPlainTextEdit>

#include <QToolBar>

namespace hexmuster {
TurnTracker::TurnTracker(TableGame &game)
    : mGame(game), mNews(new Banner), mTurn(plainLabel()), mStep(named(new QComboBox, Tr::tr("Step"))),
      mLog(named(new TextBox<QPlainTextEdit>, Tr::tr("Log")))
{
    QToolBar *bar = makeToolBar();
    const auto addCommand = [&](const QString &text, const QString &iconName, const QKeySequence &keys,
                                const std::function<void()> &run) {
        QAction *action = makeAction(this, text, iconName, keys, run);
        action->setShortcutContext(Qt::WindowShortcut);
        addButton(bar, action);
    };
    mTurn->setMargin(6);
    mStep->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    bar->addWidget(mTurn);
    mStepSlot = bar->addWidget(mStep);
    addCommand(Tr::tr("Previous"), "back", Qt::CTRL | Qt::Key_PageUp, [this] { moveTo(position() - 1); });
    addCommand(Tr::tr("Next"), "forward", Qt::CTRL | Qt::Key_PageDown, [this] { moveTo(position() + 1); });
    addStretch(bar);
    addCommand(Tr::tr("Undo"), "turn-left", QKeySequence::Undo, [this] { mGame.history().undo(); });
    addCommand(Tr::tr("Redo"), "turn-right", QKeySequence::Redo, [this] { mGame.history().redo(); });
    addCommand(Tr::tr("Copy Log"), "duplicate", Qt::CTRL | Qt::SHIFT | Qt::Key_C,
               [this] { QGuiApplication::clipboard()->setText(mLog->toPlainText()); });
    addCommand(Tr::tr("New Game"), "add", QKeySequence::New, [this] {
        if (confirm(this, Tr::tr("Go back to turn 1 and empty the log?"), Tr::tr("Start Over")))
            mGame.startOver();
    });
    mLog->setReadOnly(true);
    mLog->setPlaceholderText(Tr::tr("Results are logged here."));
    mLog->setFrameShape(QFrame::NoFrame);
    mLog->setFixedHeight(3 * fontMetrics().lineSpacing() + 10);
    auto *layout = tight(new QVBoxLayout(this));
    layout->addWidget(mNews);
    layout->addWidget(bar);
    layout->addWidget(mLog);
    connect(mStep, &QComboBox::activated, this,
            [this](int step) { moveTo(position() - position() % stepsPerTurn() + step); });
    connect(&game, &TableGame::changed, this, &TurnTracker::refresh);
}

int TurnTracker::stepsPerTurn() const
{
    return qMax(1, mStep->count());
}

int TurnTracker::position() const
{
    return (mGame.state().turn - 1) * stepsPerTurn() + qMin(mGame.state().step, stepsPerTurn() - 1);
}

void TurnTracker::moveTo(int position)
{
    mGame.change(Tr::tr("Step"), [&](TableState &state) {
        state.turn = qMax(0, position) / stepsPerTurn() + 1;
        state.step = qMax(0, position) % stepsPerTurn();
    });
}

void TurnTracker::refresh()
{
    const Board &board = mGame.board();
    const TableState &state = mGame.state();
    mStep->clear();
    for (const QString &step : board.rules().turnSteps())
        mStep->addItem(fill("%1. %2", mStep->count() + 1, step));
    mStepSlot->setVisible(mStep->count() > 0);
    mStep->setCurrentIndex(position() % stepsPerTurn());
    const int turns = board.scenario().briefing.turns;
    mTurn->setText(
        ((turns > 0 ? fill(Tr::tr("Turn %1 of %2"), state.turn, turns) : fill(Tr::tr("Turn %1"), state.turn)) +
         ' ' + (board.clock().timeOf(state.turn).isEmpty() ? QString() : "· " + board.clock().timeOf(state.turn)))
            .trimmed());
    const QStringList news = mGame.newsOf(state.turn);
    const bool isNew = std::exchange(mAnnounced, news) != news;
    if (news.isEmpty())
        mNews->hide();
    else if (isNew)
        mNews->showMessage(news.mid(0, 8).join(' '),
                           turns > 0 && state.turn >= turns ? Tone::Warning : Tone::Good);
    mLog->setPlainText(state.log.join('\n'));
    mLog->moveCursor(QTextCursor::End);
}
} // namespace hexmuster
