#include "monkey/monkey.h"

#include "file/scenariofile.h"
#include "shell/editor.h"
#include "support/scenarios.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QAbstractProxyModel>
#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QShortcut>
#include <QTest>
#include <QThread>
#include <QWindow>

namespace hexmuster::test {
namespace {
QList<QWidget *> controlsIn(QWidget *window)
{
    QList<QWidget *> controls = window->findChildren<QWidget *>() << window;
    controls.removeIf([&](const QWidget *widget) {
        return widget->window() != window || !widget->isEnabled() || widget->visibleRegion().isEmpty() ||
               (widget->focusPolicy() == Qt::NoFocus && !widget->inherits("QAbstractButton") &&
                !widget->findChildren<QWidget *>().isEmpty());
    });
    return controls.isEmpty() ? QList{window} : controls;
}

QList<QKeySequence> standardShortcuts()
{
    QList<QKeySequence> all;
    for (int key = QKeySequence::HelpContents; key <= QKeySequence::Cancel; ++key) {
        if (const QKeySequence keys{QKeySequence::StandardKey(key)}; !keys.isEmpty() && !all.contains(keys))
            all.append(keys);
    }
    return all;
}

QList<QAction *> workspacesOf(const MainWindow &window)
{
    const Editor *editor = window.findChild<Editor *>();
    return editor ? editor->workspaceActions() : QList<QAction *>();
}
} // namespace

Monkey::Monkey(MainWindow &window, const QString &folder, quint32 seed)
    : mWindow(window), mFolder(folder), mRandom(seed)
{
    writeTo(mFolder.filePath("units.csv"),
            "side,type,name,hex,morale\nRed,HI,Guard,0202,high\nBlue,infantry,\"Black\" Watch,0303,3\n");
    writeTo(mFolder.filePath("art.svg"),
            R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="7"/></svg>)");
    writeTo(mFolder.filePath("other.muster"), toBytes(emptyBoard("custom", {3, 3})));
    QGuiApplication::clipboard()->clear();
}

void Monkey::drive(const std::function<bool()> &act)
{
    QEventLoop loop;
    QTimer ticker;
    bool goesOn = true;
    // A timer does not fire while its own slot runs, so each tick only posts a step.
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        QTimer::singleShot(0, &loop, [&] {
            const int level = QThread::currentThread()->loopLevel();
            // A dialog that has just closed is let return first, as it would before a person's next move.
            const bool isReturning =
                !mBusyLevels.isEmpty() && !QApplication::activeModalWidget() && !QApplication::activePopupWidget();
            if (mBusyLevels.contains(level) || isReturning)
                return;
            mBusyLevels.insert(level);
            if (goesOn)
                goesOn &= act();
            else if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
                dialog->done(dialog->inherits("QMessageBox") ? int(QMessageBox::Cancel) : int(QDialog::Rejected));
            else if (QWidget *popup = QApplication::activePopupWidget())
                popup->close();
            else if (mBusyLevels.size() == 1)
                loop.quit();
            mBusyLevels.remove(level);
        });
    });
    ticker.start(0);
    loop.exec();
}

QWidget *Monkey::front()
{
    mWindow.show();
    QWidget *window = QApplication::activePopupWidget();
    if (!window) {
        window =
            QApplication::activeModalWidget() ? QApplication::activeModalWidget() : QApplication::activeWindow();
        window = window && window->isVisible() ? window : &mWindow;
        if (!window->isActiveWindow()) {
            window->activateWindow();
            QCoreApplication::processEvents();
        }
    }
    inspect(window);
    return window;
}

void Monkey::inspect(QWidget *window)
{
    if (window->inherits("QFileDialog") || window->inherits("QPrintDialog"))
        return;
    for (const QAbstractItemView *view : window->findChildren<QAbstractItemView *>()) {
        const auto *proxy = qobject_cast<QAbstractProxyModel *>(view->model());
        QAbstractItemModel *model = proxy ? proxy->sourceModel() : view->model();
        // Qt's own models are not ours to test.
        if (!model || !QByteArray(typeid(*model).name()).contains("hexmuster") ||
            model->findChild<QAbstractItemModelTester *>())
            continue;
        new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::Fatal, model);
        for (const int role : {Qt::DisplayRole, Qt::DecorationRole, Qt::ToolTipRole, Qt::CheckStateRole}) {
            if (model->data({}, role).isValid())
                mFaults.append(view->accessibleName() + " has data for no index");
        }
    }

    const auto *buttons = window->findChild<QDialogButtonBox *>({}, Qt::FindDirectChildrenOnly);
    if (!buttons || !window->isModal() || !window->objectName().isEmpty() || window->inherits("QMessageBox") ||
        window->inherits("QColorDialog"))
        return;
    window->setObjectName("inspected");
    if (qobject_cast<QPushButton *>(window->focusWidget()))
        mFaults.append(window->windowTitle() + " opens with the focus on a button");
    if (const QPushButton *cancel = buttons->button(QDialogButtonBox::Cancel); cancel && cancel->isDefault())
        mFaults.append(window->windowTitle() + " cancels on Enter");
}

