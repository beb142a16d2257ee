#include "check/checker.h"
#include "commands/fixes.h"
#include "file/scenariofile.h"
#include "support/programs.h"
#include "support/scenarios.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSvgRenderer>
#include <QTemporaryDir>

namespace hexmuster::test {
class TestCli : public QObject {
    Q_OBJECT

    Run cli(const QString &arguments) const { return runCli(mFolder->path(), arguments); }
    QString path(const QString &name) const { return mFolder->filePath(name); }

    std::unique_ptr<QTemporaryDir> mFolder;

private slots:
    void init() { mFolder = std::make_unique<QTemporaryDir>(); }

    void playtestsInBatches()
    {
        QCOMPARE(cli("new --sample maida a.muster").exit, 0);
        const Run whole =
            cli("playtest a.muster --games 6 --json --results all.csv --log all.jsonl --threads 2 -o a.pdf");
        QCOMPARE(whole.err, "");
        QCOMPARE(cli("playtest a.muster --games 2 --seed 5 --results last.csv --threads 1").err, "");
        const QStringList rows = QString(contentOf(path("all.csv"))).trimmed().split('\n');
        QVERIFY(rows.first().startsWith("game,seed,winner,turns"));
        QCOMPARE(QString(contentOf(path("last.csv"))).trimmed().section('\n', 2).section(',', 1),
                 rows.at(6).section(',', 1));
        QCOMPARE(QString(contentOf(path("all.jsonl"))).count("\"event\":\"end\""), 6);
        VERIFY_CONTAINS(pdfText(path("a.pdf")), "Findings");

        const QJsonObject json = QJsonDocument::fromJson(whole.out.toUtf8()).object();
        QCOMPARE(json["games"].toInt(), 6);
        QCOMPARE(json["sides"][0]["name"].toString(), "British");
        QCOMPARE(json["sides"][0]["wins"].toInt(), rows.filter("British").size());
        QCOMPARE(json["sides"][1]["interval"].toArray().size(), 2);
        QVERIFY(!json["assumed"].toArray().isEmpty());
        for (const QString wrong : {"--players quick,clever", "--threads 0", "-o a.muster", "--log x --results x",
                                    "--compare nothing", "-o no/a.pdf"})
            QCOMPARE(cli("playtest a.muster --games 999999 " + wrong).exit, 2);
    }

    void reviewsAScenario()
    {
        QCOMPARE(cli("new --game custom --size 8x8 a.muster").exit, 0);
        for (const auto &[table, csv] :
             QMap<QString, QByteArray>{
                 {"units", "id,side,type,hex,formation\nA,Red,armor,0202,Van\nZ,Blue,infantry,0707,Rear"},
                 {"scale", "turns\n3"},
                 {"objectives", "hex,points\n0403,2"},
                 {"special-rules", "rule,when,side,then\nGift,start,Blue,score 1"}}
                 .toStdMap()) {
            writeTo(path("t.csv"), csv);
            QCOMPARE(cli("import a.muster " + table + " t.csv").err, "");
        }
        writeTo(path("t.csv"), "Formation;Plan\nVan;HOLD\nRear;Reserve");
        QCOMPARE(cli("import a.muster plans t.csv").err, "");
        const auto forecast = [this](const QString &options) {
            return QJsonDocument::fromJson(cli("playtest a.muster --games 20 --json " + options).out.toUtf8());
        };
        // As planned, nobody stirs and Blue wins by its gift. Left free, Red takes the objective.
        const QJsonDocument review = forecast("--review -o a.pdf");
        QCOMPARE(review["margins"].toArray(), QJsonArray({QJsonObject{{"margin", -1}, {"games", 20}}}));
        QCOMPARE(review["sides"][0]["name"].toString(), "Red");
        QCOMPARE(review["formations"][0].toObject(), QJsonObject({{"name", "Van"}, {"side", "Red"}, {"lost", 0}}));
        QCOMPARE(review["rules"][0]["effect"].toDouble(), -0.5);
        QCOMPARE(review["skills"][1]["player"].toString(), "strong");
        QCOMPARE(review["crude"].toArray().size(), 10);
        QCOMPARE(review["crude"][3]["plan"].toString(), "raid");
        QCOMPARE(review["crude"][3]["rate"].toDouble(), 1);
        VERIFY_CONTAINS(pdfText(path("a.pdf")).simplified(), "A crude plan breaks the scenario for Red");
        QVERIFY(forecast("--plans free")["sides"][0]["rate"].toDouble() > 0.5);
        for (const QString wrong : {"--plans maybe", "--levers victory,dice", "--review --watch 1 -o a.battle"})
            QCOMPARE(cli("playtest a.muster " + wrong).exit, 2);
    }

