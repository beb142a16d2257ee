#pragma once

#include "import/workbook.h"

#include <QBuffer>

#include <QDateTime>
#include <QXmlStreamReader>
#include <quazip/quazip.h>

namespace hexmuster {

// As far as any spreadsheet goes.
constexpr int mostSheetRows = 1 << 24;
constexpr int mostSheetColumns = 1 << 14;

/// The zip file of a workbook, and the sheets that its reader fills. It holds both to the limits. After the first
/// error it takes nothing more, so a reader need only ask at the end.
class WorkbookParts {
public:
    explicit WorkbookParts(QByteArray bytes);

    bool has(const QString &part) const { return mNames.contains(part.toLower()); }
    /// Calls `onElement` with the name, less its prefix, of each element that it has not itself read past.
    void read(const QString &part, const std::function<void(QXmlStreamReader &, QStringView name)> &onElement);

    void addSheet(const QString &name, bool isHidden);
    /// Rows count from 1, and columns from 0.
    void put(int row, int column, const QString &text);
    void putFormatted(int row, int column, const QString &shown, const StoredValue &value);
    /// After its cells.
    void hideRow(int row);
    void putError(int row, int column, const QString &error);
    void putUncalculated(int row, int column);
    /// After the sheet's cells.
    void merge(int column, int firstRow, int lastRow);
    void fail(const Error &error);
    void failAsDamaged();
    bool hasFailed() const { return mError.has_value(); }
    Result<QList<Worksheet>> take() const;

private:
    void putFault(int row, int column, const QString &text, const QString &fault);
    /// Returns whether there is room for so many more.
    bool count(qint64 cells, qint64 letters);

    QByteArray mBytes;
    QBuffer mBuffer;
    QuaZip mZip;
    QHash<QString, QString> mNames; ///< By their lower case.
    qint64 mUnpacked = 0;
    qint64 mCells = 0;
    qint64 mLetters = 0;
    QList<Worksheet> mSheets;
    std::optional<Error> mError;
};

void readXlsx(WorkbookParts &parts);
void readOds(WorkbookParts &parts);

QStringView localName(QStringView qualified);
/// Whatever its prefix.
QStringView attributeOf(const QXmlStreamAttributes &attributes, QStringView name);
/// As a spreadsheet shows it, without the last digits' noise.
QString numberText(QStringView stored);
/// "15:00", for that part of a day.
QString timeOfDay(double days);
/// "1815-06-18", with "15:00" after it unless that is midnight.
QString momentText(const QDateTime &moment);

} // namespace hexmuster
