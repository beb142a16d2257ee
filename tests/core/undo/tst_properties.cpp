#include "check/checker.h"
#include "commands/deployment.h"
#include "commands/fixes.h"
#include "commands/groundedits.h"
#include "commands/mapedits.h"
#include "commands/rowedits.h"
#include "commands/tableedits.h"
#include "commands/variantedits.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "support/scenarios.h"
#include "table/csv.h"
#include "undo/mapshape.h"

#include <rapidcheck.h>

#include <ranges>

namespace hexmuster::test {
namespace {
int below(qsizetype limit)
{
    return *rc::gen::resize(100, rc::gen::inRange(0, int(limit)));
}

Cell anyCell(const Column &column)
{
    static const QStringList texts{"Rome",   "HI",     "infantry",    "woods",   "road",      "stream",
                                   "=1+1",   "'-x",    "a,\"b\"\nc;", "Кутузов", "<b>%1</b>", "{strength}",
                                   "morale", "Morale", "morale (2)",  "attack",  "7"};
    if (!column.required && below(5) == 0)
        return {};
    switch (column.kind) {
    case ColumnKind::Number:
    case ColumnKind::Shift:
        return column.isBounded ? below(40) : below(40) - 4;
    case ColumnKind::Choice:
    case ColumnKind::Flag:
        return column.words.at(below(column.words.size()));
    case ColumnKind::Code:
        return column.key == "start" ? "14:00" : "d+1";
    case ColumnKind::Hexes:
        return Cell(QList<Hex>{{1 + below(9), 2}, {40, 3}});
    case ColumnKind::Color:
        return QColor::fromRgb(below(1 << 24)).name();
    case ColumnKind::Hex:
        return Hex{3 + below(3) * 8, 3 + below(2)};
    case ColumnKind::Direction:
        return 1 + below(12);
    default:
        return texts.at(below(texts.size()));
    }
}

/// From another scenario of the same game, whose columns and rules have gone their own way.
Edit anyPaste(const Board &board, Hex hex)
{
    Board other(board.game(), board.game().newScenario());
    if (&board.game() == &emptyBoard("custom").game())
        load(other, "counter-values",
             fill("value|%1", anyCell({.required = true}).text().remove(u'"').remove(u',').simplified()),
             ImportMode::Append);
    load(other, "units", "side,type,hex|Rome,HI,0101|Gaul,infantry,0202");
    for (const QString &name : QStringList{"morale", "Morale", "morale (2)", "attack"}.mid(below(4))) {
        if (const auto units = *tableRows(other, "units"); checkColumnName(units.schema(), name))
            other.apply(addColumns(units, {name}));
    }
    for (int column = 9; column < tableRows(other, "units")->columnCount(); ++column) {
        const auto units = *tableRows(other, "units");
        other.apply(setCell(units, 0, column, anyCell(units.schema().columns.at(column))));
    }
    return pasteUnits(board, *fromBytes(toBytes(other), allGames()), hex)->edit;
}

Edit anyMapEdit(const Board &board)
{
    const Hex hex{2 + below(4), 2 + below(4)};
    const Grid &grid = board.map().grid;
    const QList<Problem> problems = Checker(board).problems();
    Units units;
    for (const Unit &unit : board.scenario().units | std::views::take(3))
        units.append(&unit);
    switch (below(problems.isEmpty() ? 6 : 8)) {
    case 0:
        return changeGround(board, {hex, {3, 3}}, [](Ground &ground) {
            ground = {below(2) == 0 ? "water" : "", below(3)};
        });
    case 1:
        return drawFeatures(board, TerrainKind(1 + below(2)), {{hex, grid.hexsides().at(below(6))}},
                            QStringList{"river", "ford", "road", ""}.at(below(4)));
    case 2:
        return drawZone(board, {hex}, below(2) == 0 ? "Rome" : "");
    case 3:
        return reshapeScenario(
                   board, {{below(3) - 1, below(2), below(3) - 1, 0},
                           {Tops(below(2)), Stagger(below(2))},
                           {.usesLetters = below(2) == 0, .origin = Corner(below(4)), .slant = Slant(below(3))}})
            ->edit;
    case 4:
        return *putUnits(board, mirrored(board, units, below(2) == 0 ? Qt::Horizontal : Qt::Vertical));
    case 5:
        return below(2) == 0 ? anyPaste(board, hex) : pasteUnits(board, excerpt(board, units), hex)->edit;
    case 6:
        return waive(board, {problems.at(below(problems.size()))}, "Why not");
    default:
        return fixFor(board, problems.at(below(problems.size()))).value_or(Fix()).edit;
    }
}

/// Anything that a user can do to the map or to any table.
Edit anyEdit(const Board &board)
{
    if (below(3) == 0)
        return anyMapEdit(board);
    const QList<TableSchema> schemas = tableSchemas(board);
    const auto view = *tableRows(board, below(4) == 0 && board.rules().findTable("counter-values")
                                            ? "counter-values"
                                            : schemas.at(below(2) == 0 ? 0 : below(schemas.size())).name);
    if (const QString name = anyCell({.required = true}).text().simplified();
        below(6) == 0 && checkColumnName(view.schema(), name)) {
        const int last = view.columnCount() - 1;
        return view.isOwnColumn(last) && last > 1 && below(2) == 0
                   ? renameOwnColumn(view, last, below(3) == 0 ? QString() : name)
                   : addColumns(view, {name});
    }
    const int action = view.rowCount() == 0 ? 0 : view.schema().is(TableTrait::OneRow) ? 2 : below(6);
    if (action == 0)
        return *insertRowsAt(view, below(view.rowCount() + 1), {{blankRow(view, -1)}});
    const int row = below(view.rowCount());
    const int column = below(3) == 0 ? 0 : below(view.columnCount());
    return action == 1 ? removeRows(view, {row})
                       : setCell(view, row, column, anyCell(view.schema().columns.at(column)));
}

Board anyCase()
{
    if (below(2) == 0)
        return *openSample("two-bridges", allGames());
    return caseBoard(below(2) == 0 ? "cannae" : "maida");
}
} // namespace

class TestProperties : public QObject {
    Q_OBJECT
private slots:
    void undoingGivesTheSameBytes()
    {
        QVERIFY(rc::check([] {
            Board board = anyCase();
            const QByteArray before = toBytes(board);
            Edit undoAll;
            for (int count = below(20); count > 0; --count)
                undoAll = board.apply(anyEdit(board)).inverse + undoAll;
            board.apply(undoAll);
            RC_ASSERT(toBytes(board).toStdString() == before.toStdString());
        }));
    }

