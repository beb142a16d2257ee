#include "base/sizelimits.h"
#include "import/sheet.h"

#include <QRegularExpression>

namespace hexmuster {

namespace {
/// For attack+defense-movement: 0, 0, 1.
QList<int> partsTaken(const QString &match)
{
    QList<int> parts{0};
    for (const QChar sign : match) {
        if (sign == '+' || sign == '-')
            parts.append(parts.last() + (sign == '-' ? 1 : 0));
    }
    return parts;
}

/// Reads a sheet's fields into the columns that the user has chosen for them.
class SheetReader {
public:
    SheetReader(const RawSheet &raw, const TableSchema &schema, const SheetChoices &choices)
        : mRaw(raw), mSchema(schema), mChoices(choices), mSheet{.table = {.schema = schema}},
          mFields(raw.names.size())
    {
        mSheet.table.schema.columns.clear();
    }

    Status readHeader()
    {
        const QHash<QString, int> known = columnsByHeader(mSchema);
        for (int field = 0; field < mFields.size(); ++field) {
            const QString &name = mRaw.names.at(field);
            const QString header = mChoices.matches.value(name, mRaw.header.value(field)).simplified();
            Field &read = mFields[field];
            read.isLeftOut = mChoices.leftOut.contains(name);
            read.isFilledDown = mChoices.filledDown.contains(name);
            if (read.isLeftOut || header.isEmpty())
                continue;
            const bool isChosen = mChoices.matches.contains(name);
            const QList<int> targets =
                isChosen ? columnsIn(header, mSchema) : QList{known.value(headerKey(header), -1)};
            read.parts = targets.size() > 1 ? partsTaken(header) : QList{0};
            for (const int target : targets) {
                const Column column = target < 0 ? mSchema.addedColumn(header) : mSchema.columns.at(target);
                if (target < 0)
                    mSheet.addedColumns.append(header);
                if (isChosen && target >= 0 && column.key == "formation" && mSchema.is(TableTrait::OfCounters))
                    mLevels.append(field);
                read.columns.append(mLevels.size() > 1 && mLevels.last() == field
                                        ? mFields.at(mLevels.first()).columns.first()
                                        : add(column));
            }
        }
        std::ranges::stable_sort(
            mLevels, {}, [&](int field) { return size_t(mChoices.nesting.indexOf(mRaw.names.at(field))); });
        if (columns().size() == mSheet.addedColumns.size())
            return Error{fill(Tr::tr("The header in row %1 names no column of the %2 table, which has: %3."),
                              mRaw.headerNumber, mSchema.name, mSchema.columnKeys().join(", "))};
        for (const auto &[key, text] : mChoices.constants.asKeyValueRange()) {
            if (const int target = mSchema.column(key); target >= 0)
                mConstants.append({indexOfColumn(columns(), key) < 0 ? add(mSchema.columns.at(target))
                                                                     : indexOfColumn(columns(), key),
                                   text});
        }
        return checkColumns();
    }

    Result<Sheet> readRows(const Numbering &numbering, const Clock &clock, QList<CellFault> *faults)
    {
        mNumbering = &numbering;
        mClock = clock;
        const auto parse = [&](const QString &given, int index) -> Result<Cell> {
            const Column &column = columns().at(index);
            const QString text = mWords.at(index).isEmpty() ? given : mWords.at(index).value(folded(given), given);
            if (column.required && isBlank(text))
                return Error{Tr::tr("the cell is empty, but every row needs a value here")};
            return parseCell(text, column, numbering, clock);
        };
        Row constants(columns().size());
        for (const auto &[index, text] : std::as_const(mConstants)) {
            const Result<Cell> cell = parse(text, index);
            if (!cell)
                return Error{
                    fill(Tr::tr("For all rows, column %1: %2."), columns().at(index).key, cell.error().message)};
            constants[index] = *cell;
            for (Field &field : mFields)
                std::ranges::replace(field.columns, index, overridden);
        }
        const QStringList rowNames =
            mChoices.skippedRows.isEmpty() && mChoices.corrections.isEmpty() ? QStringList() : mRaw.rowNames();
        for (int row = 0; row < mRaw.rows.size() && mMessages.size() < limits::faultsListed; ++row) {
            if (mChoices.skippedRows.contains(rowNames.value(row)))
                continue;
            mSheet.table.rows.append(constants);
            mSheet.rowNumbers.append(mRaw.rowNumbers.at(row));
            takeTexts(row, rowNames.value(row));
            for (int field = 0; field < mFields.size(); ++field) {
                if (const QString fault = readField(row, field, parse); !fault.isEmpty()) {
                    mMessages.append(fault);
                    if (faults)
                        faults->append({row, field, fault});
                }
            }
            if (mLevels.size() > 1)
                readLineage();
        }
        if (mMessages.size() >= limits::faultsListed)
            mMessages.append(Tr::tr("More cells may be unreadable; mend these first."));
        return mMessages.isEmpty() ? Result<Sheet>(mSheet) : Error{mMessages.join('\n')};
    }

private:
    static constexpr int overridden = -1;
    static constexpr int mostDatesListed = 50;

