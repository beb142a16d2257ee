#include "support/battles.h"

#include "engine/players/randomplayer.h"
#include "file/battlefile.h"
#include "file/eventjson.h"
#include "games/games.h"
#include "support/scenarios.h"
#include "undo/edit.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace hexmuster::test {

namespace {
Result<AidAnswer> answerTo(const Battlefield &field, const Event &combat)
{
    const QList<Aid> &aids = field.aids();
    const Aid &aid = *std::ranges::find(aids, combat.what, &Aid::id);
    AidValues values = combat.inputs;
    if (combat.roll)
        values.insert("roll", asText(*combat.roll));
    return aid.resolve(values);
}

QString faultOfSaving(const Battle &battle)
{
    const Result<Battle> loaded = battleFromBytes(toBytes(battle), allGames());
    if (!loaded)
        return errorOf(loaded);
    if (const auto [event, other] = std::ranges::mismatch(battle.events(), loaded->events());
        event != battle.events().end() || other != loaded->events().end())
        return "saving changes an event: " + eventText(battle.field(), *event);
    if (snapshotOf(loaded->state()) != snapshotOf(battle.state()))
        return "saving changes the position";
    // As after a rule has been corrected.
    const Result<Battle> resumed =
        Battle::resume(battle.sharedProcedure(), {.snapshot = snapshotOf(battle.state())}, false);
    if (!resumed || snapshotOf(resumed->state()) != snapshotOf(battle.state()) ||
        resumed->position() != battle.position())
        return "a snapshot changes the position " + errorOf(resumed);
    return resumed->decision().choices != battle.decision().choices ? "a snapshot changes the choices" : QString();
}

QString faultOfLog(const Battle &battle, Coverage &coverage)
{
    const Battlefield &field = battle.field();
    QHash<std::pair<int, UnitId>, int> activations;
    for (const Event &event : battle.events()) {
        static const QRegularExpression gap(R"(%\d| \.|,\.|  )");
        if (const QString text = eventText(field, event);
            text.contains(gap) || toJson(field, event)["text"].toString().contains(gap))
            return "a gap in the log: " + text;
        ++coverage[QStringList{nameOf(event.kind), event.kind == EventKind::Move ? nameOf(event.move) : event.what,
                               event.kind == EventKind::Combat ? event.result : QString()}
                       .join(' ')
                       .trimmed()];
        for (const auto &[key, value] : event.inputs.asKeyValueRange()) {
            if (QStringList{"direction", "charge", "counter-charge", "pursuit", "stacked", "barrage", "vector"}
                    .contains(key))
                ++coverage[key + '=' + value];
        }
        for (qsizetype i = 1; i < event.path.size(); ++i) {
            if (field.distance(event.path.at(i - 1), event.path.at(i)) != 1)
                return "a path with a gap";
        }
        // Two chits, a reserve activation and a barrage.
        for (const UnitId unit : event.kind == EventKind::Activate ? event.units : QList<UnitId>()) {
            if (++activations[{event.turn, unit}] > 4)
                return "a unit that acts too often";
        }
        if (event.kind != EventKind::Combat)
            continue;
        const Result<AidAnswer> answer = answerTo(field, event);
        if (!answer || answer->facts.value("result") != event.result)
            return "a combat that its aid resolves otherwise: " + errorOf(answer) +
                   QJsonDocument(toJson(field, event)).toJson(QJsonDocument::Compact);
    }
    const Position replayed = positionAfter(battle.field(), battle.events(), battle.events().size());
    for (const UnitId unit : field.units()) {
        const Piece &real = battle.position().pieces[unit];
        const Piece &shown = replayed.pieces[unit];
        if (real.isOnMap() != shown.isOnMap() ||
            (real.isOnMap() &&
             std::tie(real.hex, real.status, real.facing) != std::tie(shown.hex, shown.status, shown.facing)))
            return "a replay that ends otherwise for " + field.nameOf(unit);
    }
    return {};
}
} // namespace

