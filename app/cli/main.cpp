#include "base/files.h"
#include "base/language.h"
#include "base/onwindows.h"
#include "cli/command.h"
#include "cli/console.h"
#include "version.h"

#include <QGuiApplication>
#include <QLoggingCategory>
#include <QThreadPool>

#include <cstdio>

namespace hexmuster::cli {
namespace {
QList<Command> commands()
{
    return {newCommand(),  listCommand(),  tableCommand(),   importCommand(), reloadCommand(), validateCommand(),
            diffCommand(), rulesCommand(), resolveCommand(), exportCommand(), battleCommand(), playtestCommand()};
}

QString overview()
{
    QString text = Tr::tr("Usage: hexmuster-cli COMMAND ...") + "\n\n";
    for (const Command &command : commands())
        text += fill("  %1 %2\n      %3\n", command.name, command.arguments, command.summary);
    return text + '\n' + Tr::tr("hexmuster-cli COMMAND --help lists a command's options.") + '\n' +
           Tr::tr("--language de or fr translates messages and printouts.");
}

QString usage(const Command &command)
{
    return fill(Tr::tr("Usage: hexmuster-cli %1 %2"), command.name, command.arguments);
}

QString help(const Command &command)
{
    QString text = usage(command) + "\n\n" + command.summary + '\n';
    for (const QCommandLineOption &option : command.options) {
        QStringList names;
        for (const QString &name : option.names())
            names.append((name.size() == 1 ? "-" : "--") + name);
        text += fill("\n  %1 %2", (names.join(", ") + ' ' + option.valueName()).leftJustified(26),
                     option.description());
    }
    return text;
}

/// Takes --language out of the arguments. Without it all is English, so that scripts need not mind the locale.
Status chooseLanguage(QStringList &arguments)
{
    QLocale::setDefault(QLocale::c());
    const auto option = std::ranges::find_if(
        arguments, [](const QString &word) { return word.section('=', 0, 0) == "--language"; });
    if (option == arguments.end())
        return Done{};
    const qsizetype index = option - arguments.begin();
    const bool isJoined = option->contains('=');
    const QString code = isJoined ? option->section('=', 1) : arguments.value(index + 1);
    if (!languages().contains(code))
        return Error{"--language: " +
                     fill(Tr::tr("%1 is not one of: %2."), inQuotes(code), languages().join(", "))};
    arguments.remove(index, isJoined ? 1 : 2);
    installLanguage(code);
    QLocale::setDefault(QLocale(code));
    return Done{};
}

Outcome run(QStringList arguments)
{
    if (const Status chosen = chooseLanguage(arguments); !chosen)
        return chosen.error();
    const QString name = arguments.value(1);
    if (name.isEmpty())
        return Error{overview()};
    if (name == "--help" || name == "-h" || name == "help" || name == "--version") {
        printLine(name == "--version" ? "hexmuster-cli " HEXMUSTER_VERSION : overview());
        return Exit::Done;
    }
    const QList<Command> all = commands();
    const auto command = std::ranges::find(all, name, &Command::name);
    if (command == all.end())
        return Error{fill(Tr::tr("There is no command %1."), inQuotes(name)) + "\n\n" + overview()};

    QCommandLineParser call;
    call.addOptions(command->options);
    call.addOption(QCommandLineOption(QStringList{"h", "help"}));
    if (!call.parse(arguments.mid(1)))
        return Error{call.errorText() + '\n' + help(*command)};
    if (call.isSet("help")) {
        printLine(help(*command));
        return Exit::Done;
    }
    if (!command->argumentCount.contains(int(call.positionalArguments().size())))
        return Error{Tr::tr("Wrong number of arguments.") + '\n' + usage(*command)};
    return command->run(call);
}
} // namespace
} // namespace hexmuster::cli

namespace {
#ifdef Q_OS_WIN
// It needs no display, and only this one knows the system's fonts.
constexpr const char *platformWithoutDisplay = hexmuster::windowsPlatform;
#else
constexpr const char *platformWithoutDisplay = "offscreen";
#endif
} // namespace

int main(int argc, char *argv[])
{
    using namespace hexmuster;
    avoidThreadFaultOfMinGw();
    surviveFileSizeLimit();
    [[maybe_unused]] const cli::Utf8Console console;
    // Painting needs fonts, and so a QGuiApplication, but no display and no desktop theme.
    qputenv("QT_QPA_PLATFORM", platformWithoutDisplay);
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt 6.4 complains on standard error of a desktop that is missing or old, which is no news to a script.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &text) {
        if (!text.startsWith("QStandardPaths:"))
            cli::printNote(text);
    });
    QLoggingCategory::setFilterRules("qt.qpa.window*=false");
    const QGuiApplication application(argc, argv);
    // Outside the pool, Qt shares even a small fill out among the pool's threads, which costs more than it saves.
    cli::Outcome outcome = Error{};
    QThreadPool::globalInstance()->start([&] { outcome = cli::run(QCoreApplication::arguments()); });
    QThreadPool::globalInstance()->waitForDone();
    if (outcome && (std::fflush(stdout) != 0 || std::ferror(stdout)))
        outcome = Error{Tr::tr("Cannot write to standard output."), ErrorKind::FileAccess};
    if (!outcome)
        cli::printNote(outcome.error().message);
    return int(outcome ? *outcome : cli::Exit::Refused);
}
