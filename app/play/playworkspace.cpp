#include "play/playworkspace.h"

#include "battle/handover.h"
#include "battle/post/byfile.h"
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
QString whatToClick(const Battle &battle, const Pick &pick, const Hand &hand)
{
    if (battle.isOver())
        return {};
    if (battle.decision().question->is(questions::facing))
        return Tr::tr("Click an arrow or choose an hour. To keep its facing, click it or the next unit.");
    if (hand.isGroup())
        return Tr::tr("%n units are in hand. Click where they are to go, or click one to move it alone.", nullptr,
                      int(hand.order.units.size()));
    if (hand.unit())
        return fill(Tr::tr("%1 is in hand. Click a marked hex, or press Escape."),
                    battle.field().nameOf(hand.unit(), Audience::Player));
    if (moversOf(battle).size() > 1)
        return Tr::tr("Drag or click a unit in a gold hex. A box or Ctrl-click picks several.");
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
    mMap->grabbed = [this](const Pointer &pointer) { return grabAt(pointer); };
    mMap->dropped = [this](const Pointer &pointer) { drop(pointer); };
    mMap->boxed = [this](const QRectF &box, Qt::KeyboardModifiers modifiers) {
        pickWithin(box, modifiers.testFlag(Qt::ControlModifier));
    };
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
                         const std::function<void()> &run, std::optional<Qt::ToolButtonStyle> style = {}) {
        mBattleActions.append(makeAction(this, text, iconName, key, run));
        addButton(bar, mBattleActions.last(), style);
        return mBattleActions.last();
    };
    add(Tr::tr("New Battle"), "play", Qt::CTRL | Qt::Key_B, [this] { start(); });
    add(
        Tr::tr("Save Battle…"), "export", Qt::ALT | Qt::SHIFT | Qt::Key_S, [this] { save(true); },
        Qt::ToolButtonIconOnly);
    bar->addSeparator();
    add(Tr::tr("Next Unit"), "forward", Qt::Key_U, [this] { pickNext(); });
    add(Tr::tr("Answers…"), {}, Qt::Key_J, [this] { setStandingAnswers(); });
    add(Tr::tr("Hand Over…"), {}, Qt::Key_K, [this] { handOver(); });
    add(Tr::tr("Remark…"), {}, Qt::Key_M, [this] { addRemark(); });
    mOwnDice = add(Tr::tr("Own Dice"), {}, Qt::CTRL | Qt::Key_D,
                   [this] { mSession->setAsksForDice(mOwnDice->isChecked()); });
    mUmpire = add(Tr::tr("Umpire"), {}, Qt::CTRL | Qt::Key_U, [this] { pickUnit(none); });
    mOwnDice->setCheckable(true);
    mUmpire->setCheckable(true);
    mLocalActions = {mOwnDice, mUmpire};
    bar->addSeparator();
    add(
        Tr::tr("Use as Set-up…"), "duplicate", Qt::CTRL | Qt::SHIFT | Qt::Key_U, [this] { useAsSetUp(); },
        Qt::ToolButtonIconOnly);
    add(Tr::tr("Battle Report…"), "print", Qt::CTRL | Qt::Key_R, [this] { writeReport(); });
    addStretch(bar);
    mUpright = makeAction(this, Tr::tr("Upright"), {}, Qt::Key_T,
                          [this] { mMap->setLie(mUpright->isChecked() ? Lie::Upright : Lie::Turned); });
    mUpright->setCheckable(true);
    addButton(bar, mUpright);
    for (QAction *zoom :
         {makeAction(this, Tr::tr("Zoom Out"), "zoom-out", Qt::Key_Minus, [this] { mMap->zoom(1 / 1.25); }),
          makeAction(this, Tr::tr("Zoom In"), "zoom-in", Qt::Key_Plus, [this] { mMap->zoom(1.25); }),
          makeAction(this, Tr::tr("Fit"), "fit", Qt::CTRL | Qt::Key_0, [this] { mMap->fit(); })})
        addButton(bar, zoom, Qt::ToolButtonIconOnly);
    return bar;
}

void PlayWorkspace::showEvent(QShowEvent *)
{
    mUpright->setChecked(mMap->lie() == Lie::Upright);
    if (!mSession)
        showStart();
}

void PlayWorkspace::showStart()
{
    const Board &board = mDocument.board();
    mComputer.forget();
    for (QAction *action : std::as_const(mLocalActions))
        action->setVisible(false);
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
                     Tr::tr("To go on with a saved battle, or with a file from a friend, choose File › Open."),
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
    connect(mSession.get(), &BattleSession::takenBack, this, [this] {
        mComputer.leaveStepToPerson();
        mIsPaused = mComputer.isToDecide(mSession->battle());
    });
    connect(mSession.get(), &BattleSession::changed, this, &PlayWorkspace::showChange);
    for (QAction *action : std::as_const(mBattleActions))
        action->setEnabled(true);
    for (QAction *action : std::as_const(mLocalActions))
        action->setVisible(!mSession->battle().post());
    mUmpire->setChecked(false);
    mOwnDice->setChecked(mSession->battle().asksForDice());
    mTimeline->setEnabled(true);
    mLog->show();
    mCaveat->setText(mSession->battle().procedure().caveat());
    mCaveat->setVisible(!mCaveat->text().isEmpty());
    mHand = {};
    mComputer.leaveStepToPerson();
    mProposesIn.reset();
    showSeats();
    watchFile();
    showChange(mSession->battle().events().size());
    emit sessionChanged();
}

