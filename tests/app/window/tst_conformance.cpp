#include "app/window/user.h"
#include "commands/deployment.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "games/schemaparts.h"
#include "output/exports.h"
#include "query/attack.h"
#include "query/overlays.h"
#include "reference/blocks.h"
#include "reference/page.h"
#include "support/runner.h"
#include "support/scenarios.h"
#include "widgets/unitform.h"

#include <QComboBox>
#include <QTest>

namespace hexmuster::test {
/// Has a choice and a flag among its counters' values.
class GameWithWords : public Game {
    class Rules : public Ruleset {
    public:
        explicit Rules(const RuleTables &tables)
            : Ruleset(
                  tables, tables,
                  {{schema::number("strength", "Strength"),
                    schema::choice("quality", "Quality", {"green", "veteran"}), schema::flag("elite", "Elite")},
                   {{"good", "Good"}}})
        {
            compileMapRules({}, [](const UnitType &) { return QStringList{"mp_infantry"}; });
        }
        std::optional<QString> stackingFault(const Units &, const QString &) const override { return {}; }
        QList<Aid> aids() const override { return {}; }
        RuleWords ruleWords() const override { return {}; }
        QString attackAid(const Unit &) const override { return {}; }
    };

public:
    QString id() const override { return "words"; }
    QString name() const override { return id(); }
    QString description() const override { return id(); }
    const RuleTables &builtInTables() const override { return allGames().first()->builtInTables(); }
    const QList<CounterTemplate> &builtInTemplates() const override
    {
        return allGames().first()->builtInTemplates();
    }
    SharedProcedure procedure(const std::shared_ptr<const Battlefield> &) const override { return {}; }
    std::shared_ptr<const Ruleset> bind(const RuleTables &tables) const override
    {
        return std::make_shared<Rules>(tables);
    }
};

/// What the rest of the program relies on in every game.
class TestConformance : public QObject {
    Q_OBJECT

    /// For each type, a unit of each side, face to face.
    static Board arrayed(const Game &game)
    {
        const Board empty(game, game.newScenario());
        Board board(game, game.newScenario({2 * int(empty.rules().types().size()), 6}));
        QList<Unit> units;
        for (int column = 1; const UnitType &type : board.rules().types()) {
            units.append({.side = "North", .type = type.code, .hex = Hex{column, 3}});
            units.append({.side = "South", .type = type.code, .hex = Hex{column, 4}});
            column += 2;
        }
        board.apply(*putUnits(board, units));
        return board;
    }

    static void eachGame()
    {
        QTest::addColumn<QString>("id");
        for (const Game *game : allGames())
            QTest::newRow(qPrintable(game->id())) << game->id();
    }

    static const Game &game() { return **findGame(allGames(), QTest::currentDataTag()); }

private slots:
    void hasItsParts_data() { eachGame(); }
    void hasItsParts()
    {
        const Board board = arrayed(game());
        const Ruleset &rules = board.rules();
        QCOMPARE(game().builtInTemplates().first().scope, TemplateScope::Units);
        QVERIFY(rules.strengthColumn().isNumeric() && !rules.statuses().isEmpty());
        QVERIFY(rules.terrain(game().openTerrain(), TerrainKind::Hex));
        for (const Problem &problem : Checker(board).problems())
            QVERIFY2(problem.severity() != Severity::Error, qPrintable(problem.message));

        QStringList topics{{}};
        for (const Topic &topic : topicsOf(board)) {
            topics.append(topic.id);
            QVERIFY2(!pageText(rules, topic).contains("{{"), qPrintable(topic.id));
        }
        QVERIFY(topics.contains("glossary"));
        for (const Check *check : checks::all)
            QVERIFY2(topics.contains(rules.topicOf(check)), check->id);
        for (const Aid &aid : rules.aids()) {
            QVERIFY2(topics.contains(aid.topic), qPrintable(aid.id));
            AidValues initial;
            for (const AidInput &input : aid.inputs)
                initial.insert(input.key, input.initial);
            QCOMPARE(errorOf(aid.resolve(initial)), "");
        }
    }

    void fightsOnTheMap_data() { eachGame(); }
    void fightsOnTheMap()
    {
        const Board board = arrayed(game());
        const QList<Aid> aids = board.rules().aids();
        int attacks = 0;
        for (const Unit &unit : board.scenario().units) {
            const auto aid = std::ranges::find(aids, board.rules().attackAid(unit), &Aid::id);
            QVERIFY(aid != aids.end() && aid->attackKind);
            const Result<Attack> attack = readAttack(board, {&unit}, {unit.hex->column, 7 - unit.hex->row});
            QVERIFY2(attack ? bool(attack->answer.outlook) : attack.error().kind == ErrorKind::AgainstRules,
                     qPrintable(unit.type + ": " + errorOf(attack)));
            attacks += attack ? 1 : 0;
            for (const QString &overlay : namesOf<Overlay>()) {
                for (const HexMark &mark : overlayMarks(board, unit, *fromName<Overlay>(overlay)))
                    QVERIFY(mark.hex != unit.hex);
            }
        }
        QVERIFY(attacks > 0);
    }

    void toleratesEmptyTables_data() { eachGame(); }
    void toleratesEmptyTables()
    {
        const Board whole = arrayed(game());
        for (qsizetype table = 0; table < whole.scenario().rules.size(); ++table) {
            Scenario scenario = whole.scenario();
            scenario.rules[table].rows.clear();
            const Board board(game(), scenario);
            const Unit &unit = board.scenario().units.first();
            const Result<Attack> attack = readAttack(board, {&unit}, {1, 4});
            QVERIFY(attack || !errorOf(attack).isEmpty());
            QCOMPARE(brokenRules(*fromBytes(toBytes(board), allGames())), brokenRules(board));
        }
    }

    void exports_data() { eachGame(); }
    void exports()
    {
        const QTemporaryDir folder;
        const Board board = arrayed(game());
        for (const Export &kind : allExports()) {
            const QString name = kind.id + (kind.fileTypes.isEmpty() ? "" : '.' + kind.fileTypes.first().suffix);
            QCOMPARE(errorOf(runExport(kind, board, ExportSettings::of(board), folder.filePath(name))), "");
        }
    }

    void opensEveryWorkspace_data() { eachGame(); }
    void opensEveryWorkspace()
    {
        User user(arrayed(game()));
        user.clickHex({1, 3});
        const Column strength = user.board().rules().strengthColumn();
        user.fillIn(strength.title, "7");
        QCOMPARE(user.board().scenario().units.first().cells.value(strength.key), Cell(7));
        user.undo();
        for (const QString name : {"Scenario", "Forces", "Counters", "Tables", "Rules", "Print", "Map"})
            user.click(name);
    }

    void theUnitFormTakesChoicesAndFlags()
    {
        const GameWithWords game;
        Document document(arrayed(game));
        document.select({document.scenario().units.first().rowId});
        UnitForm form(document);
        form.show();
        for (QComboBox *list : form.findChildren<QComboBox *>()) {
            if (list->accessibleName() == "Quality" || list->accessibleName() == "Elite")
                QTest::keyClick(list, Qt::Key_Home);
        }
        QCOMPARE(document.scenario().units.first().cells, (Cells{{"quality", "green"}, {"elite", "yes"}}));
    }
};

HEXMUSTER_TEST(TestConformance)
} // namespace hexmuster::test

#include "tst_conformance.moc"
