#include "battle/wording.h"
#include "play/battlelog.h"
#include "play/battlemap.h"
#include "play/pace.h"
#include "play/playworkspace.h"
#include "play/promptcard.h"
#include "widgets/banner.h"
#include "widgets/controls.h"

#include <QComboBox>
#include <QSlider>
#include <QToolBar>

// Looking back through the battle, by hand or as a replay.
namespace hexmuster {
namespace {
bool showsOnMap(const Event &event)
{
    return event.kind == EventKind::Combat || event.kind == EventKind::Status ||
           (event.kind == EventKind::Move && !event.path.isEmpty());
}

/// Of that side or, for none, of either.
qsizetype startOfLastTurnWithMoves(const Events &events, SideId side)
{
    const auto move = std::find_if(events.rbegin(), events.rend(), [&](const Event &event) {
        return event.kind == EventKind::Move && (!side || event.side == side);
    });
    return events.rend() - std::ranges::find(move, events.rend(), EventKind::Turn, &Event::kind);
}
} // namespace

int pauseAfter(std::span<const Event> events)
{
    constexpr int afterMove = 280;
    constexpr int afterFight = 1100;
    if (std::ranges::count(events, EventKind::Combat, &Event::kind) > 0)
        return atPace(afterFight);
    return anyOf(events, showsOnMap) ? atPace(afterMove) : 0;
}

QWidget *PlayWorkspace::buildTimeline()
{
    QToolBar *bar = makeToolBar();
    const auto add = [&](const QString &text, const QString &iconName, Qt::Key key,
                         const std::function<void()> &run) {
        mBattleActions.append(makeAction(this, text, iconName, key, run));
        addButton(bar, mBattleActions.last());
        return mBattleActions.last();
    };
    addSeats(bar);
    bar->addSeparator();
    add(Tr::tr("Last Move"), "search", Qt::Key_V, [this] { replayFrom(firstNews()); });
    mReplay = add(Tr::tr("Replay"), "play", Qt::Key_P, [] {});
    mReplay->setCheckable(true);
    mReplaying.setSingleShot(true);
    connect(&mReplaying, &QTimer::timeout, this, &PlayWorkspace::replayNext);
    connect(mReplay, &QAction::toggled, this, [this](bool isOn) {
        if (isOn && !isInPast())
            mTimeline->setValue(mTimeline->minimum());
        isOn ? mReplaying.start(0) : mReplaying.stop();
    });
    add(Tr::tr("Earlier"), "back", Qt::Key_Comma, [this] { step(-1); });
    bar->addWidget(named(mTimeline, Tr::tr("Course of the battle")));
    add(Tr::tr("Later"), "forward", Qt::Key_Period, [this] { step(1); });
    connect(mTimeline, &QSlider::valueChanged, this, &PlayWorkspace::showPast);

    auto *speed = named(new QComboBox, Tr::tr("Speed of the moves"));
    speed->addItems(paceLabels());
    speed->setCurrentIndex(int(pace()));
    bar->addWidget(speed);
    connect(speed, &QComboBox::currentIndexChanged, this, [](int index) { setPace(Pace(index)); });
    makeAction(this, speed->accessibleName(), {}, Qt::ALT | Qt::Key_3,
               [speed] { speed->setCurrentIndex((speed->currentIndex() + 1) % speed->count()); });
    return bar;
}

bool PlayWorkspace::isInPast() const
{
    return mSession && mTimeline->value() < mTimeline->maximum();
}

qsizetype PlayWorkspace::firstNews() const
{
    const Battle &battle = mSession->battle();
    const QList<SideId> people = peopleHere();
    const SideId side = people.size() == 1 ? people.first() : battle.decision().side;
    const qsizetype unseen =
        side ? battle.firstNewsFor(side) : qMin(battle.firstNewsFor(sideOne), battle.firstNewsFor(sideTwo));
    // For a player who leaves everything to the computer the marks would never be wiped.
    return qMax(unseen, startOfLastTurnWithMoves(battle.events(), enemyOf(side)));
}

/// The slider's value counts the events that are shown, and its last is the present.
int PlayWorkspace::nextStop(int direction) const
{
    const Events &events = mSession->battle().events();
    int count = mTimeline->value() + direction;
    while (count > 1 && count <= events.size() && !showsOnMap(events.at(count - 1)) &&
           events.at(count - 1).kind != EventKind::Turn)
        count += direction;
    return count;
}

void PlayWorkspace::step(int direction)
{
    mReplay->setChecked(false);
    mTimeline->setValue(nextStop(direction));
}

void PlayWorkspace::replayFrom(qsizetype first)
{
    if (pace() == Pace::Instant || !anyOf(mSession->battle().events().mid(first), showsOnMap))
        return;
    mTimeline->setValue(int(first));
    mReplay->setChecked(true);
}

void PlayWorkspace::replayNext()
{
    if (!isInPast())
        return mReplay->setChecked(false);
    mTimeline->setValue(nextStop(1));
    const std::span<const Event> events(mSession->battle().events());
    mReplaying.start(isInPast() ? pauseAfter(events.subspan(mTimeline->value() - 1, 1)) : 0);
}

void PlayWorkspace::showPast(int count)
{
    if (!mSession)
        return;
    const Battle &battle = mSession->battle();
    if (!isInPast())
        return showChange(battle.events().size());
    mComputer.forget();
    const Event &event = battle.events().at(count - 1);
    mBanner->hide();
    mPrompt->hide();
    // Within the last move the marks add up; further back there is only the last event's.
    mMap->showPast(battle, count, count > firstNews() ? firstNews() : count - 1);
    mLog->showPast(count);
    if (!event.path.isEmpty())
        bringIntoView(event.path.last());
    mPanel->showText(
        fill(Tr::tr("Looking back: %1"), turnText(battle.field().board().clock(), event.turn)),
        eventText(battle.field(), event, Audience::Player), {},
        {{Tr::tr("Back to the Battle"), Qt::Key_B, [this] { mTimeline->setValue(mTimeline->maximum()); }}});
}

void PlayWorkspace::showPlaceOf(qsizetype index)
{
    const Battle &battle = mSession->battle();
    mTimeline->setValue(int(index) + 1);
    const Event &event = battle.events().at(index);
    const UnitId unit = event.unit != none ? event.unit : event.units.value(0, none);
    const HexId hex = event.path.isEmpty()
                          ? positionAfter(battle.field(), battle.events(), index + 1).pieces[unit].hex
                          : event.path.last();
    if (hex != none)
        mMap->showHex(battle.field().hexAt(hex));
}

void PlayWorkspace::reveal(const Place &place)
{
    if (!place.battle || !mayClose())
        return;
    take(*place.battle, {});
    mTimeline->setValue(mTimeline->minimum());
    mReplay->setChecked(true);
}
} // namespace hexmuster
