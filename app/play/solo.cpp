#include "battle/wording.h"
#include "play/battlemap.h"
#include "play/playworkspace.h"
#include "widgets/banner.h"
#include "widgets/controls.h"

#include <QComboBox>
#include <QToolBar>

namespace hexmuster {

void PlayWorkspace::addSeats(QToolBar *bar)
{
    for (const SideId side : bothSides) {
        auto *seat = named(new QComboBox, side == sideOne ? Tr::tr("Player of the first side")
                                                          : Tr::tr("Player of the second side"));
        mSeats[side] = seat;
        seat->addItems({{}, {}, {}});
        seat->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        mLocalActions.append(bar->addWidget(seat));
        connect(seat, &QComboBox::currentIndexChanged, this, [this, side](int index) {
            mComputer.seat(side, index == 0 ? std::nullopt : std::optional(Skill(index)));
            if (mSession)
                mSession->setSeats(mComputer.seats());
            goOn();
        });
        makeAction(this, seat->accessibleName(), {}, Qt::ALT | (side == sideOne ? Qt::Key_1 : Qt::Key_2), [seat] {
            if (seat->isVisible())
                seat->setCurrentIndex((seat->currentIndex() + 1) % seat->count());
        });
    }
    mHint = makeAction(this, Tr::tr("Hint"), "star", Qt::Key_H, [this] {
        pickUnit(none);
        mComputer.hint(mSession->battle());
    });
    addButton(bar, mHint);
    connect(&mComputer, &Computer::moved, this, [this](const ComputerMove &move, bool isForPerson) {
        using enum BattleSession::By;
        const BattleSession::By forSide = mComputer.sides().size() == 2 ? Computers : Opponent;
        mSession->apply(move, isForPerson ? Deputy : forSide);
    });
    connect(&mComputer, &Computer::hinted, this, &PlayWorkspace::showHint);
}

void PlayWorkspace::nameSeats(const Board &board)
{
    const QStringList sides = sidesWithUnits(board);
    for (const SideId side : bothSides) {
        const QString name =
            fontMetrics().elidedText(sides.value(side.index(), Tr::tr("Player")), Qt::ElideRight, 90);
        const QStringList players{Tr::tr("%1: a person"), Tr::tr("%1: quick computer"),
                                  Tr::tr("%1: strong computer")};
        for (int index = 0; index < players.size(); ++index)
            mSeats[side]->setItemText(index, fill(players.at(index), name));
    }
}

void PlayWorkspace::showSeats()
{
    for (const SideId side : bothSides) {
        const std::optional<Skill> skill = mSession->battle().seats()[side];
        const QSignalBlocker quiet(mSeats[side]);
        mSeats[side]->setCurrentIndex(skill ? int(*skill == Skill::Strong ? Skill::Strong : Skill::Quick) : 0);
        mComputer.seat(side, skill);
    }
    // A saved battle between two computers would run away before it was seen.
    mIsPaused = mComputer.sides().size() == 2 && !mSession->battle().isUntouched();
}

QList<SideId> PlayWorkspace::peopleHere() const
{
    if (const Correspondence *post = mSession->battle().post())
        return {post->own};
    QList<SideId> sides{sideOne, sideTwo};
    sides.removeIf([this](SideId side) { return mComputer.plays(side); });
    return sides;
}

bool PlayWorkspace::isComputersTurn() const
{
    return mSession && !mUmpire->isChecked() && mComputer.isToDecide(mSession->battle());
}

void PlayWorkspace::goOn()
{
    mIsPaused = false;
    mFirstUnseen = mSession ? mSession->battle().events().size() : 0;
    pickUnit(none);
}

void PlayWorkspace::showComputer()
{
    const Battle &battle = mSession->battle();
    mMap->showPick({}, {});
    if (mIsPaused) {
        mComputer.forget();
        return mPanel->showBattle(battle, Tr::tr("The computer is waiting."), {},
                                  {{Tr::tr("Go On"), Qt::Key_G, [this] { goOn(); }}});
    }
    mPanel->showBattle(battle, Tr::tr("The computer is playing."), {}, {{Tr::tr("Pause"), Qt::Key_G, [this] {
                                                                             mIsPaused = true;
                                                                             pickUnit(none);
                                                                         }}});
    if (!mComputer.isThinking())
        mComputer.move(battle,
                       pauseAfter(std::span(battle.events()).subspan(qMin(mFirstUnseen, battle.events().size()))));
}

void PlayWorkspace::showHint(const ComputerMove &move)
{
    Battle ahead = mSession->battle();
    const UnitId unit = move.first().unit != none ? move.first().unit : ahead.decision().unit;
    QList<HexId> way{ahead.position().pieces[unit].hex};
    QStringList labels;
    for (const Choice &choice : move) {
        labels.append(labelOf(ahead, choice, Audience::Player).simplified());
        for (const HexId hex : ahead.decision().path(choice.route))
            way.append(hex);
        if (choice.route == none && choice.hex != none)
            way.append(choice.hex);
        ahead.apply(choice);
    }
    way.removeAll(HexId());
    mMap->showHint(way);
    if (!way.isEmpty())
        bringIntoView(way.last());
    mBanner->showMessage(fill(Tr::tr("Hint: %1"), labels.join(" › ")), Tone::Good);
    mBanner->offer(Tr::tr("Do &It"), [this, move] {
        mMap->setFocus();
        mSession->apply(move);
    });
}

} // namespace hexmuster
