#include "play/promptcard.h"

#include "boardview/boardview.h"
#include "play/loupe.h"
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
    setVisible(answers.size() <= qsizetype(mButtons.size()));
    follow();
}

/// It takes the nearest place that has no counter. If there is none, the panel asks alone.
void PromptCard::follow()
{
    constexpr int steps = 12;
    const QPoint centre = mView.positionOf(mHex);
    const QSize room = mView.size() - size();
    const int clearance = qRound(1.5 * mView.scale());
    std::optional<QRect> best;
    const auto distanceOf = [&](const QRect &box) { return QLineF(box.center(), centre).length(); };
    for (int place = 0; place < (steps + 1) * (steps + 1); ++place) {
        const QRect box(
            {room.width() * (place % (steps + 1)) / steps, room.height() * (place / (steps + 1)) / steps}, size());
        if ((!best || distanceOf(box) < distanceOf(*best)) &&
            !box.adjusted(-clearance, -clearance, clearance, clearance).contains(centre) &&
            countersUnder(mView, box) == 0)
            best = box;
    }
    if (best)
        move(best->topLeft());
    else
        hide();
}

} // namespace hexmuster
