#include "boardview/oddscard.h"

#include "boardview/boardview.h"
#include "widgets/controls.h"
#include "widgets/oddsbar.h"

#include <QBoxLayout>
#include <QLabel>

namespace hexmuster {

OddsCard::OddsCard(BoardView &view)
    : QFrame(&view), mBoardView(view), mHeadline(headingLabel({}, 1.25)), mSum(hintLabel()), mOdds(new OddsBar)
{
    setFrameShape(Box);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    setFixedWidth(fontMetrics().averageCharWidth() * 42);
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(4);
    for (QWidget *part : std::initializer_list<QWidget *>{mHeadline, mSum, mOdds})
        layout->addWidget(part);
    mHeadline->setWordWrap(true);
    hide();
}

void OddsCard::present(const AidAnswer &answer, Hex from, Hex to)
{
    mHeadline->setText(answer.headline);
    QStringList terms;
    for (const AidStep &step : answer.steps)
        terms.append(fill("%1\u00a0%2%3", step.label, signedText(step.term.value), sourceMark(step.term.source)));
    mSum->setText(terms.join(", "));
    mOdds->setChances(answer.odds, {});
    layout()->invalidate();
    resize(width(), layout()->totalHeightForWidth(width()));

    // It touches the hex, so that the pointer reaches it without passing another, on the side away from the
    // attacker.
    const QPoint centre = mBoardView.positionOf(to);
    const int gap = qRound(0.4 * mBoardView.scale());
    const bool fitsRight = centre.x() + gap + width() <= mBoardView.width();
    const bool isRight =
        fitsRight && (centre.x() >= mBoardView.positionOf(from).x() || centre.x() - gap < width());
    const int top = centre.y() >= mBoardView.positionOf(from).y() ? centre.y() - gap : centre.y() + gap - height();
    move(isRight ? centre.x() + gap : centre.x() - gap - width(),
         qBound(0, top, qMax(0, mBoardView.height() - height())));
    show();
}

} // namespace hexmuster
