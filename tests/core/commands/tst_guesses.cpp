#include "import/importfile.h"
#include "import/numberformat.h"
#include "support/scenarios.h"

namespace hexmuster::test {
/// Lists of units that were not made for us.
class TestGuesses : public QObject {
    Q_OBJECT

    struct Outcome {
        Board board = emptyBoard("custom");
        QString said; ///< The error, or else the guesses and the warnings.
    };

    static Outcome imported(QString csv, ImportChoices choices = {})
    {
        choices.guesses = true;
        Outcome outcome;
        const Result<FileImport> done =
            importFile(outcome.board, "units", *sourceFrom(csv.replace('|', '\n').toUtf8(), "army.csv"), choices);
        outcome.said = done ? (done->guesses + done->imported.warnings).join('\n') : errorOf(done);
        if (done)
            outcome.board.apply(done->imported.edit);
        return outcome;
    }

private slots:
    void readsColumns_data()
    {
        QTest::addColumn<QString>("csv");
        QTest::addColumn<QString>("column");
        QTest::addColumn<QString>("cells");
        QTest::newRow("a row that sounds like a header")
            << "Allegiance,UnitName,UnitType,Echelon|North,Ash,INF,Corps|North,Oak,INF,Brigade|North,Attack,CAV,"
               "Formation|North,Yew,ARM,Corps"
            << "name"
            << "Ash,Oak,Attack,Yew";
        QTest::newRow("dates") << "side,type,Raised|A,infantry,04/12/39|A,infantry,11/10/12"
                               << "attack"
                               << ",";
        QTest::newRow("days that could be values") << "side,type,Date|A,infantry,4/5/12"
                                                   << "attack"
                                                   << "";
        QTest::newRow("words run together") << "Side,UnitType,MoveAllowance|A,armor,9"
                                            << "type"
                                            << "armor";
        QTest::newRow("defend") << "side,type,defend|A,armor,7"
                                << "defense"
                                << "7";
        QTest::newRow("types under any heading") << "side,name,icon|A,Horse Guards,inf|A,Foot Ferry,arm"
                                                 << "type"
                                                 << "infantry,armor";
        QTest::newRow("one strength") << "side,type,Strength|A,infantry,8"
                                      << "defense"
                                      << "8";
        QTest::newRow("a strength beside a defense") << "side,type,Strength,Defence|A,infantry,8,2"
                                                     << "defense"
                                                     << "2";
        QTest::newRow("two values") << "side,type,Values|A,infantry,7-3"
                                    << "defense"
                                    << "7";
        QTest::newRow("a full stop") << "side,type|Union,infantry|Union.,infantry|Union,armor|Rebels,infantry"
                                     << "side"
                                     << "Union,Union,Union,Rebels";
        QTest::newRow("nations and armies") << "Nation,Army,type|British,Allies,infantry|Dutch,Allies,infantry|"
                                               "French,Empire,infantry|Polish,Empire,cavalry"
                                            << "side"
                                            << "Allies,Allies,Empire,Empire";
        QTest::newRow("sides by colour")
            << "type,fill,stripe|infantry,khaki,red|armor,khaki,tan|infantry,silver,blue"
            << "side"
            << "khaki,khaki,silver";
        QTest::newRow("backs under the same headings")
            << "side,type,attack,defend,attack,defend|A,infantry,6,5,3,2"
            << "back_defense"
            << "2";
    }

    void readsColumns()
    {
        QFETCH(QString, csv);
        QFETCH(QString, column);
        QFETCH(QString, cells);
        const Outcome outcome = imported(csv);
        QCOMPARE(outcome.board.scenario().units.size(), csv.count('|'));
        QVERIFY2(columnOf(outcome.board, "units", column) == cells, qPrintable(outcome.said));
    }

    void saysWhatItDid_data()
    {
        QTest::addColumn<QString>("csv");
        QTest::addColumn<QString>("words");
        QTest::newRow("rows above the header") << "My army|Second draft|side,type|A,infantry"
                                               << "passed over";
        QTest::newRow("four nations")
            << "Nation,type|British,infantry|Dutch,infantry|French,infantry|Polish,cavalry"
            << "no column \"side\"";
        QTest::newRow("a head count and copies") << "side,type,men,copies|A,infantry,1200,3"
                                                 << "Each copy gets all the men";
        QTest::newRow("the heading of a bad cell")
            << "side,type,Def,move|A,infantry,3,4|A,infantry,3,far|A,infantry,3,4"
            << "Row 3, column move";
    }

    void saysWhatItDid()
    {
        QFETCH(QString, csv);
        QFETCH(QString, words);
        VERIFY_CONTAINS(imported(csv).said, words);
    }

    void takesTheHeaderThatIsChosen()
    {
        const QString csv = "side,type,name|Old,infantry,Draft||side,type|A,armor";
        ImportChoices choices;
        choices.headerRow = 4;
        const Outcome outcome = imported(csv, choices);
        QCOMPARE(columnOf(outcome.board, "units", "type"), "armor");
        VERIFY_CONTAINS(outcome.said, "passed over");
        choices.headerRow = 3;
        VERIFY_CONTAINS(imported(csv, choices).said, "Row 3 is empty");
    }

    void coloursASideAsItIsCalled()
    {
        const Board board = imported("side,type|Blue Force,infantry|Others,infantry|Red,infantry").board;
        const QColor blue = board.side("Blue Force")->color;
        const QColor red = board.side("Red")->color;
        QVERIFY(blue.blue() > 2 * blue.red() && red.red() > 2 * red.blue());
        QVERIFY(board.side("Others")->color != red && board.side("Others")->color != blue);
    }

    void showsANumberByItsFormat_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<double>("number");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char *format, double number, const char *shown) {
            QTest::newRow(format) << format << number << shown;
        };
        row("000", 7, "007");
        row("0%", 0.75, "75%");
        row("0.0%", 0.125, "12.5%");
        row(R"(0"nd Foot")", 92, "92nd Foot");
        row("# ?/?", 0.5, "1/2");
        row(R"(# ??/??)", 2.25, "2 1/4");
        row("0", 4.33, "4");
        row("0.00", 12.1, "12.10");
        row("#,##0", 12500, "12,500");
        row("+0;-0;0", 2, "+2");
        row("0;(0)", -3, "(3)");
        row("d mmmm yyyy", 0, "18 June 1815");
        row("dd/mm/yy hh:mm", 0, "18/06/15 13:30");
        row("h:mm AM/PM", 0, "1:30 PM");
    }

    void showsANumberByItsFormat()
    {
        QFETCH(QString, format);
        QFETCH(double, number);
        QTEST(NumberFormat(format).show(number, QString::number(number),
                                        QDateTime({1815, 6, 18}, {13, 30}, Qt::UTC)),
              "shown");
    }
};

HEXMUSTER_TEST(TestGuesses)
} // namespace hexmuster::test

#include "tst_guesses.moc"
