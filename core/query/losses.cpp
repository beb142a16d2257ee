#include "query/losses.h"

namespace hexmuster {
QStringList Losses::sentences() const
{
    QStringList all;
    if (units > 0)
        all.append(Tr::tr("This removes %n units (%1 on the map).", nullptr, units).arg(placedUnits));
    if (unplacedUnits > 0)
        all.append(Tr::tr("This takes %n units off the map.", nullptr, unplacedUnits));
    return all;
}

Losses lossesOf(const Board &before, const Edit &edit)
{
    const auto mayLose = [&](const Step &step) {
        const auto *splice = std::get_if<Splice<Unit>>(&step);
        if (!splice || splice->removed == 0)
            return false;
        // The commonest edit, of one unit that stays, is answered without a copy of the board.
        const Unit *old = splice->removed == 1 && splice->inserted.size() == 1
                              ? before.unit(splice->inserted.first().key)
                              : nullptr;
        return !old || (old->hex && !splice->inserted.first().hex);
    };
    if (std::ranges::none_of(edit, mayLose))
        return {};
    Board after = before;
    after.apply(edit);
    Losses losses;
    for (const Unit &unit : before.scenario().units) {
        const Unit *now = after.unit(unit.key);
        losses.units += now ? 0 : 1;
        losses.placedUnits += !now && unit.hex ? 1 : 0;
        losses.unplacedUnits += now && unit.hex && !now->hex ? 1 : 0;
    }
    return losses;
}
} // namespace hexmuster
