#pragma once
#include "query/rowstore.h"
#include "ruleset/board.h"

// What users leave out when they type or import rows: ids, facings, sides, colours and exact spellings.
// Each function fills in the records and returns the steps that add whatever else they need. `replaced` are the
// rows that the records take the place of.
namespace hexmuster {
/// Which way a placed unit without a facing, and without a stack to follow, is turned.
enum class NewFacing {
    ToEnemy,
    FromEdge, ///< For imports, whose result must not depend on the order of their rows and files.
};

Edit complete(const Board &board, QList<Unit> &units, RowSpan replaced, NewFacing facing = NewFacing::ToEnemy);
Edit complete(const Board &board, QList<VictoryRow> &rows, RowSpan replaced);
Edit complete(const Board &board, QList<Variant> &variants, RowSpan replaced);
Edit complete(const Board &board, QList<Side> &sides, RowSpan replaced);
Edit complete(const Board &board, QList<Formation> &formations, RowSpan replaced);
Edit complete(const Board &board, QList<Objective> &objectives, RowSpan replaced);
Edit complete(const Board &board, QList<ZoneHex> &zones, RowSpan replaced);
Edit complete(const Board &board, QList<MixEntry> &entries, RowSpan replaced);

/// The name as the terrain table spells it, or as given if the table lacks it.
QString terrainSpelling(const Ruleset &rules, const QString &name, TerrainKind kind);

/// Likewise.
QString sideSpelling(const Board &board, const QString &name);
} // namespace hexmuster
