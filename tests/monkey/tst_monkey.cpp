#include "file/scenariofile.h"
#include "games/games.h"
#include "monkey/monkey.h"
#include "support/runner.h"
#include "support/scenarios.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace hexmuster::test {
class TestMonkey : public QObject {
    Q_OBJECT

    /// Even seeds start from a sample, and odd ones from an empty scenario.
    static void run(quint32 seed, const std::function<void(Monkey &)> &work)
    {
        QSettings().clear();
        const QTemporaryDir folder;
        const Game &game = *allGames().at(seed / 2 % allGames().size());
        const Board board = seed % 2 == 0
                                ? *openSample(sampleNames().at(seed / 2 % sampleNames().size()), allGames())
                                : Board(game, game.newScenario({8, 6}));
        writeTo(folder.filePath("start.muster"), toBytes(board));
        QSettings().setValue("lastFolder", folder.path());
        MainWindow window;
        window.show();
        window.openFile(folder.filePath("start.muster"));

        // The monkey may open another scenario, which is then held to its own first bytes.
        QPointer<Document> followed;
        QByteArray first;
        const auto follow = [&] {
            if (window.document() && std::exchange(followed, window.document()) != window.document())
                first = toBytes(followed->base());
        };
        follow();
        const QObject whileRunning;
        connect(&window, &QWidget::windowTitleChanged, &whileRunning, follow);
        connect(qApp, &QApplication::focusChanged, &whileRunning, follow);

        Monkey monkey(window, folder.path(), seed);
        work(monkey);
        QCOMPARE(monkey.faults(), QStringList());
        if (!followed)
            return;
        if (QWidget *typing = window.focusWidget())
            typing->clearFocus();
        QCOMPARE(errorOf(saveScenario(followed->base(), folder.filePath("end.muster"))), "");
        const Result<Board> reopened = openScenario(folder.filePath("end.muster"), allGames());
        QCOMPARE(errorOf(reopened), "");
        QCOMPARE(toBytes(*reopened), toBytes(followed->base()));
        qInfo("Seed %u made %d edits", seed, followed->history().count());
        followed->history().setIndex(0);
        QCOMPARE(toBytes(followed->base()), first);
    }

private slots:
    void survivesEveryShortcutWithNothingToWorkOn()
    {
        run(1, [](Monkey &monkey) { monkey.pressEveryShortcut(); });
    }

    /// With MONKEY_SECONDS it goes on for so long, from the seed MONKEY_SEED.
    void wanders()
    {
        const QDeadlineTimer end(qint64(1000) * qEnvironmentVariableIntValue("MONKEY_SECONDS"));
        const quint32 firstSeed = qEnvironmentVariableIntValue("MONKEY_SEED");
        const quint32 least = qEnvironmentVariableIsSet("MONKEY_SEED") ? 1 : 8;
        for (quint32 seed = firstSeed;
             (seed < firstSeed + least || !end.hasExpired()) && !QTest::currentTestFailed(); ++seed) {
            qInfo("Seed %u", seed);
            run(seed, [](Monkey &monkey) { monkey.wander(500); });
        }
    }
};

} // namespace hexmuster::test

int main(int argc, char *argv[])
{
    hexmuster::test::prepareEnvironment();
    // A long run is one test function.
    qputenv("QTEST_FUNCTION_TIMEOUT",
            QByteArray::number(qint64(1000) * (900 + qEnvironmentVariableIntValue("MONKEY_SECONDS"))));
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    hexmuster::applyTheme(hexmuster::Theme::Light);
    hexmuster::test::TestMonkey test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_monkey.moc"
