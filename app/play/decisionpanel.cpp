#include "play/decisionpanel.h"

#include "base/colors.h"
#include "battle/post/ledger.h"
#include "battle/wording.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QTextLayout>

namespace hexmuster {

namespace {
constexpr int shortButtonsAcross = 6;
constexpr qsizetype lettersAcross = 40;

/// A button does not wrap its own text.
QString wrapped(const QString &text)
{
    QStringList lines{{}};
    for (const QString &word : text.left(4 * lettersAcross).split(' ')) {
        if (!lines.last().isEmpty() && lines.last().size() + word.size() >= lettersAcross)
            lines.append(QString());
        lines.last() += (lines.last().isEmpty() ? "" : " ") + word.left(lettersAcross);
    }
    return plainCaption(lines.join('\n'));
}
} // namespace

DecisionPanel::DecisionPanel()
    : mHeading(headingLabel({}, 1.25)), mSide(headingLabel({}, 1.1)), mSteps(new QLabel),
      mQuestion(headingLabel({}, 1)), mHint(hintLabel()), mLayout(new QVBoxLayout(this))
{
    mSide->setAutoFillBackground(true);
    mSide->setMargin(5);
    mSteps->setTextFormat(Qt::RichText);
    for (QLabel *label : {mHeading, mSteps, mSide, mQuestion, mHint}) {
        label->setWordWrap(true);
        mLayout->addWidget(label);
    }
    mLayout->addStretch();
}

void DecisionPanel::showText(const QString &heading, const QString &question, const QString &hint,
                             const QList<Button> &buttons)
{
    mHeading->setText(heading);
    mQuestion->setText(question);
    mHint->setText(hint);
    mHint->setVisible(!hint.isEmpty());
    mSide->hide();
    mSteps->hide();
    showButtons(buttons);
}

void DecisionPanel::showBattle(const Battle &battle, const QString &question, const QString &hint,
                               const QList<Button> &buttons)
{
    const Battlefield &field = battle.field();
    const QString time = field.board().clock().timeOf(battle.position().turn);
    showText(fill(Tr::tr("Turn %1 of %2"), battle.position().turn, field.turns()) +
                 (time.isEmpty() ? time : " · " + time),
             question, hint, buttons);

    QStringList steps;
    for (const RuleWords::Named &phase : battle.procedure().phases().mid(0, 40)) {
        const QString text = phase.name.left(60).toHtmlEscaped().replace(' ', "&nbsp;");
        steps.append(steps.size() == battle.position().phase && !battle.isOver()
                         ? fill("<b><u>%1</u></b>", text)
                         : fill("<font color='%1'>%2</font>", toneColor(Tone::Muted).name(), text));
    }
    mSteps->setText(steps.join("&nbsp;› "));
    mSteps->show();

    const SideId next = battle.post() ? sideInHand(battle) : battle.decision().side;
    const SideId side = battle.isOver() ? battle.position().winner : next;
    const QColor color = field.board().sideColor(field.sideName(side));
    QPalette colors;
    colors.setColor(QPalette::Window, color);
    colors.setColor(QPalette::WindowText, inkOn(color));
    mSide->setPalette(colors);
    mSide->setText(battle.isOver() ? Tr::tr("The battle is over.")
                                   : fill(Tr::tr("%1 to decide"), field.sideName(side)));
    mSide->show();
}

void DecisionPanel::showButtons(const QList<Button> &buttons)
{
    if (mButtons) {
        if (mButtons->isAncestorOf(window()->focusWidget()))
            emit answered();
        mButtons->hide();
        mButtons->deleteLater();
    }
    mButtons = new QWidget;
    auto *grid = new QGridLayout(mButtons);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    QList<QKeySequence> keys;
    int cell = 0;
    for (const Button &each : buttons) {
        const bool isShort = each.label.size() <= 3 && each.label.front().isDigit();
        const bool hasKey = !each.key.isEmpty() && !keys.contains(each.key);
        auto *button =
            named(new QPushButton(wrapped(
                      hasKey && !isShort ? fill("%1 (%2)", each.label, each.key.toString(QKeySequence::NativeText))
                                         : each.label)),
                  each.label);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        if (hasKey)
            addKey(button, each.key);
        keys.append(each.key);
        connect(button, &QPushButton::clicked, this, each.run);
        button->setCheckable(each.isOn.has_value());
        button->setChecked(each.isOn == true);
        const int span = isShort ? 1 : shortButtonsAcross / (each.isHalf ? 2 : 1);
        cell += (span - cell % span) % span;
        grid->addWidget(button, cell / shortButtonsAcross, cell % shortButtonsAcross, 1, span);
        cell += span;
    }
    mLayout->insertWidget(mLayout->count() - 1, mButtons);
    mButtons->show();
}

DecisionPanel::Button buttonFor(const Pick &pick, const Pick::Offer &offer, const std::function<void()> &run)
{
    static const QHash<QString, Qt::Key> keys{{"done", Qt::Key_D}, {"stay", Qt::Key_S}, {"yes", Qt::Key_Y},
                                              {"no", Qt::Key_N},   {"all", Qt::Key_A},  {"march", Qt::Key_E}};
    const Choice &choice = offer.last();
    DecisionPanel::Button button{choice.is(verbs::face) ? asText(choice.number.value_or(0)) : offer.label,
                                 keys.contains(offer.token) ? keys.value(offer.token) : QKeySequence(), run};
    if ((choice.is(verbs::face) || choice.is(verbs::roll)) && Range{0, 9}.contains(choice.number.value_or(-1)))
        button.key = Qt::Key_0 + choice.number.value_or(0);
    if (const std::optional<AidAnswer> answer =
            pick.buttons().size() <= 20 ? outlookOf(pick.battleOf(offer), choice) : std::nullopt;
        answer && answer->outlook)
        button.label += " · " + answer->outlook->figure;
    return button;
}

} // namespace hexmuster
