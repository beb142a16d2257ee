#include "import/matching.h"

#include "table/rowmatcher.h"

namespace hexmuster {

namespace {
bool isOfFeatures(const TableSchema &schema)
{
    return schema.keyColumns.contains("direction");
}

class SheetMatcher {
public:
    SheetMatcher(const SheetRows &sheet, const OldRows &old, Likeness likeness, const QStringList &matchBy)
        : mSheet(sheet), mSchema(sheet.schema()), mLikeness(likeness), mIsByKey(matchBy.isEmpty()),
          mKey(columnsOf(mIsByKey ? mSchema.allKeyColumns() : matchBy)), mOld(old.text),
          mNew([&sheet](int row, int column) { return sheet.text(row, column); }),
          mMatcher(old.count, sheet.rowCount()), mOldCount(old.count)
    {
        for (const int row : old.withheld)
            mMatcher.withholdOld(row);
        for (const int row : old.matchedAlready)
            mMatcher.withholdNew(row);
    }

    QList<int> match()
    {
        if (mLikeness == Likeness::Key || mLikeness == Likeness::Name) {
            matchKeys(RowMatcher::Ties::InOrder, false);
            matchUnnamed({{"side", "type", "name"}});
            if (mLikeness == Likeness::Name)
                matchUnnamed({{"side", "name"}});
            return mMatcher.matches();
        }
        matchKeys(RowMatcher::Ties::Left, true);
        matchEqualRows();
        if (mLikeness == Likeness::Certain) {
            matchUnnamed({{"side", "name"}});
            return mMatcher.matches();
        }
        matchUnnamed({{"side", "formation", "type", "name"},
                      {"side", "type", "name"},
                      {"side", "name"},
                      {"side", "formation", "type"}});
        matchAlike();
        matchKeys(RowMatcher::Ties::InOrder, false);
        // A variant's row has next to nothing by which to know it again.
        if (mSchema.name == "variants")
            mMatcher.matchByPlace();
        return mMatcher.matches();
    }

private:
    using Texts = std::function<QString(int row, int column)>;

    QList<int> columnsOf(const QStringList &keys) const
    {
        QList<int> columns;
        for (const QString &key : keys)
            columns.append(mSchema.column(key));
        return columns;
    }

    static QString joined(const Texts &texts, int row, const QList<int> &columns)
    {
        QString all;
        for (const int column : columns)
            all += '\n' + folded(texts(row, column));
        return all;
    }

    bool lacksId(const Texts &texts, int row) const
    {
        return mIsByKey && mSchema.keyColumns.contains("id") && texts(row, mSchema.column("id")).isEmpty();
    }

    QString keyOf(const Texts &texts, int row) const
    {
        if (mIsByKey && mSchema.is(TableTrait::MakesKeys) && lacksId(texts, row))
            return {};
        if (!mIsByKey || !isOfFeatures(mSchema))
            return joined(texts, row, mKey) + ' ';
        const std::optional<Hex> hex = mSheet.view().board().map().numbering.parse(texts(row, 0));
        return hex ? placeKeyOf(mSheet.view(), {*hex, texts(row, 1).toInt(), texts(row, 2)}) : QString();
    }

    /// The key of a victory condition without an id says too little to be sure of.
    void matchKeys(RowMatcher::Ties ties, bool needsId)
    {
        const auto key = [&](const Texts &texts) {
            return [&](int row) { return needsId && lacksId(texts, row) ? QString() : keyOf(texts, row); };
        };
        mMatcher.matchBy(key(mOld), key(mNew), ties);
    }

    void matchEqualRows()
    {
        const auto lines = [&](const Texts &texts, int count, const QList<int> &left) {
            QStringList all(count);
            for (const int row : left)
                all[row] = joined(texts, row, mSheet.columns());
            return all;
        };
        if (const QList<int> left = mMatcher.newLeft(); !left.isEmpty())
            mMatcher.matchEqual(lines(mOld, mOldCount, mMatcher.oldLeft()), lines(mNew, mSheet.rowCount(), left));
    }

    /// A unit without an id got one at the last import, and is found again by what the two share.
    void matchUnnamed(const QList<QStringList> &likenesses)
    {
        if (!mSchema.is(TableTrait::MakesKeys))
            return;
        for (const QStringList &keys : likenesses) {
            const QList<int> columns = columnsOf(keys);
            const auto ofNew = [&](int row) {
                const bool tells = keys.contains("type") || !mNew(row, mSchema.column("name")).isEmpty();
                return tells && lacksId(mNew, row) ? joined(mNew, row, columns) : QString();
            };
            mMatcher.matchBy([&](int row) { return joined(mOld, row, columns); }, ofNew);
        }
    }

    struct Comparison {
        int equal = 0; ///< Of the cells that are filled.
        int equalBesideKey = 0;
        int differing = 0;
        bool hasSameKey = true;
        bool hasSameName = false;
    };

