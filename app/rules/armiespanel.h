#pragma once

#include "rules/tablecombat.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QMenu;
class QToolBar;

namespace hexmuster {

class SidePanel;

/// The scenario's sides, one above the other, with its objectives.
class ArmiesPanel : public QWidget {
    Q_OBJECT
public:
    ArmiesPanel(TableGame &game, TableCombat &combat);

    /// After the game has taken another board.
    void rebuild();

private:
    void refresh();
    void listObjectives();

    TableGame &mGame;
    TableCombat &mCombat;
    QLabel *mPrompt;
    QMenu *mObjectives;
    QToolBar *mBar;
    QBoxLayout *mColumn;
    QList<SidePanel *> mSides;
};

} // namespace hexmuster
