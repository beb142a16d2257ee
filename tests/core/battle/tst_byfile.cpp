#include "battle/post/digests.h"
#include "battle/post/estimate.h"
#include "battle/post/ledger.h"
#include "battle/routine.h"
#include "file/battlefile.h"
#include "file/scenariofile.h"
#include "file/turnfile.h"
#include "games/games.h"
#include "support/battles.h"
#include "support/penpals.h"
#include "support/programs.h"
#include "support/runner.h"
#include "support/scenarios.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>

namespace hexmuster::test {
class TestByFile : public QObject {
    Q_OBJECT

    /// Red's A stands before Blue's Z. No chits or orders.
    static Board duel()
    {
        return skirmish(triumph,
                        "id,side,type,hex,facing,cohesion|A,Red,infantry,0504,5,9|B,Red,infantry,0202,5,|Z,Blue,"
                        "infantry,0505,1,"
                        "|Y,Blue,infantry,1010,1,",
                        {"settings:id,value|simple-sequence,1"});
    }

    /// Red's lancers can charge Blue's battalion.
    static Board charge()
    {
        return skirmish(triumph,
                        "id,side,type,hex,facing,cohesion|A,Red,light-cavalry,0503,5,9|Z,Blue,infantry,0505,1,",
                        {"settings:id,value|simple-sequence,1"});
    }

    static void chargeHome(PenPals &pals)
    {
        pals.play(sideOne, "done charge:A:0505");
        for (Battle &red = pals.of(sideOne);
             isToDecideHere(red) && red.decision().question->id == QString("charge-path");)
            decide(red, red.decision().choices.front());
    }

    static Board maida() { return *openSample("maida", allGames()); }

    static QJsonArray entriesOf(const QByteArray &file)
    {
        return QJsonDocument::fromJson(file)["entries"].toArray();
    }

    static QByteArray withEntries(const QByteArray &file, const std::function<void(QJsonArray &)> &change)
    {
        return forged(file, [&](QJsonObject &json) {
            QJsonArray entries = json["entries"].toArray();
            change(entries);
            json["entries"] = entries;
        });
    }

    static qsizetype placeOf(const QJsonArray &entries, const QString &key)
    {
        return std::find_if(entries.begin(), entries.end(),
                            [&](const QJsonValue &entry) { return entry.toObject().contains(key); }) -
               entries.begin();
    }

    static QList<int> diceOf(const Battle &battle)
    {
        QList<int> dice;
        for (const Action &action : battle.record().actions) {
            for (const ChanceOutcome &outcome : action.chance)
                dice.append(outcome.value);
        }
        return dice;
    }

    static void answerAtRandom(Battle &battle, QRandomGenerator &random)
    {
        StandingAnswers answers;
        for (const Routine routine : allRoutines())
            answers[routine] = answersFor(routine).at(random.bounded(int(answersFor(routine).size())));
        instruct(battle, battle.post()->own, {answers});
    }

    static void addTrusts()
    {
        QTest::addColumn<Trust>("trust");
        QTest::newRow("trusting") << Trust::Trusting;
        QTest::newRow("sealed") << Trust::Sealed;
    }

private slots:
    void bothMachinesReachOneEnd_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<Trust>("trust");
        for (const Game *game : allGames()) {
            for (const Trust trust : {Trust::Trusting, Trust::Sealed})
                QTest::newRow(qPrintable(game->id() + ' ' + nameOf(trust))) << game->id() << trust;
        }
    }

    /// The players change their standing answers, and save and reopen, as they go.
    void bothMachinesReachOneEnd()
    {
        QFETCH(QString, game);
        QFETCH(Trust, trust);
        const int battles = qMax(3, qEnvironmentVariableIntValue("HEXMUSTER_BATTLES"));
        for (int seed = 1; seed <= battles; ++seed) {
            PenPals pals(generatedScenario(game, seed), trust);
            QRandomGenerator random(seed);
            RandomPlayer player(seed);
            while (const SideId side = pals.exchange()) {
                Battle &battle = pals.of(side);
                if (const int lot = random.bounded(60); lot < 3) {
                    answerAtRandom(battle, random);
                } else if (lot == 3) {
                    const Result<Battle> again = battleFromBytes(toBytes(battle), allGames());
                    QCOMPARE(errorOf(again), "");
                    QCOMPARE(toBytes(*again), toBytes(battle));
                    battle = *again;
                } else {
                    decide(battle, player.choose(battle.decision()));
                }
            }
            QVERIFY(pals.of(sideOne).isOver());
            QCOMPARE(pals.of(sideOne).events(), pals.of(sideTwo).events());
            QVERIFY(pals.of(sideOne).position() == pals.of(sideTwo).position());
        }
    }

