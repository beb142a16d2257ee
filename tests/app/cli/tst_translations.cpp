#include "base/language.h"
#include "support/programs.h"
#include "support/runner.h"
#include "support/scenarios.h"
#include "support/translating.h"

#include <QDomDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace hexmuster::test {
class TestTranslations : public QObject {
    Q_OBJECT

    /// What a translation must keep: numbered values, live values, links, file patterns and options.
    static QStringList placeholdersIn(const QString &text)
    {
        static const QRegularExpression pattern(
            "%[0-9n]|\\{\\{[^}]*\\}\\}|\\((topic|aid):[^)]*\\)|\\*\\.[a-z]+|--[a-z]+");
        QStringList found;
        for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
            found.append(match.captured());
        found.sort();
        return found;
    }

private slots:
    void areComplete()
    {
        const QTemporaryDir folder;
        QStringList copies;
        for (const QString &code : languages()) {
            copies.append(folder.filePath(code + ".ts"));
            QVERIFY(QFile::copy(sourcePath("translations/hexmuster_" + code + ".ts"), copies.last()));
        }
        QVERIFY(updateTranslations(copies));
        for (const QString &copy : std::as_const(copies)) {
            QDomDocument file;
            file.setContent(contentOf(copy));
            const QDomNodeList messages = file.elementsByTagName("message");
            QVERIFY(messages.size() > (copy.endsWith("en.ts") ? 10 : 1000));
            for (int i = 0; i < messages.size(); ++i) {
                const QString source = messages.at(i).firstChildElement("source").text();
                const QDomElement translation = messages.at(i).firstChildElement("translation");
                QVERIFY2(!translation.hasAttribute("type") && !translation.text().isEmpty(),
                         qPrintable("Run ./dev translate, and translate: " + source));
                const QDomNodeList forms = translation.elementsByTagName("numerusform");
                for (int form = 0; form < qMax(1, forms.size()); ++form) {
                    const QString text = forms.isEmpty() ? translation.text() : forms.at(form).toElement().text();
                    // The singular may spell its number out.
                    const QString spelt =
                        form == 0 && !text.contains("%n") ? QString(source).remove("%n") : source;
                    QVERIFY2(placeholdersIn(text) == placeholdersIn(forms.isEmpty() ? source : spelt),
                             qPrintable(source + '\n' + text));
                }
            }
        }
    }

    void countAsEachLanguageDoes()
    {
        const auto restore = qScopeGuard([] { installLanguage("en"); });
        QStringList said;
        for (const QString &code : languages()) {
            installLanguage(code);
            for (const int count : {0, 1, 2})
                said.append(QCoreApplication::translate("Tr", "%n errors", nullptr, count));
        }
        QCOMPARE(said.join(", "),
                 "0 errors, 1 error, 2 errors, 0 Fehler, 1 Fehler, 2 Fehler, 0 erreur, 1 erreur, 2 erreurs");
    }

    void followTheLocale()
    {
        QCOMPARE(languageFor(QLocale("de_AT")), "de");
        QCOMPARE(languageFor(QLocale("fr_CA")), "fr");
        QCOMPARE(languageFor(QLocale("it_IT")), "en");
        installLanguage("de");
        const auto restore = qScopeGuard([] { installLanguage("en"); });
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
        QCOMPARE(spoken("woods"), "Wald");
    }

    void reachPrintoutsButNotFiles()
    {
        const QTemporaryDir folder;
        QStringList results;
        for (const QString &code : languages()) {
            const auto cli = [&](const QString &call) {
                return runCli(folder.path(), call + " --language " + code).out;
            };
            cli("new --game triumph-and-glory --force a.muster");
            QVERIFY(QFile::exists(folder.filePath("units.csv")) ||
                    QFile::copy(sourcePath("tests/cases/maida-units.csv"), folder.filePath("units.csv")));
            cli("import a.muster units units.csv");
            results.append(contentOf(folder.filePath("a.muster")) + cli("table a.muster units --resolved") +
                           cli("table a.muster terrain"));
            QCOMPARE(results.last(), results.first());
            cli("export booklet a.muster -o a.pdf");
            VERIFY_CONTAINS(
                pdfText(folder.filePath("a.pdf")),
                (QMap<QString, QString>{{"en", "Infantry"}, {"de", "Infanterie"}, {"fr", "Infanterie"}}.value(
                    code)));
        }
        const QString call = "resolve shock attack=9 defense=4 attack-cohesion=5 defense-cohesion=4";
        const auto inGermany = [](QProcess &process) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("LC_ALL", "de_DE.UTF-8");
            environment.insert("LANGUAGE", "de");
            process.setProcessEnvironment(environment);
        };
        QCOMPARE(runProgram(cliPath(), call.split(' '), {}, inGermany).out, runCli({}, call).out);
    }
};

HEXMUSTER_TEST(TestTranslations)
} // namespace hexmuster::test

#include "tst_translations.moc"
