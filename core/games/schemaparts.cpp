#include "games/schemaparts.h"

#include "paint/ground/terrainsymbol.h"
#include "ruleset/ruleset.h"

namespace hexmuster::schema {
Column key(const QString &key, const QString &title, const QStringList &choices)
{
    return {key, title, choices.isEmpty() ? ColumnKind::Text : ColumnKind::Choice, {}, choices, true};
}

Column number(const QString &key, const QString &title, std::optional<Range> range)
{
    return {key, title, ColumnKind::Number, range};
}

Column back(const Column &front, const QString &title)
{
    Column column = front;
    column.key = "back_" + front.key;
    column.title = title;
    column.frontKey = front.key;
    return column;
}

Column shift(const QString &key, const QString &title, const QStringList &words)
{
    return {key, title, ColumnKind::Shift, shiftRange, words};
}

Column cost(const QString &key, const QString &title)
{
    return {key, title, ColumnKind::Number, distanceRange, {"P"}};
}

Column choice(const QString &key, const QString &title, const QStringList &words)
{
    return {key, title, ColumnKind::Choice, {}, words};
}

Column flag(const QString &key, const QString &title)
{
    return {key, title, ColumnKind::Flag, {}, {"yes", "no"}};
}

Column source(const QString &key, const QString &title)
{
    return {.key = key, .title = title, .kind = ColumnKind::Source, .sourceColumn = key};
}

Column note()
{
    return look("note", Tr::tr("Note"));
}

Column look(const QString &key, const QString &title)
{
    return {.key = key, .title = title, .isLook = true};
}

QList<Column> headCounts()
{
    constexpr Range perPoint{1, 999'999};
    return {withSource(number("men_per_point", Tr::tr("Men a point"), perPoint), Source::Assumed),
            withSource(number("guns_per_point", Tr::tr("Guns a point"), perPoint), Source::Assumed)};
}

Column withSource(Column column, Source source)
{
    column.source = source;
    return column;
}

TableSchema terrain(const QString &description, const QList<Column> &rules)
{
    const QList<Column> naming{key("terrain", Tr::tr("Terrain")),
                               choice("kind", Tr::tr("Kind"), namesOf<TerrainKind>())};
    const QList<Column> drawing{
        {.key = "slope",
         .title = Tr::tr("Slope"),
         .kind = ColumnKind::Choice,
         .words = {"up", "down"},
         .isLook = true},
        look("drawn_as", Tr::tr("Drawn as")),
        {.key = "crossing",
         .title = Tr::tr("Crossing"),
         .kind = ColumnKind::Flag,
         .words = {"yes", "no"},
         .isLook = true},
        {.key = "color", .title = Tr::tr("Colour"), .kind = ColumnKind::Color, .isLook = true},
        {.key = "symbol",
         .title = Tr::tr("Symbol"),
         .kind = ColumnKind::Choice,
         .words = namesOf<TerrainSymbol>(),
         .isLook = true},
    };
    return {"terrain", Tr::tr("Terrain"), description, naming + rules + drawing, {"terrain"}};
}

TableSchema settings(const QString &name, const QString &title, const QString &description, const QStringList &ids,
                     const QStringList &switches)
{
    TableSchema table{name,
                      title,
                      description,
                      {key("id", Tr::tr("Setting"), ids + switches),
                       number("value", Tr::tr("Value"), Range{-360, 360}), source(), note()},
                      {"id"},
                      true};
    table.switches = switches;
    return table;
}

TableSchema modifiers(const QString &name, const QString &title, const QString &description,
                      const QStringList &ids)
{
    return {name,        title,
            description, {key("id", Tr::tr("Modifier"), ids), shift("value", Tr::tr("Value")), source()},
            {"id"},      true};
}

TableSchema results(const QString &name, const QString &title, const QString &description,
                    const QStringList &results, Range totals)
{
    return {.name = name,
            .title = title,
            .description = description,
            .columns = {number("from", Tr::tr("From")), number("to", Tr::tr("To")),
                        key("result", Tr::tr("Result"), results), source()},
            .keyColumns = {"result"},
            .totals = totals};
}
} // namespace hexmuster::schema
