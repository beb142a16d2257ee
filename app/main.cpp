#include "shell/mainwindow.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char *argv[])
{
    using namespace hexmuster;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Hexmuster");
    QApplication::setApplicationName("Hexmuster");
    QApplication::setApplicationVersion(HEXMUSTER_VERSION);
    QApplication::setWindowIcon(icon("hexmuster"));

    QCommandLineParser call;
    call.setApplicationDescription(Tr::tr("A scenario editor and rules reference for hex-and-counter wargames."));
    call.addHelpOption();
    call.addVersionOption();
    call.addPositionalArgument("FILE", Tr::tr("The scenario to open."), "[FILE]");
    call.process(application);

    applyTheme(savedTheme());
    MainWindow window;
    window.show();
    if (!call.positionalArguments().isEmpty())
        window.openFile(call.positionalArguments().first());
    return QApplication::exec();
}
