#pragma once
#include "games/bundledgame.h"

namespace hexmuster::custom {
/// A game that the user defines in its tables. The built-in rows are only a classic game to start from.
class OwnGame : public BundledGame {
public:
    QString id() const override { return "custom"; }
    QString name() const override { return Tr::tr("Your own game"); }
    QString description() const override
    {
        return Tr::tr("A classic game of odds and one die, to make your own in Tables");
    }
    QString credit() const override { return Tr::tr("Made with Hexmuster."); }
    int aidPages() const override { return 200; }
    std::shared_ptr<const Ruleset> bind(const RuleTables &tables) const override;
    std::shared_ptr<const Procedure> procedure(const std::shared_ptr<const Battlefield> &field) const override;

protected:
    QList<TableSchema> schemas() const override;
};

constexpr Range valueRange{-99, 999};
constexpr Range diceRange{1, 6};
constexpr Range faceRange{0, 100};

/// A cell of the game table's one row; the built-in one if it is empty.
Cell option(const SourcedTable &game, const QString &column);
/// The front value with that role; empty if there is none.
QString valueWithRole(const SourcedTable &values, const QString &role);
/// The name of a page or a modifier as a link or the command line spells it.
QString slugOf(const QString &name);
} // namespace hexmuster::custom
