// The libFuzzer targets. One program holds them all, and HEXMUSTER_FUZZ names the one to run.
#include "battle/post/byfile.h"
#include "battle/wording.h"
#include "check/checker.h"
#include "file/battlefile.h"
#include "file/scenariofile.h"
#include "file/turnfile.h"
#include "games/games.h"
#include "import/reload.h"
#include "paint/counters/counter.h"
#include "table/csv.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QJsonDocument>
#include <quazip/quazipfile.h>

namespace hexmuster::test {
namespace {
void require(bool holds, const char *what)
{
    if (!holds)
        qFatal("%s", what);
}

void requireRoundTrip(const Board &board)
{
    const QByteArray saved = toBytes(board);
    const Result<Board> again = fromBytes(saved, allGames());
    require(bool(again), qPrintable("A saved file does not open: " + again.error().message));
    require(toBytes(*again) == saved, "A file changes when it is saved again");
}

void fuzzScenario(const QByteArray &bytes)
{
    if (const Result<Board> board = fromBytes(bytes, allGames())) {
        Checker(*board).problems();
        requireRoundTrip(*board);
    }
}

void playOn(Battle battle)
{
    for (const Event &event : battle.events())
        eventText(battle.field(), event);
    Player computer = battle.computer(Skill::Quick);
    RandomPlayer random(1);
    for (int count = 0; count < 100 && isToDecideHere(battle); ++count) {
        questionText(battle);
        const Choice choice = count % 4 == 0 ? computer.choose(battle.state()) : random.choose(battle.decision());
        labelOf(battle, choice);
        outlookOf(battle, choice);
        decide(battle, choice);
    }
    const Result<Battle> again = battleFromBytes(toBytes(battle), allGames());
    require(bool(again), again ? "" : qPrintable("A saved battle does not open: " + again.error().message));
    if (const Result<TurnFile> file = send(battle, {}))
        require(bool(IncomingTurn::fromBytes(toBytes(battle, *file))), "A file that is sent does not open");
}

/// With its checksum put right, so that changes reach what lies behind it.
QByteArray signedAnew(const QByteArray &bytes)
{
    QJsonObject json = QJsonDocument::fromJson(bytes).object();
    json.insert("checksum", checksumOfBattle(json));
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

/// The second opening is as after a rule has been corrected, when the file's own position is trusted as far as its
/// checks go.
void fuzzBattle(const QByteArray &bytes)
{
    Result<Battle> battle = battleFromBytes(signedAnew(bytes), allGames());
    if (!battle && QJsonDocument::fromJson(bytes)["version"] != 1)
        battle = battleFromBytes(signedAnew(bytes), allGames(), {}, rulesRevision + 1);
    if (battle)
        playOn(*battle);
}

/// A turn file and, after a form feed, the battle that receives it. A first file needs none.
void fuzzTurn(const QByteArray &bytes)
{
    const QByteArrayList parts = bytes.split('\f');
    const Result<IncomingTurn> turn = IncomingTurn::fromBytes(signedAnew(parts.first()));
    if (!turn)
        return;
    Result<Battle> battle =
        parts.size() > 1 ? battleFromBytes(signedAnew(parts.at(1)), allGames()) : turn->join(allGames());
    if (battle && parts.size() > 1)
        battle = turn->applyTo(*battle);
    if (battle)
        playOn(*battle);
}

/// The first line picks the game and the table by its length, and is otherwise a title row.
void fuzzCsv(const QByteArray &bytes)
{
    const Result<QString> text = decodeCsv(bytes);
    if (!text)
        return;
    for (const Game *game : allGames()) {
        Board board(*game, game->newScenario({4, 4}));
        const QList<TableSchema> schemas = tableSchemas(board);
        const qsizetype pick = qMax<qsizetype>(0, text->indexOf('\n'));
        const Result<Imported> imported =
            importCsv(board, schemas.at(pick % schemas.size()).name, *text, ImportMode(bytes.size() % 3));
        if (!imported || imported->rows > 500)
            continue;
        board.apply(imported->edit);
        if (board.scenario().units.size() <= 500) {
            Checker(board).problems();
            requireRoundTrip(board);
        }
    }
}

/// The input is every part of the zip file at once, so that changes reach the XML and not only its checksum.
void fuzzWorkbook(const QByteArray &bytes)
{
    QBuffer buffer;
    QuaZip zip(&buffer);
    zip.open(QuaZip::mdCreate);
    for (const char *name :
         bytes.contains("office:") ? QList{"content.xml"} : QList{"_rels/.rels", "_rels/part.rels", "part"}) {
        QuaZipFile file(&zip);
        file.open(QIODevice::WriteOnly, QuaZipNewInfo(name));
        file.write(bytes);
    }
    zip.close();
    const Result<SourceFile> source = sourceFrom(isWorkbook(bytes) ? bytes : buffer.data(), "fuzz");
    if (!source ||
        std::ranges::any_of(source->sheets, [](const Worksheet &sheet) { return sheet.rows.size() > 500; }))
        return;
    const Game &game = *allGames().at(bytes.size() % allGames().size());
    Board board(game, game.newScenario({4, 4}));
    const Result<FileImport> done = importFile(board, "units", *source, {.guesses = true});
    if (!done || done->imported.rows > 500)
        return;
    board.apply(done->imported.edit + Edit{storeImport(board.scenario(), done->record)});
    requireRoundTrip(board);
}

void fuzzLabel(const QByteArray &bytes)
{
    const int style = bytes.isEmpty() ? 0 : quint8(bytes.front());
    const Numbering numbering{
        2 + style % 2, style / 2 % 2 == 1, Corner(style / 4 % 4), {style / 16 % 2, style / 32 % 2}, {30, 20}};
    if (const std::optional<Hex> hex = numbering.parse(QString::fromUtf8(bytes.mid(1))))
        require(numbering.parse(numbering.label(*hex)) == hex, "A label does not read back");
}

void fuzzTemplate(const QByteArray &bytes)
{
    static const Board board = *openSample(sampleNames().first(), allGames());
    const QString text = QString::fromUtf8(bytes);
    Unit unit = board.scenario().units.first();
    unit.name = text;
    expand(text, board, &unit);
    expand(text, board, nullptr);
    isShown({.condition = text}, board, &unit);
    // A unit without a name shows its type's.
    require(text.isEmpty() || expand("{name}", board, &unit) == text, "A value was expanded");
}
} // namespace
} // namespace hexmuster::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    using namespace hexmuster::test;
    static const auto target =
        QMap<QByteArray, void (*)(const QByteArray &)>{
            {"scenario", fuzzScenario}, {"battle", fuzzBattle}, {"turn", fuzzTurn},        {"csv", fuzzCsv},
            {"workbook", fuzzWorkbook}, {"label", fuzzLabel},   {"template", fuzzTemplate}}
            .value(qgetenv("HEXMUSTER_FUZZ"));
    static int argc = 0;
    static const auto *application = new QGuiApplication(argc, nullptr);
    require(target && application,
            "Set HEXMUSTER_FUZZ to scenario, battle, turn, csv, workbook, label or template");
    target(QByteArray(reinterpret_cast<const char *>(data), qsizetype(size)));
    return 0;
}
