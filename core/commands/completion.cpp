#include "commands/completion.h"

#include "commands/facing.h"

namespace hexmuster {
namespace {
/// Hands out colours that are not in use yet: a fixed set first, then ones spread round the colour wheel.
class ColorSupply {
public:
    explicit ColorSupply(QList<QRgb> preferred) : mPreferred(std::move(preferred)) {}

    void markUsed(const QColor &color) { mUsed.insert(color.rgb()); }
    QColor take()
    {
        for (;; ++mNext) {
            const QColor color =
                mNext < mPreferred.size()
                    ? QColor(mPreferred.at(mNext))
                    : QColor::fromHsl(mNext * 137 % 360, 110 + mNext % 97, 75 + mNext % 71).toRgb();
            if (!mUsed.contains(color.rgb())) {
                markUsed(color);
                return QColor::fromRgb(color.rgb());
            }
        }
    }

private:
    QList<QRgb> mPreferred;
    QSet<QRgb> mUsed;
    int mNext = 0;
};

/// The colour that a side's name speaks of, such as "Blue Force"; invalid if it has none.
QColor colorInName(const QString &name)
{
    static const QList<std::pair<QString, QRgb>> colors{{"red reds rot rote rouge rouges", 0xa8322d},
                                                        {"blue blues blau blaue bleu bleus bleue", 0x2c5590},
                                                        {"green greens grun grune vert verts verte", 0x3d6e3a},
                                                        {"purple violet lila", 0x6a4287},
                                                        {"brown braun brun", 0x8a5a14},
                                                        {"grey gray grau gris", 0x6b6b6b},
                                                        {"black schwarz noir", 0x2b2b2b},
                                                        {"white whites weiss weiß blanc blancs", 0xe6e1d3},
                                                        {"yellow gelb jaune", 0xd9ad1f}};
    for (const QString &word : searchWords(name)) {
        for (const auto &[words, color] : colors) {
            if (words.split(' ').contains(word))
                return QColor::fromRgb(color);
        }
    }
    return QColor::fromString(name);
}

/// The sides and formations of a scenario, to which rows add those that they name.
class Armies {
public:
    Armies(const QList<Side> &sides, const QList<Formation> &formations)
    {
        for (const Side &side : sides)
            note(side);
        for (const Formation &formation : formations)
            note(formation);
    }

    void note(const Side &side)
    {
        mSides.insert(folded(side.name), side);
        mSideColors.markUsed(side.color);
        mFormationColors.markUsed(side.color);
        if (side.edge)
            ++mSidesOnEdge.at(size_t(*side.edge));
    }

    void note(const Formation &formation)
    {
        mFormations.insert({folded(formation.side), folded(formation.name)}, formation.name);
        mFormationColors.markUsed(formation.color);
    }

    /// Keeps the colour that it names from the sides that come before it.
    void expect(const QString &side)
    {
        if (!mSides.value(folded(side)).color.isValid())
            mSideColors.markUsed(colorInName(side));
    }

    void fillIn(Side &side)
    {
        if (!side.color.isValid())
            side.color = colorInName(side.name);
        // Two Red armies must still be told apart.
        if (!side.color.isValid() || (!mSides.contains(folded(side.name)) && hasColor(side.color)))
            side.color = mSideColors.take();
        mSideColors.markUsed(side.color);
        if (!side.edge) {
            const auto emptiest = std::ranges::min_element(mSidesOnEdge);
            side.edge = Edge(emptiest - mSidesOnEdge.begin());
            ++*emptiest;
        }
    }

    void fillIn(Formation &formation)
    {
        formation.side = side(formation.side).name;
        if (!formation.color.isValid())
            formation.color = mFormationColors.take();
    }

    Side side(const QString &name)
    {
        if (const auto known = mSides.constFind(folded(name)); known != mSides.cend())
            return *known;
        Side added{name};
        fillIn(added);
        mSides.insert(folded(name), added);
        mNewSides.append(added);
        return added;
    }

    QString formation(const QString &side, const QString &name)
    {
        if (const auto known = mFormations.constFind({folded(side), folded(name)}); known != mFormations.cend())
            return *known;
        mNewFormations.append({name, side, mFormationColors.take()});
        note(mNewFormations.last());
        return name;
    }

    Edit additions(const Scenario &scenario) const
    {
        Edit edit;
        if (!mNewSides.isEmpty())
            edit.append(appendRecords(scenario, &Scenario::sides, mNewSides));
        if (!mNewFormations.isEmpty())
            edit.append(appendRecords(scenario, &Scenario::formations, mNewFormations));
        return edit;
    }

private:
    bool hasColor(const QColor &color) const { return std::ranges::count(mSides, color, &Side::color) > 0; }

