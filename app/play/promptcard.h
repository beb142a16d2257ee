#pragma once

#include "play/decisionpanel.h"

#include <QFrame>

class QPushButton;

namespace hexmuster {

class BoardView;

/// Asks a short question on the map, near the hex that it is about but clear of the troops.
class PromptCard : public QFrame {
public:
    explicit PromptCard(BoardView &view);

    /// Its buttons have no keys, since the panel's have.
    void ask(const QString &question, Hex hex, const QList<DecisionPanel::Button> &answers);

private:
    void follow();

    BoardView &mView;
    QLabel *mQuestion;
    std::array<QPushButton *, 3> mButtons{};
    QList<DecisionPanel::Button> mAnswers;
    Hex mHex;
};

} // namespace hexmuster
