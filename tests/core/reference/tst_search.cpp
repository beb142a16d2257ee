#include "reference/search.h"
#include "support/programs.h"
#include "support/questions.h"
#include "support/scenarios.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hexmuster::test {
class TestSearch : public QObject {
    Q_OBJECT

private slots:
    void answers_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("topic");
        QTest::addColumn<QString>("text");
        const auto add = [](const QString &game, const char *question, const char *topic, const char *text) {
            QTest::newRow(question) << game << topic << text;
        };
        add(dawn, "knights attacking pikemen", "clash-of-shields", "Knights attacking Pikes: -2");
        add(dawn, "HC vs PX", "clash-of-shields", "Heavy Cavalry attacking Phalanx: -3");
        add(dawn, "pikes attacked by light inf", "clash-of-shields", "Light Infantry attacking Pikes: -2");
        add(dawn, "cavalry into marsh", "terrain", "Cavalry cannot enter Marsh*");
        add(dawn, "HI through MI", "pass-through", "Both disrupted");
        add(dawn, "can light cav evade knights", "withdrawal", "May withdraw");
        add(dawn, "how far can archers shoot", "unit-types", "Light Archers 3");
        add(dawn, "elefant balks", "elephants", "yellow activation marker");
        add(dawn, "elephant rolled a 5", "elephants", "Frightened");
        add(dawn, "Strong Mettle", "action-card", "panic level goes up one");
        add(dawn, "PHÁLANX", "unit-types", "Strength 6*");
        add(dawn, "can cav countercharge", "withdrawal", "Not on the aid");
        add(dawn, "how do i rally", "stand-in-rules", "not on the aid. Our stand-in, assumed");
        add(dawn, "submarines", "", "No source of ours has a rule");
        add(triumph, "7 to 4", "odds", "3-2, so the modifier in a shock is +1");
        add(triumph, "what is rule 9.85", "square", "(9.85)");
        add(triumph, "8 to 4 in a village", "odds", "With the terrain (Village) it is +1");
        add(triumph, "3:10", "odds", "1-4, so the modifier in a shock is -4");
        add(triumph, "shock total 11", "shock", "Defender retreats");
        add(triumph, "shock total -2", "shock", "Attacker repulsed");
        add(triumph, "fire result 13", "artillery", "13 to 14: Disorder");
        add(triumph, "what is a CDR", "cohesion", "fails on a roll above");
        add(triumph, "cost of woods for artillery", "terrain", "Artillery, entering Woods: 3 MP");
        add(triumph, "MP to cross a stream", "terrain", "Stream: Infantry MP 1");
        add(triumph, "Cavalry charging Square", "shock", "Charging a square: -2");
        add(triumph, "arty DRM", "artillery", "Point blank: +1");
        add(triumph, "how many units in a hex", "stacking", "at most 3");
        add(triumph, "cant retreat", "retreat", "is eliminated");
        add(triumph, "orch", "terrain", "Orchard");
        add(triumph, "DRM meaning", "glossary", "die roll modifier");
        add(triumph, "can i turn for free", "facing", "Turning is free");
        add(triumph, "how do i disengage", "zones", "eaving");
        add("custom", "7 to 3 in woods", "combat", "is column 3-2");
        add("custom", "armor supply", "unit-types", "No source of ours has a rule on \"supply\"");
    }

    void answers()
    {
        QFETCH(QString, game);
        QFETCH(QString, text);
        const Hit hit = SearchIndex(emptyBoard(game)).find(QTest::currentDataTag()).value(0);
        VERIFY_CONTAINS(hit.text, text);
        QTEST(hit.topic, "topic");
    }

    /// The unseen set is only measured, by the benchmark.
    void readsNoHexOrRuleAsOdds()
    {
        const Board board = boardWith(triumph, "id,side,type,hex|A,Red,infantry,0202");
        for (const QString question : {"attack from 0512 on 0613", "attack with 7 on turn 3", "7 against hex C12"})
            QVERIFY2(!anyOf(SearchIndex(board).find(question), [](const Hit &hit) { return hit.aid.has_value(); }),
                     qPrintable(question));
    }

    void passesOverOneOddWord()
    {
        const Board board = boardWith(triumph, "id,side,type,hex|A,Red,infantry,0202");
        QVERIFY(!SearchIndex(board).find("get rid of disorder").first().text.contains("No source"));
    }

    void findsArrivalsPlacesAndForeignLetters_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("who arrives on turn 3") << "Blue · Uhlans · Enters at 0101";
        QTest::newRow("reinforcements turn 4") << "Red · 3rd Foot · Enters at 0505";
        QTest::newRow("what comes on in turn 2") << "Nobody arrives";
        QTest::newRow("where is oakham") << "Oakham is at hex 0304";
        QTest::newRow("wroclaw") << "Wrocław";
        QTest::newRow("sjaelland") << "Sjælland";
    }

    void findsArrivalsPlacesAndForeignLetters()
    {
        QFETCH(QString, text);
        for (const QString &game : {QString(triumph), QString("custom")}) {
            Board board = boardWith(game, "id,side,name,type,hex,turn|A,Red,Wrocław,infantry,0202,|"
                                          "B,Red,Sjælland,infantry,0203,|C,Blue,Uhlans,infantry,0101,3|"
                                          "D,Red,3rd Foot,infantry,0505,4");
            load(board, "labels", "text,hex|Oakham,0304");
            VERIFY_CONTAINS(SearchIndex(board).find(QTest::currentDataTag()).first().text, text);
        }
    }

    void answersMostQuestionsFirst()
    {
        const SearchMarks marks = markSearch("practice");
        QVERIFY2(marks.first >= 0.93 && marks.firstThree >= 0.98, qPrintable(QString::number(marks.first)));
    }

    void readsGermanAndFrenchAndTheirEnglish()
    {
        for (const QString entry :
             {"de|Rueckzug|retreat", "de|Rückzug|retreat", "de|wie bilde ich ein Karree|square",
              "de|zone of control|zones", "de|Kosten woods|terrain", "fr|attaque par derriere|shock",
              "fr|line of sight|sight", "fr|mes unités ralliées|rally", "fr|unites empilées|stacking"}) {
            const QString out = runProgram(cliPath(), {"rules", "--game", triumph, "--json", "--language",
                                                       entry.section('|', 0, 0), entry.section('|', 1, 1)})
                                    .out;
            QCOMPARE(QJsonDocument::fromJson(out.toUtf8())["hits"][0]["topic"].toString(), entry.section('|', 2));
        }
    }

    void followsHouseRulesAndFindsTheScenario()
    {
        Board board = boardWith(triumph, "id,side,name,type,hex,turn|P1,Prussians,Zieten's "
                                         "Uhlans,light-cavalry,0105,3|F1,French,Voltigeurs,infantry,0505,");
        load(board, "odds", "attack,defense,modifier|3,2,5", ImportMode::Merge);
        load(board, "victory", "side,test,hexes|French,holds,0404");
        Briefing briefing = board.scenario().briefing;
        briefing.specialRules =
            QString("Nothing here. ").repeated(60) + "The dyke may be cut by sappers {{table odds}}.";
        board.apply({setValue(&Scenario::briefing, briefing)});
        const SearchIndex index(board);
        VERIFY_CONTAINS(index.find("7 to 4").first().text, "+5†");
        VERIFY_CONTAINS(index.find("when does Zieten arrive").first().text, "Turn 3: Enters at 0105");
        VERIFY_CONTAINS(index.find("how do the French win").first().text, "0404");
        QCOMPARE(index.find("cutting the dyke").first().text, "The dyke may be cut by sappers {{table odds}}.");
        QCOMPARE(index.find("can cavalry charge").first().topic, "charge");
        for (const QString &odd : {QString("?"), QString("9").repeated(999), QString("0 to 0"),
                                   QString(QChar(0xd800)) + "a", QString("nothing here")}) {
            for (const Hit &hit : index.find(odd))
                QVERIFY(!hit.text.isEmpty() && hit.text.size() <= 400);
        }
    }
};
HEXMUSTER_TEST(TestSearch)
} // namespace hexmuster::test

#include "tst_search.moc"