SharedProcedure prepared(const Board &board)
{
    const Result<SharedProcedure> procedure = prepareBattle(board);
    if (!procedure)
        qFatal("%s", qPrintable(procedure.error().message));
    return *procedure;
}

Board skirmish(const QString &gameId, const QString &units, const QStringList &tables)
{
    Board board = emptyBoard(gameId, {12, 12});
    load(board, "sides", "name|Red|Blue");
    Briefing briefing = board.scenario().briefing;
    briefing.turns = 2;
    board.apply({setValue(&Scenario::briefing, briefing)});
    for (const QString &entry : tables)
        load(board, entry.section(':', 0, 0), entry.section(':', 1), ImportMode::Merge);
    load(board, "units", units);
    return board;
}

QString resultInProse(const QString &code, const QString &meaning)
{
    return fill("code,meaning,attacker_losses,attacker_retreat,attacker_advance,defender_losses,defender_retreat,"
                "defender_advance|%1,%2,,,,,,",
                code, meaning);
}

Bout::Bout(const Board &board) : mBattle(prepared(board), 1, {.asksPlayers = true}) {}

Bout &Bout::play(const QString &tokens)
{
    for (const QString &token : tokens.split(' ')) {
        const Result<Choice> choice = findChoice(mBattle, token.front().isDigit() ? "roll:" + token : token);
        if (!choice)
            qFatal("%s (%s)", qPrintable(choice.error().message), qPrintable(tokens + ", " + rollsFor()));
        mBattle.apply(*choice);
    }
    return *this;
}

void Bout::decline()
{
    // Equal rolls for who goes first would be repeated for ever.
    const QStringList tokens =
        choices().mid(rollsFor() == "first" && mBattle.decision().purpose ? mBattle.decision().side.index() : 0);
    play(tokens.contains("done")   ? "done"
         : tokens.contains("no")   ? "no"
         : tokens.contains("stay") ? "stay"
                                   : tokens.first());
}

Bout &Bout::skipTo(const QString &wanted, const QString &side)
{
    while (!mBattle.isOver() && ((question() != wanted && rollsFor() != wanted) ||
                                 (!side.isEmpty() && mBattle.field().sideName(mBattle.decision().side) != side)))
        decline();
    return *this;
}

Bout &Bout::skipToTurn(int turn)
{
    while (!mBattle.isOver() && mBattle.position().turn < turn)
        decline();
    return *this;
}

QStringList Bout::choices() const
{
    QStringList tokens;
    for (const Choice &choice : mBattle.decision().choices)
        tokens.append(tokenOf(mBattle.field(), choice));
    return tokens;
}

QString Bout::hexes() const
{
    QStringList labels;
    for (const Choice &choice : mBattle.decision().choices) {
        if (choice.hex != none)
            labels.append(mBattle.field().board().label(mBattle.field().hexAt(choice.hex)));
    }
    labels.sort();
    return labels.join(' ');
}

int Bout::costTo(const QString &hex) const
{
    const Result<Choice> choice = findChoice(mBattle, "to:" + hex);
    return choice ? mBattle.decision().leg(choice->route).spent : -1;
}

QString Bout::state(const QString &id) const
{
    const Battlefield &field = mBattle.field();
    const Piece &piece = mBattle.position().pieces[field.unitWithId(id)];
    return (piece.isOnMap() ? field.board().label(field.hexAt(piece.hex)) + ' ' : QString()) +
           statusOf(field, piece);
}

Event Bout::last(const QString &what) const
{
    const auto found = std::find_if(mBattle.events().rbegin(), mBattle.events().rend(),
                                    [&](const Event &event) { return event.what == what; });
    return found == mBattle.events().rend() ? Event() : *found;
}

QString Bout::log() const
{
    QStringList lines;
    for (const Event &event : mBattle.events())
        lines.append(eventText(mBattle.field(), event));
    return lines.join('\n');
}

QString Bout::terms(const QString &aid) const
{
    const Result<AidAnswer> answer = answerTo(mBattle.field(), last(aid));
    QStringList values;
    for (const AidStep &step : answer ? answer->steps : QList<AidStep>())
        values.append(QString::asprintf("%+d", step.term.value));
    return values.join(' ');
}