    Comparison compare(const QStringList &old, const QStringList &now) const
    {
        Comparison found;
        for (qsizetype index = 0; const int column : mSheet.columns()) {
            const QString &text = now.at(index);
            const bool isKey = mKey.contains(column);
            if (old.at(index++) != text) {
                ++found.differing;
                found.hasSameKey &= !isKey;
            } else if (!text.isEmpty()) {
                ++found.equal;
                found.equalBesideKey += isKey ? 0 : 1;
                found.hasSameName |= mSchema.columns.at(column).key == "name";
            }
        }
        return found;
    }

    /// What is named elsewhere is renamed there too, so it has to be surer.
    bool areAlike(const Comparison &found) const
    {
        const bool isMostlyEqual = found.equal > 0 && (found.differing == 1 || found.equal > found.differing);
        if (mSchema.is(TableTrait::OfCounters))
            return found.hasSameName ? isMostlyEqual && (found.differing == 1 || mLikeness == Likeness::Most)
                                     : found.differing == 1 && mLikeness == Likeness::Most;
        if (mSchema.is(TableTrait::NamedElsewhere))
            return found.hasSameKey || (found.equalBesideKey > 0 &&
                                        (found.differing == 1 || (isMostlyEqual && mLikeness == Likeness::Most)));
        return found.hasSameKey || isMostlyEqual;
    }

    void matchAlike()
    {
        if (mSchema.is(TableTrait::OfGround) || isOfFeatures(mSchema) || mSchema.name == "zones" ||
            mSchema.fixedRows)
            return;
        QHash<int, QStringList> oldRows;
        QHash<int, QStringList> newRows;
        const auto textsOf = [&](const Texts &texts, int row, QHash<int, QStringList> &known) {
            if (!known.contains(row)) {
                for (const int column : mSheet.columns())
                    known[row].append(folded(texts(row, column)));
            }
            return known.value(row);
        };
        const bool mustBeSure = mSchema.is(TableTrait::NamedElsewhere) && mLikeness == Likeness::Close;
        mMatcher.matchLikeliest(
            [&](int oldRow, int newRow) {
                const Comparison found = compare(textsOf(mOld, oldRow, oldRows), textsOf(mNew, newRow, newRows));
                return areAlike(found) ? 1000 + 2 * found.equal - found.differing + (found.hasSameKey ? 1 : 0) : 0;
            },
            mustBeSure ? RowMatcher::Ties::Left : RowMatcher::Ties::InOrder);
    }

    const SheetRows &mSheet;
    const TableSchema &mSchema;
    Likeness mLikeness;
    bool mIsByKey;
    QList<int> mKey;
    Texts mOld;
    Texts mNew;
    RowMatcher mMatcher;
    int mOldCount;
};
} // namespace

SheetRows::SheetRows(const TableRows &view, const Sheet &sheet) : mView(view), mSheet(sheet)
{
    for (int column = 0; column < view.columnCount(); ++column) {
        const Column &about = schema().columns.at(column);
        if (mFields.emplaceBack(about.kind == ColumnKind::Source ? -1 : sheet.table.schema.column(about.key)) >= 0)
            mColumns.append(column);
    }
}

Row SheetRows::row(int row) const
{
    Row cells(mFields.size());
    for (const int column : mColumns)
        cells[column] = cell(row, column);
    return cells;
}

QString SheetRows::textOf(const Cell &cell, int column) const
{
    const Board &board = mView.board();
    const Column &about = schema().columns.at(column);
    if (cell.isEmpty() && schema().is(TableTrait::OfGround))
        return about.key == "terrain" ? board.map().openTerrain() : about.key == "elevation" ? "0" : QString();
    const QString text = plainText(cell, board.map().numbering).trimmed();
    const UnitType *type = about.refersTo == Reference::UnitType ? board.rules().type(text) : nullptr;
    return type ? type->code : text;
}

bool SheetRows::isSame(const QString &one, const QString &other, int column) const
{
    return one == other ||
           (schema().columns.at(column).refersTo != Reference::None && headerKey(one) == headerKey(other));
}

QList<int> matchRows(const SheetRows &sheet, const OldRows &old, Likeness likeness, const QStringList &matchBy)
{
    if (sheet.schema().is(TableTrait::OneRow) || old.count == 0)
        return QList<int>(sheet.rowCount(), old.count > old.withheld.size() ? 0 : -1);
    return SheetMatcher(sheet, old, likeness, matchBy).match();
}

QString placeKeyOf(const TableRows &view, const Row &row)
{
    if (!isOfFeatures(view.schema()))
        return view.schema().is(TableTrait::OfGround) ? view.schema().keyOf(row) : QString();
    // A hexside can be named from either of its hexes.
    const Hexside side = view.board().map().grid.canonical({*row.at(0).hex(), Direction(*row.at(1).number())});
    return view.schema().keyOf({side.hex, side.direction.hour(), headerKey(row.at(2).text())});
}

} // namespace hexmuster