    struct Field {
        QList<int> columns; ///< Of the sheet; none without a header.
        QList<int> parts;   ///< For each of them, which number of a cell such as 4-6-5 it takes.
        QString firstDay;   ///< Of its arrivals that have a date.

        bool isLeftOut = false;
        bool isFilledDown = false;

        bool isCorrected = false;
        QString text; ///< In the row that is being read.
        QString read; ///< The formation that it names there.
    };

    const QList<Column> &columns() const { return mSheet.table.schema.columns; }

    int add(const Column &column)
    {
        mSheet.table.schema.columns.append(column);
        mWords.append(mChoices.values.value(column.key));
        return int(columns().size()) - 1;
    }

    Status checkColumns() const
    {
        QSet<QString> seen;
        QStringList needed;
        for (const Column &column : columns()) {
            if (seen.contains(headerKey(column.key)))
                return Error{fill(Tr::tr("The header has the column %1 twice."), inQuotes(column.key))};
            seen.insert(headerKey(column.key));
        }
        if (mSchema.usersColumnCount() + mSheet.addedColumns.size() > limits::columns)
            return tooManyColumns();
        for (const Column &column : mSchema.columns) {
            if (column.required)
                needed.append(column.key);
        }
        for (const QString &key : std::as_const(needed)) {
            if (indexOfColumn(columns(), key) < 0)
                return Error{fill(Tr::tr("The header has no column %1. The %2 table needs: %3."), inQuotes(key),
                                  mSchema.name, needed.join(", "))};
        }
        return Done{};
    }

    void takeTexts(int row, const QString &rowName)
    {
        const auto take = [&](int index, bool isUnderNew) {
            Field &field = mFields[index];
            const auto correction = mChoices.corrections.isEmpty()
                                        ? mChoices.corrections.cend()
                                        : mChoices.corrections.constFind(mRaw.cellName(rowName, row, index));
            field.isCorrected = correction != mChoices.corrections.cend();
            const QString own = field.isCorrected ? *correction : mRaw.rows.at(row).value(index);
            const bool isNew = !isBlank(own) && own != field.text;
            if (!isBlank(own) || !field.isFilledDown || isUnderNew)
                field.text = own;
            return isNew;
        };
        // A formation is not filled down into another side, or another of its superiors.
        bool isUnderNew = false;
        for (int index = 0; index < mFields.size(); ++index) {
            if (!mLevels.contains(index) && take(index, false) && mFields.at(index).columns.size() == 1)
                isUnderNew =
                    isUnderNew || columns().value(mFields.at(index).columns.first()).refersTo == Reference::Side;
        }
        for (const int index : std::as_const(mLevels))
            isUnderNew = take(index, isUnderNew) || isUnderNew;
    }

    /// The heading that the user sees over it, and what it is read as.
    QString nameInFile(int index, int column) const
    {
        const QString &key = columns().at(column).key;
        const QString heading = mRaw.header.value(index).simplified();
        return heading.isEmpty() || headerKey(heading) == headerKey(key)
                   ? key
                   : fill(Tr::tr("%1 (read as %2)"), heading, key);
    }

    /// As the spreadsheet shows it, unless the column can read only what lies under that, as under "4 SP".
    QString textFor(int row, int index, int column) const
    {
        const Field &field = mFields.at(index);
        if (mRaw.values.isEmpty() || field.isCorrected || !mRaw.values.contains({mRaw.rowNumbers.at(row), index}))
            return field.text;
        const QString plain = mRaw.plainAt(row, index);
        const auto isRead = [&](const QString &text) {
            return bool(parseCell(text, columns().at(column), *mNumbering, mClock));
        };
        // Red ink may stand for a minus.
        const bool isNegative = columns().at(column).isNumeric() && plain.startsWith('-');
        return (isNegative || !isRead(field.text)) && isRead(plain) ? plain : field.text;
    }

    /// A date where a number belongs is a fault. In place of a name it may be meant, and is only pointed out.
    QString checkDate(int row, int index)
    {
        Field &field = mFields[index];
        const int target = field.columns.first() == overridden ? field.columns.last() : field.columns.first();
        if (target == overridden)
            return {};
        const Column &column = columns().at(target);
        const int number = mRaw.rowNumbers.at(row);
        if (column.takesTime) {
            const QString day = dateBeforeTime(field.isCorrected ? field.text : mRaw.plainAt(row, index));
            if (field.firstDay.isEmpty())
                field.firstDay = day;
            if (!day.isEmpty() && day != field.firstDay)
                return cellFault(
                    number, nameInFile(index, target),
                    fill(Tr::tr("%1 is on another day than the times above it. Give the turn's number"),
                         inQuotes(field.text)));
        }
        const bool isName =
            column.refersTo != Reference::None || column.key == "name" || mSchema.keyColumns.contains(column.key);
        if ((column.kind == ColumnKind::Text && !isName) || field.isCorrected || !mRaw.isDateAt(row, index))
            return {};
        QString fault = cellFault(number, mRaw.names.at(index), madeDateFault(field.text));
        if (column.kind != ColumnKind::Text)
            return fault;
        if (mSheet.warnings.size() < mostDatesListed)
            mSheet.warnings.append(fault);
        return {};
    }

