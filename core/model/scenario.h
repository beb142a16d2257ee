#pragma once
#include "model/backdrop.h"
#include "model/bookletplan.h"
#include "model/briefing.h"
#include "model/countertemplate.h"
#include "model/formationplan.h"
#include "model/importchoices.h"
#include "model/map.h"
#include "model/printsettings.h"
#include "model/records.h"
#include "model/specialrow.h"
#include "model/variant.h"
#include "model/victoryrow.h"
#include "table/table.h"

namespace hexmuster {
using RuleTables = QList<Table>;
/// The names of the user's own columns, by the name of their table.
using UserColumns = QMap<QString, QStringList>;

constexpr QLatin1String unitsTableName("units");

/// All that a .muster file holds. Copies are cheap, since every part is implicitly shared.
struct Scenario {
    // Out of line, since every file that passes a scenario on would otherwise compile them again.
    Scenario(QString gameId = {}, RuleTables rules = {}, Map map = {});
    Scenario(const Scenario &);
    Scenario(Scenario &&) noexcept;
    Scenario &operator=(const Scenario &);
    Scenario &operator=(Scenario &&) noexcept;
    ~Scenario();

    QString gameId;
    RuleTables rules; ///< In full; only the file reduces them to house rules.
    Map map;
    QList<Feature> hexsides;
    QList<Feature> paths;
    QList<Objective> objectives;
    QList<Side> sides;
    QList<Formation> formations;
    QList<Unit> units;
    QList<MixEntry> counterMix;
    UserColumns userColumns;
    CounterSet counters;
    PrintSettings print;
    Briefing briefing;
    QList<ZoneHex> zones;
    Backdrop backdrop;
    QList<Waiver> waivers;
    QList<VictoryRow> victory;
    QList<Variant> variants;
    QString shownVariant; ///< The one whose differences have been applied; empty in the base. It is never saved.

    QList<StoredImport> imports;
    /// Exported workbooks that have been merged back in. Unlike `imports` they are not watched or reloaded.
    QList<StoredImport> mergedWorkbooks;
    QList<Label> labels;
    QList<Marker> markers;
    QList<Swatch> palette;
    BookletPlan booklet;
    QList<Area> areas;
    QList<SpecialRow> specialRules;
    QList<FormationPlan> plans;
    RowId lastRowId = noRow; ///< The highest that was ever given.

    QStringList ownUnitColumns() const { return userColumns.value(unitsTableName); }
};
} // namespace hexmuster
