#include "ruleset/naming.h"

#include "model/rulenames.h"

namespace hexmuster {
namespace {
Error ambiguous(const QString &name, const QString &advice)
{
    return {fill(Tr::tr("%1 could mean two things."), inQuotes(name)) + ' ' + advice};
}

QList<Hex> hexesOfEdge(MapSize size, Edge edge)
{
    HexRange range{{1, 1}, {size.columns, size.rows}};
    if (edge == Edge::North)
        range.last.row = 1;
    else if (edge == Edge::South)
        range.first.row = size.rows;
    else if (edge == Edge::West)
        range.last.column = 1;
    else
        range.first.column = size.columns;
    QList<Hex> hexes;
    range.forEach([&](Hex hex) { hexes.append(hex); });
    return hexes;
}

void addTerrain(const Board &board, const Terrain &terrain, NamedPlace &place)
{
    const MapSize size = board.map().size();
    if (terrain.kind == TerrainKind::Hex) {
        return HexRange{{1, 1}, {size.columns, size.rows}}.forEach([&](Hex hex) {
            if (board.terrainAt(hex) == &terrain)
                place.hexes.append(hex);
        });
    }
    for (const Feature &feature :
         terrain.kind == TerrainKind::Path ? board.scenario().paths : board.scenario().hexsides) {
        if (!sameName(feature.terrain, terrain.name) || !board.map().grid.isHexside(feature.direction))
            continue;
        place.hexes.append(feature.hex);
        if (terrain.kind == TerrainKind::Hexside)
            place.hexsides.append(feature.hexside());
        else if (const Hex next = board.map().grid.neighbour(feature.hex, feature.direction); size.contains(next))
            place.hexes.append(next);
    }
}

/// False if the text is no list of labels.
Result<bool> addLabels(const Board &board, const QString &text, NamedPlace &place)
{
    const Numbering &numbering = board.map().numbering;
    const QStringList labels = text.split(u' ', Qt::SkipEmptyParts);
    if (!std::ranges::all_of(
            labels, [&](const QString &label) { return numbering.parse(label.section(u'/', 0, 0)).has_value(); }))
        return false;
    for (const QString &label : labels) {
        const Hex hex = *numbering.parse(label.section(u'/', 0, 0));
        if (!board.map().size().contains(hex))
            return Error{fill(Tr::tr("%1 is off the map."), board.label(hex))};
        place.hexes.append(hex);
        if (!label.contains(u'/')) {
            place.words.append(board.label(hex));
            continue;
        }
        const std::optional<int> hour = parseWholeNumber(label.section(u'/', 1));
        const Grid &grid = board.map().grid;
        if (!hour || !Range{1, 12}.contains(*hour) || !grid.isHexside(Direction(*hour)))
            return Error{fill(Tr::tr("%1 is no hexside; one is written like %2."), inQuotes(label),
                              board.label(hex) + '/' + asText(grid.hexsides().at(1).hour()))};
        place.hexsides.append({hex, Direction(*hour)});
        place.words.append(fill(Tr::tr("the hexside %1/%2"), board.label(hex),
                                board.label(grid.neighbour(hex, Direction(*hour)))));
    }
    return true;
}

Status addPart(const Board &board, const QString &part, NamedPlace &place)
{
    const QString name = unquoted(part);
    const QList<Area> &areas = board.scenario().areas;
    const auto area =
        std::ranges::find_if(areas, [&](const Area &each) { return sameName(unquoted(each.name), name); });
    const Terrain *terrain = terrainNamed(board.rules(), name);
    if (area != areas.end() && terrain)
        return ambiguous(name, Tr::tr("Give the area a name that no terrain has."));
    const bool isQuoted = part.contains(u'"');
    const std::optional<Edge> edge =
        folded(name).endsWith(" edge") ? fromName<Edge>(name.chopped(5)) : std::nullopt;
    if (edge && (!isQuoted || area == areas.end())) {
        place.hexes += hexesOfEdge(board.map().size(), *edge);
        place.words.append(QStringList{Tr::tr("the north edge"), Tr::tr("the south edge"), Tr::tr("the west edge"),
                                       Tr::tr("the east edge")}
                               .at(int(*edge)));
        return Done{};
    }
    if (area != areas.end()) {
        std::ranges::copy_if(area->hexes, std::back_inserter(place.hexes),
                             [&](Hex hex) { return board.map().size().contains(hex); });
        place.words.append(area->name.simplified());
        return Done{};
    }
    if (terrain) {
        addTerrain(board, *terrain, place);
        place.terrain = terrain;
        place.words.append(spoken(terrain->name));
        return Done{};
    }
    if (const Result<bool> areLabels = addLabels(board, name, place); !areLabels || *areLabels)
        return areLabels ? Status(Done{}) : areLabels.error();
    QStringList known{"north edge", "south edge", "west edge", "east edge", "here"};
    for (const Area &each : areas)
        known.append(each.name);
    for (const Terrain &each : board.rules().allTerrains())
        known.append(each.name);
    return unknownWord(Tr::tr("%1 is no hex, area, terrain or edge."), name, known);
}

/// The units of one side, or of all, to be looked up by what a name can mean.
class Roster {
public:
    Roster(const Board &board, const QString &side) : mBoard(board), mSide(side) {}

