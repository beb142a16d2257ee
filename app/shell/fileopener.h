#pragma once

#include <QObject>

namespace hexmuster {
class MainWindow;

/// Opens the files that a Mac hands to the running program, where other systems pass an argument.
class FileOpener : public QObject {
public:
    explicit FileOpener(MainWindow &window);

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void openWhenFree(const QString &path);

    MainWindow &mWindow;
};
} // namespace hexmuster
