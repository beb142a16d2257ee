#include "user.h"

#include "file/scenariofile.h"
#include "play/pace.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QProgressDialog>
#include <QSettings>
#include <QTableView>

namespace hexmuster::test {
User::User(const std::optional<Board> &board)
{
    QSettings().remove("window");
    QSettings().remove("battle");
    QSettings().setValue("battle/pace", int(Pace::Instant));
    QObject::connect(&mDialogWatch, &QTimer::timeout,
                     [this] { QTimer::singleShot(0, &mDialogWatch, [this] { serveDialog(); }); });
    mDialogWatch.start(20);
    mWindow.resize(1280, 720);
    mWindow.show();
    if (board) {
        writeTo(path(), toBytes(*board));
        mWindow.openFile(path());
    }
    if (!QTest::qWaitForWindowActive(&mWindow))
        qFatal("The window did not open");
    QCoreApplication::processEvents();
}

User::~User()
{
    if (!mReplies.isEmpty())
        QTest::qFail("A dialog that the test expected never opened", __FILE__, __LINE__);
}

void User::serveDialog()
{
    QWidget *dialog = QApplication::activeModalWidget();
    if (!dialog || qobject_cast<QProgressDialog *>(dialog) || dialog->property("served").toBool())
        return;
    dialog->setProperty("served", true);
    if (mReplies.isEmpty())
        qFatal("An unexpected dialog opened: %s", qPrintable(labels()));
    mReplies.takeFirst()();
}

QWidget *User::front()
{
    QCoreApplication::processEvents();
    QWidget *modal = QApplication::activeModalWidget();
    QWidget *window = &mWindow;
    for (QWidget *other : QApplication::topLevelWidgets()) {
        if (other->isVisible() && other->inherits("hexmuster::PlayWindow"))
            window = other;
    }
    if (QWidget *popup = QApplication::activePopupWidget(); popup && !modal)
        return popup;
    window = modal ? modal : window;
    if (!window->isActiveWindow()) {
        window->activateWindow();
        QCoreApplication::processEvents();
    }
    return window;
}

bool User::isCalled(const QWidget *widget, const QString &name)
{
    const auto *button = qobject_cast<const QAbstractButton *>(widget);
    // Newer versions of Qt drop the ellipsis from a tool button's caption.
    const auto bare = [](QString caption) { return caption.remove(u'…'); };
    return bare(widget->accessibleName()) == bare(name) ||
           (button && bare(button->text().remove('&')) == bare(name));
}

QString User::labels()
{
    QStringList texts;
    for (const QLabel *label : front()->findChildren<QLabel *>()) {
        if (label->isVisible())
            texts.append(label->text());
    }
    return texts.join('\n');
}

void User::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QWidget *window = front();
    QTest::keyClick(window->focusWidget() ? window->focusWidget() : window, key, modifiers);
    QCoreApplication::processEvents();
}

void User::type(const QString &text)
{
    for (const QChar letter : text)
        QTest::keyClick(front()->focusWidget(), letter.toLatin1());
}

void User::fillIn(const QString &name, const QString &text)
{
    QWidget *input = nullptr;
    for (QWidget *candidate : front()->findChildren<QWidget *>()) {
        if (candidate->isVisible() && candidate->accessibleName() == name &&
            candidate->testAttribute(Qt::WA_InputMethodEnabled))
            input = candidate;
    }
    QVERIFY2(input, qPrintable(name));
    input->setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Backspace);
    type(text);
    press(Qt::Key_Tab);
}

void User::choose(const QString &listName, const QString &text)
{
    auto *list = find<QComboBox>(listName);
    const int wanted = list->findText(text, Qt::MatchStartsWith);
    QVERIFY2(wanted >= 0, qPrintable(text));
    list->showPopup();
    QAbstractItemView *items = list->view();
    QTest::keyClick(items, Qt::Key_Home);
    for (int step = 0; step < list->count() && items->currentIndex().row() != wanted; ++step)
        QTest::keyClick(items, Qt::Key_Down);
    QTest::keyClick(items, Qt::Key_Return);
    QCoreApplication::processEvents();
}

void User::click(const QString &buttonName)
{
    auto *button = find<QAbstractButton>(buttonName);
    // Near the left end, where a check box has its box.
    QTest::mouseClick(button, Qt::LeftButton, {}, {qMin(10, button->width() / 2), button->height() / 2});
    QCoreApplication::processEvents();
}

void User::clickItem(const QString &viewName, const QString &text)
{
    auto *view = find<QAbstractItemView>(viewName);
    const QAbstractItemModel *model = view->model();
    const QModelIndexList found =
        model->match(model->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchContains) +
        model->match(model->index(0, 0), Qt::AccessibleTextRole, text, 1, Qt::MatchContains);
    QVERIFY2(!found.isEmpty(), qPrintable(text));
    view->scrollTo(found.first());
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(found.first()).center());
    QCoreApplication::processEvents();
}

void User::clickCell(int row, const QString &columnTitle, Qt::KeyboardModifiers modifiers)
{
    auto *table = find<QTableView>();
    int column = table->model()->columnCount() - 1;
    while (column >= 0 &&
           table->model()->headerData(column, Qt::Horizontal).toString().simplified() != columnTitle)
        --column;
    QVERIFY2(column >= 0, qPrintable(columnTitle));
    table->scrollTo(table->model()->index(row, column));
    QTest::mouseClick(table->viewport(), Qt::LeftButton, modifiers,
                      table->visualRect(table->model()->index(row, column)).center());
}

void User::clickHex(Hex hex, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(&map(), Qt::LeftButton, modifiers, map().positionOf(hex));
}

void User::drag(QWidget *widget, const QList<QPoint> &way, Qt::KeyboardModifiers modifiers)
{
    QTest::mousePress(widget, Qt::LeftButton, modifiers, way.first());
    for (const QPoint point : way.mid(1))
        QTest::mouseMove(widget, point);
    QTest::mouseRelease(widget, Qt::LeftButton, modifiers, way.last());
}

void User::startBattle(const QString &opponent, const QString &side)
{
    inDialog([this, opponent, side] {
        choose("Opponent", opponent);
        if (!side.isEmpty())
            choose("Your side", side);
        click("Start");
    });
    click("Start Battle");
}

void User::pickFile(const QString &path)
{
    inDialog([this, path] {
        auto *name = front()->findChild<QLineEdit *>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void User::answer(const QString &button)
{
    inDialog([this, button] {
        mLastMessage = labels();
        click(button);
    });
}
} // namespace hexmuster::test
