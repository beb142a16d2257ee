#include "file/scenariofile.h"
#include "support/programs.h"
#include "support/runner.h"
#include "support/scenarios.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace hexmuster::test {
class TestSaving : public QObject {
    Q_OBJECT

    enum class Limit { FileSize, Memory };

    /// Windows has no such limits, and runs it without.
    static Run runLimited(const QString &folder, [[maybe_unused]] Limit limit, [[maybe_unused]] quint64 bytes,
                          const QString &arguments)
    {
        return runProgram(cliPath(), arguments.split(' '), folder, [=]([[maybe_unused]] QProcess &process) {
#ifdef Q_OS_UNIX
            process.setChildProcessModifier([=] {
                const rlimit most{bytes, bytes};
                setrlimit(limit == Limit::FileSize ? RLIMIT_FSIZE : RLIMIT_AS, &most);
            });
#endif
        });
    }

private slots:
    void leavesTheOldOrTheNewFileWhenKilled()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.muster");
        // Long notes make the write itself a good part of the run.
        const QByteArray old = toBytes(boardWith(dawn, "side,type,copies,notes|A,HI,20," + QString(20'000, 'x')));
        writeTo(folder.filePath("more.csv"), "side,type\nB,LI\n");
        const QStringList arguments{"import", path, "units", folder.filePath("more.csv"), "--append"};
        writeTo(path, old);
        QElapsedTimer clock;
        clock.start();
        QCOMPARE(runProgram(cliPath(), arguments).exit, 0);
        const int microseconds = int(clock.nsecsElapsed() / 1000);
        const QByteArray saved = contentOf(path);
        QVERIFY(saved != old);

        QRandomGenerator random(216);
        for (int save = 0; save < 200; ++save) {
            writeTo(path, old);
            QProcess program;
            program.start(cliPath(), arguments);
            QThread::usleep(random.bounded(microseconds / 2, microseconds * 5 / 4));
            program.kill();
            program.waitForFinished();
            const QByteArray found = contentOf(path);
            QVERIFY(found == old || found == saved);
        }
    }

    void keepsTheOldFileWhenTheDiskIsFull()
    {
        SKIP_ON_WINDOWS("It cannot limit the size of a program's files.");
        const QTemporaryDir folder;
        const QByteArray old = toBytes(caseBoard("cannae"));
        writeTo(folder.filePath("a.muster"), old);
        writeTo(folder.filePath("more.csv"), "side,type,copies\nB,LI,900\n");
        for (const QString call :
             {"import a.muster units more.csv", "export map a.muster -o map.png", "export map a.muster -o map.svg",
              "export counters a.muster -o sheets.pdf", "export counters a.muster -o sheets.png",
              "export images a.muster -o faces --dpi 900", "export vassal a.muster -o a.vmod",
              "export tiled a.muster -o a.tmx"}) {
            const Run run = runLimited(folder.path(), Limit::FileSize, 4096, call);
            QCOMPARE(run.exit, 2);
            VERIFY_CONTAINS(run.err, "Cannot write");
            VERIFY_CONTAINS(run.err, "File too large");
            QVERIFY2(!run.err.contains(".hexmuster"), qPrintable(run.err));
        }
        QCOMPARE(contentOf(folder.filePath("a.muster")), old);
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList({"a.muster", "more.csv"}));
    }

    void neverExportsOverAScenario()
    {
        SKIP_ON_WINDOWS("Only an administrator can make a symbolic link.");
        const QTemporaryDir folder;
        const QByteArray old = toBytes(caseBoard("cannae"));
        writeTo(folder.filePath("a.muster"), old);
        QVERIFY(QFile::link(folder.filePath("a.muster"), folder.filePath("link.pdf")));
        QCOMPARE(runCli(folder.path(), "export map a.muster -o link.pdf").exit, 2);
        QCOMPARE(contentOf(folder.filePath("a.muster")), old);
    }

    void refusesWhatIsPastALimit_data()
    {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QByteArray>("csv");
        QTest::newRow("units") << "units" << QByteArray("side,type\n" + QByteArray("A,HI\n").repeated(50'001));
        QTest::newRow("copies") << "units"
                                << QByteArray("side,type,copies\n" + QByteArray("A,HI,40000\n").repeated(9'000));
        QTest::newRow("cells") << "units" << QByteArray("side,type\n" + QByteArray(30'000'000, ','));
        QTest::newRow("bytes") << "units" << QByteArray("side,type\n" + QByteArray(34'000'000, 'x'));
        QTest::newRow("rules") << "dice-colors" << QByteArray("color\n" + QByteArray("red\n").repeated(1'001));
    }
    void refusesWhatIsPastALimit()
    {
        QFETCH(QString, table);
        QFETCH(QByteArray, csv);
        const QTemporaryDir folder;
        writeTo(folder.filePath("a.muster"), toBytes(emptyBoard(dawn)));
        writeTo(folder.filePath("big.csv"), csv);
#ifdef __SANITIZE_ADDRESS__
        const quint64 cap = RLIM_INFINITY; // The sanitizer reserves terabytes of addresses.
#else
        const quint64 cap = 1 << 30;
#endif
        const Run run = runLimited(folder.path(), Limit::Memory, cap, fill("import a.muster %1 big.csv", table));
        QCOMPARE(run.exit, 2);
        VERIFY_CONTAINS(run.err, "limit");
    }

    void tellsWhatChanged()
    {
        const QTemporaryDir folder;
        writeTo(folder.filePath("old.muster"),
                toBytes(boardWith(dawn, "id,side,type,hex|A,X,HI,0505|B,X,LI,0606")));
        Board now = boardWith(dawn, "id,side,type,hex|A,X,HI,0506|C,X,EL,0606");
        load(now, "hexes", "hex,terrain|0101,woods|0102,woods");
        writeTo(folder.filePath("new.muster"), toBytes(now));
        const Run run = runCli(folder.path(), "diff old.muster new.muster");
        QCOMPARE(run.exit, 0);
        for (const QString line : {"Hex 0505 → 0506", "Removed B", "Added C", "clear → woods: 0101, 0102"})
            VERIFY_CONTAINS(run.out, line);
    }

    void leavesNothingOfAnInterruptedExport()
    {
        const QTemporaryDir folder;
        const auto entries = [&] {
            return QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
        };
        writeTo(folder.filePath("a.muster"), toBytes(boardWith(dawn, "side,type,copies|A,HI,20000")));
        for (const auto stop : {&QProcess::terminate, &QProcess::kill}) {
            // There it is a message to the program's windows, and this one has none.
            if (isWindows && stop == &QProcess::terminate)
                continue;
            QProcess program;
            program.setWorkingDirectory(folder.path());
            program.start(cliPath(), {"export", "counters", "a.muster", "-o", "a.png"});
            QTRY_VERIFY_WITH_TIMEOUT(
                entries().size() == 2 && QFile::exists(folder.filePath(entries().first() + "/a-1.png")), 60'000);
            (program.*stop)();
            QVERIFY(program.waitForFinished(60'000));
            QCOMPARE(entries().size(), stop == &QProcess::kill ? 2 : 1);
        }
        // What a killed program could not tidy goes with the next export.
        QCOMPARE(runCli(folder.path(), "export calibration a.muster -o c.svg").exit, 0);
        QCOMPARE(entries(), QStringList({"a.muster", "c-1.svg", "c-2.svg"}));
    }
};

HEXMUSTER_TEST(TestSaving)
} // namespace hexmuster::test

#include "tst_saving.moc"
