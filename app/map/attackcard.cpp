#include "map/attackcard.h"

#include "game/tactics.h"
#include "map/mapview.h"
#include "widgets/controls.h"
#include "widgets/oddsbar.h"

#include <QPushButton>

namespace hexmuster {
AttackCard::AttackCard(Document &document, MapView &view)
    : QFrame(&view), mDocument(document), mView(view), mHeadline(headingLabel({}, 1.25)), mSum(hintLabel()),
      mOdds(new OddsBar), mOpen(new QPushButton)
{
    setFrameShape(Box);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    setFixedWidth(fontMetrics().averageCharWidth() * 42);
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(4);
    for (QWidget *part : std::initializer_list<QWidget *>{mHeadline, mSum, mOdds, mOpen})
        layout->addWidget(part);
    mHeadline->setWordWrap(true);
    mOpen->setFocusPolicy(Qt::NoFocus);
    addKey(mOpen, Qt::Key_A);
    hide();

    connect(mOpen, &QPushButton::clicked, this, [this] { emit mDocument.revealRequested({.aid = mAid}); });
    connect(&view, &MapView::pointerMoved, this, &AttackCard::follow);
    const auto reset = [this] { setWanted(mIsWanted); };
    connect(&view, &MapView::viewChanged, this, reset);
    connect(&document, &Document::changed, this, reset);
    connect(&document, &Document::selectionChanged, this, reset);
}

void AttackCard::setWanted(bool isWanted)
{
    mIsWanted = isWanted;
    mTarget.reset();
    mRefusal.clear();
    hide();
}

void AttackCard::follow()
{
    if (!mView.pointer() || mView.isPressed())
        return setWanted(mIsWanted);
    const Hex target = mView.pointer()->hex;
    if (std::exchange(mTarget, target) == target)
        return;
    hide();
    mRefusal.clear();
    const Board &board = mDocument.board();
    Units units;
    for (const UnitKey key :
         mIsWanted && !board.stackAt(target).isEmpty() ? mDocument.selection() : QList<UnitKey>()) {
        if (const Unit *unit = board.unit(key); unit && unit->hex && !enemiesAt(board, *unit, target).isEmpty())
            units.append(unit);
    }
    if (units.isEmpty())
        return;
    if (const Result<Attack> attack = readAttack(board, units, target))
        showAttack(*attack, *units.first()->hex, target);
    else
        mRefusal = attack.error().message;
}

void AttackCard::showAttack(const Attack &attack, Hex from, Hex to)
{
    mAid = attack.aid;
    mHeadline->setText(attack.answer.headline);
    QStringList terms;
    for (const AidStep &step : attack.answer.steps)
        terms.append(fill("%1\u00a0%2%3", step.label, signedText(step.term.value), sourceMark(step.term.source)));
    mSum->setText(terms.join(", "));
    mOdds->setChances(attack.answer.odds, {});
    mOpen->setText(fill(Tr::tr("Open %1 (A)"), plainCaption(mAid.label)));
    layout()->invalidate();
    resize(width(), layout()->totalHeightForWidth(width()));

    // It touches the hex, so that the pointer reaches it without passing another, on the side away from the
    // attacker.
    const QPoint centre = mView.positionOf(to);
    const int gap = qRound(0.4 * mView.scale());
    const bool fitsRight = centre.x() + gap + width() <= mView.width();
    const bool isRight = fitsRight && (centre.x() >= mView.positionOf(from).x() || centre.x() - gap < width());
    const int top = centre.y() >= mView.positionOf(from).y() ? centre.y() - gap : centre.y() + gap - height();
    move(isRight ? centre.x() + gap : centre.x() - gap - width(),
         qBound(0, top, qMax(0, mView.height() - height())));
    show();
}
} // namespace hexmuster
