#include "play/battlemap.h"

#include "battle/wording.h"
#include "boardview/oddscard.h"
#include "paint/map/battlemarks.h"
#include "play/loupe.h"
#include "play/pace.h"

namespace hexmuster {

namespace {
constexpr int slideMs = 260;
constexpr int fadeMs = 2600;
/// How far from a unit's centre a click still means one of the arrows for its facing.
constexpr double arrowReach = 0.85;
/// A press that has slipped less far, in hexes, is still a click.
constexpr double leastDrag = 0.4;
} // namespace

BattleMap::BattleMap(const Board &board)
    : ShownBoard{board}, BoardView(shown), mOdds(new OddsCard(*this)), mLoupe(new Loupe(*this))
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

    mSliding.setEasingCurve(QEasingCurve::InOutQuad);
    mFading.setDuration(fadeMs);
    connect(&mSliding, &QVariantAnimation::finished, this, [this] {
        mSlides.clear();
        displayUnits();
        mHovered = none;
        followPointer();
    });
    connect(this, &BoardView::pointerMoved, this, &BattleMap::followPointer);
    connect(this, &BoardView::viewChanged, mOdds, &QWidget::hide);
}

void BattleMap::press(const Pointer &pointer)
{
    mPressed = pointer;
    mDrag = Drag::None;
}

void BattleMap::drag(const Pointer &pointer)
{
    if (mDrag == Drag::None && pointer.hex != mPressed.hex &&
        QLineF(pointer.point, mPressed.point).length() > leastDrag)
        mDrag = grabbed(mPressed) ? Drag::Counter : Drag::Box;
}

void BattleMap::release(const Pointer &pointer)
{
    const Drag ended = std::exchange(mDrag, Drag::None);
    if (ended == Drag::None)
        clicked(pointer);
    else if (ended == Drag::Box)
        boxed(QRectF(mPressed.point, pointer.point).normalized().adjusted(-0.2, -0.2, 0.2, 0.2),
              pointer.modifiers);
    else if (pointer.hex != mPressed.hex)
        dropped(pointer);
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
    mChecks.clear();
    mNews = {};
    mBattle.reset();
    showPick({}, {});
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

void BattleMap::showBattle(const Battle &battle, qsizetype firstNew, qsizetype firstMarked)
{
    mSliding.stop();
    mSlides.clear();
    mChecks.clear();
    const Battlefield &field = battle.field();
    for (const Event &event : battle.events().mid(firstNew)) {

        if (const HexId hex = battle.position().pieces[event.unit].hex;
            event.kind == EventKind::Check && event.need && hex && !mChecks.contains(hex))
            mChecks.insert(hex, fill(event.passed ? Tr::tr("%1: passed") : Tr::tr("%1: failed"),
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
    mNews = NewsMarks(battle, firstMarked, battle.events().size());
    mSliding.setDuration(atPace(slideMs));
    if (mSliding.duration() == 0)
        mSlides.clear();
    displayUnits();
    if (!mSlides.isEmpty())
        mSliding.start();
    mFading.stop();
    if (!mChecks.isEmpty())
        mFading.start();
}

void BattleMap::showPast(const Battle &battle, qsizetype count, qsizetype firstMarked)
{
    mSliding.stop();
    mSlides.clear();
    mChecks.clear();
    mBattle = battle;
    mPast = count;
    mNews = NewsMarks(battle, firstMarked, count);
    displayUnits();
    showPick({}, {});
}

void BattleMap::showPick(std::optional<Pick> pick, const Hand &hand)
{
    mHint.clear();
    mProposal.clear();
    mDuties = pick && mBattle ? mBattle->state().dutiesLeft() : AttackGroup();

    mPick = std::move(pick);
    mHand = hand;
    mPreview.clear();
    mHovered = none;
    mOdds->hide();
    mLoupe->hide();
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
    mHovered &&mDrag == Drag::None ? mLoupe->present(pointer()->hex, mNews.textAt(mHovered)) : mLoupe->hide();
    mPreview.clear();
    if (mPick && mHand.isGroup() && (mDrag == Drag::Counter || mPick->actorsAt(mHovered).isEmpty())) {
        GroupOrder order = mHand.order;
        order.target = mHovered;
        mPreview = planGroupMove(*mBattle, order);
    }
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

} // namespace hexmuster
