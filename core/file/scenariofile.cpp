#include "file/scenariofile.h"

#include "base/files.h"
#include "base/sizelimits.h"
#include "file/briefingjson.h"
#include "file/exportfile.h"
#include "file/houserulesjson.h"
#include "file/importjson.h"
#include "file/mapjson.h"
#include "file/migration.h"
#include "file/rowjson.h"
#include "file/templatejson.h"
#include "file/variantjson.h"
#include "file/waiverjson.h"
#include "query/tablerows.h"

#include <QDir>
#include <QJsonDocument>

namespace hexmuster {
namespace {

QStringList topLevelKeys()
{
    return {
        "format",      "version",     "game",    "last_row",        "briefing",      "house_rules", "own_columns",
        "map",         "hexsides",    "paths",   "objectives",      "zones",         "sides",       "formations",
        "units",       "counter-mix", "victory", "areas",           "special-rules", "plans",       "variants",
        "differences", "labels",      "markers", "palette",         "booklet",       "waivers",     "print",
        "counters",    "background",  "imports", "merged_workbooks"};
}

UserColumns userColumnsFromJson(const JsonValue &json, const Ruleset &rules)
{
    UserColumns columns;
    QStringList tables;
    const auto read = [&](const TableSchema &schema) {
        tables.append(schema.name);
        if (const QStringList names = addedColumnsFromJson(json[schema.name], schema); !names.isEmpty())
            columns.insert(schema.name, names);
    };
    for (const SharedStore &store : listStores(rules, {}))
        read(store->schema());
    read(hexesTable().schema);
    read(scaleTable().schema);
    json.only(tables);
    return columns;
}

Status checkColumnCounts(const Scenario &scenario)
{
    qsizetype most = 0;
    for (const QStringList &names : scenario.userColumns)
        most = qMax(most, names.size());
    for (const Table &table : scenario.rules)
        most = qMax(most, table.schema.usersColumnCount());
    return most > limits::columns ? tooManyColumns() : Status(Done{});
}

Status checkTerrainsInUse(const Map &map)
{
    QSet<QString> names;
    const QList<int> counts = map.terrainCounts();
    for (qsizetype i = 0; i < counts.size(); ++i) {
        if (counts.at(i) > 0)
            names.insert(map.terrainNames().at(i));
    }
    for (const Ground &ground : map.details())
        names.insert(ground.terrain);
    names -= {QString(), map.openTerrain()};
    if (names.size() > limits::terrainNames)
        return Error{fill(Tr::tr("The map would have more than the limit of %1 terrains."), limits::terrainNames),
                     ErrorKind::PastLimit};
    return Done{};
}

/// Pictures were checked when they were added, and take long to read.
Status checkReopens(const Board &board, const QByteArray &bytes)
{
    if (Status size = checkJsonSize(bytes); !size)
        return size;
    Scenario bare = board.scenario();
    bare.counters.art.clear();
    bare.backdrop.art = {};
    bare.booklet.pictures.clear();
    const bool hasPictures = board.scenario().backdrop.exists() || !board.scenario().counters.art.isEmpty() ||
                             !board.scenario().booklet.pictures.isEmpty();
    const Result<Board> again = fromBytes(hasPictures ? toBytes({board.game(), bare}) : bytes, {&board.game()});
    return again ? Status(Done{}) : again.error();
}

/// A file names its spreadsheets from its own folder, so that they can be moved together.
Board withImportPaths(Board board, const std::function<QString(const QString &)> &change)
{
    for (const auto list : {&Scenario::imports, &Scenario::mergedWorkbooks}) {
        QList<StoredImport> imports = board.scenario().*list;
        for (StoredImport &each : imports)
            each.path = change(each.path);
        if (!imports.isEmpty())
            board.apply({setValue(list, imports)});
    }
    return board;
}

/// All that can be read without a board.
Scenario scenarioFromJson(const JsonValue &json, const Game &game)
{
    json.only(topLevelKeys());
    Scenario scenario(game.id(), houseRulesFromJson(json["house_rules"], game));
    scenario.lastRowId =
        std::max(highestRowIdIn(json.raw()), RowId(json["last_row"].integer(0, 0, limits::rowIds)));
    const std::shared_ptr<const Ruleset> rules = game.bind(scenario.rules);
    scenario.userColumns = userColumnsFromJson(json["own_columns"], *rules);
    if (!checkColumnCounts(scenario)) {
        json.fail(fill(Tr::tr("a table has more than the limit of %1 columns"), limits::columns),
                  ErrorKind::PastLimit);
        return scenario;
    }
    scenario.map = mapFromJson(json["map"], scenario.userColumns, game.openTerrain());
    for (const SharedStore &store : listStores(*rules, scenario.userColumns))
        readRows(json[store->schema().name], *store, scenario);
    scenario.counters = counterSetFromJson(json["counters"]);
    scenario.print = printSettingsFromJson(json["print"]);
    readBriefing(json["briefing"], scenario);
    scenario.waivers = waiversFromJson(json["waivers"], *rules);
    scenario.backdrop = backdropFromJson(json["background"]);
    scenario.booklet = bookletFromJson(json["booklet"]);
    return scenario;
}
} // namespace

QByteArray toBytes(const Board &board)
{
    const Scenario &scenario = board.scenario();
    QJsonObject json{{"format", scenarioFormat},
                     {"version", formatVersion},
                     {"game", scenario.gameId},
                     {"map", mapToJson(scenario.map, scenario.userColumns)}};
    putUnless(json, "house_rules", houseRulesToJson(board.rules()));
    QJsonObject own;
    for (const auto &[table, names] : scenario.userColumns.asKeyValueRange())
        putUnless(own, table, QJsonArray::fromStringList(names));
    putUnless(json, "own_columns", own);
    for (const SharedStore &store : listStores(board.rules(), scenario.userColumns))
        putUnless(json, store->schema().name, rowsToJson(*store, scenario));
    putUnless(json, "differences", differencesToJson(board));
    putUnless(json, "counters", toJson(scenario.counters));
    putUnless(json, "print", toJson(scenario.print));
    putUnless(json, "briefing", briefingToJson(scenario));
    putUnless(json, "waivers", waiversToJson(board));
    putUnless(json, "background", toJson(scenario.backdrop));
    putUnless(json, "imports", importsToJson(scenario.imports, board));
    putUnless(json, "merged_workbooks", importsToJson(scenario.mergedWorkbooks, board));
    putUnless(json, "booklet", toJson(scenario.booklet));
    // Only once the newest row is gone, so that adding one changes no other line.
    if (scenario.lastRowId > highestRowIdIn(json))
        json.insert("last_row", toJson(scenario.lastRowId));
    return formatJson(json, topLevelKeys());
}

Result<Board> fromBytes(const QByteArray &bytes, const Games &games)
{
    if (bytes.trimmed().isEmpty())
        return Error{Tr::tr("The file is empty.")};
    const Error notOurs{Tr::tr("This is not a Hexmuster scenario.")};
    if (!bytes.left(64).contains('{'))
        return notOurs;
    const Result<QJsonObject> document = parseJson(bytes);
    if (!document)
        return document.error();
    if (document->value("format") != scenarioFormat)
        return notOurs;

    std::optional<Error> fault;
    const JsonValue head(*document, fault);
    const int version = head["version"].required().integer(formatVersion, 1, INT_MAX);
    if (version > formatVersion)
        return newerFormat(version, formatVersion);
    const Result<const Game *> game = findGame(games, head["game"].required().text());
    if (fault || !game)
        return fault ? *fault : game.error();
    const JsonValue json(migrated(*document, **game), fault);
    Scenario scenario = scenarioFromJson(json, **game);
    if (fault)
        return *fault;
    Board board(**game, std::move(scenario));
    board.apply(readDifferences(json["differences"], board));
    if (!fault)
        board.apply({setValue(&Scenario::imports, importsFromJson(json["imports"], board)),
                     setValue(&Scenario::mergedWorkbooks, importsFromJson(json["merged_workbooks"], board))});
    return fault ? Result<Board>(*fault) : std::move(board);
}

Result<Board> openScenario(const QString &path, const Games &games)
{
    const Result<QByteArray> bytes = readFile(path, limits::fileBytes);
    if (!bytes)
        return bytes.error();
    Result<Board> board = fromBytes(*bytes, games);
    if (!board)
        return inFile(path, board.error());
    const QDir folder = QFileInfo(path).absoluteDir();
    return withImportPaths(std::move(*board),
                           [&](const QString &file) { return QDir::cleanPath(folder.absoluteFilePath(file)); });
}

Status saveScenario(const Board &board, const QString &path)
{
    const QDir folder = QFileInfo(path).absoluteDir();
    const QByteArray bytes =
        toBytes(withImportPaths(board, [&](const QString &file) { return folder.relativeFilePath(file); }));
    if (const Status reopens = checkReopens(board, bytes); !reopens)
        return Error{fill(Tr::tr("%1 was not saved, since it could not be opened again. %2"),
                          QDir::toNativeSeparators(path), reopens.error().message),
                     reopens.error().kind};
    return writeFile(path, bytes);
}

Status checkLimits(const Board &board, const Edit &edit)
{
    const auto mayPassOne = [&](const Step &step) {
        const auto *patch = std::get_if<PatchHexes>(&step.kind());
        return patch ? patch->hexes.size() + board.map().terrainNames().size() > limits::terrainNames
                     : std::holds_alternative<SetValue<RuleTables>>(step.kind()) ||
                           std::holds_alternative<SetValue<UserColumns>>(step.kind());
    };
    if (std::ranges::none_of(edit, mayPassOne))
        return Done{};
    Board after = board;
    after.apply(edit);
    const Status columns = checkColumnCounts(after.scenario());
    return columns ? checkTerrainsInUse(after.map()) : columns;
}

Status checkSavable(const Board &board, const Edit &edit)
{
    if (Status within = checkLimits(board, edit); !within)
        return within;
    Board after = board;
    after.apply(edit);
    const Status size = checkJsonSize(toBytes(after));
    return size ? size
                : Error{fill(Tr::tr("The scenario would be too large to save. %1"), size.error().message),
                        ErrorKind::PastLimit};
}

QStringList sampleNames()
{
    return QString::fromUtf8(readResource("samples/order.txt")).split('\n', Qt::SkipEmptyParts);
}

QString sampleTitle(const QString &name)
{
    return QJsonDocument::fromJson(readResource("samples/" + name + ".muster"))["briefing"]["title"].toString();
}

Result<Board> openSample(const QString &name, const Games &games)
{
    if (!sampleNames().contains(folded(name)))
        return Error{
            fill(Tr::tr("There is no sample %1. The samples are: %2."), inQuotes(name), sampleNames().join(", "))};
    return fromBytes(readResource("samples/" + folded(name) + ".muster"), games);
}
} // namespace hexmuster
