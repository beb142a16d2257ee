#pragma once

#include "counters/designsession.h"

#include <QListWidget>

namespace hexmuster {

class LiveForm;

/// Every marker as a picture, with the count of the chosen one and the switches for those that are made.
class MarkerShelf : public QWidget {
public:
    explicit MarkerShelf(DesignSession &session);

protected:
    void showEvent(QShowEvent *) override { refresh(); }

private:
    void buildForm();
    void askForMarker();
    void refresh();
    /// Null if none is chosen.
    MarkerDesign chosen() const { return mMarkers.value(mList->currentRow()); }

    DesignSession &mSession;
    QListWidget *mList;
    LiveForm *mForm;
    QList<MarkerDesign> mMarkers;
};

} // namespace hexmuster