bool Monkey::answerSystemDialog(QWidget *window)
{
    // Left to itself it could delete any file, or print.
    auto *files = qobject_cast<QFileDialog *>(window);
    if (files && !files->property("answered").toBool() && below(4) > 0) {
        files->setProperty("answered", true);
        files->setOption(QFileDialog::DontConfirmOverwrite);
        const QString name = files->acceptMode() == QFileDialog::AcceptSave ? "written"
                             : files->fileMode() == QFileDialog::Directory  ? "."
                                                                           : anyOf(mFolder.entryList(QDir::Files));
        auto *field = files->findChild<QLineEdit *>("fileNameEdit");
        field->setText(mFolder.filePath(name));
        QTest::keyClick(field, Qt::Key_Return);
    } else if (files || window->inherits("QPrintDialog")) {
        static_cast<QDialog *>(window)->reject();
    } else {
        return false;
    }
    return true;
}

void Monkey::press(QWidget *window, const QKeySequence &keys)
{
    // The two halves apart, since the first may be the end of the window.
    const QPointer<QWindow> handle = window->windowHandle();
    QTest::simulateEvent(handle, true, keys[0].key(), keys[0].keyboardModifiers(),
                         keys[0].key() < 128 && !(keys[0].keyboardModifiers() & ~Qt::ShiftModifier)
                             ? QString(QChar(keys[0].key())).toLower()
                             : QString(),
                         false);
    if (handle)
        QTest::simulateEvent(handle, false, keys[0].key(), keys[0].keyboardModifiers(), {}, false);
}

QKeySequence Monkey::anyShortcut(QWidget *window)
{
    QList<QKeySequence> all;
    for (const QWidget *widget : window->findChildren<QWidget *>() + QList{window}) {
        for (const QAction *action : widget->isVisible() ? widget->actions() : QList<QAction *>()) {
            // The window's own commands would soon end the scenario.
            if (action->isEnabled() && (widget != &mWindow || below(6) == 0))
                all += action->shortcuts();
        }
    }
    for (const QShortcut *shortcut : window->findChildren<QShortcut *>())
        all.append(shortcut->key());
    return anyOf(all.isEmpty() || below(4) == 0 ? standardShortcuts() : all);
}

