#include "support/runner.h"
#include "base/onwindows.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

namespace hexmuster::test {
namespace {
QMap<QString, std::function<std::unique_ptr<QObject>()>> &registry()
{
    static QMap<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}
} // namespace

bool registerTest(const char *file, const std::function<std::unique_ptr<QObject>()> &make)
{
    registry().insert(QString(file).section("tst_", -1).chopped(4), make);
    return true;
}

void prepareEnvironment()
{
    avoidThreadFaultOfMinGw();
    qputenv("HEXMUSTER_SEED", "1");
    static const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    qputenv("QT_LOGGING_RULES", "qt.qpa.*=false");
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=216 max_success=60");
    QCoreApplication::setOrganizationName("HexmusterTests");
#ifndef Q_OS_LINUX
    // Other systems do not let the environment move these, so each run has a name and settings of its own.
    QCoreApplication::setApplicationName(QFileInfo(home.path()).fileName());
    QStandardPaths::setTestModeEnabled(true);
    QLocale::setDefault(QLocale::c());
    qAddPostRoutine(
        [] { QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).removeRecursively(); });
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.filePath("config"));
    qputenv("QT_QPA_FONTDIR",
            QStandardPaths::standardLocations(QStandardPaths::FontsLocation).value(0).toLocal8Bit());
#endif
}

int runNamedTest()
{
    QStringList arguments = QCoreApplication::arguments();
    if (!registry().contains(arguments.value(1))) {
        qCritical("Name one of these tests: %s", qPrintable(registry().keys().join(' ')));
        return 2;
    }
    return QTest::qExec(registry().value(arguments.takeAt(1))().get(), arguments);
}
} // namespace hexmuster::test
