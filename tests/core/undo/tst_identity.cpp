#include "commands/rowedits.h"
#include "commands/variantedits.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "query/variants.h"
#include "support/scenarios.h"
#include "table/csv.h"

#include <rapidcheck.h>

namespace hexmuster::test {

/// Each row has a tag in a column of the user's own, by which the test knows it without the ids that it tests.
class TestIdentity : public QObject {
    Q_OBJECT

    struct Subject {
        QString table;
        QString value; ///< The number that variants change.
        QString key;   ///< A key column, which the base changes.
        QString csv;
    };

    /// What one variant has done to one table, by tag.
    struct Changes {
        QMap<QString, int> values;
        QSet<QString> removed;
        QSet<QString> added;
    };

    static QList<Subject> subjects()
    {
        return {{"units", "strength", "id",
                 "id,side,type,name,tag|A,Red,infantry,One,a|B,Red,infantry,Two,b|C,Blue,artillery,Three,c|D,Blue,"
                 "infantry,Four,d"},
                {"objectives", "points", "hex", "hex,points,notes,tag|0101,1,Mill,a|0202,1,Farm,b|0303,1,Ford,c"},
                {"victory", "points", "hexes",
                 "side,test,hexes,result,level,tag|Red,holds,0101,points,x,a|Red,holds,0202,points,y,b|Red,holds,"
                 "0303,points,z,c"},
                {"odds", "modifier", "attack", "attack,defense,modifier,tag|1,1,0,a|2,1,1,b|3,1,2,c"}};
    }

    static int below(qsizetype limit) { return *rc::gen::resize(100, rc::gen::inRange(0, int(limit))); }

    static QMap<QString, Cell> byTag(const Board &board, const Subject &subject, const QString &column)
    {
        const Table table = tableRows(board, subject.table)->toTable();
        QMap<QString, Cell> cells;
        for (int row = 0; row < table.rowCount(); ++row)
            cells.insert(table.cell(row, "tag").text(), table.cell(row, column));
        RC_ASSERT(cells.size() == table.rowCount());
        return cells;
    }

    /// One that no row has had.
    Cell newKey(const Subject &subject)
    {
        const Hex hex{1 + ++mCount % 17, 4 + mCount / 17};
        if (subject.key == "hex" || subject.key == "hexes")
            return subject.key == "hex" ? Cell(hex) : Cell(QList{hex});
        return subject.key == "id" ? Cell(fill("N%1", mCount)) : Cell(10 + mCount);
    }

    Edit addRow(const TableRows &view, const Subject &subject, const QString &tag)
    {
        Row row = view.row(below(view.rowCount()));
        row[view.schema().column("tag")] = tag;
        row[view.schema().column(subject.key)] = newKey(subject);
        return *insertRowsAt(view, below(view.rowCount() + 1), {{row}});
    }

    void editVariant(Board &base, const QString &name, const Subject &subject, Changes &changes)
    {
        const Board shown = *boardOf(base, name);
        const TableRows view = *tableRows(shown, subject.table);
        if (view.rowCount() == 0)
            return;
        const int row = below(view.rowCount());
        const QString tag = view.cell(row, view.schema().column("tag")).text();
        const int column = view.schema().column(subject.value);
        Edit edit;
        if (const int action = below(4); action == 0) {
            edit = addRow(view, subject, *changes.added.insert(fill("own%1", ++mCount)));
        } else if (action == 1) {
            edit = removeRows(view, {row});
            changes.removed.insert(tag);
        } else {
            // Another than the base's, which would make it follow the base again.
            const int value = byTag(base, subject, subject.value).value(tag).number().value_or(0) + 1 + below(2);
            edit = setCell(view, row, column, value);
            changes.values.insert(tag, value);
        }
        base.apply(*editOfBase(base, shown, edit));
    }

    void editBase(Board &base, const Subject &subject)
    {
        const TableRows view = *tableRows(base, subject.table);
        const int row = below(view.rowCount());
        const int key = view.schema().column(subject.key);
        const int value = view.schema().column(subject.value);
        switch (below(8)) {
        case 0:
            base.apply(setCell(view, row, value, below(4)));
            break;
        case 1:
            base.apply(setCell(view, row, key, newKey(subject)));
            break;
        case 2:
            base.apply(moveRows(view, {row}, below(2) == 0 ? -1 : 1));
            break;
        case 3:
            base.apply(addRow(view, subject, fill("base%1", ++mCount)));
            break;
        case 4:
            base.apply(view.rowCount() > 1 ? removeRows(view, {row}) : Edit());
            break;
        case 5:
            base.apply(setCell(*tableRows(base, "sides"), below(2), 0, fill("Army %1", ++mCount)));
            break;
        case 6: {
            Table table = view.toTable();
            table.rows[row][below(2) == 0 ? key : value] = {};
            table.rows[row][key] =
                table.rows.at(row).at(key).isEmpty() ? newKey(subject) : table.rows.at(row).at(key);
            std::ranges::reverse(table.rows);
            load(base, subject.table, toCsv(table, base.map().numbering));
            break;
        }
        default:
            base = *fromBytes(toBytes(base), allGames());
        }
    }

    static void check(const Board &base, const QString &name, const Subject &subject, const Changes &changes)
    {
        const Board shown = *boardOf(base, name);
        for (const QString &column : {subject.value, subject.key, QString("side")}) {
            QMap<QString, Cell> expected = byTag(base, subject, column);
            const QMap<QString, Cell> found = byTag(shown, subject, column);
            for (const QString &tag : changes.added)
                expected.insert(tag, found.value(tag));
            for (const QString &tag : changes.removed)
                expected.remove(tag);
            for (const auto &[tag, value] : changes.values.asKeyValueRange()) {
                if (column == subject.value && expected.contains(tag))
                    expected.insert(tag, value);
            }
            const bool isSame = found == expected;
            RC_LOG() << qPrintable(fill("%1 %2: %3\n", subject.table, column, found.keys().join(' ')));
            RC_ASSERT(isSame);
        }
        for (const Unit &unit : shown.scenario().units)
            RC_ASSERT(shown.side(unit.side) != nullptr);
    }

    int mCount = 0;

private slots:
    void eachVariantHoldsExactlyItsOwnChanges()
    {
        QVERIFY(rc::check([this] {
            mCount = 0;
            const QList<Subject> all = subjects();
            const QStringList variants{"Wet", "Dry"};
            Board base = emptyBoard(triumph);
            for (const Subject &subject : all)
                load(base, subject.table, subject.csv);
            for (const QString &name : variants)
                base.apply(*addVariant(base, name));
            QMap<QString, Changes> changes;
            for (int count = below(25); count > 0; --count) {
                const Subject &subject = all.at(below(all.size()));
                if (const QString name = variants.value(below(5)); !name.isEmpty())
                    editVariant(base, name, subject, changes[name + subject.table]);
                else
                    editBase(base, subject);
            }
            for (const QString &name : variants) {
                for (const Subject &subject : all)
                    check(base, name, subject, changes.value(name + subject.table));
            }
        }));
    }
};

HEXMUSTER_TEST(TestIdentity)
} // namespace hexmuster::test

#include "tst_identity.moc"
