#pragma once
#include "map/mapview.h"
#include "shell/mainwindow.h"
#include "support/scenarios.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QDialog>
#include <QTemporaryDir>
#include <QTimer>

namespace hexmuster::test {
/// Works the real window with mouse and key events, as a person would.
class User {
public:
    /// At the welcome page, or with that scenario open from a file.
    explicit User(const std::optional<Board> &board = {});
    ~User();
    Q_DISABLE_COPY_MOVE(User)

    MainWindow &window() { return mWindow; }
    Document &document() { return *mWindow.document(); }
    const Board &board() { return document().board(); }
    const Unit &unit(const QString &id) { return unitWithId(board(), id); }
    QString path(const QString &name = "battle.muster") const { return mFolder.filePath(name); }

    /// The visible widget with that accessible name or caption, in the dialog or window that is in front.
    template <class Widget>
    Widget *find(const QString &name = {})
    {
        for (Widget *widget : front()->findChildren<Widget *>()) {
            if (widget->isVisible() && (name.isEmpty() || isCalled(widget, name)))
                return widget;
        }
        qFatal("Nothing called \"%s\" is on screen", qPrintable(name));
    }
    /// The texts of all visible labels.
    QString labels();

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString &text);
    /// Replaces the text of an input, and presses Enter.
    void fillIn(const QString &name, const QString &text);
    void choose(const QString &listName, const QString &text);
    void click(const QString &buttonName);
    void clickItem(const QString &viewName, const QString &text);
    void clickCell(int row, const QString &columnTitle, Qt::KeyboardModifiers modifiers = {});
    /// In Play, through its dialog.
    void startBattle(const QString &opponent = "A friend at this screen", const QString &side = {});
    void undo() { press(Qt::Key_Z, Qt::ControlModifier); }

    MapView &map() { return *find<MapView>(); }
    void clickHex(Hex hex, Qt::KeyboardModifiers modifiers = {});
    static void drag(QWidget *widget, const QList<QPoint> &way, Qt::KeyboardModifiers modifiers = {});
    void drag(Hex from, Hex to) { drag(&map(), {map().positionOf(from), map().positionOf(to)}); }

    /// Queues what to do in the next dialog that opens.
    void inDialog(const std::function<void()> &act) { mReplies.append(act); }
    void pickFile(const QString &path);
    /// Queues a click on a button of the next dialog, whose text lastMessage() then has.
    void answer(const QString &button);
    QString lastMessage() const { return mLastMessage; }

private:
    QWidget *front();
    static bool isCalled(const QWidget *widget, const QString &name);
    void serveDialog();

    QTemporaryDir mFolder;
    MainWindow mWindow;
    QTimer mDialogWatch;
    QList<std::function<void()>> mReplies;
    QString mLastMessage;
};
} // namespace hexmuster::test
