#include "query/entries.h"

#include "query/balance.h"

namespace hexmuster {

Entries::Entries(const Board &board, const QList<EntryArea> &ofBase)
{
    constexpr qsizetype notYet = -1;
    Units entering;
    for (const Units &units : arrivals(board))
        entering += units;
    entering.removeIf([&](const Unit *unit) { return !unit->hex || !board.map().size().contains(*unit->hex); });
    for (const Unit *unit : std::as_const(entering))
        mAreaAt.insert({folded(unit->side), *unit->hex}, notYet);

    for (EntryArea area : ofBase) {
        area.hexes.removeIf([&](Hex hex) { return !mAreaAt.contains({folded(area.side), hex}); });
        for (const Hex hex : std::as_const(area.hexes))
            mAreaAt.insert({folded(area.side), hex}, mAreas.size());
        if (!area.hexes.isEmpty())
            mAreas.append(area);
    }

    int letters = int(ofBase.size());
    for (const Unit *unit : std::as_const(entering)) {
        const QString side = folded(unit->side);
        EntryArea area{columnLetters(letters + 1), unit->side};
        const auto join = [&](Hex hex) {
            if (const auto found = mAreaAt.find({side, hex}); found != mAreaAt.end() && *found == notYet) {
                *found = mAreas.size();
                area.hexes.append(hex);
            }
        };
        join(*unit->hex);
        for (qsizetype i = 0; i < area.hexes.size(); ++i)
            std::ranges::for_each(board.map().grid.within(area.hexes.at(i), 1), join);
        std::ranges::sort(area.hexes);
        if (!area.hexes.isEmpty()) {
            mAreas.append(area);
            ++letters;
        }
    }
    mHasNewAreas = letters > ofBase.size();
}

QString Entries::letterOf(const Unit &unit) const
{
    return unit.turn && unit.hex ? mAreas.value(mAreaAt.value({folded(unit.side), *unit.hex}, -1)).letter
                                 : QString();
}

} // namespace hexmuster
