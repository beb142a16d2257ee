#include "import/workbook.h"

#include "base/clock.h"
#include "base/sizelimits.h"
#include "base/text.h"
#include "import/workbookparts.h"

#include <QStringEncoder>
#include <cmath>
#include <quazip/quazipfile.h>

namespace hexmuster {

namespace {
constexpr QByteArrayView zipMark("PK\x03\x04");
constexpr QByteArrayView compoundMark("\xd0\xcf\x11\xe0");

Error locked()
{
    return {Tr::tr("This workbook is locked with a password. Open it, and save a copy without one.")};
}
} // namespace

QString cellAddress(int row, int column)
{
    QString letters;
    for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26)
        letters.prepend(QChar(u'A' + (rest - 1) % 26));
    return letters + asText(row);
}

WorkbookParts::WorkbookParts(QByteArray bytes) : mBytes(std::move(bytes)), mBuffer(&mBytes), mZip(&mBuffer)
{
    if (!mZip.open(QuaZip::mdUnzip)) {
        failAsDamaged();
        return;
    }
    for (const QString &name : mZip.getFileNameList())
        mNames.insert(name.toLower().replace('\\', '/'), name);
}

void WorkbookParts::fail(const Error &error)
{
    if (!mError)
        mError = error;
}

void WorkbookParts::failAsDamaged()
{
    fail({Tr::tr("This workbook is damaged, or was cut short. Open it in your spreadsheet, and save it again.")});
}

void WorkbookParts::read(const QString &part,
                         const std::function<void(QXmlStreamReader &, QStringView)> &onElement)
{
    QuaZipFileInfo64 about;
    if (hasFailed() || !has(part) || !mZip.setCurrentFile(mNames.value(part.toLower()), QuaZip::csSensitive) ||
        !mZip.getCurrentFileInfo(&about))
        return failAsDamaged();
    if (about.isEncrypted())
        return fail(locked());
    mUnpacked += qint64(qMin<quint64>(about.uncompressedSize, limits::unpackedBytes + 1));
    if (mUnpacked > limits::unpackedBytes)
        return fail({fill(Tr::tr("Unpacked, this workbook is larger than the limit of %1 MB."),
                          limits::unpackedBytes / limits::megabyte),
                     ErrorKind::PastLimit});
    // No more is unpacked than the size that it declares.
    QuaZipFile file(&mZip);
    if (!file.open(QIODevice::ReadOnly))
        return failAsDamaged();
    QXmlStreamReader xml(&file);
    // The strict and the usual form differ only in their namespaces.
    xml.setNamespaceProcessing(false);
    while (!xml.atEnd() && !hasFailed()) {
        if (const QXmlStreamReader::TokenType token = xml.readNext(); token == QXmlStreamReader::DTD)
            failAsDamaged();
        else if (token == QXmlStreamReader::StartElement)
            onElement(xml, localName(xml.qualifiedName()));
    }
    file.close();
    if (xml.hasError() || file.getZipError() != UNZ_OK)
        failAsDamaged();
}

bool WorkbookParts::count(qint64 cells, qint64 letters)
{
    mCells += cells;
    mLetters += letters;
    if (mCells > limits::csvCells)
        fail({fill(Tr::tr("The file has more than the limit of %1 cells."), limits::csvCells),
              ErrorKind::PastLimit});
    if (mLetters > limits::workbookLetters)
        fail({fill(Tr::tr("The file has more than the limit of %1 characters."), limits::workbookLetters),
              ErrorKind::PastLimit});
    return !hasFailed();
}

void WorkbookParts::addSheet(const QString &name, bool isHidden)
{
    mSheets.append({name, isHidden});
    if (mSheets.size() > limits::sheets)
        fail({fill(Tr::tr("The workbook has more than the limit of %1 sheets."), limits::sheets),
              ErrorKind::PastLimit});
}

void WorkbookParts::put(int row, int column, const QString &text)
{
    if (text.isEmpty())
        return;
    if (mSheets.isEmpty() || row < 1 || row > mostSheetRows || column < 0 || column >= mostSheetColumns ||
        (!mSheets.last().rows.isEmpty() && row < mSheets.last().rowNumbers.last()))
        return failAsDamaged();
    Worksheet &sheet = mSheets.last();
    if (sheet.rows.isEmpty() || sheet.rowNumbers.last() < row) {
        sheet.rows.emplaceBack();
        sheet.rowNumbers.append(row);
    }
    QStringList &cells = sheet.rows.last();
    if (!count(qMax<qsizetype>(1, column + 1 - cells.size()), text.size()))
        return;
    cells.resize(qMax<qsizetype>(cells.size(), column + 1));
    cells[column] = text;
}

void WorkbookParts::putFormatted(int row, int column, const QString &shown, const StoredValue &value)
{
    put(row, column, shown);
    if (!hasFailed() && !shown.isEmpty() && (shown != value.plain || value.isDate) && count(0, value.plain.size()))
        mSheets.last().values.insert({row, column}, value);
}