    QHash<QString, Side> mSides;
    QHash<std::pair<QString, QString>, QString> mFormations;
    QList<Side> mNewSides;
    QList<Formation> mNewFormations;
    std::array<int, 4> mSidesOnEdge{};
    ColorSupply mSideColors{{0xa8322d, 0x2c5590, 0x3d6e3a, 0x6a4287, 0x8a5a14, 0x1f6b6e, 0x4a4a4a}};
    ColorSupply mFormationColors{{0xe8b923, 0x3f8f4f, 0xf08a30, 0x7d55a6, 0x5bb8d4, 0x2b2b2b, 0xe58fb0, 0x8a5a33,
                                  0xa8c64e, 0x17706e, 0xf4efe0, 0xb03070}};
};

template <class Record>
QList<Record> without(QList<Record> records, RowSpan span)
{
    records.remove(span.at, span.count);
    return records;
}

void giveIds(const Scenario &scenario, QList<Unit> &units, RowSpan replaced)
{
    if (std::ranges::none_of(units, &QString::isEmpty, &Unit::id))
        return;
    QSet<QString> taken;
    for (const Unit &unit : without(scenario.units, replaced) + units)
        taken.insert(folded(unit.id));
    for (const Variant &variant : scenario.variants) {
        const TablePatch patch = variant.patches.value(unitsTableName);
        for (const AddedRow &added : patch.added)
            taken.insert(folded(added.cells.value("id").text()));
        for (const Cells &changed : patch.changed)
            taken.insert(folded(changed.value("id").text()));
    }
    QHash<QString, int> lastNumber;
    for (Unit &unit : units) {
        const QString initial =
            !unit.side.isEmpty() && unit.side.at(0).isLetter() ? unit.side.left(1).toUpper() : "U";
        while (unit.id.isEmpty()) {
            const QString id = initial + asText(++lastNumber[initial]).rightJustified(2, '0');
            if (!taken.contains(folded(id)))
                unit.id = id;
        }
    }
}

/// The facing that each hex's stack already has, so that a unit without one can fall in with it.
QHash<Hex, Direction> stackFacings(const Board &board, const QList<Unit> &units, RowSpan replaced)
{
    QHash<Hex, Direction> facings;
    const auto note = [&](const Unit &unit) {
        if (board.isDeployed(unit) && unit.facing && board.rules().sharesFacing(unit) &&
            board.rules().allowsFacing(*unit.facing, board.map().grid))
            facings.insert(*unit.hex, *unit.facing);
    };
    QSet<Hex> needed;
    for (const Unit &unit : units) {
        note(unit);
        if (unit.hex && !unit.facing)
            needed.insert(*unit.hex);
    }
    for (const Hex hex : std::as_const(needed)) {
        for (const Unit *other : board.stackAt(hex)) {
            if (!replaced.contains(board.rowOf(other->rowId)))
                note(*other);
        }
    }
    return facings;
}

QString typeSpelling(const Ruleset &rules, const QString &name)
{
    const UnitType *type = rules.type(name);
    return type ? type->code : name;
}

} // namespace

QString sideSpelling(const Board &board, const QString &name)
{
    const Side *side = board.side(name);
    return side ? side->name : name;
}

QString terrainSpelling(const Ruleset &rules, const QString &name, TerrainKind kind)
{
    const Terrain *terrain = rules.terrain(name, kind);
    return terrain ? terrain->name : name;
}

Edit complete(const Board &board, QList<Unit> &units, RowSpan replaced, NewFacing facing)
{
    std::optional<Fronts> fronts;
    const Scenario &scenario = board.scenario();
    Armies armies(scenario.sides, scenario.formations);
    QSet<QString> sides;
    for (const Unit &unit : std::as_const(units))
        sides.insert(unit.side);
    for (const QString &side : std::as_const(sides))
        armies.expect(side);
    const QHash<Hex, Direction> facings = stackFacings(board, units, replaced);
    for (Unit &unit : units) {
        const Side side = armies.side(unit.side);
        unit.side = side.name;
        unit.type = typeSpelling(board.rules(), unit.type);
        if (!unit.formation.isEmpty())
            unit.formation = armies.formation(unit.side, unit.formation);
        if (unit.hex && !unit.facing && board.rules().facingRule() != FacingRule::None) {
            if (facing == NewFacing::ToEnemy && !fronts)
                fronts.emplace(board, units);
            const Direction away = (fronts ? fronts->facingFor(unit.side, *unit.hex) : std::nullopt)
                                       .value_or(facingAwayFrom(side.edge.value_or(Edge::South), board));
            unit.facing = board.turnOf(unit) ? away : facings.value(*unit.hex, away);
        }
    }
    giveIds(scenario, units, replaced);
    return armies.additions(scenario);
}

Edit complete(const Board &board, QList<Side> &sides, RowSpan replaced)
{
    Armies armies(without(board.scenario().sides, replaced) + sides, {});
    for (const Side &side : std::as_const(sides))
        armies.expect(side.name);
    for (Side &side : sides)
        armies.fillIn(side);
    return {};
}

Edit complete(const Board &board, QList<Formation> &formations, RowSpan replaced)
{
    Armies armies(board.scenario().sides, without(board.scenario().formations, replaced) + formations);
    for (Formation &formation : formations)
        armies.fillIn(formation);
    return armies.additions(board.scenario());
}

Edit complete(const Board &board, QList<Objective> &objectives, RowSpan)
{
    for (Objective &objective : objectives) {
        objective.side = sideSpelling(board, objective.side);
        objective.setHolder(sideSpelling(board, objective.holder()));
    }
    return {};
}

Edit complete(const Board &board, QList<ZoneHex> &zones, RowSpan)
{
    for (ZoneHex &zone : zones)
        zone.side = sideSpelling(board, zone.side);
    return {};
}

Edit complete(const Board &board, QList<MixEntry> &entries, RowSpan)
{
    for (MixEntry &entry : entries) {
        entry.type = typeSpelling(board.rules(), entry.type);
        entry.side = sideSpelling(board, entry.side);
    }
    return {};
}

Edit complete(const Board &board, QList<VictoryRow> &rows, RowSpan)
{
    for (VictoryRow &row : rows)
        row.side = sideSpelling(board, row.side);
    return {};
}

Edit complete(const Board &board, QList<Variant> &variants, RowSpan replaced)
{
    QSet<QString> taken;
    for (const Variant &other : without(board.scenario().variants, replaced))
        taken.insert(folded(other.name));
    for (Variant &variant : variants) {
        const QString name = variant.name;
        for (int number = 2; taken.contains(folded(variant.name)); ++number)
            variant.name = fill("%1 %2", name, number);
        taken.insert(folded(variant.name));
    }
    return {};
}
} // namespace hexmuster
