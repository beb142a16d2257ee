#include "output/exchange/webpage.h"
#include "query/attack.h"
#include "support/programs.h"
#include "support/questions.h"
#include "support/scenarios.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QUrl>

namespace hexmuster::test {
class TestWebPage : public QObject {
    Q_OBJECT

    static QJsonObject inChromium(const QTemporaryDir &folder, const QJsonObject &job)
    {
        writeTo(folder.filePath("frame.html"),
                "<meta charset=utf-8><iframe "
                "style='width:360px;height:700px;border:0'></iframe><pre></pre><script>const job = " +
                    QJsonDocument(job).toJson().replace('<', "\\u003c") + ';' +
                    contentOf(sourcePath("tests/cases/webpage.js")) + "</script>");
        const Run run = runProgram(
            "chromium", {"--headless", "--no-sandbox", "--disable-gpu", "--hide-scrollbars",
                         "--allow-file-access-from-files", "--disable-background-networking",
                         "--disable-ipc-flooding-protection", "--user-data-dir=" + folder.filePath("profile"),
                         "--dump-dom", QUrl::fromLocalFile(folder.filePath("frame.html")).toString()});
        return QJsonDocument::fromJson(
                   QByteArray::fromBase64(run.out.section("<pre>", 1).section("</pre>", 0, 0).toLatin1()))
            .object();
    }

    /// Most inputs stay as they start, or nearly every case would be refused.
    static QList<std::pair<QString, QString>> drawValues(const Aid &aid, QRandomGenerator &random)
    {
        QList<std::pair<QString, QString>> values;
        for (const AidInput &input : aid.inputs) {
            const bool isLeftOff = input.key == "square" || input.key == "card";
            if (isLeftOff || random.bounded(10) < (input.isRare ? 7 : 2))
                continue;
            std::array<QStringList, 2> choices;
            for (const AidChoice &choice : input.choices) {
                if (choice.isOffered && !choice.value.isEmpty())
                    choices.at(choice.isHexside ? 1 : 0).append(choice.value);
            }
            const auto any = [&](const QStringList &list) { return list.at(random.bounded(list.size())); };
            QString value = input.kind == InputKind::Flag ? any({"yes", "no"})
                            : !choices[0].isEmpty()
                                ? any(choices[0])
                                : asText(random.bounded(
                                      qMax(-4, input.range.lowest),
                                      qMin(input.range.highest,
                                           input.range.highest > 900 && !input.key.endsWith("range") ? 40 : 9) +
                                          1));
            if (!choices[1].isEmpty() && random.bounded(3) == 0)
                value += '\n' + any(choices[1]);
            values.append({input.key, value});
        }
        return values;
    }

    static void compare(const Aid &aid, const AidValues &values, const QJsonObject &shown)
    {
        const Result<AidAnswer> answer = aid.resolve(aid.suggested(values));
        QCOMPARE(shown["headline"] == "Not possible", !answer);
        if (!answer)
            return;
        if (aid.id == "melee" && !answer->steps.isEmpty())
            QCOMPARE(shown["headline"].toString(), "Read row " + signedText(answer->sum()));
        else if (aid.describe && !answer->steps.isEmpty())
            QCOMPARE(shown["sum"].toString().toInt(), answer->sum());
        for (const Chance &chance : answer->odds)
            QVERIFY(qAbs(shown["odds"][chance.id].toDouble() - chance.probability()) < 1e-9);
        if (!answer->facts.contains("result") && aid.describe)
            return;
        QCOMPARE(shown["result"].toString(), answer->facts.value("result").toString());
        QCOMPARE(shown["instruction"].toString(), answer->instruction);
        const AidValues next = answer->next.value_or(AidLink()).values;
        // A cohesion that was not given stays as the form starts.
        for (const auto &[key, value] : next.asKeyValueRange())
            QCOMPARE(shown["next"][key].toString(), value.isEmpty() ? "5" : value);
    }

private slots:
    void readsCountersAsThePlayWindowDoes_data()
    {
        QTest::addColumn<QString>("game");
        for (const QString &game : {QString(dawn), QString(triumph), QString("custom")})
            QTest::newRow(qPrintable(game)) << game;
    }

