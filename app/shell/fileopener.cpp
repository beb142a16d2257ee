#include "shell/fileopener.h"

#include "shell/mainwindow.h"

#include <QApplication>
#include <QFileOpenEvent>
#include <QTimer>

namespace hexmuster {
FileOpener::FileOpener(MainWindow &window) : QObject(&window), mWindow(window)
{
    QApplication::instance()->installEventFilter(this);
}

bool FileOpener::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::FileOpen)
        return false;
    openWhenFree(static_cast<QFileOpenEvent *>(event)->file());
    return true;
}

void FileOpener::openWhenFree(const QString &path)
{
    using namespace std::chrono_literals;
    // An open dialog works on the scenario that the file would replace.
    if (QApplication::activeModalWidget())
        QTimer::singleShot(200ms, this, [this, path] { openWhenFree(path); });
    else
        mWindow.openFile(path);
}
} // namespace hexmuster