    /// Returns what is wrong with it.
    template <class Parse>
    QString readField(int row, int index, const Parse &parse)
    {
        const Field &field = mFields.at(index);
        const int number = mRaw.rowNumbers.at(row);
        if (field.isLeftOut ||
            (!field.columns.isEmpty() && field.columns.count(overridden) == field.columns.size()))
            return {};
        if (!field.isCorrected && mRaw.faults.contains({number, index}))
            return mRaw.faults.value({number, index});
        if (field.columns.isEmpty())
            return isBlank(field.text)
                       ? QString()
                       : cellFault(number, asText(index + 1),
                                   fill(Tr::tr("%1 has no header above it"), inQuotes(field.text)));
        const qsizetype partCount = field.parts.last() + 1;
        if (QString fault = checkDate(row, index); !fault.isEmpty())
            return fault;
        const QStringList parts = partCount > 1 ? partsOf(field.text) : QStringList();
        if (!parts.isEmpty() && parts.size() != partCount)
            return cellFault(
                number, mRaw.names.at(index),
                fill(Tr::tr("%1 is not %2 values with dashes between them"), inQuotes(field.text), partCount));
        for (qsizetype part = 0; part < field.columns.size(); ++part) {
            const int column = field.columns.at(part);
            if (column == overridden)
                continue;
            const Result<Cell> cell =
                parse(partCount > 1 ? parts.value(field.parts.at(part)) : textFor(row, index, column), column);
            if (!cell)
                return cellFault(number, nameInFile(index, column), cell.error().message);
            // Of several formations, readLineage() picks.
            if (mLevels.size() > 1 && mLevels.contains(index))
                mFields[index].read = cell->text().simplified();
            else
                mSheet.table.rows.last()[column] = *cell;
        }
        return {};
    }

    void readLineage()
    {
        QStringList &lineage = mSheet.lineages.emplaceBack();
        for (const int level : std::as_const(mLevels)) {
            if (const QString &name = mFields.at(level).read;
                !name.isEmpty() && !lineage.contains(name, Qt::CaseInsensitive))
                lineage.append(name);
        }
    }

    const RawSheet &mRaw;
    const TableSchema &mSchema;
    const SheetChoices &mChoices;
    const Numbering *mNumbering = nullptr;
    Clock mClock;
    Sheet mSheet;
    QList<Field> mFields;
    QList<int> mLevels;                   ///< The fields that are chosen as formations.
    QList<QMap<QString, QString>> mWords; ///< By column.
    QList<std::pair<int, QString>> mConstants;
    QStringList mMessages;
};
} // namespace

QList<int> columnsIn(const QString &match, const TableSchema &schema)
{
    static const QRegularExpression between("[-+]");
    const QHash<QString, int> known = columnsByHeader(schema);
    QList<int> columns;
    for (const QString &key : match.split(between))
        columns.append(known.value(headerKey(key), -1));
    return known.contains(headerKey(match)) || columns.contains(-1) ? QList{known.value(headerKey(match), -1)}
                                                                    : columns;
}

QString titlesIn(const QString &match, const TableSchema &schema)
{
    const QList<int> columns = columnsIn(match, schema);
    const QList<int> parts = partsTaken(match);
    QString titles;
    for (qsizetype index = 0; index < columns.size(); ++index) {
        if (index > 0)
            titles += parts.at(index) == parts.at(index - 1) ? ", " : "-";
        titles += columns.at(index) < 0 ? Tr::tr("New column") : schema.columns.at(columns.at(index)).title;
    }
    return titles;
}

QStringList partsOf(const QString &text)
{
    static const QRegularExpression between(R"([-\x{2010}-\x{2015}\x{2212}\x{b7}/\s()\[\]]+)");
    return text.split(between, Qt::SkipEmptyParts);
}

Status checkHeader(const RawSheet &raw, const TableSchema &schema, const SheetChoices &choices)
{
    return SheetReader(raw, schema, choices).readHeader();
}

Result<Sheet> readSheet(const RawSheet &raw, const TableSchema &schema, const Numbering &numbering,
                        const SheetChoices &choices, QList<CellFault> *faults, const Clock &clock)
{
    SheetReader reader(raw, schema, choices);
    const Status header = reader.readHeader();
    return header ? reader.readRows(numbering, clock, faults) : header.error();
}

} // namespace hexmuster