    void isTheBattleThatOneMachinePlaysWithThoseDice_data() { addTrusts(); }

    void isTheBattleThatOneMachinePlaysWithThoseDice()
    {
        QFETCH(Trust, trust);
        PenPals pals(generatedScenario("custom", 3), trust);
        RandomPlayer player(1);
        while (const SideId side = pals.exchange())
            decide(pals.of(side), player.choose(pals.of(side).decision()));

        const Battle &byFile = pals.of(sideTwo);
        const QList<int> dice = diceOf(byFile);
        QVERIFY(!dice.isEmpty());
        Battle here(byFile.sharedProcedure(), 0, {.typed = {dice.begin(), dice.end()}});
        for (const Action &action : byFile.record().actions) {
            if (action.kind == Action::Kind::Choice)
                QVERIFY(here.tryChoice(action));
        }
        QVERIFY(here.position() == byFile.position());
    }

    void keepsOrdersHiddenUntilTheirChit_data() { addTrusts(); }

    void keepsOrdersHiddenUntilTheirChit()
    {
        QFETCH(Trust, trust);
        PenPals pals(maida(), trust);
        QCOMPARE(pals.exchange(), sideTwo);
        pals.play(sideTwo, "order:F01 order:F08");
        QCOMPARE(pals.exchange(), sideOne);
        QVERIFY(!pals.files().last().contains("F0"));

        const Battlefield &field = pals.of(sideOne).field();
        QSet<UnitId> activated;
        RandomPlayer player(1);
        for (SideId side; (side = pals.exchange()) && pals.of(side).position().turn == 1;) {
            const Battle &british = pals.of(sideOne);
            for (const Event &event : british.events()) {
                if (event.kind == EventKind::Activate)
                    activated += QSet(event.units.begin(), event.units.end());
            }
            for (const UnitId unit : field.unitsOf(sideTwo))
                QVERIFY(activated.contains(unit) || !british.state().secretOf(unit));
            decide(pals.of(side), player.choose(pals.of(side).decision()));
        }
        QStringList known;
        for (const Action &action : pals.of(sideOne).record().actions) {
            if (action.verb == "order" && field.profile(action.unit).side == sideTwo)
                known.append(field.unit(action.unit).id);
        }
        QCOMPARE(known.mid(0, 2), QStringList({"F01", "F08"}));
    }

    void refusesAnOrderThatWasNotGiven()
    {
        PenPals pals(maida(), Trust::Trusting);
        pals.exchange();
        pals.play(sideTwo, "order:F01 order:F08");
        RandomPlayer player(1);
        for (;;) {
            const SideId side =
                isToDecideHere(pals.of(sideOne)) || nextByFile(pals.of(sideOne)) == NextByFile::Send ? sideOne
                                                                                                     : sideTwo;
            while (isToDecideHere(pals.of(side)))
                decide(pals.of(side), player.choose(pals.of(side).decision()));
            const QByteArray file = pals.send(side);
            if (QByteArray other = file; side == sideTwo && other.contains(R"("choice":"order")")) {
                other = withEntries(file, [](QJsonArray &entries) {
                    const QByteArray text = QJsonDocument(entries).toJson(QJsonDocument::Compact);
                    const QRegularExpression ordered(R"re(("choice":"order","salt":"\w+","unit":)"F0.")re");
                    entries =
                        QJsonDocument::fromJson(QString::fromUtf8(text).replace(ordered, R"(\1"F05")").toUtf8())
                            .array();
                });
                VERIFY_CONTAINS(errorOf(pals.deliver(sideOne, other)), "not what the sender had sealed");
                return;
            }
            QCOMPARE(errorOf(pals.deliver(enemyOf(side), file)), "");
        }
    }

    /// A cheat who has given Compère orders says at his chit that he has none.
    void catchesAnOrderThatIsKeptBack_data()
    {
        QTest::addColumn<int>("showsAt");
        QTest::addColumn<QString>("reason");
        QTest::newRow("at the first chit") << 1 << "";
        QTest::newRow("at the second") << 2 << "kept back when it was due";
        QTest::newRow("never") << 0 << "keeps back an order";
    }