    template <class Test>
    QList<int> rowsWhere(Test test) const
    {
        QList<int> rows;
        for (int row = 0; const Unit &unit : mBoard.scenario().units) {
            if ((mSide.isEmpty() || unit.side == mSide || sameName(unit.side, mSide)) && test(unit))
                rows.append(row);
            ++row;
        }
        return rows;
    }

    /// Each thing that the name can mean. With a column, only in that.
    QList<NamedTroops> meaningsOf(const QString &name, const QString &column = {}) const
    {
        const auto asks = [&](const char *key) { return column.isEmpty() || column == key; };
        QList<NamedTroops> meanings;
        for (const auto &[key, member] : {std::pair("id", &Unit::id), {"name", &Unit::name}}) {
            const QList<int> rows =
                rowsWhere([&, text = member](const Unit &unit) { return sameName(unquoted(unit.*text), name); });
            if (!asks(key) || rows.isEmpty())
                continue;
            const Unit &first = mBoard.scenario().units.at(rows.first());
            const bool isUnique =
                rowsWhere([&](const Unit &unit) { return unit.name == first.name; }).size() == rows.size();
            meanings.append({rows.size() == 1 ? NamedTroops::Kind::Unit : NamedTroops::Kind::Sort,
                             isUnique && !first.name.isEmpty() ? first.name.simplified() : describe(first),
                             {},
                             rows});
        }
        if (asks("formation"))
            meanings += formationsNamed(name);
        if (const Side *side = mBoard.side(name); side && asks("side"))
            meanings.append({NamedTroops::Kind::Side, side->name, {}, rowsWhere([&](const Unit &unit) {
                                 return sameName(unit.side, name);
                             })});
        if (asks("type") || asks("arm"))
            meanings += sortsNamed(name, column);
        return meanings;
    }

    QStringList allNames() const
    {
        QStringList names;
        for (const Formation &formation : mBoard.scenario().formations)
            names << formation.name;
        for (const Side &side : mBoard.scenario().sides)
            names << side.name;
        for (const UnitType &type : mBoard.rules().types())
            names << type.code << type.name << type.arm;
        for (const Unit &unit : mBoard.scenario().units.mid(0, limits::unitsInBattle))
            names << unit.name << unit.id;
        return names;
    }

private:
    QList<NamedTroops> formationsNamed(const QString &name) const
    {
        QList<NamedTroops> meanings;
        for (const Formation &formation : mBoard.scenario().formations) {
            if (!sameName(unquoted(formation.name), name) ||
                !(mSide.isEmpty() || sameName(formation.side, mSide)) ||
                mBoard.formation(formation.side, formation.name) != &formation)
                continue;
            meanings.append(
                {NamedTroops::Kind::Formation, formation.name, {}, rowsWhere([&](const Unit &unit) {
                     return mBoard.lineage(mBoard.formation(unit.side, unit.formation)).contains(&formation);
                 })});
        }
        return meanings;
    }