    void goesFromOrderOfBattleToPrint_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QStringList>("fronts");
        QTest::addColumn<QStringList>("backs");
        // The Triarii have strength 6 and a Heavy Infantry's back; the slingers are Light Archers.
        QTest::newRow("cannae") << dawn << QStringList{"Triarii", "6-2", "2-3", "+1", "Hannibal", "12"}
                                << QStringList{"Triarii", "4-2", "DISRUPTED"};
        QTest::newRow("maida") << triumph << QStringList{"Légion", "8-6-4", "L", "Stuart"}
                               << QStringList{"Légion", "6-4-3", "DISORDERED"};
    }

    void goesFromOrderOfBattleToPrint()
    {
        QFETCH(QString, game);
        QFETCH(QStringList, fronts);
        QFETCH(QStringList, backs);
        QVERIFY(
            QFile::copy(sourcePath(fill("tests/cases/%1-units.csv", QTest::currentDataTag())), path("units.csv")));
        QCOMPARE(cli("new --game " + game + " --size 18x12 a.muster").exit, 0);
        QCOMPARE(cli("import a.muster units units.csv").err, "");
        QCOMPARE(cli("validate a.muster").out, "a.muster: no problems\n");

        QCOMPARE(cli("export counters a.muster -o counters.pdf").err, "");
        const QList<PdfPage> pages = readPdf(path("counters.pdf"));
        QCOMPARE(pages.size(), 2);
        for (const QString &word : fronts)
            QVERIFY2(!pages.first().boxesOf(word).isEmpty(), qPrintable(word));
        for (const QString &word : backs)
            QVERIFY2(!pages.last().boxesOf(word).isEmpty(), qPrintable(word));

        for (const QString suffix : {"png", "svg", "pdf"})
            QCOMPARE(cli("export map a.muster --bare --dpi 100 --hex-size 1in -o map." + suffix).exit, 0);
        // 18 columns are 17 * 0.866 + 1.155 hexes wide, and the frame adds 0.4 on each side.
        const QImage map(path("map.png"));
        QCOMPARE(map.size(), QSize(1668, 1330));
        QCOMPARE(map.dotsPerMeterX(), 3937);
        QVERIFY(QSvgRenderer(path("map.svg")).isValid());
        VERIFY_CONTAINS(pdfText(path("map.pdf")), "1812");
    }

    void listsAndPrintsTables()
    {
        VERIFY_CONTAINS(cli("list games").out, "triumph-and-glory\t");
        VERIFY_CONTAINS(cli("list samples").out, "cannae\t");
        QCOMPARE(cli("new --sample cannae a.muster").exit, 0);
        VERIFY_CONTAINS(cli("list tables a.muster").out, "\nclash-of-shields\t");
        QCOMPARE(
            cli("table a.muster vectors").out,
            "vector,shift,source\nfront,0,assumed\nfront-flank,0,assumed\nrear-flank,1,assumed\nrear,2,assumed\n");
    }

    void reportsProblemsAsJson()
    {
        cli("new --game dawn-of-battle a.muster");
        writeTo(path("u.csv"), "id,side,type,hex\nR1,A,HI,505\nR2,A,HI,505");
        cli("import a.muster units u.csv");
        const Run run = cli("validate --json a.muster");
        QCOMPARE(run.exit, 1);
        QJsonObject problem = QJsonDocument::fromJson(run.out.toUtf8())["problems"][0].toObject();
        VERIFY_CONTAINS(problem.take("message").toString(), "0505");
        QCOMPARE(problem, QJsonObject({{"rule", "stacking"},
                                       {"severity", "error"},
                                       {"hexes", QJsonArray{"0505"}},
                                       {"units", QJsonArray{"R1", "R2"}},
                                       {"waived", false},
                                       {"reason", QJsonValue()}}));

        const Run withMissing = cli("validate --json gone.muster a.muster");
        QCOMPARE(withMissing.exit, 2);
        QCOMPARE(withMissing.out, run.out);
    }

