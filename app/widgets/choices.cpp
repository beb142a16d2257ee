#include "widgets/choices.h"

#include "paint/counters/symbols.h"
#include "query/tablerows.h"

namespace hexmuster {
namespace {
QStringList namesFor(const Column &column, const Board &board)
{
    QStringList names;
    const auto addTerrains = [&](TerrainKind kind) {
        for (const Terrain *terrain : board.rules().terrains(kind))
            names.append(terrain->name);
    };
    switch (column.refersTo) {
    case Reference::Side:
        for (const Side &side : board.scenario().sides)
            names.append(side.name);
        break;
    case Reference::Formation:
        for (const Formation &formation : board.scenario().formations)
            names.append(formation.name);
        break;
    case Reference::HexTerrain:
        addTerrains(TerrainKind::Hex);
        break;
    case Reference::HexsideTerrain:
        addTerrains(TerrainKind::Hexside);
        break;
    case Reference::PathTerrain:
        addTerrains(TerrainKind::Path);
        break;
    case Reference::UnitType:
    case Reference::None:
        if (!column.isNumeric())
            names = column.key == "symbol" && column.words.isEmpty() ? symbolNames() : column.words;
    }
    if (const SourcedTable *source = column.required ? nullptr : board.rules().findTable(column.keysOf)) {
        for (const SourcedRow &row : source->rows())
            names.append(row.text(source->schema().keyColumns.first()));
    }
    for (int hour = 1; column.kind == ColumnKind::Direction && hour <= 12; ++hour) {
        if (allowsDirection(board, column, Direction(hour)))
            names.append(asText(hour));
    }
    names.removeDuplicates();
    return names;
}

} // namespace

QList<std::pair<QString, QString>> choicesFor(const Column &column, const Board &board)
{
    QList<std::pair<QString, QString>> choices;
    const bool isUsersWord = column.refersTo == Reference::Side || column.refersTo == Reference::Formation;
    for (const QString &name : namesFor(column, board))
        choices.append({name, isUsersWord ? name : spoken(name)});
    if (column.refersTo == Reference::UnitType) {
        for (const UnitType &type : board.rules().types())
            choices.append({type.code, type.name.isEmpty() ? type.code : type.name});
    }
    return choices;
}

} // namespace hexmuster
