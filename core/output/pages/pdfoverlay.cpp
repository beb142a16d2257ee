#include "output/pages/pdfoverlay.h"

#include "base/text.h"

#include <QMap>
#include <QRegularExpression>

namespace hexmuster {
namespace {
QString firstCapture(const QString &text, const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption).match(text).captured(1);
}

QString referenceIn(const QString &dictionary, const QString &key)
{
    return firstCapture(dictionary, '/' + key + R"(\s+(\d+) 0 R)");
}
} // namespace

PdfOverlay::PdfOverlay(QIODevice &file) : mFile(file)
{
    open(WriteOnly);
}

qint64 PdfOverlay::writeData(const char *data, qint64 size)
{
    // Qt writes its dictionaries a few lines at a time.
    if (size < 1024)
        mStructure += QLatin1String(data, size);
    mWritten += size;
    return mFile.write(data, size);
}

QString PdfOverlay::object(const QString &number) const
{
    return firstCapture(mStructure, R"(\n)" + number + R"( 0 obj\s(.*?)endobj)");
}

/// Qt names a font or a picture after its object, so the pages' names never clash.
QString PdfOverlay::mergedResources(const QStringList &numbers) const
{
    QString merged = object(numbers.first());
    for (const QString kind : {"/ExtGState <<", "/Pattern <<", "/Font <<", "/XObject <<"}) {
        QStringList entries;
        for (const QString &number : numbers)
            entries += firstCapture(object(number), kind + "(.*?)>>").split('\n');
        entries.removeDuplicates();
        merged.replace(QRegularExpression(kind + "[^>]*"), kind + entries.join('\n') + '\n');
    }
    return merged;
}

bool PdfOverlay::finish()
{
    const QString trailer = mStructure.mid(mStructure.lastIndexOf("trailer"));
    const QString tree = referenceIn(object(referenceIn(trailer, "Root")), "Pages");
    QStringList pages =
        firstCapture(object(tree), R"(/Kids\s*\[(.*?)\])").simplified().split(" 0 R", Qt::SkipEmptyParts);
    const int save = firstCapture(trailer, R"(/Size (\d+))").toInt();
    const int restore = save + 1;
    QString contents;
    QStringList resources;
    for (QString &page : pages) {
        page = page.trimmed();
        const QString dictionary = object(page);
        contents += fill("%1 0 R %2 0 R %3 0 R\n", save, referenceIn(dictionary, "Contents"), restore);
        resources.append(referenceIn(dictionary, "Resources"));
    }
    if (pages.isEmpty() || resources.contains(QString()))
        return false;

    // An update at the end of a PDF replaces the objects that it names.
    const QMap<int, QString> changed{
        {tree.toInt(), fill("<< /Type /Pages /Kids [%1 0 R] /Count 1 >>\n", pages.first())},
        {pages.first().toInt(),
         object(pages.first())
             .replace(QRegularExpression(R"(/Contents\s+\d+ 0 R)"), "/Contents [" + contents + ']')},
        {resources.first().toInt(), mergedResources(resources)},
        {save, "<< /Length 2 >>\nstream\nq\n\nendstream\n"},
        {restore, "<< /Length 2 >>\nstream\nQ\n\nendstream\n"}};
    QString update;
    QString index = "xref\n0 1\n0000000000 65535 f \n";
    for (const auto &[number, body] : changed.asKeyValueRange()) {
        index += fill("%1 1\n%2 00000 n \n", number, asText(mWritten + update.size()).rightJustified(10, '0'));
        update += fill("%1 0 obj\n%2endobj\n", number, body);
    }
    const QString sizes = fill("/Size %1 /Prev %2", restore + 1, firstCapture(trailer, R"(startxref\s+(\d+))"));
    index += trailer.section("startxref", 0, 0).replace(fill("/Size %1", save), sizes);
    mFile.write((update + index + fill("startxref\n%1\n", mWritten + update.size()) + "%%EOF\n").toLatin1());
    return true;
}
} // namespace hexmuster