    void readsCountersAsThePlayWindowDoes()
    {
        QFETCH(QString, game);
        QRandomGenerator random(2);
        Board board = emptyBoard(game);
        QList<UnitType> types = board.rules().types();
        types.removeIf([](const UnitType &type) { return type.isLeader; });
        constexpr int aSide = 20;
        QString csv = fill("side,type,hex,status,%1", board.rules().strengthColumn().key);
        for (int unit = 0; unit < 2 * aSide; ++unit)
            csv += fill("|%1,%2,0101,%3,%4", unit < aSide ? "Red" : "Blue",
                        types.at(random.bounded(types.size())).code,
                        board.rules().statuses().at(random.bounded(5) == 0 ? 1 : 0).id, random.bounded(2, 8));
        load(board, "units", csv);
        const QTemporaryDir folder;
        QCOMPARE(errorOf(writeWebPage(board, folder.filePath("page.html"))), "");

        QJsonArray lineups;
        QList<Result<AidValues>> expected;
        while (lineups.size() < 120) {
            const int first = random.bounded(aSide);
            const Aid aid = board.rules().aid(board.rules().attackAid(board.scenario().units.at(first)));
            const auto count = [&] { return aid.parties == Parties::Stacks ? random.bounded(1, 4) : 1; };
            Lineup lineup;
            QJsonArray taps;
            for (int next = 0, attackers = count(); next < attackers; ++next) {
                taps.append((first + 7 * next) % aSide);
                lineup.first.append(&board.scenario().units.at(taps.last().toInt()));
            }
            for (int next = 0, start = random.bounded(aSide), defenders = count(); next < defenders; ++next) {
                taps.append(aSide + (start + 7 * next) % aSide);
                lineup.second.append(&board.scenario().units.at(taps.last().toInt()));
            }
            lineups.append(QJsonObject{{"aid", aid.id}, {"taps", taps}});
            const Result<AttackForm> form = readCounters(board, aid, lineup);
            expected.append(form ? ifOffered(aid, form->link.values) : form.error());
        }
        const QJsonObject report =
            inChromium(folder, {{"cases", QJsonArray()}, {"lineups", lineups}, {"questions", QJsonArray()}});
        QCOMPARE(report["errors"].toVariant().toStringList().join(' '), "");
        for (qsizetype i = 0; i < expected.size(); ++i) {
            const QJsonValue shown = report["lineups"][i];
            QCOMPARE(shown.isObject(), bool(expected.at(i)));
            const AidValues values = shown.isObject() ? *expected.at(i) : AidValues();
            for (const auto &[key, value] : values.asKeyValueRange()) {
                if (!value.isEmpty())
                    QCOMPARE(key + '=' + shown[key].toString(), key + '=' + value);
            }
        }
    }

    void worksOnAPhone_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QStringList>("houseRules");
        QTest::addColumn<QString>("question");
        QTest::addColumn<QString>("reply");
        QTest::newRow("dawn-of-battle")
            << "HI" << QStringList{"vectors:vector,shift|front-flank,1", "limits:id,value|ladder-top,4"}
            << "knights attacking pikemen"
            << "Knights attacking Pikes: -2";
        QTest::newRow("triumph-and-glory") << "infantry"
                                           << QStringList{"terrain:terrain,cohesion_check_drm|village,-1",
                                                          "settings:id,value|fire-retreats,1|cancel-charge-bonus,"
                                                          "1|massed-target-counts-artillery,0"}
                                           << "7 to 4"
                                           << "3-2 · Modifier +1";
        QTest::newRow("custom") << "armor"
                                << QStringList{"game:id,worse_odds,dice|game,forbidden,2",
                                               "pages:title,text|<marquee>,[a](javascript:invaded=1) <marquee>"}
                                << "armor into marsh"
                                << "Armor cannot enter Marsh";
        QTest::newRow("custom with several tables")
            << "armor"
            << QStringList{"game:id,worse_odds,lower_odds,several_hexes|game,no-effect,yes,yes",
                           "combat-results:roll,table,1-2,1-1,2-1,4-1|1,mild,AR,AR,DR,DL|2,mild,AR,DR,DL,DE|0,"
                           "harsh,,AE,AL,EX|1,harsh,,AL,EX,DE|2,harsh,,EX,DE,DE"}
            << "armor into marsh"
            << "Armor cannot enter Marsh";
    }

