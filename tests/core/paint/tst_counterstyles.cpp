#include "base/colors.h"
#include "commands/tableedits.h"
#include "commands/templateedits.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "output/exports.h"
#include "paint/counters/colorchecks.h"
#include "paint/counters/natosymbol.h"
#include "query/templates.h"
#include "support/counterwarnings.h"
#include "support/programs.h"
#include "support/runner.h"
#include "support/scenarios.h"

#include <QTemporaryDir>
#include <QTest>

namespace hexmuster::test {
class TestCounterStyles : public QObject {
    Q_OBJECT

    static void store(Board &board, TemplateScope scope, const QString &target, const QString &text)
    {
        board.apply(*storeTemplate(board, {scope, target, {{.box = {10, 10, 80, 20}, .content = text}}}));
    }

    static QString firstTexts(const Board &board)
    {
        QStringList texts;
        for (const Unit &unit : board.scenario().units)
            texts.append(templateFor(board, unit).front.first().content);
        return texts.join(',');
    }

private slots:
    void picksAFigureByNameAndNation()
    {
        const Board board = boardWith(
            triumph, "side,formation,name,type,Nation,figure|"
                     "A,Rear Guard,28th Foot,infantry,British,|A,,Coldstream Guards,infantry,British,|A,,92nd "
                     "Highlanders,infantry,,|"
                     "A,,Princesa,infantry,Spanish,|Austrians,,Kaiser,infantry,,|A,,8e "
                     "Ligne,infantry,,|A,,Vistula Lancers,light-cavalry,,|"
                     "A,,Bull RHA,artillery,,|A,,Rhayader,artillery,,|A,,Foot Guards,infantry,,skirmisher");
        QCOMPARE(columnOf(board, "units", "figure", true),
                 "british-infantry,guardsman,highlander,spanish-infantry,austrian-infantry,"
                 "line-infantry,lancer,horse-guns,foot-guns,skirmisher");
        for (const QString &figure : columnOf(board, "units", "figure", true).split(','))
            QVERIFY2(isSymbol(figure), qPrintable(figure));
    }

    void givesHorseArtilleryItsMovement()
    {
        const Board board = boardWith(
            triumph, "id,side,name,type,hex|A,Red,Bull RHA,artillery,0101|B,Red,Bull,horse-artillery,0303");
        QCOMPARE(board.rules().movementOf(unitWithId(board, "B")), 8);
        QCOMPARE(brokenRules(board).count("slow-horse"), 1);
    }

    void keepsTheFigureWhateverTheName()
    {
        for (const Game *game : allGames()) {
            for (const CounterStyle &style : game->counterStyles()) {
                for (const CounterTemplate &design : style.templates) {
                    for (const Element &element : design.front + design.back)
                        QVERIFY(element.kind != ElementKind::Symbol || !element.condition.contains("long_name"));
                }
            }
        }
    }

    void writesInWhiteOnMiddleColours()
    {
        QCOMPARE(inkOn(QColor(0x3f, 0x8f, 0x4f)), QColor(Qt::white));
        QCOMPARE(inkOn(QColor(0xe8, 0xb9, 0x23)), printInk);
    }

    void takesAColourFromAColumn()
    {
        Board board = boardWith(
            triumph,
            "id,side,type,Nation|1,A,infantry,dutch|2,A,infantry,#123456|3,A,infantry,Swiss|4,A,infantry,");
        load(board, "palette", "value,color,column|Dutch,#ff8800,|Dutch,#000000,name");
        QList<QColor> colors;
        for (const Unit &unit : board.scenario().units)
            colors.append(colorOf({InkRole::Column, {}, "nation"}, board, &unit));
        QCOMPARE(colors,
                 QList<QColor>({QColor(0xff8800), QColor(0x123456), board.sideColor("A"), board.sideColor("A")}));
        QCOMPARE(colorOf({InkRole::Column, {}, "country"}, board, &unitWithId(board, "1")), QColor(0xff8800));
    }

    void appliesTheNarrowestTemplateThroughRenames()
    {
        Board board =
            boardWith(triumph, "id,side,formation,type,nation|1,A,,infantry,|2,A,,infantry,Dutch|3,A,Foy,infantry,"
                               "Dutch|4,B,Foy,infantry,|5,A,Foy,commander,|6,A,Foy,artillery,");
        load(board, "formations", "name,side,parent|Reille,A,|Foy,A,Reille", ImportMode::Merge);
        store(board, TemplateScope::Side, "a", "side");
        store(board, TemplateScope::Value, "nation=Dutch", "value");
        store(board, TemplateScope::Formation, "Reille", "corps");
        store(board, TemplateScope::Type, "artillery", "type");
        QCOMPARE(firstTexts(board), "side,value,corps,,,type");
        store(board, TemplateScope::Formation, "A/Foy", "division");
        QCOMPARE(firstTexts(board), "side,value,division,,,type");

        board.apply(setCell(*tableRows(board, "sides"), 0, 0, "France"));
        board.apply(setCell(*tableRows(board, "formations"), 0, 0, "Bachelu"));
        const TableRows units = *tableRows(board, "units");
        board.apply(renameOwnColumn(units, units.schema().column("nation"), "country"));
        QCOMPARE(firstTexts(*fromBytes(toBytes(board), allGames())), "side,value,division,,,type");
        QVERIFY(isShown({.condition = "formation=Reille"}, board, &unitWithId(board, "3")));
        QVERIFY(!isShown({.condition = "!country=dutch"}, board, &unitWithId(board, "3")));
    }

