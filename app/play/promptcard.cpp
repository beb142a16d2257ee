#include "play/promptcard.h"

#include "boardview/boardview.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace hexmuster {

PromptCard::PromptCard(BoardView &view) : QFrame(&view), mView(view), mQuestion(plainLabel())
{
    setFrameShape(Box);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    setFixedWidth(fontMetrics().averageCharWidth() * 40);
    mQuestion->setWordWrap(true);
    auto *layout = new QVBoxLayout(this);
    auto *row = new QHBoxLayout;
    layout->addWidget(mQuestion);
    layout->addLayout(row);
    for (int index = 0; QPushButton * &button : mButtons) {
        button = named(new QPushButton, Tr::tr("Answer"));
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, index] {
            // A copy, since running it replaces the answers.
            const DecisionPanel::Button answer = mAnswers.at(index);
            answer.run();
        });
        ++index;
    }
    connect(&view, &BoardView::viewChanged, this, &PromptCard::follow);
    hide();
}

void PromptCard::ask(const QString &question, Hex hex, const QList<DecisionPanel::Button> &answers)
{
    mAnswers = answers;
    mHex = hex;
    mQuestion->setText(question);
    for (qsizetype index = 0; QPushButton * button : mButtons) {
        button->setText(plainCaption(answers.value(index).label));
        button->setVisible(index++ < answers.size());
    }
    layout()->invalidate();
    resize(width(), layout()->totalHeightForWidth(width()));
    follow();
    setVisible(answers.size() <= qsizetype(mButtons.size()));
}

void PromptCard::follow()
{
    // It leaves the hex's neighbours in sight.
    const QPoint centre = mView.positionOf(mHex);
    const int gap = qRound(1.6 * mView.scale());
    const int top = centre.y() - gap - height() >= 0 ? centre.y() - gap - height() : centre.y() + gap;
    move(qBound(0, centre.x() - width() / 2, qMax(0, mView.width() - width())), top);
}

} // namespace hexmuster
