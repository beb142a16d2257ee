#include "undo/mapshape.h"
#include "model/rulenames.h"

namespace hexmuster {
namespace {
class Reshaper {
public:
    Reshaper(const Grid &old, const MapShape &shape) : mOld(old), mNew(shape.grid), mGrowth(shape.growth)
    {
        // The ground keeps its shape when the first column, or with pointy tops the first row, is another.
        if ((mNew.tops == Tops::Flat ? mGrowth.left() : mGrowth.top()) % 2 != 0)
            mNew.stagger = mNew.stagger == Stagger::Even ? Stagger::Odd : Stagger::Even;
    }

    const Grid &grid() const { return mNew; }
    Hex shifted(Hex hex) const { return {hex.column + mGrowth.left(), hex.row + mGrowth.top()}; }

    void move(Unit &unit) const
    {
        if (unit.hex)
            unit.hex = shifted(*unit.hex);
        if (unit.facing)
            unit.facing = turned(*unit.facing);
    }

    /// It stays between the same two hexes if they still touch.
    void move(Feature &feature) const
    {
        const std::optional<Hex> other =
            mOld.isHexside(feature.direction)
                ? std::optional(shifted(mOld.neighbour(feature.hex, feature.direction)))
                : std::nullopt;
        feature.hex = shifted(feature.hex);
        feature.direction = turned(feature.direction);
        for (const Direction side : mNew.hexsides()) {
            if (mNew.neighbour(feature.hex, side) == other)
                feature.direction = side;
        }
    }

    template <class Record>
    void move(Record &record) const
    {
        if constexpr (requires { record.hexes; }) {
            for (Hex &hex : record.hexes)
                hex = shifted(hex);
        } else {
            record.hex = shifted(record.hex);
        }
    }

    /// A list of labels and hexsides, such as "0505 2209/4". Any other text stays.
    QString moved(const QString &text, const Numbering &before, const Numbering &after) const
    {
        QStringList labels = text.split(' ', Qt::SkipEmptyParts);
        for (QString &label : labels) {
            const std::optional<Hex> hex = before.parse(label.section('/', 0, 0));
            const std::optional<int> hour = parseWholeNumber(label.section('/', 1));
            if (!hex || (label.contains('/') && !hour))
                return text;
            Feature side{*hex, Direction(hour.value_or(12))};
            move(side);
            label = after.label(side.hex) + (hour ? '/' + asText(side.direction.hour()) : QString());
        }
        return labels.join(' ');
    }

private:
    Direction turned(Direction direction) const
    {
        return direction.turned(mOld.tops == mNew.tops ? 0 : mNew.tops == Tops::Pointy ? 1 : -1);
    }

    Grid mOld;
    Grid mNew;
    QMargins mGrowth;
};
} // namespace

Result<Edit> reshapeMap(const Scenario &scenario, const MapShape &shape)
{
    const Map &old = scenario.map;
    const QSize grown = QSize(old.size().columns, old.size().rows).grownBy(shape.growth);
    const MapSize size{grown.width(), grown.height()};
    if (const Status possible = checkMapSize(size); !possible)
        return possible.error();
    if (shape.growth.isNull() && shape.grid == old.grid && shape.numbering == old.numbering)
        return Edit();

    const Reshaper reshaper(old.grid, shape);
    Map map(size, old.openTerrain());
    map.grid = reshaper.grid();
    map.numbering = shape.numbering;
    map.numbering.fitTo(size, map.grid);
    for (const Hex hex : old.describedHexes())
        map.setGround(reshaper.shifted(hex), old.ground(hex));

    Edit edit{setValue(&Scenario::map, map)};
    Scenario renamed = scenario;
    forEachRuleName(renamed, [&](const RuleName &name) {
        const auto isIt = [&](const QString &other) { return sameName(other, name.text); };
        // With letters, a label looks like an id or a short name.
        const bool isLabel = name.kinds.testFlag(RuleName::Place) &&
                             std::ranges::none_of(scenario.areas, isIt, &Area::name) &&
                             !(old.numbering.usesLetters && std::ranges::any_of(scenario.units, isIt, &Unit::id));
        return isLabel ? reshaper.moved(name.text, old.numbering, map.numbering) : name.text;
    });
    edit += replaceRecords(scenario, &Scenario::specialRules, renamed.specialRules) +
            replaceRecords(scenario, &Scenario::formations, renamed.formations);
    const auto moveAll = [&](auto list) {
        auto records = renamed.*list;
        for (auto &record : records)
            reshaper.move(record);
        edit += replaceRecords(scenario, list, records);
    };
    moveAll(&Scenario::units);
    moveAll(&Scenario::hexsides);
    moveAll(&Scenario::paths);
    moveAll(&Scenario::objectives);
    moveAll(&Scenario::zones);
    moveAll(&Scenario::waivers);
    moveAll(&Scenario::victory);
    moveAll(&Scenario::labels);
    moveAll(&Scenario::areas);
    moveAll(&Scenario::plans);
    if (scenario.backdrop.exists() && map.grid.tops == old.grid.tops) {
        Backdrop backdrop = scenario.backdrop;
        backdrop.corner += map.grid.centre(reshaper.shifted({1, 1})) - old.grid.centre({1, 1});
        edit.append(setValue(&Scenario::backdrop, backdrop));
    }
    return edit;
}
} // namespace hexmuster
