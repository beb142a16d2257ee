#include "games/games.h"
#include "support/scenarios.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace hexmuster::test {
/// Holds the code to the layers that docs/contributors/architecture.md describes.
class TestLayers : public QObject {
    Q_OBJECT

    struct SourceFile {
        QString path;
        QString folder;
        QString text;
        QStringList includes;
    };

    static QList<SourceFile> sourcesIn(const QString &root)
    {
        static const QRegularExpression include("#include \"(\\w+/.+)\"");
        QList<SourceFile> files;
        for (QDirIterator found(sourcePath(root), {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
             found.hasNext();) {
            const QString path = QDir(sourcePath(root)).relativeFilePath(found.next());
            files.append({path, path.section('/', 0, 0), QString::fromUtf8(contentOf(found.filePath()))});
            for (const QRegularExpressionMatch &match : include.globalMatch(files.last().text))
                files.last().includes.append(match.captured(1));
        }
        return files;
    }

private slots:
    void coreFoldersIncludeOnlyThoseAbove()
    {
        const QStringList order{"engine",   "pdf",     "base",      "hex",   "table",    "model",  "undo",
                                "ruleset",  "compile", "check",     "query", "commands", "import", "battle",
                                "playtest", "paint",   "reference", "file",  "output",   "games"};
        const QList<SourceFile> files = sourcesIn("core");
        QVERIFY(files.size() > 20);
        for (const SourceFile &file : files) {
            for (const QString &header : file.includes) {
                const QString folder = header.section('/', 0, 0);
                QVERIFY2(order.contains(folder) && order.indexOf(folder) <= order.indexOf(file.folder),
                         qPrintable(file.path + " includes " + header));
            }
        }
    }

    void theEngineIsStandardCppAlone()
    {
        static const QRegularExpression qt("#include <[Qq][A-Z]|\\bQ_?[A-Z][A-Za-z]");
        const auto isOfEngine = [](const QString &path) { return path.split('/').contains("engine"); };
        int checked = 0;
        for (const SourceFile &file : sourcesIn("core")) {
            if (!isOfEngine(file.path))
                continue;
            ++checked;
            QVERIFY2(!file.text.contains(qt), qPrintable(file.path + " uses Qt"));
            for (const QString &header : file.includes)
                QVERIFY2(isOfEngine(header), qPrintable(file.path + " includes " + header));
        }
        QVERIFY(checked > 50);
    }

    void workspacesDoNotIncludeEachOther()
    {
        const QStringList shared{"document", "widgets", "sheet", "boardview"};
        for (const SourceFile &file : sourcesIn("app")) {
            const bool mayIncludeAll = file.folder == "shell" || file.path == "main.cpp";
            for (const QString &header : file.includes) {
                // By the whole path, since core has a folder playtest too.
                const bool isOfApp = QFile::exists(sourcePath("app/" + header));
                const QString folder = header.section('/', 0, 0);
                QVERIFY2(mayIncludeAll || !isOfApp || folder == file.folder || shared.contains(folder),
                         qPrintable(file.path + " includes " + header));
            }
        }
    }

    void theBoardViewKnowsNoDocument()
    {
        for (const SourceFile &file : sourcesIn("app"))
            QVERIFY2(file.folder != "boardview" || !file.text.contains("document", Qt::CaseInsensitive),
                     qPrintable(file.path));
    }

    void onlyTheGamesFolderNamesAGame()
    {
        for (const SourceFile &file : sourcesIn("core") + sourcesIn("app")) {
            for (const Game *game : allGames())
                QVERIFY2(file.folder == "games" ||
                             !(file.text.contains('"' + game->id() + '"') || file.text.contains(game->name())),
                         qPrintable(file.path));
        }
    }
};
HEXMUSTER_TEST(TestLayers)
} // namespace hexmuster::test

#include "tst_layers.moc"
