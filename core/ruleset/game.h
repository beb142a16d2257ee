#pragma once
#include "model/countertemplate.h"
#include "ruleset/ruleset.h"

#include <memory>

namespace hexmuster {
class Battlefield;
class Procedure;

/// Tables to start a scenario from, in place of the built-in ones.
struct RuleSet {
    QString id;
    QString name;
    QString summary; ///< One line on how it plays.
};

/// One of the games that Hexmuster knows. Its data is under resources/games/<id>/.
class Game {
public:
    Game() = default;
    virtual ~Game() = default;
    Q_DISABLE_COPY_MOVE(Game)

    virtual QString id() const = 0;
    virtual QString name() const = 0;
    /// One line on its period and publisher.
    virtual QString description() const = 0;
    virtual const RuleTables &builtInTables() const = 0;
    virtual const QList<CounterTemplate> &builtInTemplates() const = 0;
    /// Other looks than those. A new scenario has the first.
    virtual const QList<CounterStyle> &counterStyles() const;
    /// `tables` are the built-in ones in their order, with any house rules.
    virtual std::shared_ptr<const Ruleset> bind(const RuleTables &tables) const = 0;

    /// How a battle on that field is played.
    virtual std::shared_ptr<const Procedure> procedure(const std::shared_ptr<const Battlefield> &field) const = 0;

    /// Whose it is, for the foot of its player aid.
    virtual QString credit() const
    {
        return Tr::tr("Unofficial, made with Hexmuster. The game belongs to its publisher.");
    }

    /// The first row of its terrain table.
    QString openTerrain() const { return tableNamed(builtInTables(), "terrain").cell(0, "terrain").text(); }
    virtual QList<RuleSet> ruleSets() const { return {}; }
    /// `ruleSet` is the id of one of those; without it, the first.
    Scenario newScenario(MapSize size = {}, const QString &ruleSet = {}) const;

protected:
    virtual Scenario withRuleSet(const Scenario &scenario, const QString & /*id*/) const { return scenario; }
};

using Games = QList<const Game *>;

/// The error lists the games that there are.
Result<const Game *> findGame(const Games &games, const QString &id);
} // namespace hexmuster
