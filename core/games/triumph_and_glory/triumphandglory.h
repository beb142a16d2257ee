#pragma once
#include "games/bundledgame.h"
#include "games/triumph_and_glory/charts.h"

namespace hexmuster::triumph {
class TriumphAndGlory : public BundledGame {
public:
    QString id() const override { return "triumph-and-glory"; }
    QString name() const override { return "Triumph & Glory"; }
    QString description() const override { return Tr::tr("Napoleonic battles (GMT Games)"); }
    std::shared_ptr<const Ruleset> bind(const RuleTables &tables) const override;
    std::shared_ptr<const Procedure> procedure(const std::shared_ptr<const Battlefield> &field) const override;

protected:
    QList<TableSchema> schemas() const override;
};

/// The values on a counter.
QList<Column> valueColumns();
/// Defensive fire, and a commander's ratings.
QList<Column> ratingColumns();

} // namespace hexmuster::triumph