void WorkbookParts::hideRow(int row)
{
    if (!mSheets.isEmpty() && !mSheets.last().rows.isEmpty() && mSheets.last().rowNumbers.last() == row)
        mSheets.last().hiddenRows.insert(row);
}

void WorkbookParts::putFault(int row, int column, const QString &text, const QString &fault)
{
    put(row, column, text);
    if (!hasFailed() && count(0, fault.size()))
        mSheets.last().faults.insert({row, column},
                                     fill(Tr::tr("Sheet %1, cell %2: %3."), inQuotes(mSheets.last().name),
                                          cellAddress(row, column), fault));
}

void WorkbookParts::putError(int row, int column, const QString &error)
{
    putFault(row, column, error.isEmpty() ? "#?" : error,
             fill(Tr::tr("its formula gives the error %1"), error.left(40)));
}

void WorkbookParts::putUncalculated(int row, int column)
{
    putFault(row, column, "=?",
             Tr::tr("its formula has no stored value. Open the workbook in your spreadsheet, and save it again"));
}

void WorkbookParts::merge(int column, int firstRow, int lastRow)
{
    if (mSheets.isEmpty())
        return;
    Worksheet &sheet = mSheets.last();
    const qsizetype first = std::ranges::lower_bound(sheet.rowNumbers, firstRow) - sheet.rowNumbers.begin();
    const QString text =
        sheet.rowNumbers.value(first) == firstRow ? sheet.rows.value(first).value(column) : QString();
    for (qsizetype row = first + 1;
         !text.isEmpty() && row < sheet.rows.size() && sheet.rowNumbers.at(row) <= lastRow; ++row) {
        QStringList &cells = sheet.rows[row];
        if (!count(qMax<qsizetype>(1, column + 1 - cells.size()), text.size()))
            return;
        cells.resize(qMax<qsizetype>(cells.size(), column + 1));
        cells[column] = text;
        if (sheet.values.contains({firstRow, column}))
            sheet.values.insert({sheet.rowNumbers.at(row), column}, sheet.values.value({firstRow, column}));
        if (sheet.faults.contains({firstRow, column}))
            sheet.faults.insert({sheet.rowNumbers.at(row), column}, sheet.faults.value({firstRow, column}));
    }
}

Result<QList<Worksheet>> WorkbookParts::take() const
{
    return mError ? Result<QList<Worksheet>>(*mError) : mSheets;
}

QStringView localName(QStringView qualified)
{
    return qualified.sliced(qualified.lastIndexOf(u':') + 1);
}

QStringView attributeOf(const QXmlStreamAttributes &attributes, QStringView name)
{
    for (const QXmlStreamAttribute &attribute : attributes) {
        if (localName(attribute.qualifiedName()) == name)
            return attribute.value();
    }
    return {};
}

QString numberText(QStringView stored)
{
    bool isNumber = false;
    const double number =
        stored.contains(u'.') || stored.contains(u'E', Qt::CaseInsensitive) ? stored.toDouble(&isNumber) : 0;
    return isNumber ? QString::number(number, 'g', 15) : stored.trimmed().toString();
}

QString timeOfDay(double days)
{
    constexpr int minutesADay = 24 * 60;
    return std::isfinite(days) ? timeText(qRound((days - std::floor(days)) * minutesADay) % minutesADay)
                               : QString();
}

QString momentText(const QDateTime &moment)
{
    return moment.toString(moment.time() == QTime(0, 0) ? u"yyyy-MM-dd" : u"yyyy-MM-dd hh:mm");
}

bool isWorkbook(const QByteArray &bytes)
{
    return bytes.startsWith(zipMark) || bytes.startsWith(compoundMark);
}

Result<QList<Worksheet>> readWorkbook(const QByteArray &bytes)
{
    if (bytes.startsWith(compoundMark)) {
        const bool isLocked =
            bytes.contains(QByteArray(QStringEncoder(QStringEncoder::Utf16LE).encode(u"EncryptedPackage")));
        return isLocked
                   ? locked()
                   : Error{Tr::tr("This is an old Excel workbook (.xls). Open it, and save it as .xlsx or .ods.")};
    }
    WorkbookParts parts(bytes);
    if (parts.has("META-INF/manifest.xml"))
        parts.read("META-INF/manifest.xml", [&](QXmlStreamReader &, QStringView name) {
            if (name == u"encryption-data")
                parts.fail(locked());
        });
    if (parts.has("content.xml"))
        readOds(parts);
    else if (parts.has("_rels/.rels") && !parts.has("xl/workbook.bin"))
        readXlsx(parts);
    Result<QList<Worksheet>> sheets = parts.take();
    if (sheets && sheets->isEmpty())
        return Error{
            Tr::tr("This is no workbook that Hexmuster reads. Open it, and save or export it as .xlsx or .ods.")};
    return sheets;
}

} // namespace hexmuster
