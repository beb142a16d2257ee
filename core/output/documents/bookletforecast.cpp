#include "output/documents/bookletforecast.h"

#include "base/files.h"
#include "commands/bookletedits.h"
#include "playtest/forecasttext.h"
#include "query/variants.h"
#include "table/csv.h"
#include "version.h"

namespace hexmuster {

namespace {
/// Follows from all that a battle reads or a forecast quotes, and from the release that plays it.
QString playStamp(const Board &board)
{
    static const QStringList played{"scale", "sides",      "formations", "units", "hexes",         "hexsides",
                                    "paths", "objectives", "victory",    "areas", "special-rules", "plans"};
    static const QStringList looks{"notes", "symbol", "figure", "label"};
    const Map &map = board.map();
    QString all = QStringList{HEXMUSTER_VERSION,
                              board.game().id(),
                              nameOf(map.grid.tops),
                              nameOf(map.grid.stagger),
                              asText(map.size().columns),
                              asText(map.size().rows),
                              board.scenario().briefing.specialRules,
                              board.scenario().briefing.victory}
                      .join('\n');
    for (const TableSchema &schema : tableSchemas(board)) {
        if (!played.contains(schema.name) && !board.rules().findTable(schema.name))
            continue;
        const TableRows table = *tableRows(board, schema.name);
        QList<int> columns;
        for (int index = 0; const Column &column : table.schema().columns) {
            if (column.kind != ColumnKind::Color && column.kind != ColumnKind::Source &&
                !looks.contains(column.key))
                columns.append(index);
            ++index;
        }
        for (int row = 0; row < table.rowCount(); ++row) {
            Row cells;
            for (const int column : std::as_const(columns))
                cells.append(table.cell(row, column));
            all += csvLine(cells, map.numbering, ',');
        }
    }
    return stampOfContent(all.toUtf8());
}

/// Of the base and of each of its variants.
QStringList allPlayStamps(const Board &base)
{
    QStringList stamps{playStamp(base)};
    for (const Variant &variant : base.scenario().variants)
        stamps.append(playStamp(boardOf(base, variant)));
    return stamps;
}
} // namespace

Result<Edit> storeForecast(const Board &base, const Forecast &forecast)
{
    BookletSection section = forecastSection(forecast);
    section.forecastOf = playStamp(forecast.field().board());
    QStringList others = base.scenario().shownVariant.isEmpty() ? allPlayStamps(base) : QStringList();
    others.removeAll(section.forecastOf);
    const auto givesWay = [&](const BookletSection &each) {
        return !each.forecastOf.isEmpty() && !others.contains(each.forecastOf);
    };
    BookletPlan plan = base.scenario().booklet;
    const qsizetype place = std::ranges::find_if(plan.sections, givesWay) - plan.sections.begin();
    plan.sections.removeIf(givesWay);
    plan.sections.insert(place, section);
    return storeBooklet(base, plan);
}

bool isPrinted(const BookletSection &section, const Board &board)
{
    return section.forecastOf.isEmpty() || section.forecastOf == playStamp(board);
}

QStringList forecastWarnings(const Board &board)
{
    QList<BookletSection> forecasts = board.scenario().booklet.sections;
    forecasts.removeIf([](const BookletSection &section) { return section.forecastOf.isEmpty(); });
    if (forecasts.isEmpty())
        return {};
    if (!board.scenario().shownVariant.isEmpty()) {
        if (std::ranges::count(forecasts, playStamp(board), &BookletSection::forecastOf) > 0)
            return {};
        return {Tr::tr("The booklet's forecast is not of this variant as it stands, and is left out. Run a "
                       "playtest, and choose To Booklet.")};
    }
    const QStringList current = allPlayStamps(board);
    if (std::ranges::all_of(forecasts,
                            [&](const BookletSection &section) { return current.contains(section.forecastOf); }))
        return {};
    return {
        Tr::tr("The booklet's forecast is out of date, and is left out. Run a playtest, and choose To Booklet.")};
}

} // namespace hexmuster
