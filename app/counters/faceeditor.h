#pragma once
#include "counters/designsession.h"
#include "paint/counters/counterpainter.h"

#include <QWidget>

namespace hexmuster {
/// One face of the counter, large, on which elements are picked, dragged and resized.
class FaceEditor : public QWidget {
    Q_OBJECT
public:
    FaceEditor(DesignSession &session, Face face);

    bool snaps = true;
    /// From the units of a template to the widget's pixels.
    QTransform toScreen() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;

private:
    struct Drag {
        QPointF from;
        Qt::Edges edges; ///< Those that a handle moves; none when the whole element moves.
        std::optional<CounterTemplate> preview;
        QList<QLineF> guides;
    };

    QList<int> chosen() const { return mSession.face() == mFace ? mSession.chosen() : QList<int>(); }
    QList<std::pair<Qt::Edges, QPointF>> handles(const CounterTemplate &design) const;
    Qt::Edges handleAt(QPointF position) const;
    /// Adjusts a move along one axis so that one of `moving` lands on a line worth meeting.
    double snapped(double move, const QList<double> &moving, Qt::Orientation axis);

    DesignSession &mSession;
    Face mFace;
    CounterPainter mPainter;
    std::optional<Drag> mDrag;
};
} // namespace hexmuster
