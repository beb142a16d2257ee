#include "commands/tableedits.h"
#include "document/autosave.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "support/runner.h"
#include "user.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QStringEncoder>
#include <QTabWidget>
#include <QTest>
#include <QTextDocument>
#include <QTextEdit>

namespace hexmuster::test {
class TestSafety : public QObject {
    Q_OBJECT

private slots:
    void recoversAScenarioThatWasNeverSaved()
    {
        QMap<QString, QByteArray> leftBehind;
        QByteArray work;
        {
            User user;
            user.window().openSample("cannae");
            user.document().apply("Edit", {setValue(&Scenario::briefing, {"Unsaved"})});
            work = toBytes(user.board());
            const QDir folder = QFileInfo(Recovery{"any"}.copyPath()).dir();
            QTRY_COMPARE_WITH_TIMEOUT(folder.entryList({"*.muster"}).size(), 1, 60'000);
            QVERIFY2(recoveries().isEmpty(), "The window is still open");
            for (const QFileInfo &file : folder.entryInfoList({"*.muster", "*.ini"}))
                leftBehind.insert(file.filePath(), contentOf(file.filePath()));
        }
        QVERIFY2(recoveries().isEmpty(), "An orderly end leaves nothing");
        for (const auto &[path, bytes] : leftBehind.asKeyValueRange())
            writeTo(path, bytes);

        User user;
        user.answer("Recover");
        QVERIFY(user.window().offerRecovery());
        QCOMPARE(toBytes(user.board()), work);
        QVERIFY(user.document().isModified());
    }

    void keepsWhatIsStillBeingTyped_data()
    {
        QTest::addColumn<QString>("where");
        for (const QString where : {"History", "Title", "Booklet", "Cell", "Name"})
            QTest::newRow(qPrintable(where)) << where;
    }

    void keepsWhatIsStillBeingTyped()
    {
        QFETCH(QString, where);
        User user(boardWith(dawn, "side,type,hex|A,HI,0505"));
        if (where == "Cell") {
            user.click("Forces");
            user.clickCell(0, "Name");
        } else if (where == "Name") {
            user.clickHex({5, 5});
            user.find<QLineEdit>(where)->setFocus();
        } else {
            user.click("Scenario");
            user.find<QTabWidget>("Scenario")->setCurrentIndex(where == "Booklet" ? 4 : 0);
            QWidget *input = where == "Title" ? static_cast<QWidget *>(user.find<QLineEdit>(where))
                                              : user.find<QTextEdit>(where == "Booklet" ? "Text" : where);
            input->setFocus();
        }
        user.type("Unfinished");
        QVERIFY(user.window().isWindowModified());
        const QDir folder = QFileInfo(Recovery{"any"}.copyPath()).dir();
        const auto copy = [&] { return contentOf(folder.entryInfoList({"*.muster"}).value(0).filePath()); };
        QTRY_VERIFY_WITH_TIMEOUT(!folder.entryList({"*.muster"}).isEmpty() && copy().contains("Unfinished"),
                                 60'000);

        // The caret has stayed, and it is all one step.
        user.type(" words");
        user.press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(contentOf(user.path()), "Unfinished words");
        QCOMPARE(user.document().history().count(), 1);
    }

    void neverOverwritesAChangeOnDiskSilently()
    {
        User user(caseBoard("cannae"));
        user.drag({4, 3}, {4, 4});
        const QByteArray mine = toBytes(user.board());
        const Board theirs = boardWith(dawn, "side,type|Rome,HI");
        QVERIFY(saveScenario(theirs, user.path()));
        QTRY_VERIFY_WITH_TIMEOUT(user.labels().contains("Another program has changed"), 60'000);
        user.answer("Cancel");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentOf(user.path()), toBytes(theirs));
        user.click("Load That Version");
        QCOMPARE(toBytes(user.board()), toBytes(theirs));
        user.undo();
        QCOMPARE(toBytes(user.board()), mine);
    }

    void warnsOfAFileThatIsOpenTwice()
    {
        User first(caseBoard("cannae"));
        User second;
        second.window().openFile(first.path());
        VERIFY_CONTAINS(second.labels(), "open in another Hexmuster window");
    }

    void staysModifiedWhenASaveFails()
    {
        User user(caseBoard("cannae"));
        user.drag({4, 3}, {4, 4});
        QVERIFY(QDir(user.path(".")).removeRecursively());
        user.answer("OK");
        user.press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(user.lastMessage(), "Cannot write");
        QVERIFY(user.document().isModified());
    }

    void showsMarkupAsText()
    {
        const QString name = "<b>x</b>";
        User user(
            boardWith(dawn, fill("id,side,formation,name,type,hex|%1,%1,%1,%1,HI,0505|%1,Gaul,,,HI,0505", name)));
        user.clickHex({5, 5});
        user.document().apply("Add", addColumns(*tableRows(user.board(), "units"), {name}));
        int labels = 0;
        int tips = 0;
        for (const QString workspace : {"Map", "Scenario", "Forces", "Counters", "Tables", "Print"}) {
            user.click(workspace);
            for (const QWidget *widget : user.window().findChildren<QWidget *>()) {
                const auto *label = qobject_cast<const QLabel *>(widget);
                if (label && label->text().contains(name)) {
                    QCOMPARE(label->textFormat(), Qt::PlainText);
                    ++labels;
                }
                QVERIFY2(!widget->toolTip().contains(name), qPrintable(widget->toolTip()));
                tips += widget->toolTip().contains(name.toHtmlEscaped()) ? 1 : 0;
            }
        }
        QVERIFY(labels > 0 && tips > 0);
    }

    void asksBeforeLosingAFileThatWasDeleted()
    {
        User user(caseBoard("cannae"));
        const QByteArray bytes = contentOf(user.path());
        QVERIFY(QFile::remove(user.path()));
        QTRY_VERIFY_WITH_TIMEOUT(user.labels().contains("deleted or moved"), 60'000);
        user.answer("Cancel");
        user.press(Qt::Key_Q, Qt::ControlModifier);
        VERIFY_CONTAINS(user.lastMessage(), "is gone");
        writeTo(user.path(), bytes);
        QTRY_VERIFY_WITH_TIMEOUT(!user.document().isModified(), 60'000);
        QVERIFY(!user.labels().contains("deleted or moved"));

        QVERIFY(QFile::remove(user.path()));
        user.answer("Save");
        user.press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(contentOf(user.path()), bytes);
    }

    void survivesShiftLetGoBeforeTheButton()
    {
        User user(boardWith(dawn, "side,type,hex|A,HI,0505"));
        user.clickHex({5, 5});
        QTest::mousePress(&user.map(), Qt::LeftButton, Qt::ShiftModifier, user.map().positionOf({5, 5}));
        QTest::mouseRelease(&user.map(), Qt::LeftButton, {}, user.map().positionOf({5, 5}));
        QVERIFY(user.document().selection().isEmpty());
    }

    void reloadsWithoutLosingTheSetUp()
    {
        User user(emptyBoard(dawn));
        user.click("Forces");
        writeTo(user.path("army.csv"), "side,type,name\nA,HI,First\nA,LI,Second\n");
        user.pickFile(user.path("army.csv"));
        user.answer("Import");
        user.press(Qt::Key_I, Qt::ControlModifier);
        user.document().apply(
            "Place", importCsv(user.board(), "units", "id,hex\nA01,0101\nA02,0202", ImportMode::Merge)->edit);

        writeTo(user.path("army.csv"), "side,type,name,strength\nA,LI,Second,2\nA,HI,First,9\n");
        user.press(Qt::Key_F5);
        QCOMPARE(columnOf(user.board(), "units", "hex"), "0202,0101");
        writeTo(user.path("army.csv"), "side,type,name\nA,HI,First\n");
        user.answer("Cancel");
        user.press(Qt::Key_F5);
        VERIFY_CONTAINS(user.lastMessage(), "removes 1 unit");
        QCOMPARE(columnOf(user.board(), "units", "strength"), "2,9");
    }

    void pastesOneCellOfTwoLinesFromLibreOffice()
    {
        User user(boardWith(dawn, "side,type,name|A,HI,First|A,LI,Second"));
        user.click("Forces");
        user.clickCell(0, "Name");
        auto *data = new QMimeData;
        data->setText("Old\nGuard\n");
        data->setData("application/x-libreoffice-tsvc", QStringEncoder(QStringEncoder::Utf16)(u"\"Old\nGuard\""));
        QGuiApplication::clipboard()->setMimeData(data);
        user.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(columnOf(user.board(), "units", "name"), "Old\nGuard,Second");
    }
};

HEXMUSTER_TEST(TestSafety)
} // namespace hexmuster::test

#include "tst_safety.moc"
