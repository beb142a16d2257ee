#pragma once

#include "rules/tablegame.h"

#include <QWidget>

class QLabel;
class QListView;
class QSpinBox;

namespace hexmuster {

/// One side at the table: its standing, and its counters to pick from.
class SidePanel : public QWidget {
    Q_OBJECT
public:
    /// `isPicked` says which counters to frame.
    SidePanel(TableGame &game, QString side, std::function<bool(RowId)> isPicked);

    void refresh();

signals:
    void picked(hexmuster::RowId unit);

private:
    class Counters;

    QWidget *buildTallies();
    const Unit *currentUnit() const;
    void setStatus(const QString &description, const Unit &unit, const QString &status);
    void offerStatuses(QPoint place);

    TableGame &mGame;
    QString mSide;
    QLabel *mLosses;
    QMap<QString, QSpinBox *> mTallies;
    QListView *mList;
    Counters *mCounters;
};

} // namespace hexmuster
