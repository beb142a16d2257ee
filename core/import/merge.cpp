#include "import/merge.h"

namespace hexmuster {

namespace {
class RowMerger {
public:
    RowMerger(const SheetRows &sheet, const Ancestor &ancestor, const ImportChoices &choices,
              const Settlements &settlements, QList<Conflict> &open)
        : mSheet(sheet), mView(sheet.view()), mSchema(sheet.schema()), mAncestor(ancestor), mChoices(choices),
          mSettlements(settlements), mOpen(open)
    {
        for (const Column &column : mSchema.columns)
            mFields.append(int(ancestor.columns.indexOf(column.key)));
        for (int row = 0; row < mView.rowCount(); ++row)
            mRows.append({mView.row(row), row});
        findOldRowsInTable();
    }

    RowsToBe merge()
    {
        const OldRows old{int(mAncestor.rows.size()), [this](int row, int column) { return before(row, column); }};
        mOldOf = matchRows(mSheet, old, isWholeTable() ? Likeness::Most : Likeness::Name, mChoices.matchBy);
        const QList<int> namesakes = namesakesInTable();
        for (int row = 0; row < mSheet.rowCount(); ++row) {
            const int original = mOldOf.at(row);
            const int current = original < 0 ? -1 : mCurrentOf.at(original);
            mTargets.append(current >= 0 ? current : namesakes.at(row));
            if (mTargets.last() >= 0)
                mergeCells(row, original, mTargets.last());
            else if (original >= 0 && !comesBack(row, original))
                mResult.gone.insert(row, mAncestor.rowIds.at(original));
        }
        const QSet<int> inSheet(mOldOf.begin(), mOldOf.end());
        const QSet<int> targets(mTargets.begin(), mTargets.end());
        for (int original = 0; original < old.count; ++original) {
            if (const int current = mCurrentOf.at(original);
                current >= 0 && !inSheet.contains(original) && !targets.contains(current))
                leaveOut(original, current);
        }
        assemble(mergedOrder());
        return mResult;
    }

private:
    /// Else the file only adds to the table and changes it, and has no say in what goes or in the order.
    bool isWholeTable() const { return mChoices.mode == ImportMode::Replace && !mSchema.is(TableTrait::OneRow); }

    /// An ancestor's cell; empty in a row or a column that it lacks.
    QString before(int original, int column) const
    {
        const QString text = original < 0 ? QString() : mAncestor.rows.at(original).value(mFields.at(column));
        return text.isEmpty() ? mSheet.textOf({}, column) : text;
    }

    void findOldRowsInTable()
    {
        QHash<RowId, int> places;
        for (int row = 0; row < mView.rowCount(); ++row)
            places.insert(mView.rowId(row), row);
        for (int original = 0; original < mAncestor.rows.size(); ++original) {
            // The ground goes by its labels, which stay true when the map grows.
            const std::optional<Hex> hex = mSchema.is(TableTrait::OfGround)
                                               ? mView.board().map().numbering.parse(before(original, 0))
                                               : std::nullopt;
            mCurrentOf.append(places.value(hex ? groundRowId(*hex) : mAncestor.rowIds.at(original), -1));
        }
    }

    /// For the sheet's rows that continue none of the table's: one that the user has added there too.
    QList<int> namesakesInTable() const
    {
        OldRows rows{mView.rowCount(), [this](int row, int column) { return mSheet.textInTable(row, column); }};
        const auto continuesOne = [this](int original) { return original >= 0 && mCurrentOf.at(original) >= 0; };
        if (std::ranges::all_of(mOldOf, continuesOne))
            return QList<int>(mSheet.rowCount(), -1);
        rows.withheld = mCurrentOf;
        rows.withheld.removeAll(-1);
        for (int row = 0; row < mSheet.rowCount(); ++row) {
            if (continuesOne(mOldOf.at(row)))
                rows.matchedAlready.append(row);
        }
        return matchRows(mSheet, rows, Likeness::Certain, mChoices.matchBy);
    }