void Monkey::useMouse(QWidget *window)
{
    const Qt::KeyboardModifiers modifiers =
        anyOf<Qt::KeyboardModifiers>({{}, {}, {}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier});
    if (mHeld != Qt::NoButton) {
        const Qt::MouseButton held = below(3) == 0 ? std::exchange(mHeld, Qt::NoButton) : Qt::NoButton;
        mPointer += QPoint(below(161) - 80, below(161) - 80);
        if (mHeldIn)
            QTest::mouseEvent(held == Qt::NoButton ? QTest::MouseMove : QTest::MouseRelease, mHeldIn, held,
                              held == Qt::NoButton ? Qt::NoModifier : modifiers, mPointer);
        return;
    }
    // Half the time the largest, such as the map or a table.
    const QList<QWidget *> controls = controlsIn(window);
    const QWidget *target =
        below(2) == 0 ? anyOf(controls) : std::ranges::max(controls, {}, [](const QWidget *widget) {
            return widget->focusPolicy() == Qt::NoFocus || widget->focusPolicy() == Qt::ClickFocus
                       ? 0
                       : widget->width() * widget->height();
        });
    const QRect area = target->visibleRegion().boundingRect() | QRect(0, 0, 1, 1);
    mPointer = target->mapTo(window, area.topLeft() + QPoint(below(area.width()), below(area.height())));
    mHeldIn = window->windowHandle();
    const Qt::MouseButton button =
        anyOf<Qt::MouseButton>({Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::LeftButton,
                                Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
    const int gesture = below(10);
    QTest::mouseMove(mHeldIn, mPointer);
    for (int click = 0; click < (gesture == 0 ? 2 : 1) && mHeldIn; ++click) {
        QTest::mousePress(mHeldIn, button, modifiers, mPointer, 1);
        if (gesture > 6)
            mHeld = button;
        else if (mHeldIn)
            QTest::mouseRelease(mHeldIn, button, modifiers, mPointer, 1);
    }
}

void Monkey::fillClipboard()
{
    const QString text = anyOf<QString>(
        {"", "3", "a\tb\nc\td\n", "side\ttype\nRed\tHI\n", "\"open", "<b>%1</b>{name}", "\n\n", "0101"});
    text.isEmpty() ? QGuiApplication::clipboard()->clear() : QGuiApplication::clipboard()->setText(text);
}

void Monkey::step()
{
    QWidget *window = front();
    if (answerSystemDialog(window))
        return;
    static const QList<Qt::Key> plainKeys{Qt::Key_Return, Qt::Key_Return,    Qt::Key_Escape, Qt::Key_Tab,
                                          Qt::Key_Tab,    Qt::Key_Space,     Qt::Key_Left,   Qt::Key_Right,
                                          Qt::Key_Up,     Qt::Key_Down,      Qt::Key_Down,   Qt::Key_F2,
                                          Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Menu,   Qt::Key_End};
    const int choice = below(100);
    const QList<QAction *> workspaces = workspacesOf(mWindow);
    if (!mToType.isEmpty()) {
        const QChar letter = mToType.front();
        mToType.remove(0, 1);
        press(window, letter == u'\n' ? Qt::Key_Return : Qt::Key(letter.toUpper().unicode()));
    } else if (choice < 45 || (mHeld != Qt::NoButton && choice < 85)) {
        useMouse(window);
    } else if (choice < 63) {
        press(window, anyOf(plainKeys) | (below(5) == 0 ? Qt::ShiftModifier : Qt::NoModifier));
    } else if (choice < 88) {
        press(window, anyShortcut(window));
    } else if (choice < 94) {
        mToType =
            anyOf<QString>({"1\n", "3\n", "-2\n", "0\n", "0203\n", "morale\n", "a, b\n", "<b>\n", "hi", "{x}"});
    } else if (choice < 96) {
        fillClipboard();
    } else if (window != &mWindow) {
        window->close();
    } else if (!workspaces.isEmpty()) {
        press(window, anyOf(workspaces)->shortcut());
    }
}

void Monkey::wander(int steps)
{
    drive([&] {
        --steps;
        step();
        return steps > 0;
    });
    if (mHeld != Qt::NoButton && mHeldIn)
        drive([&] {
            QTest::mouseRelease(mHeldIn, std::exchange(mHeld, Qt::NoButton), {}, mPointer);
            return false;
        });
}

void Monkey::pressEveryShortcut()
{
    // Those of the window itself do the same everywhere.
    QList<QKeySequence> shortcuts = standardShortcuts();
    for (const QAction *action : mWindow.actions())
        shortcuts.removeAll(action->shortcut());
    for (QAction *workspace : workspacesOf(mWindow)) {
        workspace->trigger();
        QList<std::pair<QPointer<QWidget>, QKeySequence>> presses;
        QSet<const QWidget *> barsTried;
        for (QWidget *control : controlsIn(front())) {
            // The buttons of one bar all take a key alike.
            const bool isButton = control->inherits("QAbstractButton");
            if (control->focusPolicy() == Qt::NoFocus || (isButton && barsTried.contains(control->parentWidget())))
                continue;
            if (isButton)
                barsTried.insert(control->parentWidget());
            for (const QKeySequence &keys : std::as_const(shortcuts))
                presses.append({control, keys});
        }
        drive([&] {
            if (QWidget *window = front(); window != &mWindow)
                window->close();
            else if (presses.isEmpty())
                return false;
            else if (const auto [control, keys] = presses.takeFirst(); control && control->isVisible()) {
                QGuiApplication::clipboard()->clear();
                control->setFocus();
                press(&mWindow, keys);
            }
            return true;
        });
    }
}
} // namespace hexmuster::test
