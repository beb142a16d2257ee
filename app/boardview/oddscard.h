#pragma once

#include "ruleset/aid.h"

#include <QFrame>

class QLabel;

namespace hexmuster {

class BoardView;
class OddsBar;

/// Stands on a map beside an enemy, with how an attack on it would go.
class OddsCard : public QFrame {
public:
    explicit OddsCard(BoardView &view);

    void present(const AidAnswer &answer, Hex from, Hex to);

private:
    BoardView &mBoardView;
    QLabel *mHeadline;
    QLabel *mSum;
    OddsBar *mOdds;
};

} // namespace hexmuster