    /// "infantry" is the whole arm, even where a type has that name too.
    QList<NamedTroops> sortsNamed(const QString &name, const QString &column) const
    {
        const Ruleset &rules = mBoard.rules();
        const bool isArm = column != "type" && std::ranges::any_of(rules.types(), [&](const UnitType &type) {
                               return sameName(type.arm, name);
                           });
        const UnitType *named = column == "arm" ? nullptr : rules.type(name);
        if (!isArm && !named)
            return {};
        return {{NamedTroops::Kind::Sort,
                 isArm || named->name.isEmpty() ? spoken(name) : named->name,
                 {},
                 rowsWhere([&](const Unit &unit) {
                     const UnitType *type = rules.type(unit.type);
                     return type && (type == named || (isArm && sameName(type->arm, name)));
                 })}};
    }

    const Board &mBoard;
    QString mSide;
};

Result<NamedTroops> troopsWithValue(const Board &board, const Roster &roster, const QString &header,
                                    const QString &value)
{
    const RecordTable<Unit> table = board.rules().unitsTable().with(board.scenario().userColumns);
    const int column = columnNamed(table.schema, header);
    const QString key = column < 0 ? folded(header) : table.schema.columns.at(column).key;
    if (QStringList{"id", "name", "formation", "side", "type", "arm"}.contains(key)) {
        const QList<NamedTroops> meanings = roster.meaningsOf(value, key);
        NamedTroops all = meanings.value(0, {.word = value});
        for (const NamedTroops &other : meanings.mid(1))
            all.rows += other.rows;
        std::ranges::sort(all.rows);
        return all;
    }
    if (column < 0)
        return unknownWord(Tr::tr("The units have no column %1."), header, table.schema.columnKeys());
    const Column &about = table.schema.columns.at(column);
    const bool isValue = indexOfColumn(board.rules().valueColumns(), key) >= 0;
    return NamedTroops{
        .word = about.isNumeric() ? about.title + ' ' + value : value,
        .rows = roster.rowsWhere([&](const Unit &unit) {
            return sameName(plainText(isValue ? board.rules().value(unit, key) : table.fields.at(column).get(unit),
                                      board.map().numbering),
                            value);
        })};
}
} // namespace

Error unknownWord(const QString &complaint, const QString &typed, const QStringList &known)
{
    if (typed == "?")
        return {Tr::tr("A part of it has yet to be chosen.")};
    const QString nearest = nearestWord(typed, known);
    QStringList some = known;
    some.removeAll({});
    some.removeDuplicates();
    const QString advice = some.isEmpty() ? QString() : fill(Tr::tr("There are: %1."), shortList(some, 12));
    return {(fill(complaint, inQuotes(typed)) + ' ' +
             (nearest.isEmpty() ? advice : fill(Tr::tr("Did you mean %1?"), inQuotes(nearest))))
                .trimmed()};
}

const Terrain *terrainNamed(const Ruleset &rules, const QString &name)
{
    for (const TerrainKind kind : {TerrainKind::Hex, TerrainKind::Hexside, TerrainKind::Path}) {
        if (const Terrain *terrain = name.isEmpty() ? nullptr : rules.terrain(name, kind))
            return terrain;
    }
    return nullptr;
}

Result<NamedPlace> placeNamed(const Board &board, const QString &text)
{
    const PlaceText typed = PlaceText::read(text);
    NamedPlace place{.isHere = typed.isHere || sameName(typed.base, "here"), .filter = typed.filter};
    const QStringList parts = sameName(typed.base, "here") ? QStringList() : splitOutsideQuotes(typed.base, u',');
    for (const QString &part : parts) {
        if (const Status added = addPart(board, part, place); !added)
            return added.error();
    }
    if (parts.size() > 1)
        place.terrain = nullptr;
    if (typed.isHere && !place.terrain)
        return Error{Tr::tr("“here” stands by itself, or after a terrain.")};
    if (!place.hexsides.isEmpty() && place.hexsides.size() != place.hexes.size())
        return Error{Tr::tr("A place is either hexes or hexsides, and not both.")};
    if (typed.tracingTo.isEmpty())
        return place;
    const Result<NamedPlace> source = placeNamed(board, typed.tracingTo);
    if (source && (source->isHere || source->tracingTo))
        return Error{Tr::tr("A path has to lead to a place that stays where it is.")};
    if (source)
        place.tracingTo = std::make_shared<const NamedPlace>(*source);
    return source ? Result<NamedPlace>(place) : source;
}

QList<Hex> hexesNamed(const Board &board, const QString &text)
{
    const Result<NamedPlace> place = placeNamed(board, text);
    QList<Hex> hexes = place ? place->hexes : QList<Hex>();
    QSet<Hex> seen;
    hexes.removeIf([&](Hex hex) { return seen.contains(hex) || (seen.insert(hex), false); });
    return hexes;
}

Result<NamedTroops> troopsNamed(const Board &board, const QString &text, const QString &side)
{
    const Roster roster(board, side);
    if (const QStringList pair = splitOutsideQuotes(text, u'='); pair.size() == 2)
        return troopsWithValue(board, roster, unquoted(pair.first()), unquoted(pair.last()));
    const QString name = unquoted(text);
    QList<NamedTroops> meanings = roster.meaningsOf(name);
    // Units are often called after their type.
    if (const auto isPart =
            [&](const NamedTroops &each) { return std::ranges::includes(meanings.last().rows, each.rows); };
        board.rules().type(name) && std::ranges::all_of(meanings, isPart))
        return meanings.last();
    if (std::ranges::any_of(meanings, [&](const NamedTroops &each) { return each.rows != meanings.first().rows; }))
        return ambiguous(name, fill(Tr::tr("Name the side, or write %1, %2 or %3."), "formation=" + name,
                                    "name=" + name, "type=" + name));
    if (!meanings.isEmpty())
        return meanings.first();
    for (const Side &each : side.isEmpty() ? board.scenario().sides : QList<Side>()) {
        if (!folded(name).startsWith(folded(each.name) + ' '))
            continue;
        Result<NamedTroops> ofSide = troopsNamed(board, name.mid(each.name.simplified().size() + 1), each.name);
        if (ofSide)
            ofSide->side = each.name;
        return ofSide;
    }
    // A variant may leave out whom the base's rule names.
    const QStringList known = roster.allNames();
    const QString nearest = nearestWord(name, known);
    if (name != "?" && (nearest.isEmpty() || sameName(nearest, name) || !board.scenario().shownVariant.isEmpty()))
        return NamedTroops{.word = name};
    return unknownWord(Tr::tr("%1 is no unit, type, arm, formation or side."), name, known);
}

QList<Hex> entryHexes(const Board &board, const Unit &unit)
{
    if (const QString enters = board.entersOf(unit); !enters.isEmpty())
        return hexesNamed(board, enters);
    return unit.hex ? QList{*unit.hex} : QList<Hex>();
}

QList<Area> areasInUse(const Board &board)
{
    Scenario scenario = board.scenario();
    scenario.plans.clear();
    return areasNamed(scenario);
}

QList<Area> areasNamed(Scenario scenario)
{
    QList<Area> areas = scenario.areas;
    if (areas.isEmpty())
        return areas;
    QSet<QString> named;
    forEachRuleName(scenario, [&](const RuleName &name) {
        if (name.kinds.testFlag(RuleName::Place))
            named.insert(folded(name.text));
        return name.text;
    });
    areas.removeIf([&](const Area &area) { return !named.contains(folded(unquoted(area.name))); });
    return areas;
}
} // namespace hexmuster
