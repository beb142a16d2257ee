#pragma once

#include "play/pick.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace hexmuster {

/// Says whose decision it is and at what step, and has a button for what is not done on the map.
class DecisionPanel : public QWidget {
    Q_OBJECT

public:
    struct Button {
        QString label;
        QKeySequence key;
        std::function<void()> run;
        std::optional<bool> isOn; ///< For one that switches something.
        bool isHalf = false;      ///< Two such share a row.
    };

    DecisionPanel();

    /// The heading and the steps follow the battle; the rest is given.
    void showBattle(const Battle &battle, const QString &question, const QString &hint,
                    const QList<Button> &buttons);
    void showText(const QString &heading, const QString &question, const QString &hint,
                  const QList<Button> &buttons);

signals:
    /// A button is gone, and with it perhaps the focus.
    void answered();

private:
    void showButtons(const QList<Button> &buttons);

    QLabel *mHeading;
    QLabel *mSide;
    QLabel *mSteps;
    QLabel *mQuestion;
    QLabel *mHint;
    QVBoxLayout *mLayout;
    QWidget *mButtons = nullptr;
};

/// With the key that players will come to know for that answer, and for an attack its outlook.
DecisionPanel::Button buttonFor(const Pick &pick, const Pick::Offer &offer, const std::function<void()> &run);

} // namespace hexmuster
