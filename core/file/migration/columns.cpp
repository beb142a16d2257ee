#include "commands/references.h"
#include "file/migration/oldfile.h"
#include "file/rowjson.h"
#include "file/templatejson.h"

// In version 1 a user's column took the place of a younger built-in one of its name, and was played as that. Such
// a built-in column also kept as text what it could not read. Both kinds of text now go to a column "name (2)".
namespace hexmuster::migration {

namespace {
/// The built-in columns that behaved so.
QStringList youngerColumns(const QString &table)
{
    const QString ratings = " figure defensive_fire orders delay orders_range command_modifier";
    static const QMap<QString, QString> keys{
        {"units", "arrives_on leaves men guns symbol brigade" + ratings},
        {"formations", "parent released rating arrival_chits"},
        {"unit-types", "men_per_point guns_per_point" + ratings},
        {"terrain", "disorders no_fire holds_retreat"},
        {"game", "retreats overstack chooser minimum_move lone_leader"},
        {"combat-effects",
         "attacker_losses attacker_retreat attacker_advance defender_losses defender_retreat defender_advance"},
        {"sequence-of-play", "side allows"}};
    return keys.value(table).split(' ', Qt::SkipEmptyParts);
}

/// The built-in columns of rules tables that version 1 did not have.
QStringList newColumns(const QString &table)
{
    static const QMap<QString, QString> keys{
        {"game", "zone_entry zone_moves arrive_in_zones must_attack defends several_hexes lower_odds "
                 "declare_first choose_table retreat_zones retreat_chooser advance overrun_cost"},
        {"combat-effects", "attacker_mark defender_mark"},
        {"sequence-of-play", "units turns along"}};
    return keys.value(table).split(' ', Qt::SkipEmptyParts);
}

QString freeName(const QString &name, const QStringList &taken)
{
    QString free;
    for (int number = 2; free.isEmpty() || std::ranges::count(taken, headerKey(free), headerKey) > 0; ++number)
        free = fill("%1 (%2)", name, number);
    return free;
}

Result<Cell> readAs(const QJsonValue &value, const Column &column)
{
    return parseCell(value.isDouble() ? asText(value.toInt()) : value.toString(), column, {});
}

/// What became of a column.
struct Move {
    QString from;
    QString to;
    Column builtIn;
    bool wasPlayed = false;
    bool isAllRead = true;
};

/// A column of the user's gives up its name. What was played of it stays in the built-in column too.
void moveAside(OldFile &file, const QString &table, Move &move,
               const std::function<bool(const Cell &)> &counts = {})
{
    file.changeRows(table, [&](QJsonObject &row) {
        if (!row.contains(move.from))
            return;
        const QJsonValue value = row.take(move.from);
        row.insert(move.to, value);
        if (!move.wasPlayed || row.contains(move.builtIn.key))
            return;
        const Result<Cell> cell = readAs(value, move.builtIn);
        const bool isRead = cell && (!counts || cell->isEmpty() || counts(*cell));
        move.isAllRead &= isRead;
        row.insert(move.builtIn.key, isRead ? toJson(*cell) : QJsonValue());
    });
}

/// Returns whether a built-in column had any text that it cannot read.
bool moveUnreadAside(OldFile &file, const QString &table, const Column &column, const QString &name)
{
    bool hasAny = false;
    file.changeRows(table, [&](QJsonObject &row) {
        const QJsonValue value = row.value(column.key);
        if (!value.isString() || readAs(value, column))
            return;
        hasAny = true;
        row.insert(name, value);
        row.insert(column.key, QJsonValue());
    });
    return hasAny;
}

/// The keys under which any row of the table has text.
QSet<QString> keysOfTexts(OldFile &file, const QString &table)
{
    QSet<QString> keys;
    const std::function<void(const QJsonValue &)> collect = [&](const QJsonValue &value) {
        const QJsonObject object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member) {
            if (member->isString())
                keys.insert(member.key());
            else if (member->isObject() || member.key() == "added")
                collect(*member);
        }
        const QJsonArray items = value.toArray();
        for (const QJsonValueConstRef item : items)
            collect(item);
    };
    for (const QJsonValue &part :
         {file.json.value(table), file.json.value("house_rules"), file.json.value("differences")})
        collect(part);
    return keys;
}

void followInTemplates(QJsonObject &counters, const Move &move)
{
    std::optional<Error> fault;
    CounterSet set{.templates = templatesFromJson(JsonValue(counters.value("templates"), fault))};
    if (fault || set.templates.isEmpty())
        return;
    for (CounterTemplate &design : set.templates)
        renameColumnIn(design, move.from, move.to);
    counters.insert("templates", toJson(set).value("templates"));
}

void followInImport(QJsonObject &record, const Move &move)
{
    const QString target = move.wasPlayed && move.isAllRead ? move.builtIn.key + '+' + move.to : move.to;
    changeAt(record, {"map"}, [&](QJsonObject &map) {
        bool isMapped = false;
        for (const QString &heading : map.keys()) {
            const bool isItsHeading = headerKey(map.value(heading).toString()) == headerKey(move.from);
            if (isItsHeading)
                map.insert(heading, target);
            isMapped |= isItsHeading || headerKey(heading) == headerKey(move.from);
        }
        if (!isMapped)
            map.insert(move.from, target);
    });
    for (const QString choice : {"set", "values"}) {
        changeObject(record, choice, [&](QJsonObject &byColumn) {
            if (byColumn.contains(move.from))
                byColumn.insert(move.to, byColumn.take(move.from));
        });
    }
}

void followElsewhere(OldFile &file, const QString &table, const Move &move)
{
    changeEach(file.json, "imports", [&](QJsonObject &record) {
        if (record.value("table") == table)
            followInImport(record, move);
    });
    // Where the types have the column too, a template needs the built-in one, which falls back on theirs.
    const bool hasDefaults = file.builtIn("unit-types")->schema.column(move.builtIn.key) >= 0;
    if (table != unitsTableName || (hasDefaults && move.wasPlayed && move.isAllRead))
        return;
    changeObject(file.json, "counters", [&](QJsonObject &counters) { followInTemplates(counters, move); });
    file.changeRows("palette", [&](QJsonObject &swatch) {
        if (headerKey(swatch.value("column").toString()) == headerKey(move.from))
            swatch.insert("column", move.to);
    });
}

/// Settles each of the built-in columns against the `names` of the table's other columns. Returns what it moved
/// of the user's.
QList<Move> settle(OldFile &file, const QString &table, const QList<Column> &columns, QStringList &names,
                   const QStringList &played)
{
    QSet<QString> formations;
    if (table == "formations")
        file.changeRows(table, [&](QJsonObject &row) { formations.insert(folded(row.value("name").toString())); });
    const auto namesFormation = [&](const Cell &cell) { return formations.contains(folded(cell.text())); };
    const QSet<QString> withTexts = keysOfTexts(file, table);
    QList<Move> moves;
    for (const Column &column : columns) {
        const auto own = std::ranges::find(names, headerKey(column.key), headerKey);
        if (own != names.end()) {
            Move move{*own, freeName(*own, names), column, played.contains(column.key)};
            *own = move.to;
            if (column.refersTo == Reference::Formation)
                moveAside(file, table, move, namesFormation);
            else
                moveAside(file, table, move);
            followElsewhere(file, table, move);
            moves.append(move);
        } else if (column.kind != ColumnKind::Text && withTexts.contains(column.key) &&
                   youngerColumns(table).contains(column.key)) {
            Move move{column.key, freeName(column.key, names), column, true, false};
            if (!moveUnreadAside(file, table, column, move.to))
                continue;
            names.append(move.to);
            // The spreadsheet still has that text.
            changeEach(file.json, "imports", [&](QJsonObject &record) {
                if (record.value("table") == table)
                    followInImport(record, move);
            });
        }
    }
    return moves;
}

/// The user's column had none of the built-in values.
void emptyBuiltInCells(QJsonObject &differences, const Table &builtIn, const QString &column)
{
    for (int row = 0; row < builtIn.rowCount(); ++row) {
        const QString key = builtIn.schema.keyOf(builtIn.rows.at(row));
        if (builtIn.cell(row, column).isEmpty() || textsOf(differences.value("removed")).contains(key))
            continue;
        changeAt(differences, {"changed", key}, [&](QJsonObject &cells) {
            if (!cells.contains(column))
                cells.insert(column, QJsonValue());
        });
    }
}

void settleRulesTable(OldFile &file, const Table &builtIn)
{
    const QString &table = builtIn.schema.name;
    const QJsonObject old = file.json.value("house_rules").toObject().value(table).toObject();
    const QString list = old.contains("all_columns") ? "all_columns" : "columns";
    const QStringList before = textsOf(old.value(list));
    QStringList names = before;
    QList<Column> younger = builtIn.schema.columns;
    younger.removeIf(
        [&](const Column &column) { return !(youngerColumns(table) + newColumns(table)).contains(column.key); });
    const QList<Move> moves = settle(file, table, younger, names, youngerColumns(table));
    if (list == "all_columns") {
        // They were never listed, and stood after the other built-in columns.
        qsizetype place = names.size();
        while (place > 0 && builtIn.schema.column(names.at(place - 1)) < 0)
            --place;
        for (const Column &column : std::as_const(younger))
            names.insert(place++, column.key);
    }
    if (names == before)
        return;
    changeAt(file.json, {"house_rules", table}, [&](QJsonObject &differences) {
        differences.insert(list, QJsonArray::fromStringList(names));
        for (const Move &move : moves)
            emptyBuiltInCells(differences, builtIn, move.builtIn.key);
    });
}

/// The prose of a built-in row decided whether its columns for play held: a row that was reworded had only those
/// that it listed, and one that was not had the built-in ones unless it said something else.
void settlePlayColumns(QJsonObject &row, const QString &table)
{
    const QStringList columns = youngerColumns(table);
    const bool isSilent =
        std::ranges::all_of(columns, [&](const QString &key) { return row.value(key).isNull(); });
    for (const QString &key : columns) {
        if (row.contains("meaning") && !row.contains(key))
            row.insert(key, QJsonValue());
        else if (!row.contains("meaning") && isSilent)
            row.remove(key);
    }
}

/// A terrain that the user had added took the place of a younger built-in one, unless the order named both.
void settleYoungerTerrain(QJsonObject &terrain, const Table &builtIn)
{
    QJsonArray removed = terrain.value("removed").toArray();
    changeEach(terrain, "added", [&](QJsonObject &row) {
        const QString key = folded(row.value("terrain").toString());
        if (QStringList{"farm", "hedge", "sunken-road", "wall"}.contains(key) &&
            builtIn.schema.rareRows.contains(key) && !textsOf(terrain.value("order")).contains(key) &&
            !removed.contains(key))
            removed.append(key);
    });
    if (!removed.isEmpty())
        terrain.insert("removed", removed);
}
} // namespace