    void catchesAnOrderThatIsKeptBack()
    {
        QFETCH(int, showsAt);
        Battle battle = hostBattle(prepared(maida()), Trust::Trusting, sideOne);
        const UnitId compere = battle.field().unitWithId("F01");
        const UnitId digonet = battle.field().unitWithId("F08");
        const auto order = [](UnitId unit) {
            return entries::Show::Opening{{Action::Kind::Choice, "order", unit}, "salt"};
        };
        const Digest link = "link";
        battle.attachments().post->parties[sideTwo].nextLink = digests::ofLink(link);
        QList<UnitId> toOrder{compere, digonet};
        QHash<UnitId, int> chits;
        const auto nextOfCheat = [&]() -> Entry {
            const Decision &decision = battle.decision();
            if (decision.question == &questions::awaitedChance)
                return entries::Link{link, digests::ofLink(link)};
            if (decision.question->isSecret)
                return entries::Hide{digests::ofChoice(battle.field(), order(toOrder.takeFirst()).choice, "salt")};
            if (!decision.isPause())
                return entries::Choose{Action::of(decision.choices.back())};
            entries::Show show;
            for (const UnitId unit : decision.shown) {
                if (const int chit = ++chits[unit];
                    (unit == compere && chit == showsAt) || (unit == digonet && chit == 1))
                    show.openings.append(order(unit));
            }
            return show;
        };

        QString error;
        while (error.isEmpty() && battle.position().turn == 1) {
            if (sideInHand(battle) == sideTwo)
                error = errorOf(Ledger(battle).enter(sideTwo, nextOfCheat(), {}));
            else if (isToDecideHere(battle))
                decide(battle, battle.decision().choices.back());
            else
                instruct(battle, sideOne, {});
        }
        QFETCH(QString, reason);
        QCOMPARE(error.isEmpty(), reason.isEmpty());
        VERIFY_CONTAINS(error, reason);
    }

    void rollsAtOnceOnTrust()
    {
        PenPals pals(duel(), Trust::Trusting);
        pals.play(sideOne, "done attack:A:0505");
        QVERIFY(!diceOf(pals.of(sideOne)).isEmpty());
        QVERIFY(pals.files().isEmpty());
    }

    void sealedDiceNeedBothAndComeUpTheSameAgain()
    {
        PenPals pals(duel(), Trust::Sealed);
        QVERIFY(pals.deliver(sideTwo, pals.send(sideOne)));
        QVERIFY(pals.deliver(sideOne, pals.send(sideTwo)));
        pals.play(sideOne, "done attack:A:0505");
        QCOMPARE(diceOf(pals.of(sideOne)), QList<int>());
        QCOMPARE(nextByFile(pals.of(sideOne)), NextByFile::Send);

        const QByteArray file = pals.send(sideOne);
        const Battle copy = pals.of(sideTwo);
        QVERIFY(pals.deliver(sideTwo, file));
        const QList<int> dice = diceOf(pals.of(sideTwo));
        QVERIFY(dice.size() >= 2);
        for (int attempt = 0; attempt < 10; ++attempt) {
            pals.of(sideTwo) = copy;
            QVERIFY(pals.deliver(sideTwo, file));
            QCOMPARE(diceOf(pals.of(sideTwo)), dice);
        }
        // Nor can the reader put another link in the place of his own.
        while (isToDecideHere(pals.of(sideTwo)))
            decide(pals.of(sideTwo), pals.of(sideTwo).decision().choices.back());
        const QByteArray reply = withEntries(pals.send(sideTwo), [](QJsonArray &entries) {
            entries[placeOf(entries, "link")] =
                QJsonObject{{"link", QString(64, 'a')}, {"next", QString(64, 'b')}};
        });
        VERIFY_CONTAINS(errorOf(pals.deliver(sideOne, reply)), "had bound himself");
    }

    /// Or he could open the first file again and again, until he liked the dice.
    void showsTheGuestNoDieBeforeHeIsBound()
    {
        PenPals pals(duel(), Trust::Sealed);
        pals.play(sideOne, "done attack:A:0505");
        QVERIFY(pals.deliver(sideTwo, pals.send(sideOne)));
        QCOMPARE(diceOf(pals.of(sideTwo)), QList<int>());
        QVERIFY(pals.deliver(sideOne, pals.send(sideTwo)));
        QVERIFY(!diceOf(pals.of(sideOne)).isEmpty());
    }

    void sendsNoSecret_data() { addTrusts(); }

