#include "import/header.h"

#include "base/sizelimits.h"

#include <QRegularExpression>

namespace hexmuster {

namespace {
class HeaderFinder {
public:
    HeaderFinder(const CsvRows &rows, const TableSchema &schema, const SheetChoices &choices,
                 const HeadingTest &isHeading)
        : mSchema(schema), mIsHeading(isHeading), mKnown(columnsByHeader(schema)),
          mNextColumn(int(schema.columns.size()))
    {
        for (const QString &name : choices.matches.keys())
            mKnown.insert(headerKey(name), mNextColumn++);
        QSet<QStringList> seen;
        for (const QStringList &row : rows.mid(0, rowsSearchedForHeader)) {
            const QStringList &fields = mRows.emplaceBack(row.mid(0, limits::columns));
            // A header that comes again on each page is still one.
            if (seen.contains(fields))
                continue;
            seen.insert(fields);
            for (int field = 0; field < fields.size(); ++field)
                ++mRepeats[{field, fields.at(field)}];
        }
    }

    HeaderPlace find()
    {
        HeaderPlace best;
        Look bestLook;
        for (int row = 0; row < mRows.size(); ++row) {
            if (const Look look = lookOf(mRows.at(row)); look.score() > best.score) {
                best = {row, look.score()};
                bestLook = look;
            }
        }
        best.firstRival = firstRival(best.row, bestLook);
        return best;
    }

    HeaderPlace rate(const QStringList &fields, int row)
    {
        return {row, lookOf(fields.mid(0, limits::columns)).score()};
    }

private:
    struct Look {
        qsizetype named = 0; ///< Different columns.
        qsizetype filled = 0;
        bool hasNumbers = false;

        /// Numbers count against it by a heading and a half.
        std::pair<qsizetype, qsizetype> score() const
        {
            return {named == 0 ? 0 : qMax<qsizetype>(1, 2 * named - (hasNumbers ? 3 : 0)),
                    named == 0 ? filled : 0};
        }
    };

    static qsizetype filledIn(const QStringList &fields)
    {
        return std::ranges::count_if(fields, std::not_fn(isBlank));
    }

    Look lookOf(const QStringList &fields)
    {
        static const QRegularExpression number(R"(^\s*[-+(]?\d[-+\d\s.,/:()%]*$)");
        // "Regiment" may be a heading, but not where it stands in row after row.
        constexpr int repeatsOfData = 3;
        Look look{.filled = filledIn(fields)};
        QSet<int> columns;
        for (int field = 0; field < fields.size(); ++field) {
            const QString &text = fields.at(field);
            const QString key = headerKey(text);
            if (mIsHeading && !mKnown.contains(key))
                mKnown.insert(key, mIsHeading(text) ? mNextColumn++ : -1);
            if (const int column = mKnown.value(key, -1);
                column >= 0 && mRepeats.value({field, text}) < repeatsOfData)
                columns.insert(column);
            else
                look.hasNumbers = look.hasNumbers || (!mSchema.isMatrix && text.contains(number));
        }
        look.named = columns.size();
        return look;
    }

    int firstRival(int header, const Look &look) const
    {
        int first = -1;
        int rivals = 0;
        for (int row = header - 1; row >= 0; --row) {
            const qsizetype filled = filledIn(mRows.at(row));
            if (filled >= 3 && 4 * filled >= 3 * look.filled) {
                first = row;
                ++rivals;
            }
        }
        // One full row may head groups of columns, and several may be a title's, but only over a plain header.
        const bool isLikely = 2 * look.named > look.filled && !look.hasNumbers;
        const bool isClear = rivals == 0 || (isLikely && (rivals == 1 || 4 * look.named >= 3 * look.filled));
        return isClear ? -1 : first;
    }

    const TableSchema &mSchema;
    const HeadingTest &mIsHeading;
    QHash<QString, int> mKnown; ///< The column that each heading names, or -1.
    int mNextColumn;
    CsvRows mRows;
    QHash<std::pair<int, QString>, int> mRepeats; ///< By field and text.
};
} // namespace

HeaderPlace findHeader(const CsvRows &rows, const TableSchema &schema, const SheetChoices &choices,
                       const HeadingTest &isHeading, std::optional<int> only)
{
    HeaderFinder finder(rows, schema, choices, isHeading);
    return only ? finder.rate(rows.value(*only), *only) : finder.find();
}

} // namespace hexmuster
