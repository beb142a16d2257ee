#include "file/mapjson.h"

#include "base/sizelimits.h"
#include "file/rowjson.h"
#include "file/templatejson.h"

namespace hexmuster {
namespace {
constexpr QChar openLetter = u'.';

/// A letter for each terrain in use, from its own name where one is free. It depends on the map alone.
QList<QChar> chooseLetters(const Map &map)
{
    const QList<int> hexes = map.terrainCounts();
    QMap<QString, qsizetype> byName;
    for (qsizetype i = 1; i < hexes.size(); ++i) {
        if (hexes.at(i) > 0)
            byName.insert(map.terrainNames().at(i), i);
    }
    QList<QChar> letters(hexes.size());
    letters.first() = openLetter;
    char16_t spare = u'\u4e00';
    for (const auto &[name, index] : byName.asKeyValueRange()) {
        const QString candidates = name.left(1).toLower() + name.left(1).toUpper() + name + "0123456789";
        const auto free = std::ranges::find_if(candidates, [&](QChar c) {
            return c.unicode() < 128 && c.isLetterOrNumber() && !letters.contains(c);
        });
        letters[index] = free != candidates.end() ? *free : QChar(spare++);
    }
    return letters;
}

/// Its table has only what the rows of terrain and elevation cannot hold.
QList<HexRecord> detailRecords(const Map &map)
{
    QList<HexRecord> records;
    for (const auto &[hex, ground] : map.details().asKeyValueRange())
        records.append({ground, hex});
    return records;
}

QList<JsonValue> rowsOf(const JsonValue &json, MapSize size)
{
    QList<JsonValue> rows = json.items();
    if (!json.isMissing() && rows.size() != size.rows)
        json.fail(fill(Tr::tr("expected %1 rows, one for each row of the map"), size.rows));
    return json.failed() ? QList<JsonValue>() : rows;
}

void readTerrain(const JsonValue &json, Map &map)
{
    QHash<QChar, QString> legend;
    for (const auto &[letter, name] : json["legend"].members()) {
        if (letter.size() != 1 || name.text().isEmpty() || legend.size() > limits::terrainNames)
            name.fail(fill(Tr::tr("expected one letter for each of at most %1 terrains"), limits::terrainNames));
        else
            legend.insert(letter.front(), name.text());
    }
    map.renameTerrain(map.openTerrain(), legend.value(openLetter, map.openTerrain()));
    for (int row = 1; const JsonValue &line : rowsOf(json["terrain"], map.size())) {
        const QString letters = line.text();
        if (letters.size() != map.size().columns)
            return line.fail(
                fill(Tr::tr("expected %1 letters, one for each column of the map"), map.size().columns));
        for (int column = 1; const QChar letter : letters) {
            if (!legend.contains(letter))
                return line.fail(fill(Tr::tr("the letter %1 is not in the legend"), inQuotes(letter)));
            map.setGround({column++, row}, {legend.value(letter)});
        }
        ++row;
    }
}

void readElevation(const JsonValue &json, Map &map)
{
    for (int row = 1; const JsonValue &line : rowsOf(json, map.size())) {
        const QString text = line.text().simplified();
        if (text.count(' ') + 1 != map.size().columns)
            return line.fail(
                fill(Tr::tr("expected %1 numbers, one for each column of the map"), map.size().columns));
        for (int column = 1; const QStringView level : QStringView(text).split(' ')) {
            const Hex hex{column++, row};
            bool isNumber = false;
            Ground ground = map.ground(hex);
            ground.elevation = level.toInt(&isNumber);
            if (!isNumber || !Range{-999'999, 999'999}.contains(ground.elevation))
                return line.fail(fill(Tr::tr("%1 is not a whole number"), inQuotes(level.toString())));
            map.setGround(hex, ground);
        }
        ++row;
    }
}
} // namespace

QJsonObject mapToJson(const Map &map, const UserColumns &own)
{
    const QList<QChar> letters = chooseLetters(map);
    QJsonObject legend;
    for (qsizetype i = 0; i < letters.size(); ++i) {
        if (!letters.at(i).isNull())
            legend.insert(QString(letters.at(i)), map.terrainNames().at(i));
    }
    QJsonArray terrain;
    QJsonArray elevation;
    bool isLevel = true;
    for (int row = 1; row <= map.size().rows; ++row) {
        QString line;
        QStringList levels;
        for (int column = 1; column <= map.size().columns; ++column) {
            line += letters.at(map.terrainIndex({column, row}));
            levels.append(asText(map.elevation({column, row})));
            isLevel = isLevel && map.elevation({column, row}) == 0;
        }
        terrain.append(line);
        elevation.append(levels.join(' '));
    }

    QJsonObject json{{"columns", map.size().columns},
                     {"rows", map.size().rows},
                     {"tops", nameOf(map.grid.tops)},
                     {"stagger", nameOf(map.grid.stagger)},
                     {"digits", map.numbering.digits},
                     {"legend", legend},
                     {"terrain", terrain}};
    putUnless(json, "slant", nameOf(map.numbering.slant), nameOf(Slant::None));
    putUnless(json, "letters", map.numbering.usesLetters, false);
    putUnless(json, "origin", nameOf(map.numbering.origin), nameOf(Corner::TopLeft));
    putUnless(json, "first", toJson(Cell(map.numbering.first)), QJsonArray{1, 1});
    putUnless(json, "elevation", isLevel ? QJsonArray() : elevation);
    QJsonArray details;
    const RecordTable<HexRecord> table = hexesTable().with(own);
    for (const HexRecord &record : detailRecords(map)) {
        QJsonObject object;
        for (const RecordField<HexRecord> &field : table.fields) {
            if (const Cell cell = field.get(record); !cell.isEmpty())
                object.insert(field.column.key, toJson(cell));
        }
        if (object["elevation"] == 0)
            object.remove("elevation");
        details.append(object);
    }
    putUnless(json, "details", details);
    return json;
}

QJsonObject toJson(const Backdrop &backdrop)
{
    if (!backdrop.exists())
        return {};
    return {{"art", toJson(backdrop.art)},  {"left", backdrop.corner.x()}, {"top", backdrop.corner.y()},
            {"width", backdrop.width},      {"degrees", backdrop.degrees}, {"opacity", backdrop.opacity},
            {"printed", backdrop.isPrinted}};
}

Backdrop backdropFromJson(const JsonValue &json)
{
    if (json.isMissing())
        return {};
    json.only({"art", "left", "top", "width", "degrees", "opacity", "printed"});
    // Twice as far as a fit may take it, which leaves room for dragging it.
    constexpr double most = 2 * Backdrop::farthest;
    return {artFromJson(json["art"].required()),
            {json["left"].number(0, -most, most), json["top"].number(0, -most, most)},
            json["width"].number(1, Backdrop::narrowest, most),
            json["degrees"].number(0, -360, 360),
            json["opacity"].integer(50, 0, 100),
            json["printed"].flag()};
}

Map mapFromJson(const JsonValue &json, const UserColumns &own, const QString &openTerrain)
{
    json.required().only({"columns", "rows", "tops", "stagger", "digits", "letters", "origin", "first", "slant",
                          "legend", "terrain", "elevation", "details"});
    Map map({json["columns"].required().integer(1, 1, limits::mapSide),
             json["rows"].required().integer(1, 1, limits::mapSide)},
            openTerrain);
    map.grid = {json["tops"].choice(Tops::Flat), json["stagger"].choice(Stagger::Even)};
    map.numbering.digits = json["digits"].integer(map.numbering.digits, 2, 3);
    map.numbering.usesLetters = json["letters"].flag();
    map.numbering.origin = json["origin"].choice(Corner::TopLeft);
    map.numbering.slant = json["slant"].choice(Slant::None);
    map.numbering.fitTo(map.size(), map.grid);
    if (!json["first"].isMissing())
        map.numbering.first = hexFromJson(json["first"]);
    readTerrain(json, map);
    readElevation(json["elevation"], map);
    const RecordTable<HexRecord> table = hexesTable().with(own);
    for (const JsonValue &item : json["details"].items()) {
        HexRecord record;
        table.assign(record, rowFromJson(item, table.schema));
        if (item.failed())
            break;
        const Ground beneath = map.ground(record.hex);
        record.terrain = record.terrain.isEmpty() ? beneath.terrain : record.terrain;
        record.elevation = record.elevation == 0 ? beneath.elevation : record.elevation;
        map.setGround(record.hex, record);
        if (map.terrainNames().size() > qsizetype(2) * limits::terrainNames) {
            json["details"].fail(
                fill(Tr::tr("there are more than the limit of %1 terrains"), limits::terrainNames),
                ErrorKind::PastLimit);
            break;
        }
    }
    return map;
}
} // namespace hexmuster
