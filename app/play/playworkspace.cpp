#include "play/playworkspace.h"

#include "battle/wording.h"
#include "play/battlelog.h"
#include "play/battlemap.h"
#include "play/promptcard.h"
#include "widgets/banner.h"
#include "widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QSplitter>
#include <QToolBar>

namespace hexmuster {

namespace {
QString whatToClick(const Battle &battle, const Pick &pick, UnitId picked)
{
    if (battle.isOver())
        return {};
    if (battle.decision().question->is(questions::facing))
        return Tr::tr("Click an arrow or choose an hour. To keep its facing, click it or the next unit.");
    if (picked)
        return fill(Tr::tr("%1 is in hand. Click a marked hex, or press Escape."), battle.field().nameOf(picked));
    if (anyOf(battle.decision().choices, [](const Choice &choice) { return choice.unit; }))
        return Tr::tr("Click a unit in a gold hex. Click again for the next in its stack.");
    return pick.onMap().isEmpty() ? QString() : Tr::tr("Click a marked hex.");
}

QString dutiesText(const AttackGroup &duties)
{
    if (duties == AttackGroup())
        return {};
    return fill(Tr::tr("Units that must still attack: %1. Hexes that must be attacked: %2."),
                duties.attackers.size(), duties.hexes.size());
}
} // namespace

PlayWorkspace::PlayWorkspace(Document &document)
    : mDocument(document), mMap(new BattleMap(document.board())), mPrompt(new PromptCard(*mMap)),
      mPanel(new DecisionPanel), mLog(new BattleLog), mBanner(new Banner), mFileNews(new Banner),
      mCaveat(hintLabel()), mTimeline(new QSlider(Qt::Horizontal))
{
    auto *side = new QSplitter(Qt::Vertical);
    side->addWidget(scrolling(mPanel));
    side->addWidget(mLog);
    side->setChildrenCollapsible(false);
    side->setSizes({340, 260});
    side->setFixedWidth(fontMetrics().averageCharWidth() * 46);
    mCaveat->setContentsMargins(10, 2, 10, 4);

    auto *layout = tight(new QGridLayout(this));
    layout->addWidget(buildToolBar(), 0, 0, 1, 2);
    auto *notes = tight(new QVBoxLayout);
    notes->addWidget(mFileNews);
    notes->addWidget(mCaveat);
    layout->addLayout(notes, 1, 0, 1, 2);
    layout->addWidget(mMap, 2, 0);
    // Over the map, so that it does not move from under the hand.
    layout->addWidget(mBanner, 2, 0, Qt::AlignTop);
    layout->addWidget(side, 2, 1);
    layout->addWidget(buildTimeline(), 3, 0, 1, 2);
    layout->setRowStretch(2, 1);
    layout->setColumnStretch(0, 1);
    setFocusProxy(mMap);

    mMap->clicked = [this](const Pointer &pointer) { click(pointer); };
    connect(mMap, &BoardView::escaped, this,
            [this] { isInPast() ? mTimeline->setValue(mTimeline->maximum()) : pickUnit(none); });
    connect(mPanel, &DecisionPanel::answered, mMap, qOverload<>(&QWidget::setFocus));
    connect(mLog, &BattleLog::eventChosen, this, &PlayWorkspace::showPlaceOf);
    connect(&document, &Document::changed, this, [this] {
        if (isVisible() && !mSession)
            showStart();
    });
}

PlayWorkspace::~PlayWorkspace() = default;

QWidget *PlayWorkspace::buildToolBar()
{
    QToolBar *bar = makeToolBar();
    const auto add = [&](const QString &text, const QString &iconName, const QKeySequence &key,
                         const std::function<void()> &run) {
        mBattleActions.append(makeAction(this, text, iconName, key, run));
        addButton(bar, mBattleActions.last());
        return mBattleActions.last();
    };
    add(Tr::tr("New Battle"), "play", Qt::CTRL | Qt::Key_B, [this] { restart(); });
    add(Tr::tr("Save Battle…"), "export", Qt::ALT | Qt::SHIFT | Qt::Key_S, [this] { save(true); });
    bar->addSeparator();
    add(Tr::tr("Next Unit"), "forward", Qt::Key_U, [this] { pickNext(); });
    mOwnDice = add(Tr::tr("Own Dice"), {}, Qt::CTRL | Qt::Key_D,
                   [this] { mSession->setAsksForDice(mOwnDice->isChecked()); });
    mUmpire = add(Tr::tr("Umpire"), {}, Qt::CTRL | Qt::Key_U, [this] { pickUnit(none); });
    mOwnDice->setCheckable(true);
    mUmpire->setCheckable(true);
    bar->addSeparator();
    add(Tr::tr("Use as Set-up…"), "duplicate", Qt::CTRL | Qt::SHIFT | Qt::Key_U, [this] { useAsSetUp(); });
    add(Tr::tr("Battle Report…"), "print", Qt::CTRL | Qt::Key_R, [this] { writeReport(); });
    addStretch(bar);
    addButton(bar,
              makeAction(this, Tr::tr("Zoom Out"), "zoom-out", Qt::Key_Minus, [this] { mMap->zoom(1 / 1.25); }));
    addButton(bar, makeAction(this, Tr::tr("Zoom In"), "zoom-in", Qt::Key_Plus, [this] { mMap->zoom(1.25); }));
    addButton(bar, makeAction(this, Tr::tr("Fit"), "fit", Qt::CTRL | Qt::Key_0, [this] { mMap->fit(); }));
    return bar;
}

QWidget *PlayWorkspace::buildTimeline()
{
    QToolBar *bar = makeToolBar();
    const auto step = [&](const QString &text, const QString &iconName, Qt::Key key, int by) {
        mBattleActions.append(
            makeAction(this, text, iconName, key, [this, by] { mTimeline->setValue(mTimeline->value() + by); }));
        addButton(bar, mBattleActions.last());
    };
    addSeats(bar);
    bar->addSeparator();
    mReplay = makeAction(this, Tr::tr("Replay"), "play", Qt::Key_P, [] {});
    mReplay->setCheckable(true);
    mBattleActions.append(mReplay);
    addButton(bar, mReplay);
    mReplaying.setSingleShot(true);
    connect(&mReplaying, &QTimer::timeout, this, &PlayWorkspace::replayNext);
    connect(mReplay, &QAction::toggled, this, [this](bool isOn) {
        if (isOn && !isInPast())
            mTimeline->setValue(mTimeline->minimum());
        isOn ? mReplaying.start(0) : mReplaying.stop();
    });
    step(Tr::tr("Earlier"), "back", Qt::Key_Comma, -1);
    bar->addWidget(named(mTimeline, Tr::tr("Course of the battle")));
    step(Tr::tr("Later"), "forward", Qt::Key_Period, 1);
    connect(mTimeline, &QSlider::valueChanged, this, &PlayWorkspace::showPast);
    return bar;
}

void PlayWorkspace::showEvent(QShowEvent *)
{
    if (!mSession)
        showStart();
}

void PlayWorkspace::showStart()
{
    const Board &board = mDocument.board();
    mComputer.forget();
    nameSeats(board);
    mHint->setEnabled(false);
    mMap->showSetUp(board.scenario());
    for (QAction *action : std::as_const(mBattleActions))
        action->setEnabled(false);
    mTimeline->setEnabled(false);
    mLog->hide();
    mCaveat->hide();
    mFileNews->hide();
    mBanner->hide();
    mPrompt->hide();
    constexpr int mostShown = 12;
    const QList<Problem> obstacles = obstaclesToPlay(board);
    QList<DecisionPanel::Button> buttons;
    for (const Problem &problem : obstacles.mid(0, mostShown))
        buttons.append(
            {problem.message, {}, [this, problem] { emit mDocument.revealRequested(placeOf(problem)); }});
    if (!obstacles.isEmpty())
        return mPanel->showText(
            titleOf(board), Tr::tr("The scenario cannot be played yet."),
            Tr::tr("%n things are missing or wrong. Choose one to mend it.", nullptr, int(obstacles.size())),
            buttons);
    mPanel->showText(titleOf(board), Tr::tr("Play it by its rules. Playing never changes the scenario."),
                     Tr::tr("To play solo, give a side to the computer below the map. To go on with a saved "
                            "battle, choose File › Open."),
                     {{Tr::tr("Start Battle"), Qt::Key_B, [this] { start(); }}});
}

void PlayWorkspace::take(Battle battle, const Recovery &origin)
{
    mComputer.forget();
    mReplay->setChecked(false);
    mIsPaused = false;
    nameSeats(battle.field().board());
    mSession.reset();
    mMap->showSetUp(battle.field().board().scenario());
    mSession = std::make_unique<BattleSession>(mDocument, std::move(battle), origin);
    connect(mSession.get(), &BattleSession::takenBack, this,
            [this] { mIsPaused = mComputer.isToDecide(mSession->battle()); });
    connect(mSession.get(), &BattleSession::changed, this, &PlayWorkspace::showChange);
    for (QAction *action : std::as_const(mBattleActions))
        action->setEnabled(true);
    mUmpire->setChecked(false);
    mOwnDice->setChecked(mSession->battle().asksForDice());
    mTimeline->setEnabled(true);
    mLog->show();
    mCaveat->setText(mSession->battle().procedure().caveat());
    mCaveat->setVisible(!mCaveat->text().isEmpty());
    mPicked = none;
    mProposesIn.reset();
    showSeats();
    watchFile();
    showChange(mSession->battle().events().size());
    emit sessionChanged();
}

bool PlayWorkspace::isInPast() const
{
    return mSession && mTimeline->value() < mTimeline->maximum();
}

void PlayWorkspace::showChange(qsizetype firstNew)
{
    const Battle &battle = mSession->battle();
    mComputer.forget();
    mFirstUnseen = firstNew;
    mIsPaused = mIsPaused && mComputer.isToDecide(battle);
    const QSignalBlocker quiet(mTimeline);
    // One past the last event is the present, with its decision.
    mTimeline->setRange(1, int(battle.events().size()) + 1);
    mTimeline->setValue(mTimeline->maximum());
    mLog->showBattle(battle);
    mMap->showBattle(battle, firstNew);
    pickUnit(mUmpire->isChecked() ? mPicked : none);
    if (battle.decision().hex != none)
        bringIntoView(battle.decision().hex);
}

void PlayWorkspace::bringIntoView(HexId hex)
{
    const Battlefield &field = mSession->battle().field();
    if (!mMap->visibleArea().contains(field.centre(hex)))
        mMap->showHex(field.hexAt(hex));
}

void PlayWorkspace::pickUnit(UnitId unit)
{
    if (!mSession)
        return;
    if (isInPast())
        mTimeline->setValue(mTimeline->maximum());
    mPicked = unit;
    mBanner->hide();
    mPrompt->hide();
    const Battle &battle = mSession->battle();
    mHint->setEnabled(!isComputersTurn() && !mUmpire->isChecked() && !battle.isOver() &&
                      !battle.decision().purpose);
    mMap->hideSecrets(mComputer.sides());
    if (isComputersTurn())
        return showComputer();
    mComputer.forget();
    mUmpire->isChecked() ? showUmpire() : showDecision();
}

void PlayWorkspace::showDecision()
{
    const Battle &battle = mSession->battle();
    const Pick pick(battle, mPicked);
    QList<DecisionPanel::Button> buttons;
    for (const Pick::Offer &offer : pick.buttons())
        buttons.append(buttonFor(pick, offer, [this, offer] { mSession->apply(offer.choices); }));
    if (battle.isOver())
        buttons.append({Tr::tr("Battle Report…"), {}, [this] { writeReport(); }});
    const AttackGroup duties = battle.state().dutiesLeft();
    const bool canPropose = duties != AttackGroup() && battle.decision().question->isOpen && !mPicked;
    const std::pair step(battle.position().turn, battle.position().phase);
    const QList<ProposedAttack> proposal =
        canPropose && mProposesIn == step ? proposeAttacks(battle) : QList<ProposedAttack>();
    if (!proposal.isEmpty()) {
        buttons.clear();
        for (const ProposedAttack &each : proposal)
            buttons.append({fill(Tr::tr("%1: %2"), each.odds, each.label), Qt::Key_A,
                            [this, each] { mSession->apply(each.choices); }});
    }
    if (canPropose)
        buttons.prepend(
            {proposal.isEmpty() ? Tr::tr("Propose a Plan") : Tr::tr("Put the Plan Away"), Qt::Key_L, [this, step] {
                 mProposesIn = mProposesIn == step ? std::nullopt : std::optional(step);
                 showDecision();
             }});
    mPanel->showBattle(battle, questionText(battle),
                       (dutiesText(duties) + ' ' + whatToClick(battle, pick, mPicked)).trimmed(), buttons);
    mMap->showPick(pick, mPicked);
    mMap->showProposal(proposal);
    const auto isRefusal = [](const Pick::Offer &offer) { return offer.token == verbs::no.id; };
    if (battle.decision().hex != none && pick.onMap().isEmpty() && std::ranges::any_of(pick.buttons(), isRefusal))
        mPrompt->ask(questionText(battle), battle.field().hexAt(battle.decision().hex), buttons);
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
    mMap->showPast(battle, count);
    mLog->showPast(count);
    mPanel->showText(
        fill(Tr::tr("Looking back: %1"), turnText(battle.field().board().clock(), event.turn)),
        eventText(battle.field(), event), {},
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

void PlayWorkspace::pickNext()
{
    const Battle &battle = mSession->battle();
    if (isComputersTurn())
        return;
    const Pick pick(battle);
    for (int step = 1; step <= battle.field().unitCount(); ++step) {
        const UnitId unit((mPicked.index() + step) % battle.field().unitCount());
        const Piece &piece = battle.position().pieces[unit];
        if (mUmpire->isChecked() ? !piece.isOnMap() : !pick.canAct(unit))
            continue;
        pickUnit(unit);
        mMap->setFocus();
        return mMap->showHex(
            battle.field().hexAt(piece.isOnMap() ? piece.hex : battle.field().profile(unit).entry));
    }
}

void PlayWorkspace::click(const Pointer &pointer)
{
    if (!mSession)
        return;
    if (isInPast() || isComputersTurn())
        return pickUnit(none);
    const Battle &battle = mSession->battle();
    const HexId hex = battle.field().idOf(pointer.hex);
    if (const std::optional<Choice> facing = mMap->facingAt(pointer))
        return mSession->apply({*facing});
    if (hex == none)
        return pickUnit(none);
    if (mUmpire->isChecked())
        return clickAsUmpire(hex);
    if (!battle.isOver() && battle.decision().question->is(questions::facing)) {
        mSession->apply({battle.decision().choices.front()});
        const QList<UnitId> next = Pick(battle).actorsAt(hex);
        return pickUnit(next.value(0, none));
    }

    const Pick pick(battle, mPicked);
    const QList<UnitId> actors = pick.actorsAt(hex);
    if (pick.onMap().contains(hex) && (actors.isEmpty() || pointer.modifiers.testFlag(Qt::ShiftModifier)))
        return mSession->apply(pick.onMap().value(hex).choices);
    if (!actors.isEmpty()) {
        const UnitId unit = actors.value(actors.indexOf(mPicked) + 1, actors.size() > 1 ? actors.first() : none);
        const std::optional<Pick::Offer> offer = unit == none ? std::nullopt : pick.onUnit(unit);
        // Of a stack, a click takes the top one at once; the buttons have the others.
        return offer ? mSession->apply(offer->choices) : pickUnit(unit);
    }
    const auto [reason, topic] = pick.refusal(hex);
    mBanner->showMessage(reason, Tone::Warning);
    if (!topic.isEmpty())
        mBanner->offer(Tr::tr("Show the Rule"),
                       [this, page = topic] { emit mDocument.revealRequested({.topic = page}); });
}

} // namespace hexmuster
