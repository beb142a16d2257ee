#include "query/losses.h"

#include "query/variants.h"

namespace hexmuster {
namespace {
/// The commonest edits are answered without a copy of the board.
bool mayLoseSomething(const Board &before, const Step &step)
{
    const auto *splice = std::get_if<Splice<Unit>>(&step.kind());
    if (!splice) {
        const auto hasDifferences = [](const Variant &variant) { return !variant.patches.isEmpty(); };
        const bool isOfMap = std::holds_alternative<PatchHexes>(step.kind()) ||
                             std::holds_alternative<Splice<Feature>>(step.kind());
        return !isOfMap && std::ranges::any_of(before.scenario().variants, hasDifferences);
    }
    if (splice->removed != 1 || splice->inserted.size() != 1)
        return splice->removed > 0;
    const Unit *old = before.unit(splice->inserted.first().rowId);
    return !old || (old->hex && !splice->inserted.first().hex);
}

QStringList deletedRowsOf(const Variant &variant, const QList<SharedStore> &stores, const Scenario &before,
                          const Scenario &after)
{
    QStringList names;
    for (const SharedStore &store : stores) {
        const QMap<RowId, Cells> changed = variant.patches.value(store->schema().name).changed;
        if (changed.isEmpty() || store->schema().is(TableTrait::OfParagraphs))
            continue;
        const QList<RowId> left = store->rowIds(after);
        const QSet<RowId> isLeft(left.begin(), left.end());
        for (int row = 0; row < store->rowCount(before); ++row) {
            if (const RowId id = store->rowId(before, row); changed.contains(id) && !isLeft.contains(id))
                names.append(inQuotes(store->nameOf(before, row)));
        }
    }
    return names;
}

void addLossesOfVariants(const Board &before, const Board &after, Losses &losses)
{
    const QList<SharedStore> stores = variedStores(before);
    for (const Variant &variant : before.scenario().variants) {
        if (std::ranges::count(after.scenario().variants, variant.rowId, &Variant::rowId) == 0) {
            if (!variant.patches.isEmpty())
                losses.variants.append(variant.name);
        } else if (const QStringList rows = deletedRowsOf(variant, stores, before.scenario(), after.scenario());
                   !rows.isEmpty()) {
            losses.variantChanges.append(
                fill(Tr::tr("This deletes %1, and with it what the variant %2 has changed there."),
                     shortList(rows), inQuotes(variant.name)));
        }
    }
}
} // namespace

QStringList Losses::sentences() const
{
    QStringList all;
    if (units > 0)
        all.append(Tr::tr("This removes %n units (%1 on the map).", nullptr, units).arg(placedUnits));
    if (unplacedUnits > 0)
        all.append(Tr::tr("This takes %n units off the map.", nullptr, unplacedUnits));
    for (const QString &name : variants)
        all.append(fill(Tr::tr("This deletes the variant %1 with all its differences."), inQuotes(name)));
    return all + variantChanges;
}

Losses lossesOf(const Board &before, const Edit &edit)
{
    if (std::ranges::none_of(edit, [&](const Step &step) { return mayLoseSomething(before, step); }))
        return {};
    Board after = before;
    after.apply(edit);
    Losses losses;
    for (const Unit &unit : before.scenario().units) {
        const Unit *now = after.unit(unit.rowId);
        losses.units += now ? 0 : 1;
        losses.placedUnits += !now && unit.hex ? 1 : 0;
        losses.unplacedUnits += now && unit.hex && !now->hex ? 1 : 0;
    }
    if (!before.scenario().variants.isEmpty() && before.scenario().shownVariant.isEmpty())
        addLossesOfVariants(before, after, losses);
    return losses;
}
} // namespace hexmuster