Board generatedScenario(const QString &gameId, quint32 seed)
{
    QRandomGenerator random(seed);
    const auto below = [&](qsizetype count) { return int(random.generate() % quint32(count)); };
    const auto anyOf = [&](const QStringList &words) { return words.at(below(words.size())); };
    const Game &game = **findGame(allGames(), gameId);
    Scenario scenario = game.newScenario({7 + below(8), 7 + below(4)});
    scenario.map.grid = {Tops(seed % 2), Stagger(seed / 2 % 2)};
    scenario.briefing.turns = 3 + below(4);
    Board board(game, scenario);
    const Grid &grid = board.map().grid;
    const MapSize size = board.map().size();
    load(board, "sides", gameId == dawn ? "name,panic_level|Red,2|Blue,3" : "name|Red|Blue");
    const auto setAtRandom = [&](const QString &table, const QStringList &ids, int oneIn) {
        for (const QString &id : ids)
            load(board, table, fill("id,value|%1,%2", id, below(oneIn) == 0 ? 1 : 0), ImportMode::Merge);
    };
    if (gameId == triumph) {
        setAtRandom("settings",
                    {"simple-sequence", "cancel-charge-bonus", "stack-by-brigade", "fire-retreats",
                     "keep-clear-of-entries", "barrage-chit", "first-initiative"},
                    3);
    } else if (gameId == dawn) {
        setAtRandom("stand-in-rules",
                    {"ask-leaders", "ask-action-points", "ask-initiative", "ask-shooting", "ask-rally",
                     "ask-melee", "ask-morale", "ask-elephants", "ask-turn-end"},
                    5);
    } else {
        load(board, "game",
             "id,defends,facing,zones,worse_odds,retreats,chooser,minimum_move,lone_leader|game,repeatedly," +
                 QStringList{anyOf({"none", "hexside", "corner"}), anyOf({"none", "front", "all"}),
                             anyOf({"first-column", "forbidden"}), anyOf({"away", "anywhere"}),
                             anyOf({"owner", "opponent"}), anyOf({"yes", "no"}), anyOf({"lost", "escapes"})}
                     .join(','),
             ImportMode::Merge);
        if (below(3) == 0) {
            load(board, "combat-effects",
                 "code,meaning,defender_retreat,defender_advance|DR,Two hexes,2,no|AR,Countered,0,yes",
                 ImportMode::Merge);
            load(board, "combat-effects", resultInProse("EX", "Ask the umpire"), ImportMode::Merge);
        }
    }

    const QStringList types =
        gameId == triumph ? QStringList{"infantry",      "infantry",  "infantry", "light-cavalry",
                                        "heavy-cavalry", "artillery", "artillery"}
        : gameId == dawn  ? QStringList{"LI", "MI", "MI", "HI", "LA", "LC", "KT", "EL", "EL", "AY"}
                          : QStringList{"infantry", "infantry", "cavalry", "armor", "artillery"};
    const QString leader = gameId == triumph ? "commander" : gameId == dawn ? "LD" : "headquarters";
    QSet<Hex> taken;
    QString units = "id,side,type,formation,hex,facing,turn,arrives_on,leaves";
    for (const QString side : {"Red", "Blue"}) {
        for (int number = 0, count = 8 + below(10); number < count; ++number) {
            const bool isLate = number > 4 && below(6) == 0;
            const int column = isLate ? 0 : below(size.columns / 2);
            const Hex hex{side == "Red" ? 1 + column : size.columns - column, 1 + below(size.rows)};
            if (taken.contains(hex))
                continue;
            taken.insert(hex);
            const QString type = number == 0 ? leader : anyOf(types);
            const int facing = board.rules().nearestFacing(side == "Red" ? 90 : 270, grid).hour();
            for (int copy = 0; copy < (gameId != dawn && number > 0 && below(3) == 0 ? 2 : 1); ++copy)
                units += '|' + QStringList{fill("%1%2-%3", side, number, copy),
                                           side,
                                           type,
                                           number % 4 == 3 ? QString() : side + asText(hex.row * 2 / size.rows),
                                           board.label(hex),
                                           number == 0 ? QString() : asText(facing),
                                           isLate ? asText(2) : QString(),
                                           isLate && below(3) == 0 ? "3" : "",
                                           below(30) == 0 ? "3" : ""}
                                   .join(',');
        }
    }
    load(board, "units", units);
    if (gameId == triumph && seed % 4 == 3) {
        load(board, "settings", "id,value|combined-chit,2", ImportMode::Merge);
        load(board, "unit-types",
             "code,special|light-cavalry,cossack|infantry," + QString(seed % 8 == 3 ? "jaeger" : ""),
             ImportMode::Merge);
        if (board.formation("Red", "Red0") && board.formation("Red", "Red1"))
            load(board, "formations", "name,side,combines_with|Red0,Red,Red1", ImportMode::Merge);
        for (const Unit &unit : QList(board.scenario().units)) {
            if (unit.type == "infantry" && board.unitsAt(*unit.hex).size() == 1 && unit.hex->row % 3 == 0)
                load(board, "units", "id,type|" + unit.id + ",militia", ImportMode::Merge);
        }
    }
    const auto anyTerrain = [&](TerrainKind kind) {
        const QList<const Terrain *> all = board.rules().terrains(kind);
        return all.at(below(all.size()))->name;
    };
    QString hexes = "hex,terrain,elevation";
    std::array<QString, 2> features{"hex,direction,terrain", "hex,direction,terrain"};
    HexRange{{1, 1}, {size.columns, size.rows}}.forEach([&](Hex hex) {
        hexes += fill("|%1,%2,%3", board.label(hex),
                      taken.contains(hex) || below(4) > 0 ? game.openTerrain() : anyTerrain(TerrainKind::Hex),
                      below(9) == 0 ? 1 : 0);
        for (const int kind : {0, 1}) {
            if (const Direction side = grid.hexsides().at(below(3));
                below(6) == 0 && size.contains(grid.neighbour(hex, side)))
                features.at(kind) += fill("|%1,%2,%3", board.label(hex), side.hour(),
                                          anyTerrain(kind == 0 ? TerrainKind::Hexside : TerrainKind::Path));
        }
    });
    load(board, "hexes", hexes);
    load(board, "hexsides", features[0]);
    load(board, "paths", features[1]);
    if (seed % 3 == 0)
        load(board, "victory",
             "side,test,hexes,result,points|Red,exits,0103 0104 0105,points,2|Blue,eliminates,,points,1");
    // Some stacks come out illegal. The next seed that is tried has the same grid.
    return obstaclesToPlay(board).isEmpty() ? board : generatedScenario(gameId, seed + 12 * 1'000'003);
}

