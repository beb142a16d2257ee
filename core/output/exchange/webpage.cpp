#include "output/exchange/webpage.h"

#include "base/language.h"
#include "file/exportfile.h"
#include "output/exchange/webcounters.h"
#include "output/exchange/webscenario.h"
#include "output/maps/mappages.h"
#include "query/attack.h"
#include "reference/page.h"
#include "reference/search.h"
#include "ruleset/aidchart.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

namespace hexmuster {

namespace {
constexpr qsizetype mostWebBytes = 2'000'000;
constexpr int mostWebUnits = 1500;
constexpr QLatin1String offlineScript("hexmuster-offline.js");

QJsonObject webWords()
{
    return {{"more", Tr::tr("More")},
            {"pick", Tr::tr("Tap the attackers, and then the defenders.")},
            {"flip", Tr::tr("Flip %1")},
            {"tooMany", Tr::tr("This page cannot add up so many counters. Type their values.")},
            {"uncounted", uncountedRulesNote()},
            {"roll", Tr::tr("Roll")},
            {"clear", Tr::tr("Next Combat")},
            {"refused", Tr::tr("Not possible")},
            {"range", Tr::tr("%1 must be a whole number from %2 to %3.")},
            {"hex", Tr::tr("Hex")},
            {"hexside", Tr::tr("Hexside")},
            {"less", Tr::tr("%1: less")},
            {"greater", Tr::tr("%1: more")},
            {"percent", Tr::tr("%1%")},
            {"search", Tr::tr("Ask about a rule")},
            {"theme", Tr::tr("Light or dark")},
            {"aside", Tr::tr("This answers your question. Your own combat is still under Play aids.")},
            {"lack", Tr::tr("No source of ours has a rule on %1.")}};
}

Html bodyOf(const Board &board, const WebRules &rules, const QString &title)
{
    const auto tab = [](const QString &id, const QString &label) {
        return Html::element("a", label, {{"href", '#' + id}});
    };
    const Html scenario = scenarioSection(board, rules);
    const Html unscripted = Html::element(
        "p",
        Tr::tr("The play aids and the search need scripts, which do not run here. To have them, open this "
               "page in a browser, or on an iPhone from a web address."),
        {{"id", "unscripted"}});
    return Html::element("header", Html::element("h1", title)) +
           Html::element("main", unscripted + rules.sections() + scenario) +
           Html::element("footer", Html::element("p", marksLegend(board.rules())) +
                                       Html::element("p", board.game().credit())) +
           Html::element("nav", tab("aids", Tr::tr("Play aids")) + tab("rules", Tr::tr("Rules")) +
                                    tab("index", Tr::tr("Index")) +
                                    (scenario.isEmpty() ? Html() : tab("scenario", Tr::tr("Scenario"))));
}

QByteArray scriptOf(const QJsonObject &data)
{
    // With no <, nothing in the data can end the script's element.
    QByteArray script =
        "const data = " + QJsonDocument(data).toJson(QJsonDocument::Compact).replace('<', "\\u003c") + ";\n";
    for (const QString name : {"aids", "search", "memory", "form", "counters", "page"})
        script += readResource("web/" + name + ".js");
    return script;
}
} // namespace

Result<QStringList> writeWebPage(const Board &board, const QString &path, const Progress &progress)
{
    if (!sameName(QFileInfo(path).suffix(), "html"))
        return Error{fill(Tr::tr("%1 must end in .%2."), QDir::toNativeSeparators(path), "html")};
    if (board.scenario().units.size() > mostWebUnits)
        return Error{fill(Tr::tr("A page for a phone holds at most %1 units."), mostWebUnits),
                     ErrorKind::PastLimit};
    QJsonArray aids;
    const QList<Aid> all = board.rules().aids();
    for (const Aid &aid : all) {
        if (progress && !progress(aids.size(), all.size() + 1))
            return cancelled();
        const Result<QJsonObject> chart = AidChart(aid).toJson();
        if (!chart)
            return chart.error();
        aids.append(*chart);
    }
    const WebRules rules(board);
    QJsonArray pages;
    for (const Topic &topic : rules.topics())
        pages.append(QJsonObject{{"id", topic.id}, {"title", topic.title}});
    const QString title = board.scenario().units.isEmpty() ? board.gameName() : titleOf(board);
    const QJsonObject counters = webCounters(board);
    // A combat that was entered under other rules is not brought back.
    const QByteArray edition = QCryptographicHash::hash(
        title.toUtf8() + QJsonDocument(QJsonArray{aids, counters}).toJson(), QCryptographicHash::Sha256);
    const QJsonObject data{{"edition", QString::fromLatin1(edition.toHex())},
                           {"offlineScript", offlineScript},
                           {"words", webWords()},
                           {"aids", aids},
                           {"counters", counters},
                           {"pages", pages},
                           {"index", SearchIndex(board).toJson()}};
    // All are filled at once, so that none is looked for in another's text.
    const QByteArray html =
        QString::fromUtf8(readResource("web/page.html"))
            .arg(currentLanguage(), Html(title).markup(), QString::fromUtf8(readResource("web/page.css")),
                 bodyOf(board, rules, title).markup(), QString::fromUtf8(scriptOf(data)))
            .toUtf8();
    if (html.size() >= mostWebBytes)
        return Error{
            Tr::tr("The page would be larger than 2 MB. Shorten the scenario's own pages, or its tables."),
            ErrorKind::PastLimit};
    const QString keeper = QFileInfo(path).dir().filePath(offlineScript);
    Status written = writeExport(path, html);
    if (written)
        written = writeExport(keeper, readResource("web/offline.js"));
    return written ? Result<QStringList>(QStringList{path, keeper}) : written.error();
}

} // namespace hexmuster
