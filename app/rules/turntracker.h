#pragma once

#include "rules/tablegame.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace hexmuster {

class Banner;

/// Whose step of which turn it is, what the turn brings, and the log.
class TurnTracker : public QWidget {
    Q_OBJECT
public:
    explicit TurnTracker(TableGame &game);

private:
    /// Counted in steps from the start of the game.
    void moveTo(int position);
    int position() const;
    int stepsPerTurn() const;
    void refresh();

    TableGame &mGame;
    Banner *mNews;
    QStringList mAnnounced; ///< So that news that was closed stays so.
    QLabel *mTurn;
    QComboBox *mStep;
    QAction *mStepSlot;
    QPlainTextEdit *mLog;
};

} // namespace hexmuster
