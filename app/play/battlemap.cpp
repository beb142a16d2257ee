#include "play/battlemap.h"

#include "base/colors.h"
#include "battle/wording.h"
#include "boardview/oddscard.h"
#include "paint/map/battlemarks.h"

#include <QPainter>

namespace hexmuster {

namespace {
constexpr QColor readyGold(0xff, 0xc4, 0x00);
constexpr QColor harmOrange(0xe8, 0x78, 0x10);
constexpr QColor hintGreen(0x12, 0x8a, 0x3c);
constexpr int slideMs = 260;
constexpr int fadeMs = 2600;
/// How far from a unit's centre the arrows for its facing stand, and how far out a click still means one.
constexpr double arrowDistance = 0.64;
constexpr double arrowReach = 0.85;
} // namespace

BattleMap::BattleMap(const Board &board) : ShownBoard{board}, BoardView(shown), mOdds(new OddsCard(*this))
{
    setAccessibleName(Tr::tr("Battlefield"));
    setTool(this);
    setOverlay([this](QPainter &painter) { paintMarks(painter); });
    mapPainter().layers = printedLayers(board) & ~Layers(Layer::Zones);
    mOdds->setAttribute(Qt::WA_TransparentForMouseEvents);
    for (QVariantAnimation *animation : {&mSliding, &mFading}) {
        animation->setStartValue(0.0);
        animation->setEndValue(1.0);
        connect(animation, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    }
    mSliding.setDuration(slideMs);
    mSliding.setEasingCurve(QEasingCurve::InOutQuad);
    mFading.setDuration(fadeMs);
    connect(&mSliding, &QVariantAnimation::finished, this, [this] {
        mSlides.clear();
        displayUnits();
    });
    connect(this, &BoardView::pointerMoved, this, &BattleMap::followPointer);
    connect(this, &BoardView::viewChanged, mOdds, &QWidget::hide);
}

void BattleMap::display(const Scenario &scenario)
{
    // Following would drop a click that is under way, and the end of a slide can come at any time.
    const Change change = shown.apply(editBetween(shown.scenario(), scenario)).change;
    redraw(change);
}

void BattleMap::showSetUp(const Scenario &scenario)
{
    mSliding.stop();
    mSlides.clear();
    mResults.clear();
    mBattle.reset();
    showPick({}, none);
    display(scenario);
}

void BattleMap::displayUnits()
{
    if (!mBattle)
        return;
    const Battlefield &field = mBattle->field();
    const Position position =
        mPast ? positionAfter(mBattle->field(), mBattle->events(), *mPast) : mBattle->position();
    Scenario scenario = scenarioAt(field, position);
    for (const UnitId unit : field.units()) {
        const Unit &counter = field.unit(unit);
        if (position.pieces[unit].where == Where::Due && field.profile(unit).side == mBattle->decision().side) {
            // It may have its turn and its choice of hexes from its formation.
            Unit &due = scenario.units.emplaceBack(counter);
            due.turn = field.profile(unit).turn;
            due.hex = field.hexAt(field.profile(unit).entry);
        }
        if (mSlides.contains(unit))
            scenario.units.removeIf([&](const Unit &other) { return other.rowId == counter.rowId; });
    }
    display(scenario);
}

void BattleMap::showBattle(const Battle &battle, qsizetype firstNew)
{
    mSliding.stop();
    mSlides.clear();
    mResults.clear();
    const Battlefield &field = battle.field();
    for (const Event &event : battle.events().mid(firstNew)) {
        if (event.kind == EventKind::Combat)
            mResults.insert(event.path.value(0), resultText(field, event));
        if (const HexId hex = battle.position().pieces[event.unit].hex;
            event.kind == EventKind::Check && event.need && hex && !mResults.contains(hex))
            mResults.insert(hex, fill(event.passed ? Tr::tr("%1: passed") : Tr::tr("%1: failed"),
                                      Tr::tr(event.text.toUtf8().constData())));
        if (event.kind != EventKind::Move || event.path.isEmpty() ||
            !battle.position().pieces[event.unit].isOnMap())
            continue;
        const bool wasShown = mBattle && !mPast && mBattle->position().pieces[event.unit].isOnMap();
        Slide &slide = mSlides[event.unit];
        slide.unit = unitAt(field, field.unit(event.unit), battle.position().pieces[event.unit]);
        slide.way += centresOf(
            field, QList{wasShown && slide.way.isEmpty() ? mBattle->position().pieces[event.unit].hex : none} +
                       event.path);
    }
    mBattle = battle;
    mPast.reset();
    displayUnits();
    if (!mSlides.isEmpty())
        mSliding.start();
    mFading.stop();
    if (!mResults.isEmpty())
        mFading.start();
}

void BattleMap::showPast(const Battle &battle, qsizetype count)
{
    mSliding.stop();
    mSlides.clear();
    mResults.clear();
    mBattle = battle;
    mPast = count;
    mBeforePast = positionAfter(battle.field(), battle.events(), qMax(0, count - 1));
    showPick({}, none);
    displayUnits();
}

void BattleMap::showPick(std::optional<Pick> pick, UnitId picked)
{
    mHint.clear();
    mProposal.clear();
    mDuties = pick && mBattle ? mBattle->state().dutiesLeft() : AttackGroup();

    mPick = std::move(pick);
    mPicked = picked;
    mHovered = none;
    mOdds->hide();
    followPointer();
    update();
}

void BattleMap::showHint(const QList<HexId> &way)
{
    mHint = way;
    update();
}

void BattleMap::showProposal(const QList<ProposedAttack> &attacks)
{
    mProposal = attacks;
    update();
}

HexId BattleMap::hexUnderPointer() const
{
    return mBattle && pointer() ? mBattle->field().idOf(pointer()->hex) : none;
}

Hex BattleMap::placeOf(UnitId unit) const
{
    const Piece &piece = mBattle->position().pieces[unit];
    return mBattle->field().hexAt(piece.hex != none ? piece.hex : mBattle->field().profile(unit).entry);
}

void BattleMap::followPointer()
{
    if (std::exchange(mHovered, hexUnderPointer()) == hexUnderPointer())
        return;
    mOdds->hide();
    if (!mPick || !mPick->onMap().contains(mHovered))
        return;
    const Pick::Offer offer = mPick->onMap().value(mHovered);
    if (const std::optional<AidAnswer> answer = outlookOf(mPick->battleOf(offer), offer.last()))
        mOdds->present(*answer, offer.last().unit == none ? pointer()->hex : placeOf(offer.last().unit),
                       pointer()->hex);
}

std::optional<Choice> BattleMap::facingAt(const Pointer &pointer) const
{
    if (!mPick || mBattle->isOver() || !mBattle->decision().question->is(questions::facing))
        return std::nullopt;
    const std::vector<Choice> &choices = mBattle->decision().choices;
    const QPointF way = pointer.point - board().map().grid.centre(placeOf(mBattle->decision().unit));
    const double distance = std::hypot(way.x(), way.y());
    if (distance < 0.3)
        return choices.front();
    // Further out, a click on a friend goes on to that friend.
    if (distance > arrowReach &&
        mBattle->position().hexes[mBattle->field().idOf(pointer.hex)].occupier == mBattle->decision().side)
        return std::nullopt;
    return std::ranges::max(choices, {}, [&](const Choice &choice) {
        return qRound(100 * QPointF::dotProduct(way, unitVector(choice.facing())));
    });
}

void BattleMap::paintTag(QPainter &painter, QPointF centre, const QString &text, const QColor &color, double size)
{
    const TextStyle style{size, inkOn(color), true};
    const QSizeF box(mTypesetter.width(text, style) + 0.7 * size, 1.35 * size);
    painter.setPen(screenPen(inkOn(color), 1));
    painter.setBrush(color);
    painter.drawRoundedRect(QRectF(centre - QPointF(box.width(), box.height()) / 2, box), 0.3 * size, 0.3 * size);
    mTypesetter.draw(painter, centre, text, style);
}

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
        if (side == battle.decision().side && !mHidesSecrets.contains(side))
            state += inWords(battle.state().secretOf(unit));
        QStringList &tags = states[hex];
        tags += field.marksOn(at.pieces[unit]) << state;
        tags.removeAll({});
        tags.removeDuplicates();
    }
    for (const auto &[hex, tags] : states.asKeyValueRange()) {
        if (!tags.isEmpty())
            paintTag(painter, board().map().grid.centre(field.hexAt(hex)) + QPointF(0, 0.42),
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
            paintTag(painter, field.centre(hex) + above, proposed.odds, hintGreen, 0.24);
    }
    if (!mProposal.isEmpty())
        return;
    for (const UnitId unit : mDuties.attackers)
        paintTag(painter, field.centre(battle.state().hexOf(unit)) + above, Tr::tr("Must attack"), readyGold,
                 0.15);
    for (const HexId hex : mDuties.hexes)
        paintTag(painter, field.centre(hex) + above, Tr::tr("Attack this"), mapAlarm, 0.15);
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
    const double size = qMax(0.2, 12 / scale());
    QList<QRectF> taken;
    for (const auto &[hex, result] : mResults.asKeyValueRange()) {
        QRectF box(0, 0, mTypesetter.width(result, {size, printInk, true}) + size, 1.4 * size);
        box.moveCenter(board().map().grid.centre(mBattle->field().hexAt(hex)) - QPointF(0, 0.55));
        while (std::ranges::any_of(taken, [&](const QRectF &other) { return other.intersects(box); }))
            box.translate(0, -box.height() / 2);
        taken.append(box);
        paintTag(painter, box.center(), result, QColor(0xff, 0xf3, 0xc4), size);
    }
    painter.setOpacity(1);
}

QString BattleMap::caption() const
{
    if (!mPick || mBattle->isOver())
        return {};
    if (mBattle->decision().hex != none && !mPick->onMap().isEmpty())
        return questionText(*mBattle);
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

void BattleMap::paintMarks(QPainter &painter)
{
    if (!mBattle)
        return;
    if (mPast && mBeforePast) {
        const qsizetype before = qMax(0, *mPast - 1);
        return paintEvents(painter, mBattle->field(), mBeforePast->pieces,
                           std::span(mBattle->events()).subspan(before, *mPast - before));
    }
    if (mPick)
        paintOffers(painter, *mPick);
    const UnitId subject = mPick ? mPick->subject() : mPicked;
    if (subject != none && !mSlides.contains(subject)) {
        const Unit *unit = board().unit(mBattle->field().unit(subject).rowId);
        // It comes to the top of its stack for as long as it is in hand.
        if (unit && unit->hex) {
            if (!mPick || !mBattle->decision().question->is(questions::facing))
                outlineHex(painter, board().map().grid, *unit->hex, mapHighlight, 4);
            mapPainter().paintUnit(painter, placeAlone(board(), *unit, *unit->hex, lie()));
        }
    }
    paintStates(painter, *mBattle);
    paintDuties(painter, *mBattle);

    if (!mHint.isEmpty()) {
        outlineHex(painter, board().map().grid, mBattle->field().hexAt(mHint.last()), hintGreen, 4);
        paintArrow(painter, centresOf(mBattle->field(), mHint), hintGreen, 0.11);
    }
    paintNews(painter);
    if (const QString text = caption(); !text.isEmpty())
        paintCaption(painter, text);
}

} // namespace hexmuster
