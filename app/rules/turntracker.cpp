#include "rules/turntracker.h"

#include "widgets/controls.h"
#include "widgets/textbox.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QSettings>
#include <QToolBar>

namespace hexmuster {
TurnTracker::TurnTracker()
    : mTurn(plainLabel()), mStep(named(new QComboBox, Tr::tr("Step"))),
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
    addCommand(Tr::tr("Previous"), "back", Qt::CTRL | Qt::Key_PageUp, [this] { moveTo(mPosition - 1); });
    addCommand(Tr::tr("Next"), "forward", Qt::CTRL | Qt::Key_PageDown, [this] { moveTo(mPosition + 1); });
    addStretch(bar);
    addCommand(Tr::tr("Copy Log"), "duplicate", Qt::CTRL | Qt::SHIFT | Qt::Key_C,
               [this] { QGuiApplication::clipboard()->setText(mLog->toPlainText()); });
    addCommand(Tr::tr("New Game"), "add", QKeySequence::New, [this] { startOver(); });
    mLog->setReadOnly(true);
    mLog->setPlaceholderText(Tr::tr("Results are logged here."));
    mLog->setFrameShape(QFrame::NoFrame);
    mLog->setFixedHeight(3 * fontMetrics().lineSpacing() + 10);
    auto *layout = tight(new QVBoxLayout(this));
    layout->addWidget(bar);
    layout->addWidget(mLog);
    connect(mStep, &QComboBox::activated, this,
            [this](int step) { moveTo(mPosition - mPosition % stepsPerTurn() + step); });
}

int TurnTracker::stepsPerTurn() const
{
    return qMax(1, mStep->count());
}

void TurnTracker::setBoard(const Board &board)
{
    mKey = "play/" + board.game().id();
    mStep->clear();
    for (const QString &step : board.rules().turnSteps())
        mStep->addItem(fill("%1. %2", mStep->count() + 1, step));
    mStepSlot->setVisible(mStep->count() > 0);
    const QSettings settings;
    setLog(settings.value(mKey + "/log").toString());
    moveTo((settings.value(mKey + "/turn", 1).toInt() - 1) * stepsPerTurn() +
           qMin(settings.value(mKey + "/step").toInt(), stepsPerTurn() - 1));
}

void TurnTracker::moveTo(int position)
{
    mPosition = qMax(0, position);
    mTurn->setText(fill(Tr::tr("Turn %1"), mPosition / stepsPerTurn() + 1));
    mStep->setCurrentIndex(mPosition % stepsPerTurn());
    QSettings settings;
    settings.setValue(mKey + "/turn", mPosition / stepsPerTurn() + 1);
    settings.setValue(mKey + "/step", mPosition % stepsPerTurn());
}

void TurnTracker::setLog(const QString &text)
{
    mLog->setPlainText(text);
    mLog->moveCursor(QTextCursor::End);
    QSettings().setValue(mKey + "/log", text);
}

void TurnTracker::log(const QString &summary)
{
    setLog((mLog->toPlainText() + '\n' + mTurn->text() + ": " + summary).trimmed());
}

void TurnTracker::startOver()
{
    if (!confirm(this, Tr::tr("Go back to turn 1 and empty the log?"), Tr::tr("Start Over")))
        return;
    setLog({});
    moveTo(0);
}
} // namespace hexmuster
