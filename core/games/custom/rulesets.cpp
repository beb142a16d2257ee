// The rule sets with which an own game can start. Each has its tables in resources/games/custom/sets/<id>/.
#include "base/files.h"
#include "games/custom/owngame.h"
#include "import/import.h"

#include <QFile>

namespace hexmuster::custom {
QList<RuleSet> OwnGame::ruleSets() const
{
    return {{"classic", Tr::tr("Classic"),
             Tr::tr("Odds and one die. Zones stop you, attacking is up to you, and units have two steps.")},
            {"horse-and-musket", Tr::tr("Horse and musket"),
             Tr::tr("Lines lock and have to fight. Guns bombard, exchanges are bloody, and formations that lose "
                    "too much are demoralized.")},
            {"operational", Tr::tr("Operational"),
             Tr::tr("Divisions have three steps, and tanks exploit after combat. Supply, weather and replacements "
                    "decide.")},
            {"modern", Tr::tr("Modern"),
             Tr::tr("Strengths are subtracted, on a bloody or a mobile table. Artillery and aircraft give "
                    "support, and zones only slow you.")}};
}

Scenario OwnGame::withRuleSet(const Scenario &scenario, const QString &id) const
{
    const QString folder = fill("games/custom/sets/%1/", id);
    Board board(*this, scenario);
    // Each comes after those that it names.
    for (const QString table :
         {"game", "counter-values", "arms", "unit-types", "terrain", "combat-effects", "combat-results",
          "combat-modifiers", "sequence-of-play", "sides", "scale", "special-rules"}) {
        const QString path = folder + table + ".csv";
        if (!QFile::exists(":/" + path))
            continue;
        const Result<Imported> imported = importCsv(board, table, QString::fromUtf8(readResource(path)),
                                                    table == "game" ? ImportMode::Merge : ImportMode::Replace);
        if (!imported)
            qFatal("%s: %s", qPrintable(path), qPrintable(imported.error().message));
        board.apply(imported->edit);
    }
    return board.scenario();
}
} // namespace hexmuster::custom
