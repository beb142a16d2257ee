#pragma once
#include "ruleset/board.h"

#include <QCommandLineParser>

namespace hexmuster::cli {
enum class Exit { Done = 0, ProblemsFound = 1, Refused = 2 };
/// An error is printed, and the program exits with Exit::Refused.
using Outcome = Result<Exit>;

struct Command {
    QString name;
    QString arguments; ///< As the usage line shows them.
    QString summary;
    Range argumentCount;
    QList<QCommandLineOption> options;
    Outcome (*run)(const QCommandLineParser &call) = nullptr;
};

Command newCommand();
Command listCommand();
Command tableCommand();
Command importCommand();
Command reloadCommand();
Command validateCommand();
Command diffCommand();
Command rulesCommand();
Command resolveCommand();
Command exportCommand();
Command battleCommand();
Command playtestCommand();

/// The scenario in a file, or an empty one of a game. Exactly one of the two must be named.
Result<Board> gameOrScenario(const QString &gameId, const QString &path);

QCommandLineOption variantOption();
/// The variant that the call names, or else the board itself.
Result<Board> chosenVariant(const Result<Board> &board, const QCommandLineParser &call);

/// Results go to standard output and all else to standard error, as UTF-8 in every locale.
void print(const QString &text);
void printLine(const QString &line);
void printNote(const QString &line);
void printWarnings(const QStringList &warnings);

/// Sets `target` from an option, if the call has it. The error names the option.
template <class Value, class Parse>
Status readOption(const QCommandLineParser &call, const QString &name, Value &target, Parse parse)
{
    if (!call.isSet(name))
        return Done{};
    const auto value = parse(call.value(name));
    if (!value)
        return Error{"--" + name + ": " + value.error().message, value.error().kind};
    target = *value;
    return Done{};
}

template <class Enum>
Result<Enum> parseChoice(const QString &text)
{
    if (const std::optional<Enum> value = fromName<Enum>(text))
        return *value;
    return Error{fill(Tr::tr("%1 is not one of: %2."), inQuotes(text), namesOf<Enum>().join(", "))};
}

inline auto numberWithin(int least, int most)
{
    return [=](const QString &text) -> Result<int> {
        if (const std::optional<int> number = parseWholeNumber(text);
            number && Range{least, most}.contains(*number))
            return *number;
        return Error{fill(Tr::tr("%1 is not a whole number from %2 to %3"), inQuotes(text), least, most) + '.'};
    };
}

Result<quint64> parseSeed(const QString &text);

/// The first error among them.
Status allOf(std::initializer_list<Status> steps);
} // namespace hexmuster::cli