void PlayWorkspace::showChange(qsizetype firstNew)
{
    const Battle &battle = mSession->battle();
    mComputer.follow(battle);
    mFirstUnseen = firstNew;
    mIsPaused = mIsPaused && mComputer.isToDecide(battle);
    const QSignalBlocker quiet(mTimeline);
    // One past the last event is the present, with its decision.
    mTimeline->setRange(1, int(battle.events().size()) + 1);
    mTimeline->setValue(mTimeline->maximum());
    mLog->showBattle(battle);
    mMap->showBattle(battle, firstNew, qMin(firstNews(), battle.events().size()));
    hold(mUmpire->isChecked() ? mHand : suggestedHand());
    if (battle.decision().hex != none)
        bringIntoView(battle.decision().hex);
}

void PlayWorkspace::bringIntoView(HexId hex)
{
    const Battlefield &field = mSession->battle().field();
    if (!mMap->visibleArea().contains(field.centre(hex)))
        mMap->showHex(field.hexAt(hex));
}

void PlayWorkspace::hold(const Hand &hand)
{
    if (!mSession)
        return;
    if (isInPast())
        mTimeline->setValue(mTimeline->maximum());
    mHand = hand;
    mBanner->hide();
    mPrompt->hide();
    const Battle &battle = mSession->battle();
    mHint->setEnabled(!isComputersTurn() && !mUmpire->isChecked() && isToDecideHere(battle) &&
                      !battle.decision().purpose);
    mMap->showSecretsOf(peopleHere());
    if (isComputersTurn())
        return showComputer();
    mComputer.forget();
    if (battle.post() && (nextByFile(battle) == NextByFile::Send || nextByFile(battle) == NextByFile::Receive))
        return showPost();
    mUmpire->isChecked() ? showUmpire() : showDecision();
}

void PlayWorkspace::showDecision()
{
    const Battle &battle = mSession->battle();
    const Pick pick(battle, mHand.unit());
    QList<DecisionPanel::Button> buttons = mHand.unit() ? QList<DecisionPanel::Button>() : groupButtons();
    for (const Pick::Offer &offer : pick.buttons())
        buttons.append(buttonFor(pick, offer, [this, offer] { choose(offer.choices); }));
    if (handedShareOf(battle) == HandedShare::Some && battle.decision().question->isOpen &&
        !anyOf(battle.decision().choices, [](const Choice &choice) { return choice.declines(); }))
        buttons.append({Tr::tr("Leave the Rest to the Computer"), Qt::Key_G, [this] { leaveRestToComputer(); }});
    if (battle.isOver())
        buttons.append({Tr::tr("Battle Report…"), {}, [this] { writeReport(); }});
    if (battle.isOver() && battle.post() && !battle.post()->unanswered.isEmpty())
        buttons.append({Tr::tr("Send Again…"), Qt::Key_S, [this] { send(); }});
    const AttackGroup duties = battle.state().dutiesLeft();
    const bool canPropose = duties != AttackGroup() && battle.decision().question->isOpen && !mHand.unit();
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
    QString question = questionText(battle, Audience::Player);
    if (!battle.isOver() && battle.decision().question->caution && peopleHere().size() == 2)
        question += ' ' + inWords(battle.decision().question->caution);
    mPanel->showBattle(battle, question, (dutiesText(duties) + ' ' + whatToClick(battle, pick, mHand)).trimmed(),
                       buttons);
    mMap->showPick(pick, mHand);
    mMap->showProposal(proposal);
    const auto isRefusal = [](const Pick::Offer &offer) { return offer.token == verbs::no.id; };
    if (battle.decision().hex != none && pick.onMap().isEmpty() && std::ranges::any_of(pick.buttons(), isRefusal))
        mPrompt->ask(question, battle.field().hexAt(battle.decision().hex), buttons);
}

void PlayWorkspace::choose(const QList<Choice> &choices)
{
    const Battle &battle = mSession->battle();
    if (choices.first().declines() && battle.decision().question->isOpen &&
        handedShareOf(battle) == HandedShare::Some)
        return leaveRestToComputer();
    mSession->apply(choices);
}

void PlayWorkspace::leaveRestToComputer()
{
    mComputer.finishStep(mSession->battle());
    goOn();
}

} // namespace hexmuster
