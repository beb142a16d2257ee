#include "app/window/user.h"
#include "file/scenariofile.h"
#include "support/runner.h"
#include "support/scenarios.h"

#include <QApplication>
#include <QTest>

namespace hexmuster::test {
class TestDialogs : public QObject {
    Q_OBJECT

private slots:
    void takeTypingAtOnceAndGoAheadOnEnter_data()
    {
        QTest::addColumn<QString>("dialog");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("saved");
        QTest::newRow("Map Settings") << "Map Settings"
                                      << "2"
                                      << R"("columns": 20)";
        QTest::newRow("New Terrain") << "New Terrain"
                                     << "heath"
                                     << R"("terrain":"heath")";
        QTest::newRow("Waive") << "Waive"
                               << "Meant"
                               << R"("reason": "Meant")";
        QTest::newRow("Add Column") << "Add Column"
                                    << "Ranks"
                                    << R"("Ranks")";
        QTest::newRow("Rename Column") << "Rename Column"
                                       << "Heads"
                                       << R"("Heads":"x")";
        QTest::newRow("Set Rows") << "Set Rows"
                                  << "Guards"
                                  << R"("name":"Guards")";
        QTest::newRow("New Scenario") << "New Scenario"
                                      << "T"
                                      << R"("triumph-and-glory")";
        QTest::newRow("Import") << "Import"
                                << ""
                                << R"("Imported")";
    }

    void takeTypingAtOnceAndGoAheadOnEnter()
    {
        QFETCH(QString, dialog);
        QFETCH(QString, typed);
        QFETCH(QString, saved);
        User user(boardWith(dawn, "id,side,type,Own|U,A,HI,x"));
        if (dialog == "Import") {
            writeTo(user.path("more.csv"), "id,name\nU,Imported\n");
            user.pickFile(user.path("more.csv"));
        }
        user.inDialog([&] {
            user.type(typed);
            user.press(Qt::Key_Return);
            if (QWidget *open = QApplication::activeModalWidget()) {
                open->close();
                QFAIL("Enter left the dialog open");
            }
        });
        const auto inForces = [&](const QString &column) {
            user.click("Forces");
            user.clickCell(0, column);
        };
        if (dialog == "Map Settings") {
            user.press(Qt::Key_R, Qt::ControlModifier);
        } else if (dialog == "New Terrain") {
            user.press(Qt::Key_B);
            user.click("New Terrain…");
        } else if (dialog == "Waive") {
            user.clickItem("Problems", "no hex");
            user.click("Waive…");
        } else if (dialog == "New Scenario") {
            user.press(Qt::Key_N, Qt::ControlModifier);
        } else if (dialog == "Rename Column") {
            inForces("Own");
            const QList<QAction *> actions = user.window().findChildren<QAction *>();
            (*std::ranges::find(actions, "Rename Column…", &QAction::text))->trigger();
        } else {
            inForces("Name");
            dialog == "Import"
                ? user.press(Qt::Key_I, Qt::ControlModifier)
                : user.press(Qt::Key_Return,
                             dialog == "Set Rows" ? Qt::AltModifier : Qt::ControlModifier | Qt::ShiftModifier);
        }
        VERIFY_CONTAINS(QString::fromUtf8(toBytes(user.board())), saved);
    }
};

HEXMUSTER_TEST(TestDialogs)
} // namespace hexmuster::test

#include "tst_dialogs.moc"
