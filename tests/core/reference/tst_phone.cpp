#include "output/exchange/webpage.h"
#include "phone.h"
#include "support/scenarios.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace hexmuster::test {
/// The exported page under real keys and taps. The sums are worked by hand from the games' tables.
class TestPhone : public QObject {
    Q_OBJECT

    static constexpr const char *headline = "#aids > .form > .headline";
    static constexpr const char *firstHit = "#search a";

    QTemporaryDir mFolder;

    QUrl address(const QString &name) const { return QUrl::fromLocalFile(mFolder.filePath(name)); }
    static QString field(const QString &key) { return fill("#aids > .form > * > [data-key=%1] ", key); }
    static QString button(const QString &key, const QString &value)
    {
        return field(key) + fill("button[value='%1']", value);
    }

    static void ask(Phone &phone, const QString &question)
    {
        phone.tap("#query");
        constexpr QChar backspace(0xe003);
        constexpr QChar end(0xe010);
        phone.type(end + QString(phone.property("#query", "value").toString().size(), backspace) + question);
    }

    static void addEngines()
    {
        QTest::addColumn<Phone::Engine>("engine");
        QTest::newRow("Chromium") << Phone::Engine::Chromium;
        QTest::newRow("WebKit") << Phone::Engine::WebKit;
    }

private slots:
    void initTestCase()
    {
        Board series = boardWith("triumph-and-glory", "id,side,name,type,hex,turn,strength,cohesion|"
                                                      "A,Red,Old Buffs,infantry,0202,,7,6|"
                                                      "B,Blue,Late Hussars,light-cavalry,0101,3,2,4|"
                                                      "C,Red,Guns,artillery,0303,,4,5");
        load(series, "special-rules", "rule,units,then|Old sweats,A,die +1");
        load(series, "terrain", "terrain,cohesion_check_drm|woods,-1", ImportMode::Merge);
        QCOMPARE(errorOf(writeWebPage(series, mFolder.filePath("series.html"))), "");
        QCOMPARE(errorOf(writeWebPage(boardWith("custom", "id,side,type,hex|A,Red,armor,0202"),
                                      mFolder.filePath("own.html"))),
                 "");
    }

    void keepsACombat_data() { addEngines(); }
    void keepsACombat()
    {
        QFETCH(Phone::Engine, engine);
        Phone phone(engine);
        phone.open(address("series.html"));
        // 2-1 is +2, and the cohesion +1. With a 5 that is 8.
        for (const auto &[key, value] :
             {std::pair("attack", "8"), std::pair("defense", "4"), std::pair("attack-cohesion", "7"),
              std::pair("defense-cohesion", "6"), std::pair("roll", "5")})
            phone.tap(button(key, value));
        QCOMPARE(phone.text(headline), "8: Defender disordered");
        phone.tap(".sequel button[value='9']");
        QCOMPARE(phone.taps(), 6);
        const QString check = phone.text(".sequel");
        VERIFY_CONTAINS(phone.text(".sequel .headline"), "9");
        phone.tap("#theme");
        const QString paper = "getComputedStyle(document.body).backgroundColor";
        const QJsonValue chosenPaper = phone.evaluate(paper);

        phone.reload();
        QCOMPARE(phone.text(headline), "8: Defender disordered");
        QCOMPARE(phone.text(".sequel"), check);
        QCOMPARE(phone.evaluate(paper), chosenPaper);

        // 3-2 is +1, and the village -1.
        ask(phone, "7 to 4 in a village");
        VERIFY_CONTAINS(phone.text(firstHit), "3-2 · Modifier 0");
        phone.tap(firstHit);
        QCOMPARE(phone.text(headline), "3-2 · Modifier 0");
        phone.back();
        QTRY_COMPARE(phone.property("#query", "value"), "7 to 4 in a village");
        phone.back();
        QTRY_COMPARE(phone.text(headline), "8: Defender disordered");
        QCOMPARE(phone.text(".sequel"), check);

        phone.tap(".clear");
        QCOMPARE(phone.text(headline), "1-1 · Modifier 0");
    }

    void givesNoWrongTotal_data() { addEngines(); }
    void givesNoWrongTotal()
    {
        QFETCH(Phone::Engine, engine);
        Phone phone(engine);
        phone.open(address("series.html"));
        // The tap straight after the keys counts: 3-1 is +3, and the rear +2.
        phone.tap(field("attack") + "input");
        phone.type("15");
        phone.tap(button("direction", "rear"));
        QCOMPARE(phone.text(headline), "3-1 · Modifier +5");
        // Infantry in a village has no rear.
        phone.tap(field("terrain") + "option[value=village]");
        QCOMPARE(phone.text(headline), "3-1 · Modifier +2");

        phone.tap(".clear");
        phone.tap(field("open-flank") + "button");
        QCOMPARE(phone.text(headline), "1-1 · Modifier +1");
        phone.tap(field("attack-cohesion") + "input");
        phone.type("55");
        QCOMPARE(phone.text(headline), "Not possible");
        VERIFY_CONTAINS(phone.text(".instruction"), "from 0 to 9");

        for (const QString question : {"rule 9.51", "attack from 0512 on 0613", "attack on turn 3 with 7"}) {
            ask(phone, question);
            QVERIFY2(phone.evaluate("!document.querySelector(`#search a[href^='#aid']`)").toBool(),
                     qPrintable(question));
        }
    }

