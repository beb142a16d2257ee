#include "commands/variantedits.h"

#include "commands/references.h"
#include "query/rowpatch.h"

namespace hexmuster {
namespace {
qsizetype rowOfVariant(const Board &base, const QString &name)
{
    return findVariant(base.scenario(), name) - base.scenario().variants.constData();
}

Status checkVariantName(const Board &base, const QString &name, const QString &old = {})
{
    if (name.trimmed().isEmpty())
        return Error{Tr::tr("A variant needs a name.")};
    if (findVariant(base.scenario(), name) && !sameName(name, old))
        return Error{fill(Tr::tr("There is a variant called %1 already."), inQuotes(name))};
    return Done{};
}

bool onlyAddsColumns(const UserColumns &before, const UserColumns &after)
{
    return std::ranges::all_of(before.keys(), [&](const QString &table) {
        return after.value(table).mid(0, before.value(table).size()) == before.value(table);
    });
}

/// Drops what the patches say in vain.
Edit withPatches(const Board &base, Variant variant)
{
    const qsizetype row = rowOfVariant(base, variant.name);
    variant = withDifferences(variant, base, boardOf(base, variant), Kept::All);
    return variant == base.scenario().variants.at(row) ? Edit()
                                                       : Edit{replaceRecord(&Scenario::variants, row, variant)};
}
} // namespace

Result<Edit> editOfBase(const Board &base, const Board &shown, const Edit &edit)
{
    constexpr Parts shared = Part::Ground | Part::Features | Part::WholeMap | Part::CounterMix | Part::Counters |
                             Part::Print | Part::Waivers | Part::Backdrop | Part::Variants | Part::Labels |
                             Part::Booklet;
    Board after = shown;
    const Change change = after.apply(edit).change;
    const bool isOwn = change.touches(~(shared | Part::Columns | Part::Imports));
    const Error needsBase{
        Tr::tr("That would change what all variants share, so it has to be done in the base scenario.")};
    if ((isOwn && change.touches(shared)) ||
        !onlyAddsColumns(base.scenario().userColumns, after.scenario().userColumns))
        return needsBase;

    // A value that one variant does without would become a column of the user's own, beside the base's value.
    for (const QString &name : after.scenario().ownUnitColumns().mid(base.scenario().ownUnitColumns().size())) {
        if (std::ranges::count(base.rules().valueColumns(), headerKey(name),
                               [](const Column &value) { return headerKey(value.key); }) > 0)
            return needsBase;
    }

    Scenario whole = base.scenario();
    const auto share = [&](auto... members) { ((whole.*members = after.scenario().*members), ...); };
    share(&Scenario::map, &Scenario::hexsides, &Scenario::paths, &Scenario::counterMix, &Scenario::userColumns,
          &Scenario::counters, &Scenario::print, &Scenario::waivers, &Scenario::backdrop, &Scenario::variants,
          &Scenario::imports, &Scenario::mergedWorkbooks, &Scenario::lastRowId, &Scenario::labels,
          &Scenario::markers, &Scenario::palette, &Scenario::booklet);
    if (isOwn) {
        Variant &variant = whole.variants[rowOfVariant(base, shown.scenario().shownVariant)];
        variant = withDifferences(variant, base, after);
    }
    return editBetween(base.scenario(), whole);
}

Edit followInVariants(const Board &base, const std::function<Edit(const Board &)> &change)
{
    if (base.scenario().variants.isEmpty() || !base.scenario().shownVariant.isEmpty())
        return {};
    const auto changed = [&](Scenario scenario) {
        scenario.variants.clear();
        Board board(base.game(), scenario);
        board.apply(change(board));
        return board;
    };
    const Board newBase = changed(base.scenario());
    QList<Variant> variants = base.scenario().variants;
    for (Variant &variant : variants)
        variant = withDifferences(variant, newBase, changed(scenarioOf(base, variant)), Kept::All);
    return replaceRecords(base.scenario(), &Scenario::variants, variants);
}

Result<Edit> addVariant(const Board &base, const QString &name, const QString &notes, const QString &like)
{
    if (const Status free = checkVariantName(base, name); !free)
        return free.error();
    if (base.scenario().variants.size() >= limits::variants)
        return Error{fill(Tr::tr("A scenario can have at most %1 variants."), limits::variants),
                     ErrorKind::PastLimit};
    const Variant *original = findVariant(base.scenario(), like);
    Variant variant = original ? *original : Variant();
    variant.rowId = noRow;
    variant.name = name.simplified();
    variant.notes = notes;
    return Edit{appendRecords(base.scenario(), &Scenario::variants, {variant})};
}

Result<Edit> renameVariant(const Board &base, const QString &old, const QString &name, const QString &notes)
{
    if (const Status free = checkVariantName(base, name, old); !free)
        return free.error();
    QList<Variant> variants = base.scenario().variants;
    Variant &variant = variants[rowOfVariant(base, old)];
    variant.name = name.simplified();
    variant.notes = notes;
    return withRenames(base, replaceRecords(base.scenario(), &Scenario::variants, variants), "variants",
                       {{folded(old), variant.name}});
}

Edit removeVariant(const Board &base, const QString &name)
{
    Scenario after = base.scenario();
    after.variants.removeAt(rowOfVariant(base, name));
    for (QList<StoredImport> *imports : {&after.imports, &after.mergedWorkbooks})
        imports->removeIf([&](const StoredImport &record) { return sameName(record.variant, name); });
    return editBetween(base.scenario(), after);
}

Edit resetDifferences(const Board &base, const QString &name, const QList<VariantDifference> &differences)
{
    using Kind = VariantDifference::Kind;
    Variant variant = *findVariant(base.scenario(), name);
    for (const VariantDifference &difference : differences) {
        TablePatch &patch = variant.patches[difference.table];
        switch (difference.kind) {
        case Kind::Changed:
            patch.changed.remove(difference.row);
            break;
        case Kind::Removed:
            patch.removed.removeOne(difference.row);
            break;
        case Kind::Added:
            patch.added.removeIf([&](const AddedRow &row) { return row.id == difference.row; });
            patch.changed.remove(difference.row);
            break;
        case Kind::Order:
            patch.order.clear();
            break;
        case Kind::Columns:
            patch.addedColumns.clear();
            patch.removedColumns.clear();
            break;
        }
    }
    return withPatches(base, variant);
}

Edit resetCells(const Board &base, const TableRows &shown, const QList<std::pair<int, QList<int>>> &cells)
{
    const QString &name = shown.board().scenario().shownVariant;
    Variant variant = *findVariant(base.scenario(), name);
    TablePatch &patch = variant.patches[shown.schema().name];
    QSet<RowId> whole;
    for (const auto &[row, columns] : cells) {
        if (columns.size() == shown.columnCount())
            whole.insert(shown.rowId(row));
        if (const auto own = patch.changed.find(shown.rowId(row)); own != patch.changed.end()) {
            for (const int column : columns)
                own->remove(shown.schema().columns.at(column).key);
        }
    }
    patch.added.removeIf([&](const AddedRow &row) { return whole.contains(row.id); });
    return withPatches(base, variant);
}
} // namespace hexmuster
