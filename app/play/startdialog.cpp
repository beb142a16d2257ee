#include "play/startdialog.h"

#include "battle/post/byfile.h"
#include "battle/post/estimate.h"
#include "battle/routine.h"
#include "document/document.h"
#include "play/instructiondialogs.h"
#include "query/variants.h"
#include "widgets/backgroundjob.h"
#include "widgets/controls.h"
#include "widgets/exporting.h"
#include "widgets/formdialog.h"
#include "widgets/liveform.h"

#include <QRandomGenerator>
#include <QSettings>

namespace hexmuster {
namespace {
enum class Opponent { Quick, Strong, FriendHere, FriendByFile };

struct Start {
    QString variant;
    QString side;
    Opponent opponent = Opponent::Quick;
    Trust trust = Trust::Sealed;

    bool isByFile() const { return opponent == Opponent::FriendByFile; }
};

QString explanationOf(Trust trust)
{
    return trust == Trust::Sealed
               ? Tr::tr(
                     "Neither of you can foresee a roll, or change it by trying again. Each roll that one of you "
                     "has to see takes a file there and back.")
               : Tr::tr("The dice fall at once, so a player could try a move out before he sends it.");
}

Result<SharedProcedure> prepared(const Board &base, const Start &start, const Progress &progress)
{
    const Result<Board> board = boardOf(base, start.variant);
    if (!board)
        return board.error();
    return start.isByFile() ? prepareBattleByFile(*board, progress)
                            : prepareBattle(*board, Occasion::NewBattle, progress);
}

Battle battleOf(const SharedProcedure &procedure, const Start &start)
{
    const SideId named = procedure->field().sideNamed(start.side);
    const SideId side = named ? named : procedure->field().firstSide();
    if (start.isByFile())
        return hostBattle(procedure, start.trust, side, rememberedAnswers());

    // So that a test can know the dice.
    Battle battle(procedure, qEnvironmentVariableIsSet("HEXMUSTER_SEED")
                                 ? quint64(qEnvironmentVariableIntValue("HEXMUSTER_SEED"))
                                 : QRandomGenerator::global()->generate());
    if (start.opponent != Opponent::FriendHere) {
        Seats seats;
        seats[enemyOf(side)] = start.opponent == Opponent::Strong ? Skill::Strong : Skill::Quick;
        battle.setSeats(seats);
        instruct(battle, side, {rememberedAnswers()});
    }
    return battle;
}

/// Counts the files of a turn while the dialog is open.
class FilesForecast {
public:
    FilesForecast(const Board &base, const Start &start, QLabel &label)
        : mStart(start), mLabel(label),
          mJob(
              [this, &base] {
                  return [base, start = mStart, wanted = mWanted, request = mWanted->load()] {
                      const Progress goesOn = [&](qint64, qint64) { return *wanted == request; };
                      const Result<SharedProcedure> procedure = prepared(base, start, goesOn);
                      const std::optional<FilesPerTurn> files =
                          procedure ? countFiles(*procedure, start.trust, usualChoicesCounted, goesOn)
                                    : std::nullopt;
                      return files ? sentenceOf(*files) : QString();
                  };
              },
              [this](const QString &sentence) { show(sentence); })
    {
    }
    ~FilesForecast() { ++*mWanted; }
    Q_DISABLE_COPY_MOVE(FilesForecast)

    void refresh()
    {
        const std::pair subject(mStart.variant, mStart.trust);
        if (!mStart.isByFile() || std::exchange(mSubject, subject) == subject)
            return;
        ++*mWanted;
        show(Tr::tr("Counting the files of a turn…"));
        mJob.request();
    }

private:
    void show(const QString &sentence) { mLabel.setText(explanationOf(mStart.trust) + "\n\n" + sentence); }

    const Start &mStart;
    QLabel &mLabel;
    std::optional<std::pair<QString, Trust>> mSubject;
    std::shared_ptr<std::atomic<int>> mWanted =
        std::make_shared<std::atomic<int>>(); ///< Which request is still wanted.
    BackgroundJob<QString> mJob;
};
} // namespace

std::optional<Battle> askToStartBattle(QWidget *parent, const Document &document)
{
    const Board &base = document.base();
    QSettings settings;
    Start start{document.shownVariant(), settings.value("battle/side").toString(),
                Opponent(qBound(0, settings.value("battle/opponent").toInt(), int(Opponent::FriendByFile))),
                settings.value("battle/trusting").toBool() ? Trust::Trusting : Trust::Sealed};
    const auto sides = [&] {
        const Result<Board> board = boardOf(base, start.variant);
        LiveForm::Choices choices;
        for (const QString &side : sidesWithUnits(board ? *board : base))
            choices.append({side, side});
        if (!choices.contains({start.side, start.side}))
            start.side = choices.value(0).first;
        return choices;
    };
    sides();

    FormDialog dialog(parent, Tr::tr("New Battle"), Tr::tr("Start"));
    LiveForm &form = dialog.form();
    form.bindEnum(Tr::tr("Opponent"),
                  {Tr::tr("The computer, quick"), Tr::tr("The computer, strong"),
                   Tr::tr("A friend at this screen"), Tr::tr("A friend, by file")},
                  start.opponent);
    QWidget *side = form.addChoice(
        Tr::tr("Your side"), sides, [&] { return start.side; }, [&](const QString &name) { start.side = name; });
    form.showWhen(side, [&] { return start.opponent != Opponent::FriendHere; });
    LiveForm::Choices variants{{QString(), Tr::tr("Base scenario")}};
    for (const Variant &variant : base.scenario().variants)
        variants.append({variant.name, variant.name});
    if (variants.size() > 1)
        form.bindChoice(Tr::tr("Variant"), variants, start.variant);
    QLabel *about = hintLabel();
    about->setAlignment(Qt::AlignTop);
    about->setMinimumHeight(6 * about->fontMetrics().lineSpacing());
    QWidget *dice = form.bindEnum(Tr::tr("Dice"), {Tr::tr("Trusting"), Tr::tr("Sealed")}, start.trust);
    form.addWide(about);
    for (QWidget *row : QWidgetList{dice, about})
        form.showWhen(row, [&] { return start.isByFile(); });
    FilesForecast forecast(base, start, *about);
    form.onRefresh([&] { forecast.refresh(); });
    // It grows and shrinks with the rows for a battle by file.
    form.setMinimumWidth(dialog.minimumWidth());
    dialog.layout()->setSizeConstraint(QLayout::SetFixedSize);

    Result<SharedProcedure> procedure = cancelled();
    const auto prepare = [&]() -> Result<Edit> {
        procedure =
            awaitResult<SharedProcedure>(&dialog, Tr::tr("Preparing the battle…"), [&](const Progress &progress) {
                return prepared(base, start, progress);
            });
        return procedure ? Result<Edit>(Edit()) : procedure.error();
    };
    if (!dialog.ask(prepare))
        return std::nullopt;
    settings.setValue("battle/side", start.side);
    settings.setValue("battle/opponent", int(start.opponent));
    settings.setValue("battle/trusting", start.trust == Trust::Trusting);
    return battleOf(*procedure, start);
}
} // namespace hexmuster