    void sendsNoSecret()
    {
        QFETCH(Trust, trust);
        PenPals pals(maida(), trust);
        instruct(pals.of(sideOne), sideOne, {answersForAll(), {{"Kempt", Posture::Attack}}});
        const QByteArray file = pals.send(sideOne);
        const Correspondence &post = *pals.of(sideOne).post();
        QVERIFY(!file.contains(post.secret.toHex()) && !file.contains(post.ownLink.toHex()));
        const QByteArray entries = QJsonDocument(entriesOf(file)).toJson();
        QVERIFY(entries.contains("square") && !entries.contains("always") && !entries.contains("Kempt"));
        QCOMPARE(entries.contains("key"), trust == Trust::Trusting);
        QVERIFY(!maida().scenario().plans.isEmpty());
        QVERIFY(pals.deliver(sideTwo, file));
        QVERIFY(pals.of(sideTwo).field().board().scenario().plans.isEmpty());
    }

    void doesNotWaitForADefenderWhoHasAnswered()
    {
        PenPals pals(charge(), Trust::Trusting);
        pals.play(sideOne, "done done");
        QCOMPARE(pals.exchange(), sideTwo);
        instruct(pals.of(sideTwo), sideTwo, {answersForAll()});
        pals.play(sideTwo, "done");
        QCOMPARE(pals.exchange(), sideOne);
        const qsizetype files = pals.files().size();
        chargeHome(pals);
        QVERIFY(std::ranges::count(pals.of(sideOne).events(), "square", &Event::what) > 0);
        QVERIFY(std::ranges::count(pals.of(sideOne).events(), EventKind::Combat, &Event::kind) > 0 ||
                pals.of(sideOne).decision().question->id == QString("recall"));
        QCOMPARE(pals.files().size(), files);
    }

    void answersAtOnceWhatIsBeingAsked()
    {
        PenPals pals(charge(), Trust::Trusting);
        chargeHome(pals);
        QCOMPARE(pals.exchange(), sideTwo);
        Battle &blue = pals.of(sideTwo);
        QCOMPARE(blue.decision().question->id, "square");
        instruct(blue, sideTwo, {answersForAll()});
        QVERIFY(std::ranges::count(blue.events(), "square", &Event::what) > 0);
        QCOMPARE(errorOf(pals.deliver(sideOne, pals.send(sideTwo))), "");
    }

    void holdsASealedDefenderToHisAnswer()
    {
        PenPals pals(charge(), Trust::Sealed);
        pals.play(sideOne, "done done");
        pals.exchange();
        instruct(pals.of(sideTwo), sideTwo, {answersForAll()});
        pals.play(sideTwo, "done");
        pals.exchange();
        chargeHome(pals);
        QVERIFY(pals.deliver(sideTwo, pals.send(sideOne)));
        // The roll for the square has not cost another file.
        QVERIFY(std::ranges::count(pals.of(sideTwo).events(), "square", &Event::what) > 0);

        const QByteArray reply = pals.send(sideTwo);
        const QByteArray otherAnswer = withEntries(reply, [](QJsonArray &entries) {
            QJsonObject entry = entries[placeOf(entries, "answer")].toObject();
            entry["answer"] = "never";
            entries[placeOf(entries, "answer")] = entry;
        });
        VERIFY_CONTAINS(errorOf(pals.deliver(sideOne, otherAnswer)), "not what the sender had sealed");
        const QByteArray freeAnswer = withEntries(reply, [](QJsonArray &entries) {
            entries[placeOf(entries, "answer")] = QJsonObject{{"choice", "no"}};
        });
        VERIFY_CONTAINS(errorOf(pals.deliver(sideOne, freeAnswer)), "is refused");
        QCOMPARE(errorOf(pals.deliver(sideOne, reply)), "");
    }

