#pragma once
#include "game/board.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace hexmuster {
/// Whose step of which turn it is, and a log of results. Both are kept for each game across restarts.
class TurnTracker : public QWidget {
    Q_OBJECT
public:
    TurnTracker();

    void setBoard(const Board &board);
    void log(const QString &summary);

private:
    /// Counted in steps from the start of the game.
    void moveTo(int position);
    void setLog(const QString &text);
    void startOver();
    int stepsPerTurn() const;

    QString mKey;
    int mPosition = 0;
    QLabel *mTurn;
    QComboBox *mStep;
    QAction *mStepSlot;
    QPlainTextEdit *mLog;
};
} // namespace hexmuster