    void takesTheValuesOfTappedCounters_data() { addEngines(); }
    void takesTheValuesOfTappedCounters()
    {
        QFETCH(Phone::Engine, engine);
        Phone phone(engine);
        phone.open(address("series.html"));
        const auto counter = [](int place) { return fill(".tray button[value='%1']", place); };
        // 7 to 2 is 3-1, which is +3, and the cohesion +2.
        phone.tap(counter(0));
        phone.tap(counter(1));
        QCOMPARE(phone.text(headline), "3-1 · Modifier +5");
        phone.tap(button("roll", "3"));
        QCOMPARE(phone.text(headline), "8: Defender disordered");
        QCOMPARE(phone.taps(), 3);
        VERIFY_CONTAINS(phone.text(".warning"), "\"Old sweats\"");
        phone.reload();
        QCOMPARE(phone.text(headline), "8: Defender disordered");
        phone.tap(".picked button");
        VERIFY_CONTAINS(phone.text(".warning"), "isordered");

        phone.tap(".clear");
        phone.tap(counter(2));
        QVERIFY(phone.evaluate("location.hash.endsWith('artillery')").toBool());
    }

    void tellsWhoArrives()
    {
        Phone phone(Phone::Engine::Chromium);
        phone.open(address("series.html"));
        constexpr QChar enter(0xe007);
        ask(phone, QString("who arrives on turn 3") + enter);
        VERIFY_CONTAINS(phone.text(".found"), "Late Hussars");
    }

    void returnsToThePlace_data() { addEngines(); }
    void returnsToThePlace()
    {
        QFETCH(Phone::Engine, engine);
        Phone phone(engine);
        phone.open(address("series.html"));
        phone.tap("nav a[href='#index']");
        phone.tap("#index a:nth-of-type(40)");
        QCOMPARE(phone.text("#index"), "");
        phone.back();
        const QString isInView = "(box => box.top > 0 && box.bottom < innerHeight)("
                                 "document.querySelector('#index a:nth-of-type(40)').getBoundingClientRect())";
        QTRY_VERIFY(phone.evaluate(isInView).toBool());
        phone.reload();
        QTRY_VERIFY(phone.evaluate(isInView).toBool());
    }

    void isReadWithNoScript()
    {
        Phone phone(Phone::Engine::Chromium, Phone::Scripts::Off);
        phone.open(address("series.html"));
        VERIFY_CONTAINS(phone.text("#unscripted"), "need scripts");
        const QString scenario = phone.text("#scenario").simplified();
        for (const QString words :
             {"Old Buffs", "Strength 7", "Cohesion 6", "0202", "Turn 3: Blue", "Late Hussars"})
            VERIFY_CONTAINS(scenario, words);
        phone.tap("#rules a:has(mark)");
        VERIFY_CONTAINS(phone.text("section:target"), "†");
        QVERIFY(phone
                    .evaluate("[...document.links].every(link => link.hash === '#aids' || "
                              "document.getElementById(link.hash.slice(1)))")
                    .toBool());
    }

    void worksOfflineFromAnAddress()
    {
        QTcpServer site;
        QVERIFY(site.listen(QHostAddress::LocalHost));
        connect(&site, &QTcpServer::newConnection, &site, [&] {
            QTcpSocket *visitor = site.nextPendingConnection();
            connect(visitor, &QTcpSocket::readyRead, visitor, [this, visitor] {
                const bool isScript = visitor->readAll().startsWith("GET /hexmuster-offline.js");
                visitor->write(QByteArray("HTTP/1.0 200 OK\r\nCache-Control: no-store\r\nContent-Type: text/") +
                               (isScript ? "javascript" : "html") + "\r\n\r\n" +
                               contentOf(mFolder.filePath(isScript ? "hexmuster-offline.js" : "own.html")));
                visitor->disconnectFromHost();
            });
        });
        Phone phone(Phone::Engine::Chromium);
        phone.open(QUrl("http://127.0.0.1:" + asText(int(site.serverPort())) + "/own.html"));
        QVERIFY(phone.evaluate("navigator.serviceWorker.ready.then(() => true)").toBool());
        site.close();
        qDeleteAll(site.findChildren<QTcpSocket *>());
        phone.reload();
        ask(phone, "armor into marsh");
        VERIFY_CONTAINS(phone.text(firstHit), "Armor cannot enter Marsh");
    }
};
HEXMUSTER_TEST(TestPhone)
} // namespace hexmuster::test

#include "tst_phone.moc"