void keepYoungerTypesOut(OldFile &file)
{
    const QString table = "unit-types";
    const Table &builtIn = *file.builtIn(table);
    if (builtIn.schema.column("special") < 0)
        return;
    QSet<QString> names;
    file.changeRows(table, [&](const QJsonObject &row) {
        names << folded(row["code"].toString()) << folded(row["name"].toString());
    });
    const QJsonValue old = std::as_const(file.json)["house_rules"][table];
    QJsonArray removed = old["removed"].toArray();
    const bool isCurated = !removed.isEmpty() || old["order"].isArray();
    for (int row = 0; row < builtIn.rowCount(); ++row) {
        const QString code = builtIn.cell(row, "code").text();
        const bool isTaken = names.contains(code) || names.contains(folded(builtIn.cell(row, "name").text()));
        const bool isYounger =
            !builtIn.cell(row, "special").isEmpty() || code == "horse-artillery" || code == "lancers";
        if (isYounger && (isCurated || isTaken))
            removed.append(code);
    }
    if (!removed.isEmpty())
        changeAt(file.json, {"house_rules", table}, [&](QJsonObject &rules) { rules.insert("removed", removed); });
}

void settleRulesColumns(OldFile &file)
{
    for (const Table &table : file.game.builtInTables())
        settleRulesTable(file, table);
}

