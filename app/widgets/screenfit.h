#pragma once

#include <QObject>
#include <QSize>

class QWidget;

namespace hexmuster {
/// What the screen leaves for a window's contents. Wayland does not tell of panels, so one is allowed for.
QSize roomOnScreen(const QWidget &window);

/// While it lives, no window or dialog opens larger than its screen.
class ScreenFit : public QObject {
public:
    ScreenFit();

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
};
} // namespace hexmuster
