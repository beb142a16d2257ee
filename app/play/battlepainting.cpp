#include "play/battlemap.h"

#include "base/colors.h"
#include "battle/handover.h"
#include "paint/map/battlemarks.h"
#include "query/plantext.h"

#include <QPainter>

// What the battle's map draws over the counters.
namespace hexmuster {

namespace {
constexpr QColor readyGold(0xff, 0xc4, 0x00);
constexpr QColor harmOrange(0xe8, 0x78, 0x10);
constexpr QColor hintGreen(0x12, 0x8a, 0x3c);
/// How far from a unit's centre the arrows for its facing stand.
constexpr double arrowDistance = 0.64;
} // namespace

void BattleMap::paintOffers(QPainter &painter, const Pick &pick)
{
    const Battlefield &field = mBattle->field();
    const Decision &decision = mBattle->decision();
    const Grid &grid = board().map().grid;
    for (const auto &[hex, offer] : pick.onMap().asKeyValueRange()) {
        const bool isEnemy =
            mBattle->position().hexes[hex].occupier == enemyOf(decision.side) && offer.path.isEmpty();
        const QColor color = isEnemy ? mapAlarm : offer.isHarmful ? harmOrange : mapHighlight;
        outlineHex(painter, grid, field.hexAt(hex), withAlpha(color, isEnemy ? 255 : 110), isEnemy ? 3 : 1,
                   withAlpha(color, 48));
    }
    for (const UnitId unit : field.units()) {
        if (pick.canAct(unit))
            outlineHex(painter, grid, placeOf(unit), readyGold, 3);
    }
    if (decision.hex != none && !decision.question->is(questions::facing))
        outlineHex(painter, grid, field.hexAt(decision.hex), mapAlarm, 3);
    if (const UnitId subject = pick.subject(); subject != none && pick.onMap().contains(mHovered)) {
        const Pick::Offer offer = pick.onMap().value(mHovered);
        paintArrow(painter, centresOf(field, QList{mBattle->position().pieces[subject].hex} + offer.path),
                   mapHighlight, 0.07);
    }
    if (!mBattle->isOver() && decision.question->is(questions::facing)) {
        const std::optional<Choice> pointed = pointer() ? facingAt(*pointer()) : std::nullopt;
        for (const Choice &choice : decision.choices) {
            const QPointF way = unitVector(choice.facing());
            const QPointF centre = grid.centre(placeOf(decision.unit)) + way * arrowDistance;
            const QPointF across(-way.y() * 0.17, way.x() * 0.17);
            painter.setPen(screenPen(paperWhite, 1.5));
            painter.setBrush(choice == pointed ? readyGold : mapHighlight);
            painter.drawPolygon(
                QPolygonF({centre + way * 0.2, centre - way * 0.08 + across, centre - way * 0.08 - across}));
        }
    }
}

void BattleMap::paintStates(QPainter &painter, const Battle &battle)
{
    const Battlefield &field = battle.field();
    const Position &at = battle.position();
    QMap<HexId, QStringList> states;
    for (const UnitId unit : field.units()) {
        const HexId hex = at.pieces[unit].hex;
        if (!at.pieces[unit].isOnMap())
            continue;
        paintArrow(painter, centresOf(field, QList{hex, battle.state().declaredTarget(unit)}), attackInk, 0.09);
        const SideId side = field.profile(unit).side;
        QString state = inWords(battle.state().markerOn(unit));
        if (mShowsSecrets.contains(side) && (mShowsSecrets.size() == 1 || side == battle.decision().side))
            state += inWords(battle.state().secretOf(unit));
        QStringList &tags = states[hex];
        if (const Handover *handover = handoverOf(battle, unit); handover && state.isEmpty())
            tags.append(labelOf(handover->posture));
        tags += field.marksOn(at.pieces[unit]) << state;
        tags.removeAll({});
        tags.removeDuplicates();
    }
    for (const auto &[hex, tags] : states.asKeyValueRange()) {
        if (!tags.isEmpty())
            paintTag(painter, mTypesetter, board().map().grid.centre(field.hexAt(hex)) + QPointF(0, 0.42),
                     tags.join(" · ").left(40), printInk, 0.14);
    }
}

void BattleMap::paintDuties(QPainter &painter, const Battle &battle)
{
    const Battlefield &field = battle.field();
    const QPointF above(0, -0.42);
    for (const HexId hex : battle.state().hexesUnderAttack())
        outlineHex(painter, board().map().grid, field.hexAt(hex), mapAlarm, 3);
    for (const ProposedAttack &proposed : std::as_const(mProposal)) {
        for (const UnitId unit : proposed.attack.attackers) {
            for (const HexId hex : proposed.attack.hexes)
                paintArrow(painter, centresOf(field, QList{battle.state().hexOf(unit), hex}), hintGreen, 0.09);
        }
    }
    for (const ProposedAttack &proposed : std::as_const(mProposal)) {
        for (const HexId hex : proposed.attack.hexes)
            paintTag(painter, mTypesetter, field.centre(hex) + above, proposed.odds, hintGreen, 0.24);
    }
    if (!mProposal.isEmpty())
        return;
    for (const UnitId unit : mDuties.attackers)
        paintTag(painter, mTypesetter, field.centre(battle.state().hexOf(unit)) + above, Tr::tr("Must attack"),
                 readyGold, 0.15);
    for (const HexId hex : mDuties.hexes)
        paintTag(painter, mTypesetter, field.centre(hex) + above, Tr::tr("Attack this"), mapAlarm, 0.15);
}

void BattleMap::paintNews(QPainter &painter)
{
    for (const Slide &slide : std::as_const(mSlides)) {
        const double along = mSliding.currentValue().toDouble() * double(slide.way.size() - 1);
        Placement placement = placeAlone(board(), slide.unit, slide.unit.hex.value_or(Hex()), lie());
        placement.centre = QLineF(slide.way.at(int(along)), slide.way.value(int(along) + 1, slide.way.last()))
                               .pointAt(along - int(along));
        mapPainter().paintUnit(painter, placement);
    }
    painter.setOpacity(qMin(1.0, 4 * (1 - mFading.currentValue().toDouble())));
    const double size = qMax(0.17, 10 / scale());
    for (const auto &[hex, result] : mChecks.asKeyValueRange())
        paintTag(painter, mTypesetter, mBattle->field().centre(hex) + QPointF(0, 0.2), result, paperWhite, size);
    painter.setOpacity(1);
}

QString BattleMap::caption() const
{
    if (!mPick || mBattle->isOver())
        return {};

    if (mHand.isGroup() && mDrag == Drag::None && !mPick->actorsAt(mHovered).isEmpty())
        return Tr::tr("A click picks this unit alone. Hold Shift to send the group here.");
    if (!mPick->onMap().contains(mHovered))
        return {};
    const Pick::Offer offer = mPick->onMap().value(mHovered);
    if (offer.path.isEmpty() || !mPick->battleOf(offer).decision().question->is(questions::destination))
        return {};
    QStringList parts{offer.label, offer.cost.denominator == 1
                                       ? Tr::tr("%n movement points", nullptr, offer.cost.numerator)
                                       : fill(Tr::tr("Movement points: %1"), offer.cost.label())};
    if (offer.isHarmful)
        parts.append(Tr::tr("This way disorders it."));
    if (!mPick->actorsAt(mHovered).isEmpty())
        parts.append(Tr::tr("Hold Shift to stack here."));
    return parts.join(" · ");
}

void BattleMap::paintHand(QPainter &painter)
{
    const bool isAsked = mPick && mPick->subject() && !mHand.isGroup();
    for (const UnitId held : isAsked ? QList{mPick->subject()} : mHand.order.units) {
        const Unit *unit = board().unit(mBattle->field().unit(held).rowId);
        if (!unit || !unit->hex || mSlides.contains(held))
            continue;
        if (!mPick || !mBattle->decision().question->is(questions::facing))
            outlineHex(painter, board().map().grid, *unit->hex, mapHighlight, 4);
        if (mHand.isGroup())
            continue;
        // It comes to the top of its stack for as long as it is in hand.
        Placement placement = placeAlone(board(), *unit, *unit->hex, lie());
        if (mDrag == Drag::Counter && pointer())
            placement.centre = pointer()->point;
        mapPainter().paintUnit(painter, placement);
    }
}

void BattleMap::paintPreview(QPainter &painter)
{
    const Battlefield &field = mBattle->field();
    for (const PlannedMove &move : std::as_const(mPreview)) {
        Piece piece = mBattle->position().pieces[move.unit];
        const QList<HexId> way = QList{piece.isOnMap() ? piece.hex : none} + move.path;
        if (!way.last())
            continue;
        piece.hex = way.last();
        piece.facing = move.facing;
        const QColor color = move.isHarmful ? harmOrange : mapHighlight;
        outlineHex(painter, board().map().grid, field.hexAt(piece.hex), color, 2, withAlpha(color, 60));
        paintArrow(painter, centresOf(field, way), color, 0.05);
        const Unit ghost = unitAt(field, field.unit(move.unit), piece);
        painter.setOpacity(0.75);
        mapPainter().paintUnit(painter, placeAlone(board(), ghost, field.hexAt(piece.hex), lie()));
        painter.setOpacity(1);
    }
}

void BattleMap::paintMarks(QPainter &painter)
{
    if (!mBattle)
        return;
    const bool isBusy = !mHand.order.units.isEmpty() && !mHand.isSuggested;
    mNews.paint(painter, mTypesetter, scale(), isBusy);
    if (mPast)
        return;
    if (mPick)
        paintOffers(painter, *mPick);
    paintHand(painter);
    paintStates(painter, *mBattle);
    paintDuties(painter, *mBattle);

    if (!mHint.isEmpty()) {
        outlineHex(painter, board().map().grid, mBattle->field().hexAt(mHint.last()), hintGreen, 4);
        paintArrow(painter, centresOf(mBattle->field(), mHint), hintGreen, 0.11);
    }
    if (mDrag == Drag::Box && pointer()) {
        painter.setPen(screenPen(mapHighlight, 1.5, Qt::DashLine));
        painter.setBrush(withAlpha(mapHighlight, 40));
        painter.drawRect(QRectF(mPressed.point, pointer()->point).normalized());
    } else {
        paintPreview(painter);
    }
    paintNews(painter);
    if (const QString text = caption(); !text.isEmpty())
        paintCaption(painter, text);
}

} // namespace hexmuster
