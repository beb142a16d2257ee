#include "document/autosave.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "support/runner.h"
#include "user.h"

#include <QDir>
#include <QLabel>
#include <QTest>
#include <QTextDocument>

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
        for (const QString workspace : {"Map", "Scenario", "Forces", "Counters", "Tables", "Print"}) {
            user.click(workspace);
            for (const QWidget *widget : user.window().findChildren<QWidget *>()) {
                const auto *label = qobject_cast<const QLabel *>(widget);
                if (label && label->text().contains(name))
                    QCOMPARE(label->textFormat(), Qt::PlainText);
                QVERIFY2(!widget->toolTip().contains(name), qPrintable(widget->toolTip()));
            }
        }
    }
};

HEXMUSTER_TEST(TestSafety)
} // namespace hexmuster::test

#include "tst_safety.moc"
