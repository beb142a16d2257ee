#pragma once
#include "games/bundledgame.h"

namespace hexmuster::dawn {
class DawnOfBattle : public BundledGame {
public:
    QString id() const override { return "dawn-of-battle"; }
    QString name() const override { return "Dawn of Battle"; }
    QString description() const override
    {
        return Tr::tr("Ancient and medieval battles (Worthington Publishing)");
    }
    std::shared_ptr<const Ruleset> bind(const RuleTables &tables) const override;
    std::shared_ptr<const Procedure> procedure(const std::shared_ptr<const Battlefield> &field) const override;

protected:
    QList<TableSchema> schemas() const override;
};

/// The values on a counter.
QList<Column> valueColumns();
} // namespace hexmuster::dawn