    void refusesWhatIsNotTheNextFile()
    {
        PenPals pals(duel(), Trust::Trusting);
        const QByteArray first = pals.send(sideOne, "Good\x1b\nluck!");
        QVERIFY(pals.deliver(sideTwo, first));
        QCOMPARE(pals.of(sideTwo).attachments().remarks, (QList<Remark>{{1, sideOne, "Good luck!"}}));
        const Battle early = pals.of(sideOne);
        pals.play(sideOne, "unit:B to:0203 face:5");
        const QByteArray second = pals.send(sideOne);
        QCOMPARE(pals.send(sideOne), second);
        pals.play(sideOne, "done done");
        const QByteArray third = pals.send(sideOne);

        const auto refusal = [&](SideId reader, const QByteArray &file) {
            return errorOf(pals.deliver(reader, file));
        };
        const auto withChoice = [&](const QJsonObject &choice) {
            return withEntries(second, [&](QJsonArray &entries) { entries[1] = choice; });
        };
        VERIFY_CONTAINS(refusal(sideTwo, first), "already");
        VERIFY_CONTAINS(refusal(sideTwo, third), "out of order");
        VERIFY_CONTAINS(refusal(sideOne, second), "of your own");
        VERIFY_CONTAINS(refusal(sideTwo, PenPals(duel(), Trust::Trusting).send(sideOne)), "another battle");
        VERIFY_CONTAINS(refusal(sideTwo, QByteArray(second).replace("0203", "0204")), "checksum");
        VERIFY_CONTAINS(refusal(sideTwo, second.left(second.size() / 2)), "line");
        VERIFY_CONTAINS(refusal(sideTwo, toBytes(pals.of(sideOne))), "whole battle");
        VERIFY_CONTAINS(refusal(sideTwo, withChoice({{"choice", "to"}, {"hex", "1212"}})), "do not allow");
        VERIFY_CONTAINS(refusal(sideTwo, withChoice({{"choice", "to"}, {"hex", "0204"}})), "position");
        VERIFY_CONTAINS(refusal(sideTwo, withChoice({{"choice", "hidden"}})), "do not allow");
        VERIFY_CONTAINS(refusal(sideTwo, withChoice({{"hidden", QString(64, '0')}})), "do not allow");
        QCOMPARE(refusal(sideTwo, second), "");
        VERIFY_CONTAINS(refusal(sideTwo, withEntries(third,
                                                     [](QJsonArray &entries) {
                                                         entries.append(QJsonObject{{"choice", "done"}});
                                                     })),
                        "not the sender's");
        QCOMPARE(refusal(sideTwo, third), "");

        // Red goes back to an old copy of his battle.
        pals.play(sideTwo, "done");
        pals.of(sideOne) = early;
        VERIFY_CONTAINS(refusal(sideOne, pals.send(sideTwo)), "has not sent");
    }

    void treatsTheScenarioAsAStrangers()
    {
        const QByteArray first = PenPals(duel(), Trust::Sealed).send(sideOne);
        const auto joined = [&](const Board &board) {
            const QByteArray file = forged(first, [&](QJsonObject &json) {
                json["scenario"] = QJsonDocument::fromJson(toBytes(board)).object();
            });
            return IncomingTurn::fromBytes(file)->join(allGames());
        };
        Scenario scenario = duel().scenario();
        scenario.imports.append(StoredImport{.table = "units", .path = "/etc/hosts"});
        const Result<Battle> battle = joined(Board(duel().game(), scenario));
        QCOMPARE(errorOf(battle), "");
        QVERIFY(battle->field().board().scenario().imports.isEmpty());
        scenario.units.first().type = "dragon";
        VERIFY_CONTAINS(errorOf(joined(Board(duel().game(), scenario))), "cannot be played");
    }

    /// Beside each frozen file but the first lies the battle that was waiting for it.
    void opensTheFrozenFiles()
    {
        const QDir folder(sourcePath("tests/formats/v1-turns"));
        QCOMPARE(folder.entryList({"*.turn"}).size(), 3);
        for (const QFileInfo &file : folder.entryInfoList({"*.turn"})) {
            const Result<IncomingTurn> turn = IncomingTurn::open(file.filePath());
            QCOMPARE(errorOf(turn), "");
            const Result<Battle> waiting = openBattle(folder.filePath(file.baseName() + ".battle"), allGames());
            QCOMPARE(errorOf(turn->isFirst() ? turn->join(allGames()) : turn->applyTo(*waiting)), "");
        }
    }

    /// With no fighting and no chits, each side's move is one file.
    void countsTheFilesOfATurn()
    {
        const Board board =
            skirmish("custom", "id,side,type,hex,movement|A,Red,infantry,0101,1|Z,Blue,infantry,1212,1");
        for (const Trust trust : {Trust::Trusting, Trust::Sealed})
            QCOMPARE(qRound(countFiles(prepared(board), trust, 100).value_or(FilesPerTurn()).asked), 2);
    }
};

HEXMUSTER_TEST(TestByFile)
} // namespace hexmuster::test

#include "tst_byfile.moc"