    Prefer settle(Conflict conflict, const Row &row, const QString &columnTitle = {})
    {
        QStringList parts{mSchema.title, nameOfRow(mSchema, row, mView.board().map().numbering), columnTitle};
        parts.removeAll({});
        conflict.place = parts.join(" › ");
        conflict.key = QStringList{mSchema.name, conflict.key, conflict.inScenario, conflict.inSheet}.join('\n');
        const std::optional<Prefer> choice = mSettlements.of(conflict);
        if (!choice)
            mOpen.append(conflict);
        return choice.value_or(Prefer::Scenario);
    }

    void mergeCells(int row, int original, int current)
    {
        for (const int column : mSheet.columns()) {
            const Column &about = mSchema.columns.at(column);
            const QString old = before(original, column);
            const QString theirs = mSheet.text(row, column);
            if (mSheet.isSame(theirs, old, column))
                continue;
            const bool isOfSetUp =
                about.kind == ColumnKind::Hex || about.kind == ColumnKind::Direction || about.key == "id";
            if (theirs.isEmpty() && isOfSetUp && mChoices.keepsSetUp && mSchema.is(TableTrait::HasSetUp))
                continue;
            const QString ours = mSheet.textInTable(current, column);
            // An id that the file did not have was made up by the import.
            const bool isUntouched = mSheet.isSame(ours, old, column) || (old.isEmpty() && about.key == "id");
            const QString key = fill("%1 %2", qint64(mView.rowId(current)), about.key);
            if (isUntouched || mSheet.isSame(ours, theirs, column) ||
                settle({key, {}, old, ours, theirs}, mView.row(current), about.title) == Prefer::Sheet)
                mRows[current].cells[column] = mSheet.cell(row, column);
        }
    }

    /// "Strength 5" for each cell that is not as the ancestor has it, and then the same as they were.
    std::pair<QString, QString> changesOf(int original, const std::function<QString(int column)> &text) const
    {
        QStringList now;
        QStringList then;
        for (const int column : mSheet.columns()) {
            if (mFields.at(column) < 0 || mSheet.isSame(text(column), before(original, column), column))
                continue;
            const Column &about = mSchema.columns.at(column);
            now.append(about.title + ' ' + text(column));
            then.append(about.title + ' ' + before(original, column));
        }
        return {now.join(", ").trimmed(), then.join(", ").trimmed()};
    }

    /// For a row that the user has deleted.
    bool comesBack(int row, int original)
    {
        const auto [now, then] = changesOf(original, [&](int column) { return mSheet.text(row, column); });
        if (now.isEmpty())
            return false;
        // Open ground is not listed, so nobody has deleted it.
        const auto wasPlain = [&](int column) {
            return column == 0 || before(original, column) == before(-1, column);
        };
        if (mSchema.is(TableTrait::OfGround) && std::ranges::all_of(mSheet.columns(), wasPlain))
            return true;
        return settle({asText(qint64(mAncestor.rowIds.at(original))), {}, then, Tr::tr("deleted"), now},
                      mSheet.row(row)) == Prefer::Sheet;
    }

    /// For a row that has gone from the sheet.
    void leaveOut(int original, int current)
    {
        if (!isWholeTable())
            return mResult.notInFile.append(current);
        // What the import itself filled in, and where the unit was placed, is no reason to keep it.
        const auto [now, then] = changesOf(original, [&](int column) {
            const QString &key = mSchema.columns.at(column).key;
            const bool isFilledIn = before(original, column).isEmpty() &&
                                    QStringList{"id", "hex", "facing", "color", "edge"}.contains(key);
            return isFilledIn ? QString() : mSheet.textInTable(current, column);
        });
        if (!now.isEmpty() && settle({asText(qint64(mView.rowId(current))), {}, then, now, Tr::tr("deleted")},
                                     mView.row(current)) == Prefer::Scenario)
            return;
        mResult.notInFile.append(current);
        mDeleted.insert(current);
    }

