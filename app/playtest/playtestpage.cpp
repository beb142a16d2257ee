#include "playtest/playtestpage.h"

#include "base/files.h"
#include "commands/variantedits.h"
#include "file/battlefile.h"
#include "games/games.h"
#include "output/documents/bookletforecast.h"
#include "output/reports/forecastreport.h"
#include "playtest/forecastview.h"
#include "playtest/studytext.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/exporting.h"

#include <QComboBox>
#include <QFileInfo>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace hexmuster {

namespace {
constexpr int progressSteps = 1000;

QSpinBox *numberBox(const QString &name, int least, int most, int value)
{
    auto *box = named(new QSpinBox, name);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

QLabel *addLabelled(QBoxLayout *row, const QString &text, QWidget *field)
{
    QLabel *label = plainLabel(text);
    label->setBuddy(field);
    row->addWidget(label);
    row->addWidget(field);
    row->addSpacing(8);
    return label;
}

/// Whether they differ in anything but how they are printed and what variants there are.
bool differInPlay(const Scenario &one, Scenario other)
{
    other.variants = one.variants;
    other.lastRowId = one.lastRowId;
    other.print = one.print;
    other.imports = one.imports;
    other.mergedWorkbooks = one.mergedWorkbooks;
    other.counters = one.counters;
    other.labels = one.labels;
    other.markers = one.markers;
    other.palette = one.palette;
    other.booklet = one.booklet;
    return one.shownVariant != other.shownVariant || !editBetween(one, other).isEmpty();
}

/// The edit of `base` that adds a variant like the one that is shown, but for the tweak.
Result<Edit> variantWith(const Board &base, const QString &like, const QString &name, const Tweak &tweak)
{
    const Result<Edit> added = addVariant(base, name, tweak.description, like);
    if (!added)
        return added.error();
    Board board = base;
    board.apply(*added);
    const Result<Board> shown = boardOf(board, name);
    const Result<Edit> changed = shown ? editOfBase(board, *shown, tweak.edit) : shown.error();
    return changed ? Result<Edit>(*added + *changed) : changed.error();
}
} // namespace

PlaytestPage::PlaytestPage(Document &document)
    : mDocument(document), mView(new ForecastView(document)), mBanner(new Banner),
      mGames(numberBox(Tr::tr("Games"), 1, mostGames, PlaytestSettings().games)),
      mSeed(numberBox(Tr::tr("First seed"), 0, 999'999, 1)),
      mTarget(numberBox(Tr::tr("The first side's share of the games that suggestions aim at"), 1, 99, 50)),
      mPlayers{named(new QComboBox, Tr::tr("Player of the first side")),
               named(new QComboBox, Tr::tr("Player of the second side"))},
      mSides{},
      mPlans(named(new QComboBox, Tr::tr("Whether the players follow the plans that are drawn on the map"))),
      mRival(named(new QComboBox, Tr::tr("Compare with"))), mProgress(named(new QProgressBar, Tr::tr("Progress"))),
      mStart(makeButton(Tr::tr("R&un"), "play", Tr::tr("Play the games, or cancel them"))),
      mReview(makeButton(
          Tr::tr("Revie&w"), "search",
          Tr::tr("Run, and then play two skills and the crude plans, and leave out each special rule in turn."))),
      mSuggest(makeButton(Tr::tr("&Suggest"), "star", Tr::tr("Look for small changes that balance it."))),
      mReport(makeButton(Tr::tr("Rep&ort…"), "print", Tr::tr("Write it all as a PDF"))),
      mToBooklet(makeButton(Tr::tr("To Booklet"), "add", Tr::tr("Make this forecast a section of the booklet")))
{
    auto *layout = tight(new QVBoxLayout(this));
    layout->addWidget(buildCommands());
    layout->addWidget(buildSettings());
    layout->addWidget(mBanner);
    layout->addWidget(mView, 1);
    setFocusProxy(mStart);

    connect(mStart, &QPushButton::clicked, this, [this] { isBusy() ? mRun.cancel() : run(Depth::Forecast); });
    connect(mReview, &QPushButton::clicked, this, [this] {
        mStart->setFocus();
        run(Depth::Review);
    });
    connect(mSuggest, &QPushButton::clicked, this, &PlaytestPage::suggest);
    connect(mReport, &QPushButton::clicked, this, &PlaytestPage::writeReport);
    connect(mToBooklet, &QPushButton::clicked, this, [this] {
        if (mStudy && mDocument.tryApply(Tr::tr("Add Section"), storeForecast(mDocument.base(), mStudy->forecast)))
            emit mDocument.statusMessage(Tr::tr("The forecast is in the booklet."));
    });
    makeAction(this, Tr::tr("Cancel"), {}, Qt::Key_Escape, [this] { mRun.cancel(); });
    connect(mView, &ForecastView::replayRequested, this, &PlaytestPage::replayGame);
    connect(mView, &ForecastView::applyRequested, this, &PlaytestPage::apply);
    connect(
        mView, &ForecastView::playedGamesDismissed, this, [this] { showPlayedGames({}); }, Qt::QueuedConnection);
    connect(&mRun, &PlaytestRun::finished, this, &PlaytestPage::finish);
    connect(&mRun, &PlaytestRun::progressed, this, [this](double done, const std::optional<Study> &study) {
        mProgress->setValue(int(done * progressSteps));
        if (study)
            mView->showStudy(study, ForecastView::Standing::Running);
    });
    connect(&document, &Document::changed, this, &PlaytestPage::refresh);
}

QWidget *PlaytestPage::buildCommands()
{
    auto *bar = new QWidget;
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins(10, 8, 10, 2);
    mStart->setMinimumWidth(fontMetrics().averageCharWidth() * 18);
    mProgress->setRange(0, progressSteps);
    mTarget->setSuffix(fill(Tr::tr("%1%"), QString()));
    row->addWidget(mStart);
    row->addWidget(mReview);
    row->addWidget(mProgress, 100);
    row->addStretch(1);
    addLabelled(row, Tr::tr("&Target"), mTarget);
    row->addWidget(buildLevers());
    row->addWidget(mSuggest);
    row->addWidget(mReport);
    row->addWidget(mToBooklet);
    return bar;
}

QWidget *PlaytestPage::buildLevers()
{
    QPushButton *button = makeButton(Tr::tr("&Levers"), {}, Tr::tr("Tick what a suggestion may change"));
    auto *menu = new QMenu(button);
    for (const Lever lever : usualLevers + Levers{Lever::Forces}) {
        QAction *action = menu->addAction(labelOf(lever));
        action->setCheckable(true);
        action->setChecked(mLevers.contains(lever));
        connect(action, &QAction::toggled, this, [this, lever](bool isOn) {
            mLevers.removeAll(lever);
            if (isOn)
                mLevers.append(lever);
        });
    }
    button->setMenu(menu);
    return button;
}

QWidget *PlaytestPage::buildSettings()
{
    auto *bar = new QWidget;
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins(10, 4, 10, 8);
    addLabelled(row, Tr::tr("&Games"), mGames);
    addLabelled(row, Tr::tr("Seed"), mSeed);
    for (const int side : {0, 1}) {
        for (int skill = 0; skill <= int(crudeSkills.back()); ++skill)
            mPlayers.at(side)->addItem(labelOf(Skill(skill)));
        mPlayers.at(side)->setCurrentIndex(int(Skill::Quick));
        mSides.at(side) = addLabelled(row, {}, mPlayers.at(side));
    }
    mPlans->addItems({Tr::tr("As in history"), Tr::tr("Free", "a plan")});
    mPlansLabel = addLabelled(row, Tr::tr("Plans"), mPlans);
    mRival->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    mRival->setMinimumContentsLength(14);
    addLabelled(row, Tr::tr("Co&mpare with"), mRival);
    row->addStretch();
    QPushButton *beside =
        makeButton(Tr::tr("&Battles…"), "open", Tr::tr("Set finished battles beside the forecast"));
    connect(beside, &QPushButton::clicked, this, &PlaytestPage::addPlayedGames);
    row->addWidget(beside);
    return bar;
}

bool PlaytestPage::isStale() const
{
    return mStudy && differInPlay(mDocument.scenario(), mStudy->forecast.field().board().scenario());
}

void PlaytestPage::listRivals()
{
    const QString chosen = mRival->currentText();
    mRival->clear();
    mRival->addItem(Tr::tr("The last run"));
    if (!mDocument.shownVariant().isEmpty())
        mRival->addItem(Tr::tr("Base scenario"), QString());
    for (const Variant &variant : mDocument.base().scenario().variants) {
        if (variant.name != mDocument.shownVariant())
            mRival->addItem(variant.name, variant.name);
    }
    if (!mDocument.base().scenario().variants.isEmpty())
        mRival->addItem(Tr::tr("All variants"));
    mRival->setCurrentIndex(qMax(0, mRival->findText(chosen)));
}

void PlaytestPage::refresh()
{
    if (!isVisible())
        return;
    const QStringList sides = sidesWithUnits(mDocument.board());
    for (const int side : {0, 1})
        mSides.at(side)->setText(
            plainCaption(fontMetrics().elidedText(sides.value(side, Tr::tr("Player")), Qt::ElideRight, 120)));
    listRivals();
    const bool isOld = isStale();
    mStart->setText(isBusy() ? Tr::tr("Cancel") : Tr::tr("R&un"));
    mStart->setIcon(icon(isBusy() ? "close" : "play"));
    mProgress->setVisible(isBusy());
    mReview->setEnabled(!isBusy());
    for (QWidget *widget : QWidgetList{mPlansLabel, mPlans})
        widget->setVisible(!mDocument.scenario().plans.isEmpty());
    mSuggest->setEnabled(mStudy && !isBusy() && !isOld);
    mReport->setEnabled(mStudy && !isBusy());
    mToBooklet->setEnabled(mStudy && !isBusy() && !isOld);
    mBanner->hide();
    if (isBusy())
        return;
    if (isOld)
        mBanner->showMessage(
            Tr::tr(
                "The scenario has changed since these games were played. Run them again to see what that does."),
            Tone::Warning);
    mView->showStudy(mStudy, isOld ? ForecastView::Standing::Stale : ForecastView::Standing::Current);
}

void PlaytestPage::run(Depth depth)
{
    const bool hasRival = mRival->currentData().isValid();
    const bool comparesAll = mRival->currentIndex() > 0 && !hasRival;
    const Result<Board> other =
        hasRival ? boardOf(mDocument.base(), mRival->currentData().toString()) : mDocument.board();
    const auto prepared = [this](const Result<Board> &board) {
        return awaitResult<SharedProcedure>(this, Tr::tr("Preparing the battle…"), [&](const Progress &progress) {
            return board ? prepareBattle(*board, Occasion::NewBattle, progress) : board.error();
        });
    };
    const Result<SharedProcedure> procedure = prepared(mDocument.board());
    const Result<SharedProcedure> rival = procedure && hasRival ? prepared(other) : SharedProcedure();
    if (!procedure || !rival) {
        const Error &error = procedure ? rival.error() : procedure.error();
        if (error.kind == ErrorKind::Cancelled)
            return;
        mBanner->showMessage(procedure ? fill("%1: %2", mRival->currentText(), error.message) : error.message,
                             Tone::Error);
        if (const QList<Problem> obstacles = obstaclesToPlay(mDocument.board()); !obstacles.isEmpty())
            mBanner->offer(Tr::tr("Show"),
                           [this, first = obstacles.first()] { emit mDocument.revealRequested(placeOf(first)); });
        return;
    }
    const PlaytestSettings settings{mGames->value(),
                                    quint64(mSeed->value()),
                                    {Skill(mPlayers[0]->currentIndex()), Skill(mPlayers[1]->currentIndex())},
                                    0,
                                    Plans(mPlans->currentIndex())};
    const bool isComparable = mRival->currentIndex() == 0 && mStudy &&
                              (isStale() || mStudy->forecast.settings().plans != settings.plans) &&
                              mStudy->forecast.settings().seed == settings.seed &&
                              mStudy->forecast.settings().players == settings.players;
    mLastRun = isComparable ? mStudy : std::nullopt;
    mProgress->setValue(0);
    mRun.forecast(*procedure, settings,
                  {*rival, comparesAll ? std::optional(mDocument.base()) : std::nullopt, depth == Depth::Review});
    refresh();
}

void PlaytestPage::finish(const Study &study)
{
    const std::optional<Study> last = std::exchange(mLastRun, std::nullopt);
    if (study.forecast.games() > 0) {
        Study &kept = mStudy.emplace(study);
        // The map or the sides may have changed since.
        kept.played.clear();
        for (const PlayedGame &game : std::as_const(mPlayed))
            std::ignore = addPlayedGame(kept.played, game, kept.forecast.field().board());
        if (last) {
            kept.other = last->forecast;
            kept.otherName = Tr::tr("The last run");
        }
    }
    refresh();
}

void PlaytestPage::suggest()
{
    if (!mStudy)
        return;
    mProgress->setValue(0);
    mRun.suggest(*mStudy, mTarget->value() / 100.0, mLevers);
    mStart->setFocus();
    refresh();
}

void PlaytestPage::apply(const Tweak &tweak, bool asVariant)
{
    if (isStale())
        return;
    if (!asVariant) {
        mDocument.apply(Tr::tr("Apply Suggestion"), tweak.edit);
        return;
    }
    QString name = tweak.name;
    for (int number = 2; findVariant(mDocument.base().scenario(), name); ++number)
        name = fill("%1 (%2)", tweak.name, number);
    const Result<Edit> edit = variantWith(mDocument.base(), mDocument.shownVariant(), name, tweak);
    if (!edit)
        mBanner->showMessage(edit.error().message, Tone::Error);
    else if (mDocument.applyToBase(Tr::tr("Make a Variant"), *edit))
        mBanner->showMessage(fill(Tr::tr("The scenario now has the variant %1."), inQuotes(name)), Tone::Good);
}

void PlaytestPage::replayGame(const Finding::Game &game)
{
    if (!mStudy)
        return;
    std::shared_ptr<const Battle> battle;
    const auto play = [&, &forecast = mStudy->forecast](const Progress &progress) {
        battle = std::make_shared<const Battle>(
            playGame(forecast.sharedProcedure(), game.settings, game.number,
                     [&](const Battle &now) { return progress(now.position().turn - 1, now.field().turns()); }));
        return battle->isOver() ? Status(Done{}) : cancelled();
    };
    if (runWithProgress(this, Tr::tr("Replay"), play))
        emit mDocument.revealRequested({.battle = battle});
}

void PlaytestPage::addPlayedGames()
{
    const QStringList paths =
        askToOpenSeveral(this, Tr::tr("People's games"), Tr::tr("Hexmuster battles (*.battle)"));
    PlayedGames games = mPlayed;
    QStringList refusals;
    const auto open = [&, board = mDocument.board()](const Progress &progress) -> Status {
        for (qsizetype done = 0; const QString &path : paths) {
            if (!progress(done++, paths.size()))
                return cancelled();
            if (const Result<Battle> battle = openBattle(path, allGames()); !battle)
                refusals.append(battle.error().message);
            else if (const Status added =
                         addPlayedGame(games, {QFileInfo(path).completeBaseName(), *battle}, board);
                     !added)
                refusals.append(inFile(path, added.error()).message);
        }
        return Done{};
    };
    if (paths.isEmpty() || !runWithProgress(this, Tr::tr("People's games"), open))
        return;
    if (!refusals.isEmpty())
        showError(this, Tr::tr("%n battles were left out.", nullptr, int(refusals.size())),
                  {refusals.mid(0, 10).join('\n')});
    showPlayedGames(games);
}

void PlaytestPage::showPlayedGames(const PlayedGames &games)
{
    mPlayed = games;
    if (mStudy && (games.isEmpty() || !isStale()))
        mStudy->played = games;
    else if (!games.isEmpty() && !isBusy())
        run(Depth::Forecast);
    refresh();
}

void PlaytestPage::writeReport()
{
    if (!mStudy)
        return;
    const QString path = askToSave(this, Tr::tr("Playtest Report"), fill(Tr::tr("%1 playtest"), mDocument.name()),
                                   {Tr::tr("PDF document (*.pdf)")});
    const auto write = [path, study = *mStudy,
                        paper = mDocument.scenario().print.paper](const Progress &progress) -> Status {
        const Result<Pages> pages = forecastReport(study, paper);
        const Result<QStringList> files = pages ? writePages(*pages, path, defaultDpi, progress) : pages.error();
        return files ? Status(Done{}) : files.error();
    };
    if (!path.isEmpty() && runWithProgress(this, Tr::tr("Playtest Report"), write))
        emit mDocument.statusMessage(newsOf({{path}}));
}

} // namespace hexmuster