    void shipsOnlyLegibleStyles()
    {
        for (const QString name : {"quatre-bras", "marathon", "two-bridges"}) {
            Board board = *openSample(name, allGames());
            QVERIFY(board.game().counterStyles().size() >= 3);
            for (const CounterStyle &style : board.game().counterStyles()) {
                board.apply(chooseStyle(board, style.id));
                for (const QString &warning : counterWarnings(board).split('\n', Qt::SkipEmptyParts))
                    QVERIFY2(style.id.isEmpty() || warning.contains("name\"", Qt::CaseInsensitive),
                             qPrintable(style.id + ": " + warning));
            }
        }
    }

    void composesEverySymbolDifferently()
    {
        QStringList names{"nato-infantry-marine", "nato-hostile-armour-brigade", "nato-neutral-armor-brigade"};
        for (const QString &mark : NatoSymbol::allMarks()) {
            for (const QString &size : NatoSymbol::sizes())
                names.append("nato-" + mark + '-' + size);
        }
        QSet<QByteArray> pictures;
        Board board = emptyBoard("custom");
        for (const QString &name : std::as_const(names)) {
            QVERIFY2(isSymbol(name), qPrintable(name));
            const CounterTemplate design{
                .front = {{.kind = ElementKind::Symbol, .box = {0, 0, 100, 100}, .content = name}}};
            const QImage picture = CounterPainter(board).picture({.design = &design}, Face::Front, 50);
            pictures.insert({reinterpret_cast<const char *>(picture.constBits()), picture.sizeInBytes()});
        }
        QCOMPARE(pictures.size(), names.size());
        QVERIFY(!isSymbol("nato-dragon"));
    }

    void makesChitsOnlyWhereTheyAreOn()
    {
        const auto counted = [](const Board &board, const QString &start) {
            return std::ranges::count_if(allCounters(board),
                                         [&](const Counter &counter) { return idOf(counter).startsWith(start); });
        };
        const Game &game = **findGame(allGames(), triumph);
        for (const auto &[scenario, formations] :
             {std::pair(emptyBoard(triumph).scenario(), 0), {game.newScenario(), 2}}) {
            Board board(game, scenario);
            load(board, "units",
                 "side,formation,type|A,Foy,infantry|A,Foy,artillery|B,Picton,infantry|B,Staff,commander");
            load(board, "markers", "name,count,text,back_text|Fire,3,ON FIRE,BURNT|Square,1,CARRÉ,");
            QCOMPARE(counted(board, "chit/"), 2 * formations);
            QCOMPARE(counted(board, "orders/"), formations);
            QCOMPARE(counted(board, "Fire"), 3);
            QCOMPARE(counted(board, "Square") + counted(board, "square"), 1);
            QVERIFY(allCounters(board).last().hasBack());
        }
    }

    void warnsOfWhatTheColourBlindCannotTell()
    {
        Board board = boardWith(triumph, "side,formation,type|A,Foy,infantry|B,Picton,infantry");
        load(board, "sides", "name,color|A,#a8322d|B,#3d6e3a", ImportMode::Merge);
        load(board, "formations", "name,side,color|Foy,A,#e8b923|Picton,B,#e8b923", ImportMode::Merge);
        VERIFY_CONTAINS(counterWarnings(board), "A and B");
        VERIFY_CONTAINS(counterWarnings(board), "Foy and Picton");
        load(board, "sides", "name,color|B,#2c5590", ImportMode::Merge);
        board.apply(chooseStyle(board, "figures"));
        QCOMPARE(counterWarnings(board), "");
        QCOMPARE(qRound(leastDistance(Qt::black, Qt::white)), 100);
    }

    void warnsOfANationThatLooksLikeTheEnemy()
    {
        Board board = boardWith(triumph, "id,side,type,nation|1,A,infantry,|2,A,infantry,#a8322e|3,B,infantry,");
        load(board, "sides", "name,color|A,#a8322d|B,#2c5590", ImportMode::Merge);
        board.apply(chooseStyle(board, "bold"));
        QCOMPARE(counterWarnings(board), "");
        load(board, "units", "id,name,nation|2,Dutch,#2c5592", ImportMode::Merge);
        VERIFY_CONTAINS(counterWarnings(board), "2 (Dutch) and B");
    }

    void printsTheTitleAndTurnedText()
    {
        const QTemporaryDir folder;
        Board board = boardWith("custom", "side,formation,type|A,Panzerlehr,armor");
        board.apply({setValue(&Scenario::briefing, {.title = "Villers", .revision = "3b"})});
        board.apply(chooseStyle(board, "side-stripe"));
        QVERIFY(runExport(**findExport("counters"), board, {}, folder.filePath("a.pdf")));
        VERIFY_CONTAINS(pdfText(folder.filePath("a.pdf")), "Villers · Revision 3b");
        const QRectF box = readPdf(folder.filePath("a.pdf")).first().boxesOf("Panzerlehr").value(0);
        QVERIFY(box.height() > 2 * box.width());
    }
};

HEXMUSTER_TEST(TestCounterStyles)
} // namespace hexmuster::test

#include "tst_counterstyles.moc"