    void passesAWaivedError()
    {
        Board board = boardWith(dawn, "id,side,type,hex|R1,A,HI,505|R2,A,HI,505");
        board.apply(waive(board, {Checker(board).problems().first()}, "They march in column"));
        writeTo(path("a.muster"), toBytes(board));
        const Run run = cli("validate --json a.muster");
        QCOMPARE(run.exit, 0);
        QCOMPARE(QJsonDocument::fromJson(run.out.toUtf8())["problems"][0]["reason"], "They march in column");
    }

    void readsAnAttackOffTheMap()
    {
        writeTo(
            path("a.muster"),
            toBytes(boardWith(triumph, "side,type,hex,facing,strength|A,infantry,0506,1,9|B,infantry,0505,7,5")));
        QCOMPARE(QJsonDocument::fromJson(
                     cli("resolve shock --file a.muster from=0506 to=505 --json").out.toUtf8())["ratio"],
                 "3-2");
        VERIFY_CONTAINS(cli("resolve shock --file a.muster from=0506 to=0101").err, "no enemy");
    }

    void answersRulesQuestions()
    {
        VERIFY_CONTAINS(cli("rules --game dawn-of-battle").out, "elephants\tElephants\n");
        VERIFY_CONTAINS(cli("rules --game triumph-and-glory CDR").out, "fails on a roll above");
        const QJsonDocument json = QJsonDocument::fromJson(
            cli("resolve shock attack=9 defense=5 attack-cohesion=5 defense-cohesion=5 --json").out.toUtf8());
        QCOMPARE(json["ratio"], "3-2");
        QCOMPARE(json["steps"][0], QJsonObject({{"label", "Odds 3-2"}, {"value", 1}, {"source", "printed"}}));
        QCOMPARE(json["odds"]["defender-retreats"], 0.1);
        QCOMPARE(json["defender_retreats"], 0.3);
        VERIFY_CONTAINS(cli("resolve melee attacker=HI defender=LI").out, "+2  Clash of Shields (printed)");
    }