    /// The table's rows that stay.
    QList<int> mergedOrder()
    {
        QList<int> order;
        for (int row = 0; row < mView.rowCount(); ++row) {
            if (!mDeleted.contains(row))
                order.append(row);
        }
        QList<int> inSheet;
        QMap<int, int> inAncestor;
        for (int row = 0; row < mSheet.rowCount(); ++row) {
            if (mOldOf.at(row) >= 0 && mTargets.at(row) >= 0)
                inAncestor.insert(mOldOf.at(row), inSheet.emplaceBack(mTargets.at(row)));
        }
        if (!isWholeTable() || mSchema.is(TableTrait::OfGround) || inSheet == inAncestor.values() ||
            std::ranges::is_sorted(inSheet))
            return order;
        if (!std::ranges::is_sorted(inAncestor) &&
            settle({"order", {}, {}, Tr::tr("its order"), Tr::tr("another order")}, {},
                   Tr::tr("Order of the rows")) == Prefer::Scenario)
            return order;
        const QSet<int> moving(inSheet.begin(), inSheet.end());
        for (qsizetype next = 0; int &row : order) {
            if (moving.contains(row))
                row = inSheet.at(next++);
        }
        return order;
    }

    /// A new row comes before the one that follows it in the sheet.
    void assemble(const QList<int> &order)
    {
        QHash<int, QList<int>> comingBefore;
        QList<int> waiting;
        for (int row = 0; row < mSheet.rowCount(); ++row) {
            if (mTargets.at(row) < 0 && !mResult.gone.contains(row))
                waiting.append(row);
            else if (mTargets.at(row) >= 0 && isWholeTable() && !waiting.isEmpty())
                comingBefore.insert(mTargets.at(row), std::exchange(waiting, {}));
        }
        mResult.places.fill(-1, mSheet.rowCount());
        const auto add = [&](const QList<int> &rows) {
            for (const int row : rows) {
                mResult.places[row] = int(mResult.rows.size());
                mResult.rows.append({mSheet.row(row)});
            }
        };
        QHash<int, int> places;
        for (const int current : order) {
            add(comingBefore.value(current));
            places.insert(current, int(mResult.rows.size()));
            mResult.rows.append(mRows.at(current));
        }
        add(waiting);
        for (int row = 0; row < mSheet.rowCount(); ++row) {
            if (mTargets.at(row) >= 0)
                mResult.places[row] = places.value(mTargets.at(row));
        }
    }

    const SheetRows &mSheet;
    const TableRows &mView;
    const TableSchema &mSchema;
    const Ancestor &mAncestor;
    const ImportChoices &mChoices;
    const Settlements &mSettlements;
    QList<Conflict> &mOpen;
    QList<int> mFields;    ///< The ancestor's column for each of the table's, or -1.
    QList<int> mCurrentOf; ///< The table's row for each of the ancestor's, or -1.
    QList<int> mOldOf;     ///< The ancestor's row for each of the sheet's, or -1.
    QList<int> mTargets;   ///< The table's row for each of the sheet's, or -1.
    QList<NewRow> mRows;   ///< In the table's order.
    QSet<int> mDeleted;
    RowsToBe mResult;
};
} // namespace

QString Conflict::sentence() const
{
    const auto shown = [](const QString &text) { return text.isEmpty() ? Tr::tr("none") : text.simplified(); };
    return fill(Tr::tr("%1: %2 in the scenario, and %3 in the spreadsheet."), place, shown(inScenario),
                shown(inSheet));
}

RowsToBe mergedRows(const SheetRows &sheet, const Ancestor &ancestor, const ImportChoices &choices,
                    const Settlements &settlements, QList<Conflict> &open)
{
    return RowMerger(sheet, ancestor, choices, settlements, open).merge();
}

} // namespace hexmuster
