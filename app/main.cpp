#include "base/files.h"
#include "base/language.h"
#include "base/onwindows.h"
#include "games/games.h"
#include "rules/playwindow.h"
#include "shell/mainwindow.h"
#include "version.h"
#include "widgets/screenfit.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QScreen>
#include <QSettings>
#include <QTextStream>
#include <QThreadPool>

int main(int argc, char *argv[])
{
    using namespace hexmuster;
    avoidThreadFaultOfMinGw();
    surviveFileSizeLimit();
#ifdef Q_OS_WIN
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", windowsPlatform);
#endif
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Hexmuster");
    QApplication::setApplicationName("Hexmuster");
    QApplication::setApplicationVersion(HEXMUSTER_VERSION);
    QApplication::setWindowIcon(icon("hexmuster"));
    QApplication::setDesktopFileName("hexmuster");
    const QString language = QSettings().value("language").toString();
    installLanguage(language.isEmpty() ? languageFor(QLocale::system()) : language);

    QCommandLineParser call;
    call.setApplicationDescription(Tr::tr("A scenario editor and rules reference for hex-and-counter wargames."));
    call.addHelpOption();
    call.addVersionOption();
    call.addPositionalArgument("FILE", Tr::tr("The scenario, battle or turn file to open."), "[FILE]");
    call.addOption({"rules", Tr::tr("Open only the play window, for this game."), "GAME"});
    call.process(application);

    // Another core reads the rules while this one makes the window.
    QThreadPool::globalInstance()->start([] { std::ranges::for_each(allGames(), &Game::builtInTables); });
    applyTheme(savedTheme());
    const ScreenFit screenFit;
    if (call.isSet("rules")) {
        const Result<const Game *> game = findGame(allGames(), call.value("rules"));
        if (!game) {
            QTextStream(stderr) << game.error().message << '\n';
            return 2;
        }
        PlayWindow play(*game);
        play.show();
        return QApplication::exec();
    }
    MainWindow window;
    // On a small screen the frame would not fit round it.
    if (const QSize room = window.screen()->availableSize();
        window.width() >= room.width() || window.height() >= room.height())
        window.setWindowState(Qt::WindowMaximized);
    window.show();
    if (!window.offerRecovery() && !call.positionalArguments().isEmpty())
        window.openFile(call.positionalArguments().first());
    return QApplication::exec();
}