    void refusesAndChangesNothing_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("frobnicate") << "no command";
        QTest::newRow("resolve melee attacker=CP defender=LI") << "cannot attack";
        QTest::newRow("resolve elephant") << "roll";
        QTest::newRow("resolve shock --file a.muster") << "melee";
        QTest::newRow("new --game dawn-of-battle a.muster") << "--force";
        QTest::newRow("new --game chess b.muster") << "dawn-of-battle";
        QTest::newRow("new --game dawn-of-battle --size 501x2 b.muster") << "500";
        QTest::newRow("new --sample waterloo b.muster") << "cannae";
        QTest::newRow("table a.muster armies") << "units";
        QTest::newRow("table bad.csv units") << "not a Hexmuster scenario";
        QTest::newRow("import a.muster units bad.csv") << "bad.csv: Row 2, column strength";
        QTest::newRow("import a.muster units gone.csv") << "gone.csv";
        QTest::newRow("export map a.muster -o map.gif") << ".png";
        QTest::newRow("export map a.muster -o a.muster") << "is a scenario";
        QTest::newRow("export map a.muster -o map.png --gutter 1mm") << "--gutter";
        QTest::newRow("export counters a.muster -o no/c.png") << "Cannot write";
        QTest::newRow("export counters a.muster -o c.pdf --size 190mm") << "smaller counter size";
        QTest::newRow("export counters a.muster -o c.pdf --only Z9") << "Z9";
    }

    void refusesAndChangesNothing()
    {
        QFETCH(QString, message);
        cli("new --sample cannae a.muster");
        writeTo(path("bad.csv"), "side,type,strength\nA,HI,lots");
        const QByteArray before = contentOf(path("a.muster"));
        const Run run = cli(QTest::currentDataTag());
        QCOMPARE(run.exit, 2);
        QCOMPARE(run.out, "");
        VERIFY_CONTAINS(run.err, message);
        QCOMPARE(contentOf(path("a.muster")), before);
        QCOMPARE(QDir(mFolder->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList({"a.muster", "bad.csv"}));
    }

    void saysWhatAnImportRemoves()
    {
        writeTo(mFolder->filePath("a.muster"),
                toBytes(boardWith(dawn, "id,side,type,hex|A,X,HI,0101|B,Y,HI,0202|C,Y,LI,")));
        writeTo(mFolder->filePath("x.csv"), "id,side,type,hex\nA,X,HI,0101\n");
        const Run run = cli("import a.muster units x.csv");
        QCOMPARE(run.out, "Imported 1 row.\n");
        QCOMPARE(run.err, "Warning: This removes 2 units (1 on the map).\n");
    }

    void warnsOfAnOptionThatIsIgnored()
    {
        writeTo(mFolder->filePath("a.muster"), toBytes(boardWith(dawn, "id,side,type|\"A,1\",X,HI")));
        for (const auto &[options, ignored] : {std::pair("--layout die-cut --cut-marks both", "--cut-marks"),
                                               {"--layout fold --back-offset 1mm,0", "--back-offset"},
                                               {"--dpi 600", "--dpi"},
                                               {"--only A,1 --no-markers", "--no-markers"}})
            VERIFY_CONTAINS(cli(QString("export counters a.muster -o a.pdf ") + options).err,
                            ignored + QString(" is ignored"));
        QCOMPARE(cli("export counters a.muster -o a.png --dpi 20 --cut-marks both --back-offset 1mm,0").err, "");
    }

    void listsPrintWarningsWhenAsked()
    {
        writeTo(mFolder->filePath("a.muster"),
                toBytes(boardWith(dawn, "id,side,type,hex,name|A,X,HI,0101," + QString(90, 'W'))));
        VERIFY_CONTAINS(cli("validate a.muster").out, "no problems");
        const Run run = cli("validate a.muster --print");
        QCOMPARE(run.exit, 0);
        VERIFY_CONTAINS(run.out, "is cut short. [print]");
        VERIFY_CONTAINS(cli("validate a.muster --print --json").out, R"("rule":"print","severity":"warning")");
    }

    void resolvesFromSeveralHexesAndForAGame()
    {
        writeTo(path("a.muster"), toBytes(boardWith(triumph, "side,type,hex,facing,strength|A,infantry,0605,9,1"
                                                             "|A,infantry,0604,9,9|B,infantry,0505,3,4")));
        VERIFY_CONTAINS(cli("resolve shock --file a.muster from=0605,0604 to=0505").out, "2-1");
        VERIFY_CONTAINS(cli("resolve shock --file a.muster from=0605,0605 to=0505").err, "twice");
        QCOMPARE(cli("resolve cohesion --game triumph-and-glory cohesion=5").exit, 0);
        VERIFY_CONTAINS(cli("resolve cohesion --game custom cohesion=5").err, "The aids are: combat.");
    }

    void worksOnAVariant()
    {
        QCOMPARE(cli("new --game triumph-and-glory a.muster").exit, 0);
        writeTo(path("units.csv"),
                "id,side,type,hex,facing,strength\nF,France,infantry,0505,5,6\nR,Russia,infantry,0506,11,6\n");
        writeTo(path("more.csv"),
                "id,side,type,name,hex,strength\nF,France,infantry,,,12\nG,France,light-cavalry,Mamluks,4040,3\n");
        QCOMPARE(cli("import a.muster units units.csv").exit, 0);
        QCOMPARE(cli("import a.muster units more.csv --merge --variant Guard").exit, 0);
        QCOMPARE(cli("list variants a.muster").out, "Guard\t\n");
        QVERIFY(!cli("table a.muster units").out.contains("Mamluks"));
        VERIFY_CONTAINS(cli("table a.muster units --variant guard").out, "Mamluks");
        QCOMPARE(cli("validate a.muster").exit, 0);
        VERIFY_CONTAINS(cli("validate a.muster").err, "\"Guard\" has errors");
        QCOMPARE(cli("validate a.muster --variant Guard").exit, 1);
        VERIFY_CONTAINS(cli("resolve shock --file a.muster from=0505 to=0506 --json").out, "\"1-1\"");
        VERIFY_CONTAINS(cli("resolve shock --file a.muster --variant Guard from=0505 to=0506 --json").out,
                        "\"2-1\"");
        for (const QString kind : {"counters", "booklet"}) {
            QCOMPARE(cli("export " + kind + " a.muster -o a.pdf").exit, 0);
            VERIFY_CONTAINS(runProgram("pdftotext", {path("a.pdf"), "-"}).out, "Mamluks");
        }
        const QByteArray before = contentOf(path("a.muster"));
        VERIFY_CONTAINS(cli("export map a.muster --variant Line -o a.png").err, "Guard");
        VERIFY_CONTAINS(cli("import a.muster hexes units.csv --variant Guard").err, "share");
        QCOMPARE(cli("import a.muster sides units.csv --variant New").exit, 2);
        QCOMPARE(contentOf(path("a.muster")), before);
    }
};
HEXMUSTER_TEST(TestCli)
} // namespace hexmuster::test

#include "tst_cli.moc"
