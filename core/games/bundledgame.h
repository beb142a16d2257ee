#pragma once
#include "ruleset/game.h"

#include <mutex>

namespace hexmuster {
/// A game whose tables and templates are read, when first needed, from resources/games/<id>/.
class BundledGame : public Game {
public:
    const RuleTables &builtInTables() const final;
    const QList<CounterTemplate> &builtInTemplates() const final;
    const QList<CounterStyle> &counterStyles() const final;

protected:
    /// Each has its rows in tables/<name>.csv.
    virtual QList<TableSchema> schemas() const = 0;

private:
    mutable std::once_flag mTablesRead;
    mutable std::once_flag mTemplatesRead;
    mutable std::once_flag mStylesRead;
    mutable QList<CounterStyle> mStyles;
    mutable RuleTables mTables;
    mutable QList<CounterTemplate> mTemplates;
};
} // namespace hexmuster
