#include "map/attackcard.h"

#include "map/mapview.h"
#include "widgets/controls.h"

#include <QLabel>
#include <QPushButton>

namespace hexmuster {
AttackCard::AttackCard(Document &document, MapView &view)
    : OddsCard(view), mDocument(document), mView(view), mNote(hintLabel()), mOpen(new QPushButton)
{
    layout()->addWidget(mNote);
    layout()->addWidget(mOpen);
    mOpen->setFocusPolicy(Qt::NoFocus);
    addKey(mOpen, Qt::Key_A);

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
    const Units there = board.stackAt(target);
    if (!mIsWanted || there.isEmpty())
        return;
    for (const RowId key : mDocument.selection()) {
        const Unit *unit = board.unit(key);
        const auto isEnemy = [&](const Unit *other) {
            return !sameName(other->side, unit->side) && !board.rules().isLeader(*other);
        };
        if (unit && unit->hex && anyOf(there, isEnemy))
            units.append(unit);
    }
    if (units.isEmpty())
        return;
    if (const Result<Attack> attack = readAttack(board, units, target, mView.turn))
        showAttack(*attack, *units.first()->hex, target);
    else
        mRefusal = attack.error().message;
}

void AttackCard::showAttack(const Attack &attack, Hex from, Hex to)
{
    mAid = attack.aid;
    mNote->setText(attack.note);
    mNote->setVisible(!attack.note.isEmpty());
    mOpen->setText(fill(Tr::tr("Open %1 (A)"), plainCaption(mAid.label)));
    present(attack.answer, from, to);
}
} // namespace hexmuster
