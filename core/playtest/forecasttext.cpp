#include "playtest/forecasttext.h"

#include "battle/wording.h"
#include "query/prose.h"
#include "query/ruletext.h"
#include "query/victorytext.h"

#include <QLocale>

namespace hexmuster {

namespace {
/// The rows of terrain and of unit types that the scenario uses, by table.
QHash<QString, QSet<int>> rowsInUse(const Battlefield &field)
{
    QHash<QString, QSet<int>> used;
    for (const UnitId unit : field.units())
        used["unit-types"].insert(field.typeOf(unit)->row.index());
    QSet<int> &terrain = used["terrain"];
    for (const HexId hex : field.hexes()) {
        for (const Direction side : field.hexsides()) {
            for (const TerrainId each : field.terrainThrough(hex, side))
                terrain.insert(each.index());
        }
        for (const SeenFeature &path : field.board().pathsAt(field.hexAt(hex))) {
            if (path.rules)
                terrain.insert(path.rules->row.index());
        }
    }
    return used;
}

/// The pages and the terrain's notes that the designer has written, and that no battle reads.
QStringList writtenRules(const Battlefield &field)
{
    QStringList lines;
    const QSet<int> terrain = rowsInUse(field).value("terrain");
    for (const SourcedTable &table : field.rules().tables()) {
        const TableSchema &schema = table.schema();
        const auto prose = std::ranges::find_if(schema.columns, &Column::isProse);
        for (const SourcedRow &row : table.rows()) {
            const auto isWritten = [&](const QString &column) {
                return !row.cell(column).isEmpty() &&
                       row.cell(column) != table.builtInCell(row.index(), schema.column(column));
            };
            const QString name = inQuotes(row.text(schema.columns.first().key));
            if (prose != schema.columns.end() && isWritten(prose->key))
                lines.append(fill(Tr::tr("Whatever the page %1 adds to the tables."), name));
            else if (schema.name == "terrain" && terrain.contains(row.index()) && isWritten("note"))
                lines.append(fill(Tr::tr("The note on the terrain %1: %2"), name, row.text("note")));
        }
    }
    return lines;
}

Prose withoutHeadings(Prose prose)
{
    prose.removeIf([](const Paragraph &paragraph) {
        return paragraph.kind == Paragraph::Kind::Heading || paragraph.kind == Paragraph::Kind::Picture;
    });
    return prose;
}

QString endingText(const Forecast &forecast, int ending, SideId winner)
{
    const Battlefield &field = forecast.field();
    if (ending >= 0)
        return sentenceOf(field.board(), forecast.field().conditions().at(ending));
    if (ending <= Forecast::ByFirstRule)
        return fill(Tr::tr("The special rule %1."),
                    inQuotes(field.ruleName(RuleId(Forecast::ByFirstRule - ending))));
    if (ending == Forecast::OnPoints)
        return winner == none ? Tr::tr("The scores are equal.")
                              : fill(Tr::tr("The higher score: %1."), field.sideName(winner));
    return winner == none ? Tr::tr("Both armies panic.")
                          : fill(Tr::tr("The enemy of %1 panics."), field.sideName(winner));
}
} // namespace

QString headingOf(const Forecast &forecast)
{
    return forecast.procedure().isStandIn() ? Tr::tr("Forecast by stand-in rules") : Tr::tr("Forecast");
}

QString methodOf(const Forecast &forecast)
{
    const PlaytestSettings &settings = forecast.settings();
    const QString plans = settings.plans == Plans::Follow
                              ? Tr::tr("They follow the scenario's plans, as in history.")
                              : Tr::tr("They are free of the scenario's plans.");
    return fill(Tr::tr(
                    "%n games from seed %1. Computer players: %2 for %3, and %4 for %5. Ranges are 95% intervals.",
                    nullptr, forecast.games()),
                settings.seed, labelOf(settings.players[0]).toLower(), forecast.field().sideName(sideOne),
                labelOf(settings.players[1]).toLower(), forecast.field().sideName(sideTwo)) +
           (forecast.field().plans().empty() ? QString() : ' ' + plans);
}

QString cautionOf(const Forecast &forecast)
{
    QStringList parts{
        Tr::tr("Computer players are not people, who may find better plans or make worse mistakes.")};
    if (std::ranges::count(forecast.settings().players, Skill::Random) > 0)
        parts.append(Tr::tr("Random play tests the rules, and says little about balance."));
    parts.append(forecast.procedure().caveat());
    if (forecast.procedure().isStandIn())
        parts.append(Tr::tr("That is good for comparing set-ups, but not for the true odds."));
    return parts.join(' ').simplified();
}

QStringList assumptionsOf(const Procedure &procedure)
{
    QStringList lines;
    if (!procedure.readings().isEmpty())
        lines.append(procedure.readings());
    const QHash<QString, QSet<int>> used = rowsInUse(procedure.field());
    const Ruleset &rules = procedure.field().rules();
    for (const SourcedTable &table : rules.tables()) {
        const QStringList columns = table.schema().columnKeys();
        const QString name = table.schema().name;
        QStringList keys;
        for (const SourcedRow &row : table.rows()) {
            const auto isAssumed = [&](const QString &column) {
                return !row.cell(column).isEmpty() && row.source(column) == Source::Assumed;
            };
            const bool isOff =
                table.schema().switches.contains(row.text(columns.first())) && row.value("value").value == 0;
            if (!isOff && (!used.contains(name) || used[name].contains(row.index())) &&
                std::ranges::any_of(columns, isAssumed))
                keys.append(rules.term(name, row.text(columns.first())).name);
        }
        if (!keys.isEmpty())
            lines.append(
                fill("%1: %2", table.schema().title,
                     keys.size() == table.table().rowCount() ? Tr::tr("all of the table") : keys.join("; ")));
    }
    return lines;
}

QStringList unplayedOf(const Procedure &procedure)
{
    const Board &board = procedure.field().board();
    QStringList lines = rulesInWords(board);
    const RuleBook &book = procedure.field().ruleBook();
    for (const ReadRow &row : book.rows) {
        if (row.when == RuleTime::Umpire)
            lines.append(fill(Tr::tr("%1: %2"), row.typed.rule, sentenceOf(board, book, row)));
    }
    for (const QString &note : linesOf(withoutHeadings(briefingProse(board, &Briefing::victory))))
        lines.append(fill(Tr::tr("%1: %2"), Tr::tr("Notes on victory"), note));
    return lines + writtenRules(procedure.field()) + procedure.questionsInProse();
}

QString unplayedHeading()
{
    return Tr::tr("Not played in these games");
}

QString resultName(const Battlefield &field, SideId side)
{
    return side == none ? Tr::tr("Draws") : field.sideName(side);
}

QString noFindingsText(const Forecast &forecast)
{
    return forecast.games() < fewestGamesForFindings
               ? fill(Tr::tr("Findings need at least %1 games."), fewestGamesForFindings)
               : Tr::tr("Nothing stands out.");
}

TextTable endingsTable(const Forecast &forecast)
{
    QList<std::pair<int, TextTable::Row>> rows;
    for (const SideId side : allResults) {
        QList<qint64> counts;
        for (const ResultCounts &winners : forecast.endings())
            counts.append(winners[side]);
        const QList<Share> shares = partsOf(forecast.wins(side), counts);
        for (qsizetype index = 0; const int ending : forecast.endings().keys()) {
            if (const Share &share = shares.at(index++); share.count > 0)
                rows.append({int(share.count), {{endingText(forecast, ending, side), share.text()}, side}});
        }
    }
    std::ranges::stable_sort(rows, std::greater(), &std::pair<int, TextTable::Row>::first);
    TextTable table{Tr::tr("How games end"), {Tr::tr("Decided by"), Tr::tr("Games")}};
    for (const auto &[games, row] : std::as_const(rows))
        table.rows.append(row);
    return table;
}

TextTable landmarksTable(const Forecast &forecast)
{
    const Battlefield &field = forecast.field();
    TextTable table{Tr::tr("Objectives"),
                    {Tr::tr("Objective"), field.sideName(sideOne), field.sideName(sideTwo),
                     Tr::tr("Taken", "of an objective"), Tr::tr("On turn")},
                    {},
                    Tr::tr("Who holds it at the end, how often it is taken, and the middle turn of those games. "
                           "One that starts empty is taken by the first side to enter that can score it.")};
    for (size_t index = 0; index < forecast.landmarks().size(); ++index) {
        const Landmark &landmark = forecast.landmarks()[index];
        const Forecast::Possession &possession = forecast.possessions()[index];
        const int falls = std::accumulate(possession.falls.begin(), possession.falls.end(), 0);
        QString middle = "–";
        for (int passed = 0; const auto &[turn, games] : possession.falls.asKeyValueRange()) {
            if (2 * std::exchange(passed, passed + games) < falls)
                middle = asText(turn);
        }
        const auto held = [&](SideId side) {
            return landmark.hexes.size() > 1 ? "–" : possession.holders.shareOf(side).text();
        };
        table.rows.append({{nameOf(field, landmark), held(sideOne), held(sideTwo),
                            Share{falls, forecast.games()}.text(), middle},
                           landmark.side,
                           {},
                           {landmark.hexes.begin(), landmark.hexes.end()}});
    }
    return table;
}

TextTable formationsTable(const Forecast &forecast)
{
    TextTable table{Tr::tr("Losses by formation"),
                    {Tr::tr("Formation"), Tr::tr("Strength"), Tr::tr("Lost", "of a formation's strength")},
                    {},
                    Tr::tr("The part of its strength that is gone for good at the end of an average game.")};
    const Battlefield &field = forecast.field();
    for (const FormationLoss &loss : lossesByFormation(forecast)) {
        const bool isSide = loss.name.isEmpty();
        table.rows.append({.cells = {isSide ? field.sideName(loss.side) : loss.name, asText(loss.strength),
                                     fill(Tr::tr("%1%"), qRound(100 * loss.lost.rate()))},
                           .side = isSide ? loss.side : none,
                           .units = loss.units,
                           .hexes = {field.profile(loss.units.first()).entry},
                           .depth = loss.depth});
    }
    return table;
}

TextTable unitsTable(const Forecast &forecast, SideId side)
{
    const Battlefield &field = forecast.field();
    TextTable table{
        field.sideName(side),
        {Tr::tr("Unit"), Tr::tr("Fights"), Tr::tr("Survives"), Tr::tr("Harm")},
        {},
        Tr::tr("Harm is how many enemies it flips or removes in a game, shared with those that fight beside it.")};
    for (const UnitId unit : field.unitsOf(side)) {
        const Forecast::Service &service = forecast.units()[unit];
        const Profile &profile = field.profile(unit);
        const double harm = double(service.harm) / GameRecord::partsOfHarm / qMax(1, forecast.games());
        if (profile.entry)
            table.rows.append(
                {{field.nameOf(unit), profile.isLeader ? "–" : Share{service.fought, forecast.games()}.text(),
                  Share{service.survived, forecast.games()}.text(),
                  profile.isLeader
                      ? "–"
                      : QLocale().toString(harm, 'f', forecast.games() < fewestGamesForFindings ? 0 : 1)},
                 none,
                 {unit},
                 {profile.entry}});
    }
    return table;
}

QString exampleText(const Forecast &forecast, Forecast::Example kind)
{
    const int game = forecast.example(kind);
    const SideId winner = forecast.winnerOf(game);
    const QStringList kinds{Tr::tr("A typical game"), Tr::tr("The closest game"),
                            Tr::tr("The most lopsided game")};
    return fill(Tr::tr("%1: seed %2, %3"), kinds.at(int(kind)), forecast.settings().seed + game - 1,
                winner == none ? Tr::tr("drawn") : fill(Tr::tr("won by %1"), forecast.field().sideName(winner)));
}

BookletSection forecastSection(const Forecast &forecast)
{
    QStringList lines;
    const auto addTable = [&](const QStringList &headings, const QList<TextTable::Row> &rows) {
        const auto addRow = [&](QStringList cells) {
            for (QString &cell : cells)
                cell = escapedForMarkdown(cell.simplified());
            lines.append("| " + cells.join(" | ") + " |");
        };
        addRow(headings);
        lines.append('|' + QString("---|").repeated(headings.size()));
        for (const TextTable::Row &row : rows)
            addRow(row.cells);
        lines.append(QString());
    };
    QList<TextTable::Row> wins;
    for (const SideId side : allResults)
        wins.append({{resultName(forecast.field(), side), forecast.wins(side).text(),
                      forecast.wins(side).intervalText()}});
    addTable({Tr::tr("Result"), Tr::tr("Games"), Tr::tr("Range", "of a share, at 95%")}, wins);
    const TextTable endings = endingsTable(forecast);
    addTable(endings.headings, endings.rows);
    lines.append(escapedForMarkdown(methodOf(forecast) + ' ' + cautionOf(forecast)));
    const auto addList = [&](const QString &heading, const QStringList &items) {
        if (!items.isEmpty())
            lines << QString() << "# " + escapedForMarkdown(heading);
        for (const QString &item : items)
            lines.append("- " + escapedForMarkdown(item.simplified()));
    };
    addList(unplayedHeading(), unplayedOf(forecast.procedure()));
    addList(Tr::tr("Assumed rules"), assumptionsOf(forecast.procedure()));
    return {SectionKind::Own, headingOf(forecast), lines.join('\n')};
}

} // namespace hexmuster
