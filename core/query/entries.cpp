#include "query/entries.h"

#include "query/balance.h"
#include "ruleset/naming.h"

namespace hexmuster {

Entries::Entries(const Board &board, const QList<EntryArea> &ofBase)
{
    constexpr qsizetype notYet = -1;
    Units entering;
    for (const Units &units : arrivals(board))
        entering += units;
    QHash<const Unit *, QList<Hex>> hexes;
    QHash<QString, QList<Hex>> choices;
    for (const Unit *unit : std::as_const(entering)) {
        const QString enters = board.entersOf(*unit);
        if (!enters.isEmpty() && !choices.contains(enters))
            choices.insert(enters, hexesNamed(board, enters));
        QList<Hex> &own = hexes[unit] = enters.isEmpty() ? entryHexes(board, *unit) : choices.value(enters);
        own.removeIf([&](Hex hex) { return !board.map().size().contains(hex); });
        for (const Hex hex : std::as_const(own))
            mAreaAt.insert({folded(unit->side), hex}, notYet);
        if (!own.isEmpty())
            mFirstHexes.insert(unit->rowId, own.first());
    }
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
        std::ranges::for_each(hexes.value(unit), join);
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
    const auto first = mFirstHexes.find(unit.rowId);
    return first == mFirstHexes.end() ? QString()
                                      : mAreas.value(mAreaAt.value({folded(unit.side), *first}, -1)).letter;
}
} // namespace hexmuster
