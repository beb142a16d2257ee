#pragma once
#include "games/bundledgame.h"

namespace hexmuster::custom {
/// A game that the user defines in its tables. The built-in rows are what a file's differences are counted from,
/// so their rules never change.
class OwnGame : public BundledGame {
public:
    QString id() const override { return "custom"; }
    QString name() const override { return Tr::tr("Your own game"); }
    QString description() const override
    {
        return Tr::tr("Start from one of four rule sets, and make it your own in Tables");
    }
    QString credit() const override { return Tr::tr("Made with Hexmuster."); }
    QList<RuleSet> ruleSets() const override;

    std::shared_ptr<const Ruleset> bind(const RuleTables &tables) const override;
    std::shared_ptr<const Procedure> procedure(const std::shared_ptr<const Battlefield> &field) const override;

protected:
    QList<TableSchema> schemas() const override;
    Scenario withRuleSet(const Scenario &scenario, const QString &id) const override;
};

constexpr Range valueRange{-99, 999};
constexpr Range diceRange{1, 6};
constexpr Range faceRange{0, 100};

/// A cell of the game table's one row; the built-in one if it is empty.
Cell option(const SourcedTable &game, const QString &column);
/// The front value with that role; empty if there is none.
QString valueWithRole(const SourcedTable &values, const QString &role);
/// 0 for a value of the front, 1 for its back, and so on; none if its backs lead to no front, or are too many.
std::optional<int> stepOfValue(const SourcedTable &values, SourcedRow value);
/// The name of a page or a modifier as a link or the command line spells it.
QString slugOf(const QString &name);
} // namespace hexmuster::custom
