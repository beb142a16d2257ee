#include "support/programs.h"
#include "support/runner.h"
#include "support/scenarios.h"
#include "version.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace hexmuster::test {
class TestShipping : public QObject {
    Q_OBJECT

    static QStringList manualPages()
    {
        QStringList pages{sourcePath("README.md"), sourcePath("CONTRIBUTING.md"), sourcePath("CHANGELOG.md")};
        for (const QString folder : {"docs", "docs/contributors"}) {
            for (const QFileInfo &page : QDir(sourcePath(folder)).entryInfoList({"*.md"}))
                pages.append(page.filePath());
        }
        return pages;
    }

private slots:
    void runsFromAnyPrefix()
    {
#ifndef Q_OS_LINUX
        QSKIP("This is the layout of Linux.");
#endif
        const QTemporaryDir folder;
        const QDir prefix(folder.filePath("my prefix"));
        QCOMPARE(runProgram(HEXMUSTER_CMAKE, {"--install", HEXMUSTER_BUILD_DIR, "--prefix", prefix.path()}).exit,
                 0);
        for (const QString file :
             {"bin/hexmuster", "share/applications/hexmuster.desktop", "share/mime/packages/hexmuster.xml",
              "share/man/man1/hexmuster-cli.1.gz", "share/doc/hexmuster/first-scenario.md"})
            QVERIFY2(prefix.exists(file), qPrintable(file));
        VERIFY_CONTAINS(runProgram("zcat", {prefix.filePath("share/doc/hexmuster/changelog.gz")}).out,
                        "hexmuster (" HEXMUSTER_VERSION ") unstable");
        const QString cli = prefix.filePath("bin/hexmuster-cli");
        writeTo(folder.filePath("units.csv"), "side,type,name,hex\nRome,HI,Triarii,0505\n");
        for (const QString call : {"new --game dawn-of-battle a.muster", "import a.muster units units.csv",
                                   "validate a.muster", "export kit a.muster -o kit.pdf"})
            QCOMPARE(runProgram(cli, call.split(' '), folder.path()).exit, 0);
        VERIFY_CONTAINS(pdfText(folder.filePath("kit.pdf")), "Triarii");
        QCOMPARE(runProgram(prefix.filePath("bin/hexmuster"), {"--version"}, folder.path()).exit, 0);

        const QString complete = "source \"$0\"; COMP_WORDS=(x new --sample); COMP_CWORD=3; _hexmuster_cli \"$1\" "
                                 "mar --sample; echo ${COMPREPLY[*]}";
        QCOMPARE(runProgram("bash", {"-c", complete,
                                     prefix.filePath("share/bash-completion/completions/hexmuster-cli"), cli})
                     .out,
                 "marathon marengo\n");
    }

    void runsTheCommandsThatTheDocsShow()
    {
        static const QRegularExpression command("^hexmuster-cli ([^#\n]*[^#\n ])",
                                                QRegularExpression::MultilineOption);
        int count = 0;
        for (const QString &page : manualPages()) {
            const QTemporaryDir folder;
            QVERIFY(QDir(folder.path()).mkpath("tests/cases"));
            for (const QFileInfo &file : QDir(sourcePath("tests/cases")).entryInfoList(QDir::Files))
                QVERIFY(QFile::copy(file.filePath(), folder.filePath("tests/cases/" + file.fileName())));
            for (const QRegularExpressionMatch &match : command.globalMatch(QString::fromUtf8(contentOf(page)))) {
                const Run run = runCli(folder.path(), match.captured(1));
                QVERIFY2(run.exit == 0, qPrintable(match.captured() + ": " + run.err));
                ++count;
            }
        }
        QVERIFY(count > 10);
    }

    void linksFromHelpOnlyToHelp()
    {
        for (const QFileInfo &page : QDir(sourcePath("docs")).entryInfoList({"*.md"})) {
            const QByteArray text = contentOf(page.filePath());
            QVERIFY2(!text.contains("](contributors/") && !text.contains("](../"), qPrintable(page.fileName()));
        }
    }

    void hasNoBrokenLink()
    {
        static const QRegularExpression link("\\]\\(([^):]+)\\)");
        for (const QString &page : manualPages()) {
            for (const QRegularExpressionMatch &match : link.globalMatch(QString::fromUtf8(contentOf(page))))
                QVERIFY2(QFileInfo(page).dir().exists(match.captured(1)),
                         qPrintable(page + ": " + match.captured(1)));
        }
    }
};

HEXMUSTER_TEST(TestShipping)
} // namespace hexmuster::test

#include "tst_shipping.moc"