    void worksOnAPhone()
    {
        QFETCH(QString, type);
        QFETCH(QStringList, houseRules);
        QFETCH(QString, question);
        QFETCH(QString, reply);
        const QString game = QString(QTest::currentDataTag()).section(' ', 0, 0);
        const QString markup = "</script>\"><marquee><img src=x onerror=invaded=1><!--%5$&";
        Board board =
            boardWith(game, fill("id,side,formation,name,type,hex,turn|A,%1,%1,%1,%2,0202,|B,Blue,,Late,%2,0101,2",
                                 markup, type));
        for (const QString &entry : std::as_const(houseRules))
            load(board, entry.section(':', 0, 0), entry.section(':', 1),
                 entry.startsWith("combat-results") ? ImportMode::Replace : ImportMode::Merge);
        load(board, "terrain", fill("terrain,kind|%1,hex", markup), ImportMode::Append);
        load(board, "victory", "side,test,hexes|Blue,holds,0303");
        Briefing briefing = board.scenario().briefing;
        briefing.title = briefing.specialRules = markup;
        board.apply({setValue(&Scenario::briefing, briefing)});
        const QTemporaryDir folder;
        QCOMPARE(errorOf(writeWebPage(board, folder.filePath("page.html"))), "");
        QVERIFY(QFileInfo(folder.filePath("page.html")).size() < 2'000'000);

        QRandomGenerator random(1);
        QJsonArray cases;
        QList<std::pair<Aid, AidValues>> asked;
        for (const Aid &aid : board.rules().aids()) {
            for (int count = 0; count < (aid.attackKind ? 250 : 30); ++count) {
                QJsonArray pairs;
                AidValues values;
                for (const AidInput &input : aid.inputs)
                    values.insert(input.key, input.initial);
                for (const auto &[key, value] : drawValues(aid, random)) {
                    pairs.append(QJsonArray{key, value});
                    values.insert(key, value);
                }
                cases.append(QJsonObject{{"aid", aid.id}, {"values", pairs}});
                asked.append({aid, values});
            }
        }
        QList<AskedQuestion> practice = questionsIn("practice");
        practice.removeIf([&](const AskedQuestion &each) { return each.game != game; });
        QJsonArray questions{question};
        for (const AskedQuestion &each : std::as_const(practice))
            questions.append(each.text);

        const QJsonObject report =
            inChromium(folder, {{"cases", cases}, {"lineups", QJsonArray()}, {"questions", questions}});
        for (const char *list : {"errors", "tooWide", "tooSmall"})
            QCOMPARE(list + report[list].toVariant().toStringList().join(' '), list);
        QVERIFY(report["hasTwoThemes"].toBool() && !report["isInvaded"].toBool(true));
        for (const QString &text : {"Set-up: " + markup, QString("Turn 2: Blue"), QString("0303"),
                                    QString(game == "custom" ? "Exchange" : "House rules")})
            QVERIFY2(report["text"].toString().contains(text), qPrintable(text));
        QVERIFY(!report["text"].toString().contains("[object") &&
                !report["text"].toString().contains("undefined"));
        for (qsizetype i = 0; i < asked.size(); ++i) {
            compare(asked.at(i).first, asked.at(i).second, report["answers"][i].toObject());
            QVERIFY2(!QTest::currentTestFailed(),
                     QJsonDocument(cases.at(i).toObject()).toJson(QJsonDocument::Compact));
        }
        VERIFY_CONTAINS(report["hits"][0]["text"].toString(), reply);
        qsizetype answered = 0;
        for (qsizetype i = 0; i < practice.size(); ++i) {
            const QString page = report["hits"][i + 1]["page"].toString();
            answered += practice.at(i).pages.contains(page.isEmpty() ? "odds" : page) ? 1 : 0;
        }
        QVERIFY2(100 * answered >= 88 * practice.size(), qPrintable(asText(answered)));
    }
};
HEXMUSTER_TEST(TestWebPage)
} // namespace hexmuster::test

#include "tst_webpage.moc"
