#pragma once

#include "shell/mainwindow.h"

#include <QDir>
#include <QPointer>
#include <QRandomGenerator>
#include <QTimer>

namespace hexmuster::test {
/// Works the real window at random with keys, clicks and drags. It finds its workspaces, controls and shortcuts by
/// looking, so a new one needs no word here. Every item model that it meets is held to its contract.
class Monkey {
public:
    /// In a file dialog it names only files of `folder`, which it fills with things to open.
    Monkey(MainWindow &window, const QString &folder, quint32 seed);

    void wander(int steps);
    /// Presses each standard shortcut in each control of each workspace, with nothing on the clipboard.
    void pressEveryShortcut();
    /// What was wrong with the dialogs that it met.
    QStringList faults() const { return mFaults; }

private:
    /// Runs `act` until it returns false, and goes on doing so inside any dialog that it opens.
    void drive(const std::function<bool()> &act);
    QWidget *front();
    void inspect(QWidget *window);
    /// Returns false if it is one in which the monkey may do as it likes.
    bool answerSystemDialog(QWidget *window);
    void step();
    void useMouse(QWidget *window);
    void press(QWidget *window, const QKeySequence &keys);
    QKeySequence anyShortcut(QWidget *window);
    void fillClipboard();
    int below(qsizetype limit) { return mRandom.bounded(int(limit)); }
    template <class Item>
    Item anyOf(const QList<Item> &items)
    {
        return items.at(below(items.size()));
    }

    MainWindow &mWindow;
    QDir mFolder;
    QRandomGenerator mRandom;
    QStringList mFaults;
    QSet<int> mBusyLevels; ///< The event loops in which a step is under way.
    QPointer<QWindow> mHeldIn;
    Qt::MouseButton mHeld = Qt::NoButton;
    QPoint mPointer;
    QString mToType;
};
} // namespace hexmuster::test
