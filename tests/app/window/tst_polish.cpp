#include "file/scenariofile.h"
#include "games/games.h"
#include "support/runner.h"
#include "user.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QDropEvent>
#include <QFileOpenEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>
#include <QTextBrowser>
#include <QToolButton>

namespace hexmuster::test {
class TestPolish : public QObject {
    Q_OBJECT

    /// Qt's own parts of a control, such as a list's text field, need no name of their own.
    static bool isControl(const QWidget *widget)
    {
        const QWidget *parent = widget->parentWidget();
        if (!widget->isVisible() || widget->objectName().startsWith("qt_") || parent->inherits("QComboBox") ||
            parent->inherits("QLineEdit") || parent->inherits("QAbstractItemView") || parent->inherits("QTabBar"))
            return false;
        return std::ranges::any_of(QList<const char *>{"QAbstractButton", "QComboBox", "QLineEdit",
                                                       "QAbstractSpinBox", "QAbstractItemView", "QTextEdit",
                                                       "QPlainTextEdit"},
                                   [&](const char *kind) { return widget->inherits(kind); });
    }

    static QStringList faultsIn(const QWidget &window)
    {
        QStringList faults;
        for (const QWidget *widget : window.findChildren<QWidget *>()) {
            if (!isControl(widget))
                continue;
            const auto *button = qobject_cast<const QToolButton *>(widget);
            const QString name = widget->accessibleName().isEmpty() ? widget->property("text").toString()
                                                                    : widget->accessibleName();
            const QString key = button && button->defaultAction()
                                    ? button->defaultAction()->shortcut().toString(QKeySequence::NativeText)
                                    : QString();
            if (name.isEmpty())
                faults.append(fill("no name: %1 in %2", widget->metaObject()->className(),
                                   widget->parent()->metaObject()->className()));
            // A tip on a whole list or page would hide its content.
            if (!widget->inherits("QAbstractScrollArea") &&
                (widget->toolTip().isEmpty() || !widget->toolTip().contains(key)))
                faults.append("no tip: " + name);
        }
        return faults;
    }

private slots:
    void namesEveryControlAndFitsASmallScreen()
    {
        User user;
        QStringList faults = faultsIn(user.window());
        for (const QString sample : {"cannae", "maida", "two-bridges"}) {
            user.window().openSample(sample);
            user.document().select({user.board().scenario().units.first().rowId});
            for (const Qt::Key tool : {Qt::Key_U, Qt::Key_B, Qt::Key_H, Qt::Key_S, Qt::Key_R, Qt::Key_N, Qt::Key_O,
                                       Qt::Key_Z, Qt::Key_G, Qt::Key_V}) {
                user.press(tool);
                faults += faultsIn(user.window());
            }
            for (const QString workspace : {"Scenario", "Forces", "Counters", "Tables", "Rules", "Print"}) {
                user.click(workspace);
                faults += faultsIn(user.window());
                QCOMPARE(user.window().size(), QSize(1280, 720));
            }
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }

    void remembersItsLayout()
    {
        User user(caseBoard("maida"));
        user.press(Qt::Key_F8);
        auto *problems = user.find<QDockWidget>();
        user.window().resizeDocks({problems}, {130}, Qt::Vertical);
        QTRY_COMPARE(problems->height(), 130);
        QVERIFY(user.window().close());
        MainWindow next;
        next.resize(user.window().size());
        next.show();
        next.openSample("cannae");
        QVERIFY(QTest::qWaitForWindowActive(&next));
        next.findChild<QDockWidget *>()->show();
        QTRY_COMPARE(next.findChild<QDockWidget *>()->height(), 130);
    }

    void opensADroppedFile()
    {
        User user;
        writeTo(user.path(), toBytes(caseBoard("maida")));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(user.path())});
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED // Qt 6.4 has only this constructor.
            QDragEnterEvent enter(QPoint(300, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
        QT_WARNING_POP
        QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(user.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(user.window().windowHandle(), &drop);
        QTRY_VERIFY(user.window().document());
        QCOMPARE(user.document().path(), user.path());
    }

    void opensAFileThatTheSystemHandsOver()
    {
        User user;
        writeTo(user.path(), toBytes(caseBoard("cannae")));
        QFileOpenEvent event(user.path());
        QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
        QVERIFY(user.window().document());
        QCOMPARE(user.document().path(), user.path());
    }

    void showsEveryPageOfTheManual()
    {
        User user;
        user.press(Qt::Key_F1);
        const auto *manual = user.window().findChild<QDialog *>("manual");
        auto *contents = manual->findChild<QAbstractItemView *>();
        QCOMPARE(contents->model()->rowCount(), QDir(sourcePath("docs")).entryList({"*.md"}).size());
        for (int page = 0; page < contents->model()->rowCount(); ++page) {
            const QString title = contents->currentIndex().data().toString().trimmed();
            QVERIFY(!title.isEmpty() && manual->findChild<QTextBrowser *>()->toPlainText().startsWith(title));
            QTest::keyClick(contents, Qt::Key_Down);
        }
    }

    void takesPaperAndUnitsFromTheLocale()
    {
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
        for (const auto &[locale, paper, margin] :
             {std::tuple("en_US", "letter", "0.394 in"), {"de_DE", "a4", "10 mm"}}) {
            QLocale::setDefault(QLocale(locale));
            User user;
            user.window().openSample("cannae");
            user.click("Print");
            QCOMPARE(user.board().scenario().print.paper.toText(), paper);
            QCOMPARE(user.find<QAbstractSpinBox>("Margin")->text(), margin);
        }
    }
};

HEXMUSTER_TEST(TestPolish)
} // namespace hexmuster::test

#include "tst_polish.moc"