QString faultOfRandomPlay(const SharedProcedure &procedure, quint64 seed, int saveEvery, Coverage &coverage)
{
    constexpr int mostChoices = 200'000;
    Battle battle(procedure, seed);
    RandomPlayer player(seed);
    const SourcedTable *game = battle.field().rules().findTable("game");
    const bool mayOverstack = game && game->table().cell(0, "overstack").text() == "yes";
    for (int count = 1; !battle.isOver(); ++count) {
        const Choice choice = player.choose(battle.decision());
        ++coverage[fill("%1: %2", battle.decision().question->id, choice.verb->id)];
        if (const std::optional<CombatForm> form = count % 4 == 0 ? battle.preview(choice) : std::nullopt;
            form && form->link.values.isEmpty())
            return "an empty preview";
        if (QString fault = (count + seed * 31) % saveEvery == 0 ? faultOfSaving(battle) : QString();
            !fault.isEmpty())
            return fault;
        battle.apply(choice);
        if (const QString fault = count > mostChoices ? "no end" : QString(battle.state().fault());
            !fault.isEmpty() && !(mayOverstack && fault == "an illegal stack"))
            return fill("%1, after choice %2 (%3)", fault, count, tokenOf(battle.field(), choice));
    }
    return faultOfLog(battle, coverage);
}

} // namespace hexmuster::test
