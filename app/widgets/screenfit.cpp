#include "widgets/screenfit.h"

#include <QApplication>
#include <QScreen>
#include <QWidget>

namespace hexmuster {
QSize roomOnScreen(const QWidget &window)
{
    constexpr QSize frameAndPanel(12, 76);
    return window.screen()->availableSize() - frameAndPanel;
}

ScreenFit::ScreenFit()
{
    QApplication::instance()->installEventFilter(this);
}

bool ScreenFit::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::Show || event->spontaneous())
        return false;
    auto *window = qobject_cast<QWidget *>(watched);
    if (window && (window->windowType() == Qt::Window || window->windowType() == Qt::Dialog) &&
        window->windowState() == Qt::WindowNoState)
        window->resize(window->size().boundedTo(roomOnScreen(*window)));
    return false;
}
} // namespace hexmuster
