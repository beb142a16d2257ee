#pragma once
#include "ruleset/game.h"

#include <QWidget>

namespace hexmuster {

/// What the window shows while no scenario is open.
class WelcomePage : public QWidget {
    Q_OBJECT
public:
    WelcomePage();

signals:
    void newRequested();
    void openRequested();
    void rulesRequested(const hexmuster::Game *game);
    void fileChosen(const QString &path);
    void sampleChosen(const QString &name);

private:
    QLayout *buildActions();
    QLayout *buildSamples();
};
} // namespace hexmuster
