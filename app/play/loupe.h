#pragma once
#include "paint/counters/counterpainter.h"

#include <QFrame>

namespace hexmuster {
class BoardView;

/// Shows the counters of a hex large and upright, in a corner of the map.
class Loupe : public QFrame {
public:
    explicit Loupe(BoardView &view);

    /// It hides if the hex has neither counters nor a note.
    void present(Hex hex, const QString &note);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Shown {
        QImage picture;
        QString caption;
    };
    QRect noteBox() const;

    BoardView &mView;
    QList<Shown> mCounters;
    QString mNote;
};

/// How many of the view's counters a box there would cover, in the view's pixels.
int countersUnder(const BoardView &view, const QRect &box);
} // namespace hexmuster
