#pragma once
#include "document/document.h"
#include "paint/charts/marginplot.h"

#include <QWidget>

namespace hexmuster {
/// The final margins of a forecast's games, with the scenario's victory levels as lines that can be dragged.
class MarginChart : public QWidget {
    Q_OBJECT

public:
    MarginChart(Document &document, QWidget *parent);

    /// The levels are those of the document, which may have changed since. They are fixed unless `isEditable`.
    void showForecast(const Forecast &forecast, bool isEditable);
    /// Where the column of that margin begins, for a pointer.
    QPoint pointOf(int margin) const;

protected:
    void paintEvent(QPaintEvent *) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    MarginPlot plot() const;
    /// The level whose line is at that point, or -1.
    int levelAt(double x) const;
    void moveTo(int margin);
    void commit();
    void addLevel(int margin);
    void describe();

    Document &mDocument;
    std::optional<Forecast> mForecast;
    bool mIsEditable = false;
    int mChosen = 0;
    std::optional<int> mMoved; ///< Where the chosen level is being taken.
};
} // namespace hexmuster
