#include "base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace hexmuster {
namespace {
QString &installedLanguage()
{
    static QString code = "en";
    return code;
}

/// The source texts are plural, so English too needs a translation, which the others lie over.
void installEnglishPlurals()
{
    auto *plurals = new QTranslator(QCoreApplication::instance());
    if (plurals->load(":/translations/hexmuster_en.qm"))
        QCoreApplication::installTranslator(plurals);
}
Q_COREAPP_STARTUP_FUNCTION(installEnglishPlurals)
} // namespace

QStringList languages()
{
    return {"en", "de", "fr"};
}

QString languageFor(const QLocale &locale)
{
    for (const QString &name : locale.uiLanguages()) {
        if (languages().contains(name.section('-', 0, 0)))
            return name.section('-', 0, 0);
    }
    return languages().first();
}

QString currentLanguage()
{
    return installedLanguage();
}

void installLanguage(const QString &code)
{
    installedLanguage() = languages().contains(code) ? code : languages().first();
    static QTranslator own;
    static QTranslator qt;
    QCoreApplication::removeTranslator(&own);
    QCoreApplication::removeTranslator(&qt);
    if (code == languages().first() || !own.load(":/translations/hexmuster_" + code + ".qm"))
        return;
    QCoreApplication::installTranslator(&own);
    if (qt.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&qt);
}
} // namespace hexmuster
