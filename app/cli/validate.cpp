#include "check/checker.h"
#include "cli/command.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "output/exports.h"
#include "query/variants.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hexmuster::cli {
namespace {
constexpr QLatin1String printRule("print");

void printProblemsAsJson(const QString &path, const Board &board, const QList<Problem> &problems,
                         const QStringList &inPrint)
{
    QJsonArray list;
    for (const Problem &problem : problems) {
        QJsonArray hexes;
        for (const Hex hex : problem.hexes)
            hexes.append(board.label(hex));
        list.append(QJsonObject{{"rule", QString(problem.check->id)},
                                {"severity", nameOf(problem.severity())},
                                {"message", problem.message},
                                {"hexes", hexes},
                                {"units", QJsonArray::fromStringList(problem.unitIds)},
                                {"waived", problem.waived},
                                {"reason", problem.waived ? problem.waiverReason : QJsonValue()}});
    }
    for (const QString &warning : inPrint)
        list.append(QJsonObject{{"rule", printRule},
                                {"severity", nameOf(Severity::Warning)},
                                {"message", warning},
                                {"hexes", QJsonArray()},
                                {"units", QJsonArray()},
                                {"waived", false},
                                {"reason", QJsonValue()}});
    printLine(QString::fromUtf8(
        QJsonDocument(QJsonObject{{"file", path}, {"problems", list}}).toJson(QJsonDocument::Compact)));
}

void printProblems(const QString &path, const QList<Problem> &problems, const QStringList &inPrint)
{
    for (const Problem &problem : problems)
        printLine(fill("%1: %2: %3 [%4]", path, problem.waived ? "waived" : nameOf(problem.severity()),
                       problem.waived ? fill("%1 (%2)", problem.message, problem.waiverReason.simplified())
                                      : problem.message,
                       QString(problem.check->id)));
    for (const QString &warning : inPrint)
        printLine(fill("%1: %2: %3 [%4]", path, nameOf(Severity::Warning), warning, printRule));
    if (problems.isEmpty() && inPrint.isEmpty())
        printLine(fill(Tr::tr("%1: no problems"), path));
}

bool hasError(const QList<Problem> &problems)
{
    return std::ranges::any_of(
        problems, [](const Problem &problem) { return problem.severity() == Severity::Error && !problem.waived; });
}

Outcome runValidate(const QCommandLineParser &call)
{
    Exit exit = Exit::Done;
    for (const QString &path : call.positionalArguments()) {
        const Result<Board> board = chosenVariant(openScenario(path, allGames()), call);
        if (!board) {
            printNote(board.error().message);
            exit = Exit::Refused;
            continue;
        }
        const QList<Problem> problems = Checker(*board).problems();
        const QStringList inPrint = call.isSet("print") ? allExportWarnings(*board) : QStringList();
        if (call.isSet("json"))
            printProblemsAsJson(path, *board, problems, inPrint);
        else
            printProblems(path, problems, inPrint);
        if (hasError(problems))
            exit = qMax(exit, Exit::ProblemsFound);
        for (const Variant &variant :
             call.isSet("variant") || hasError(problems) ? QList<Variant>() : board->scenario().variants) {
            if (hasError(Checker(boardOf(*board, variant)).problems()))
                printWarnings({fill(Tr::tr("%1: the variant %2 has errors; --variant lists them."), path,
                                    inQuotes(variant.name))});
        }
    }
    return exit;
}
} // namespace

Command validateCommand()
{
    return {"validate",
            "FILE... [--print] [--json] [--variant NAME]",
            Tr::tr("Checks scenarios against their rules, and lists the problems."),
            {1, INT_MAX},
            {{"print", Tr::tr("Also list what would come out badly in any export.")},
             {"json", Tr::tr("Print one JSON object for each file.")},
             variantOption()},
            runValidate};
}
} // namespace hexmuster::cli