    void checkingEachEditFindsWhatAFreshCheckFinds()
    {
        QVERIFY(rc::check([] {
            Board board = anyCase();
            Checker checker(board);
            for (int count = below(20); count > 0; --count) {
                checker.update(board, board.apply(anyEdit(board)).change);
                const bool same = checker.problems() == Checker(Board(board.game(), board.scenario())).problems();
                RC_ASSERT(same);
            }
        }));
    }

    void aSavedFileOpensWhole()
    {
        QVERIFY(rc::check([] {
            Board board = anyCase();
            for (int count = below(30); count > 0; --count)
                board.apply(anyEdit(board));
            const Result<Board> opened = fromBytes(toBytes(board), allGames());
            RC_ASSERT(errorOf(opened).toStdString() == "");
            RC_ASSERT(toBytes(*opened).toStdString() == toBytes(board).toStdString());
            for (const TableSchema &schema : tableSchemas(board)) {
                const auto csvOf = [&](const Board &which) {
                    return toCsv(tableRows(which, schema.name)->toTable(), {}).toStdString();
                };
                RC_ASSERT(csvOf(*opened) == csvOf(board));
            }
        }));
    }

    void aVariantIsWhatItsEditsMadeIt()
    {
        QVERIFY(rc::check([] {
            Board base = anyCase();
            base.apply(*addVariant(base, "What if"));
            // A table's columns may come in another order.
            const auto contents = [](const Board &board) {
                QStringList lines;
                for (const TableSchema &schema : tableSchemas(board)) {
                    const Table table = tableRows(board, schema.name)->toTable();
                    for (int row = 0; row < table.rowCount(); ++row) {
                        for (const QString &key : table.schema.columnKeys())
                            lines.append(
                                fill("%1 %2 %3 %4", schema.name, row, key, plainText(table.cell(row, key), {})));
                    }
                }
                return QSet(lines.begin(), lines.end());
            };
            const auto apart = [&](const Board &a, const Board &b) {
                const QSet<QString> first = contents(a);
                const QSet<QString> second = contents(b);
                return QStringList(((first | second) - (first & second)).values()).join('\n').toStdString();
            };
            for (int count = below(10); count > 0 && findVariant(base.scenario(), "What if"); --count) {
                if (below(3) == 0) {
                    base.apply(anyEdit(base));
                    continue;
                }
                Board shown = *boardOf(base, "What if");
                const Edit edit = anyEdit(shown);
                const Result<Edit> whole = editOfBase(base, shown, edit);
                shown.apply(edit);
                base.apply(whole ? *whole : Edit());
                if (whole && count % 3 == 1 && findVariant(base.scenario(), "What if"))
                    RC_ASSERT(apart(shown, *boardOf(base, "What if")) == "");
            }
            const Result<Board> opened = fromBytes(toBytes(base), allGames());
            RC_ASSERT(errorOf(opened).toStdString() == "");
            RC_ASSERT(toBytes(*opened).toStdString() == toBytes(base).toStdString());
        }));
    }

    void anyTextSurvivesCsv()
    {
        QVERIFY(rc::check([] {
            const QString alphabet = "a '\",;\t\n=+-@é\\";
            QString name = "x";
            for (int count = below(10); count > 0; --count)
                name.prepend(alphabet.at(below(alphabet.size())));
            name = name.trimmed();
            Board board = boardWith(dawn, "side,type|A,HI");
            board.apply(setCell(*tableRows(board, "units"), 0, 3, name));
            load(board, "units", toCsv(tableRows(board, "units")->toTable(), {}));
            RC_ASSERT(board.scenario().units.first().name.toStdString() == name.toStdString());
        }));
    }
};
HEXMUSTER_TEST(TestProperties)
} // namespace hexmuster::test

#include "tst_properties.moc"