void settleRulesRows(OldFile &file)
{
    changeObject(file.json, "house_rules", [&](QJsonObject &rules) {
        for (const QString table : {"combat-effects", "sequence-of-play"}) {
            changeObject(rules, table, [&](QJsonObject &differences) {
                changeEach(differences, "changed", [&](QJsonObject &row) { settlePlayColumns(row, table); });
            });
        }
        changeObject(rules, "terrain",
                     [&](QJsonObject &terrain) { settleYoungerTerrain(terrain, *file.builtIn("terrain")); });
        for (const QString &table : rules.keys()) {
            changeObject(rules, table, [&](QJsonObject &differences) {
                changeEach(differences, "added",
                           [&](QJsonObject &row) { row.insert(rowIdKey, ++file.lastRowId); });
            });
        }
    });
}

void settleListColumns(OldFile &file, const Ruleset &rules)
{
    for (const SharedStore &store : listStores(rules, {})) {
        const QString &table = store->schema().name;
        const QStringList before = textsOf(file.json.value("own_columns").toObject().value(table));
        if (before.isEmpty() && (youngerColumns(table).isEmpty() || !file.json.contains(table)))
            continue;
        QStringList played = youngerColumns(table);
        // A paste could put a column of the user's beside a value of that name.
        for (const Column &value : rules.valueColumns()) {
            if (table == unitsTableName)
                played.append(value.key);
        }
        QStringList names = before;
        settle(file, table, store->schema().columns, names, played);
        if (names != before)
            changeAt(file.json, {"own_columns"},
                     [&](QJsonObject &own) { own.insert(table, QJsonArray::fromStringList(names)); });
    }
}

void waiveYoungerRanges(OldFile &file, const RuleTables &tables)
{
    QJsonArray waivers = file.json.value("waivers").toArray();
    for (const Table &table : tables) {
        for (const QString &key : youngerColumns(table.schema.name)) {
            const std::optional<Range> range = table.schema.columns.value(table.schema.column(key)).range;
            for (int row = 0; range && row < table.rowCount(); ++row) {
                if (const std::optional<int> value = table.cell(row, key).number();
                    value && !range->contains(*value))
                    waivers.append(QJsonObject{
                        {"rule", checks::valueRange.id},
                        {"cell", table.schema.name + '/' + key},
                        {"row", rowReference(table.rowIds.at(row), {}, file.builtIn(table.schema.name))},
                        {"reason", Tr::tr("An earlier release allowed it.")}});
            }
        }
    }
    if (!waivers.isEmpty())
        file.json.insert("waivers", waivers);
}

} // namespace hexmuster::migration
