#pragma once

#include "document/document.h"
#include "playtest/playtestrun.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace hexmuster {

class Banner;
class ForecastView;

/// Has the computer play the scenario many times, and offers what follows from that.
class PlaytestPage : public QWidget {
    Q_OBJECT

public:
    explicit PlaytestPage(Document &document);

    bool isBusy() const { return mRun.isRunning(); }
    const std::optional<Study> &study() const { return mStudy; }

protected:
    void showEvent(QShowEvent *) override { refresh(); }

private:
    QWidget *buildSettings();
    QWidget *buildCommands();
    QWidget *buildLevers();
    void refresh();
    void listRivals();
    bool isStale() const;
    enum class Depth { Forecast, Review };
    void run(Depth depth);
    void finish(const Study &study);
    void suggest();
    void apply(const Tweak &tweak, bool asVariant);
    void replayGame(const Finding::Game &game);
    void writeReport();
    void addPlayedGames();
    void showPlayedGames(const PlayedGames &games);

    Document &mDocument;
    std::optional<Study> mStudy;
    PlayedGames mPlayed;
    std::optional<Study> mLastRun; ///< While a run that is to be compared with it is under way.
    ForecastView *mView;
    Banner *mBanner;
    QSpinBox *mGames;
    QSpinBox *mSeed;
    QSpinBox *mTarget;
    std::array<QComboBox *, 2> mPlayers;
    std::array<QLabel *, 2> mSides;
    QComboBox *mPlans;
    QLabel *mPlansLabel = nullptr;
    QComboBox *mRival;
    Levers mLevers = usualLevers;
    QProgressBar *mProgress;
    QPushButton *mStart;
    QPushButton *mReview;
    QPushButton *mSuggest;
    QPushButton *mReport;
    QPushButton *mToBooklet;
    PlaytestRun mRun;
};

} // namespace hexmuster
