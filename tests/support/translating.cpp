#include "support/translating.h"

#include "games/games.h"
#include "paint/counters/natosymbol.h"
#include "paint/counters/symbols.h"
#include "support/programs.h"
#include "support/scenarios.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace hexmuster::test {
namespace {
QStringList textsOf(const Table &table)
{
    static const QRegularExpression identifier("^[a-z][-_a-z]+$");
    static const QRegularExpression prose("[a-z]{2}");
    QStringList texts;
    for (int column = 0; column < table.schema.columns.size(); ++column) {
        const Column &about = table.schema.columns.at(column);
        QStringList cells = about.isNumeric() ? QStringList() : about.words;
        for (const Row &row : about.kind == ColumnKind::Text && about.key != "symbol" ? table.rows : QList<Row>())
            cells.append(row.at(column).text());
        for (const QString &cell : cells.filter(prose))
            texts.append(identifier.match(cell).hasMatch() && about.key != "keywords" ? readable(cell) : cell);
    }
    return texts;
}

/// All that localized(), readable() and spoken() are asked for.
QStringList resourceTexts()
{
    QStringList texts;
    for (const QString &word :
         symbolNames() + namesOf<Edge>() + NatoSymbol::frames() + NatoSymbol::allMarks() + NatoSymbol::sizes())
        texts.append(readable(word));
    for (const Game *game : allGames()) {
        const Board board = emptyBoard(game->id());
        for (const Topic &topic : topicsOf(board))
            texts << topic.title << topic.section << topic.keywords
                  << (topic.brief.isEmpty() ? QStringList() : linesToTranslate(topic));
        for (const UnitStatus &status : board.rules().statuses())
            texts.append(readable(status.id));
        for (const Table &table : game->builtInTables())
            texts += textsOf(table);
        for (const RuleSet &set : game->ruleSets()) {
            for (const Table &table : game->newScenario({1, 1}, set.id).rules)
                texts += textsOf(table);
        }

        QList<CounterTemplate> designs = game->builtInTemplates();
        for (const CounterStyle &style : game->counterStyles()) {
            texts.append(readable(style.id));
            designs += style.templates;
        }
        for (const CounterTemplate &design : std::as_const(designs)) {
            texts.append(design.name);
            for (const Element &element : design.front + design.back)
                texts << element.name
                      << (element.kind == ElementKind::Text && !element.content.contains('{') ? element.content
                                                                                              : QString());
        }
    }
    texts.removeIf([](const QString &text) { return text.size() < 2; });
    texts.removeDuplicates();
    return texts;
}
} // namespace

bool updateTranslations(const QStringList &files)
{
    const QTemporaryDir folder;
    QString source;
    for (QString text : resourceTexts())
        source += fill("QT_TRANSLATE_NOOP(\"Resources\", \"%1\");\n",
                       text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"));
    writeTo(folder.filePath("resources.cpp"), source.toUtf8());
    const QStringList options{"-silent",
                              "-no-obsolete",
                              "-locations",
                              "none",
                              "-disable-heuristic",
                              "similartext",
                              "-tr-function-alias",
                              "QT_TRANSLATE_NOOP+=translatable",
                              "-I",
                              sourcePath("core"),
                              "-I",
                              sourcePath("app"),
                              sourcePath("core"),
                              sourcePath("app"),
                              folder.filePath("resources.cpp"),
                              "-ts"};
    // English holds only its plurals.
    const QStringList english = files.filter("en.ts");
    QStringList others = files;
    others.removeAll(english.value(0));
    return runProgram(HEXMUSTER_LUPDATE, options + others).exit == 0 &&
           runProgram(HEXMUSTER_LUPDATE, QStringList{"-pluralonly"} + options + english).exit == 0;
}
} // namespace hexmuster::test
