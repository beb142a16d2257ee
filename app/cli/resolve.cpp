#include "cli/command.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "query/attack.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace hexmuster::cli {
namespace {
/// The aid, with the board that keeps its rules alive.
Result<std::pair<Board, Aid>> findAid(const QString &id, const QCommandLineParser &call)
{
    const QString path = call.value("file");
    const QString gameId = call.value("game");
    const Result<const Game *> chosen = gameId.isEmpty() ? nullptr : findGame(allGames(), gameId);
    if (!chosen)
        return chosen.error();
    QStringList ids;
    for (const Game *game : !path.isEmpty() ? Games{nullptr} : *chosen ? Games{*chosen} : allGames()) {
        const Result<Board> board =
            chosenVariant(game ? Board(*game, game->newScenario({1, 1})) : openScenario(path, allGames()), call);
        if (!board)
            return board.error();
        if (*chosen && *chosen != &board->game())
            return Error{
                fill(Tr::tr("%1 is a scenario for %2, not for %3."), path, board->game().id(), (*chosen)->id())};
        for (const Aid &aid : board->rules().aids()) {
            if (sameName(aid.id, id))
                return std::pair(*board, aid);
            ids.append(aid.id);
        }
    }
    return Error{fill(Tr::tr("There is no aid %1 here. The aids are: %2."), inQuotes(id), ids.join(", "))};
}

Result<AidValues> readPairs(const QStringList &pairs)
{
    AidValues values;
    for (const QString &pair : pairs) {
        const QString key = folded(pair.section('=', 0, 0)).replace('_', '-').replace("defence", "defense");
        if (!pair.contains('='))
            return Error{fill(Tr::tr("%1 is not KEY=VALUE."), inQuotes(pair))};
        if (values.contains(key))
            return Error{fill(Tr::tr("%1 is given twice."), key)};
        values.insert(key, pair.section('=', 1));
    }
    return values;
}

/// Puts what the map says in place of from and to. A key that is given as well overrides the map.
Result<AttackForm> withMapValues(const Board &board, const Aid &aid, AidValues values, bool hasFile)
{
    // An own game may have a modifier of that name.
    const bool hasTurn = values.contains("turn") && std::ranges::count(aid.inputs, "turn", &AidInput::key) == 0;
    const Result<Range> turn = readTurns(board, hasTurn ? values.take("turn") : "1");
    if (!turn)
        return Error{"turn: " + turn.error().message};
    if (!values.contains("from") && !values.contains("to") && !hasTurn)
        return AttackForm{{{{}, aid.id, values}}};
    if (!hasFile || !values.contains("from") || !values.contains("to"))
        return Error{Tr::tr("To read an attack off the map, give --file, from=HEX and to=HEX.")};
    QList<Hex> hexes;
    static const QRegularExpression between("[,;+]");
    const QStringList typedHexes = values.take("from").split(between) << values.take("to");
    for (const QString &typed : typedHexes) {
        const QString key = &typed == &typedHexes.last() ? "to" : "from";
        const std::optional<Hex> hex = board.map().numbering.parse(typed);
        if (!hex)
            return Error{
                fill(Tr::tr("%1: %2 is not a hex such as %3."), key, inQuotes(typed), board.label({1, 1}))};
        hexes.append(*hex);
    }
    Result<AttackForm> read = readHexes(board, aid, hexes.first(hexes.size() - 1), hexes.last(), turn->lowest);
    if (read)
        read->link.values.insert(values);
    return read;
}

void printAnswerAsJson(const AidAnswer &answer)
{
    QJsonObject json = answer.facts;
    QJsonArray steps;
    for (const AidStep &step : answer.steps)
        steps.append(
            QJsonObject{{"label", step.label}, {"value", step.term.value}, {"source", nameOf(step.term.source)}});
    json.insert("steps", steps);
    QJsonObject odds;
    for (const Chance &chance : answer.odds)
        odds.insert(chance.id, chance.probability());
    if (!odds.isEmpty())
        json.insert("odds", odds);
    for (const Chance &chance : answer.consequences)
        json.insert(chance.id, chance.probability());
    printLine(QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)));
}

void printAnswer(const AidAnswer &answer)
{
    const auto line = [](const QString &value, const QString &label) {
        printLine(value.rightJustified(6) + "  " + label);
    };
    printLine(answer.headline);
    for (const AidStep &step : answer.steps)
        line(signedText(step.term.value), fill("%1 (%2)", step.label, sourceLabel(step.term.source)));
    if (!answer.steps.isEmpty())
        line("= " + signedText(answer.sum()), answer.sumLabel);
    if (answer.roll && !answer.steps.isEmpty()) {
        line(asText(*answer.roll), Tr::tr("Die"));
        line("= " + asText(*answer.roll + answer.sum()), Tr::tr("Total"));
    }
    printLine((answer.instruction + '\n' + answer.aside).trimmed());
    for (const QList<Chance> &chances : {answer.odds, answer.consequences}) {
        if (!chances.isEmpty())
            printLine({});
        for (const Chance &chance : chances)
            line(chance.percent(), chance.label);
    }
}

Outcome runResolve(const QCommandLineParser &call)
{
    const auto found = findAid(call.positionalArguments().first(), call);
    if (!found)
        return found.error();
    const Aid &aid = found->second;
    const Result<AidValues> pairs = readPairs(call.positionalArguments().mid(1));
    const Result<AttackForm> form =
        pairs ? withMapValues(found->first, aid, *pairs, call.isSet("file")) : pairs.error();
    const Result<AidAnswer> answer = form ? form->answer(aid, form->link.values) : form.error();
    if (!answer)
        return answer.error();
    if (!answer->roll && std::ranges::any_of(aid.inputs, [](const AidInput &input) {
            return input.required && input.kind == InputKind::Roll;
        }))
        return Error{fill(Tr::tr("%1 needs a value for %2."), aid.id, "roll")};
    call.isSet("json") ? printAnswerAsJson(*answer) : printAnswer(*answer);
    return Exit::Done;
}
} // namespace

Command resolveCommand()
{
    return {"resolve",
            "AID [--file FILE [--variant NAME]] [--game ID] KEY=VALUE... [--json]",
            Tr::tr("Runs a play aid, and shows its sum line by line."),
            {1, INT_MAX},
            {{"file",
              Tr::tr("Use this scenario's house rules, and its map for from=HEX,HEX... to=HEX, with the special "
                     "rules of turn=N."),
              "FILE"},
             {"game", Tr::tr("Use this game's aid, where two games have one of that name."), "ID"},
             variantOption(),
             {"json", Tr::tr("Print one JSON object.")}},
            runResolve};
}
} // namespace hexmuster::cli
