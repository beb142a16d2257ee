#include "support/programs.h"

#include "base/length.h"

#include <QCoreApplication>
#include <QProcess>
#include <QXmlStreamReader>

namespace hexmuster::test {
namespace {
QByteArray outputOf(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(120'000) || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().constData());
    return process.readAllStandardOutput();
}
} // namespace

Run runProgram(const QString &program, const QStringList &arguments, const QString &folder,
               const std::function<void(QProcess &)> &prepare)
{
    QProcess process;
    if (prepare)
        prepare(process);
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    const bool ended = process.waitForFinished(600'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QString cliPath()
{
    return QCoreApplication::applicationDirPath() + "/hexmuster-cli";
}

Run runCli(const QString &folder, const QString &arguments)
{
    return runProgram(cliPath(), QProcess::splitCommand(arguments), folder);
}

QList<QRectF> PdfPage::boxesOf(const QString &word) const
{
    QList<QRectF> boxes;
    for (const PdfWord &candidate : words) {
        if (candidate.text == word)
            boxes.append(candidate.box);
    }
    return boxes;
}

QList<PdfPage> readPdf(const QString &path)
{
    QList<PdfPage> pages;
    QXmlStreamReader xml(outputOf("pdftotext", {"-bbox", path, "-"}));
    const auto mm = [&](const char *name) { return xml.attributes().value(name).toDouble() * mmPerPoint; };
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"page") {
            pages.append(PdfPage{{mm("width"), mm("height")}});
        } else if (xml.name() == u"word") {
            const QRectF box(QPointF(mm("xMin"), mm("yMin")), QPointF(mm("xMax"), mm("yMax")));
            pages.last().words.append({xml.readElementText(), box});
        }
    }
    return pages;
}

QString pdfText(const QString &path)
{
    return QString::fromUtf8(outputOf("pdftotext", {"-raw", path, "-"})).simplified();
}

QImage renderPdf(const QString &path, int page, int dpi, const QRect &area)
{
    const auto text = [](int number) { return QString::number(number); };
    return QImage::fromData(
        outputOf("pdftoppm", {"-r", text(dpi), "-f", text(page), "-l", text(page), "-x", text(area.x()), "-y",
                              text(area.y()), "-W", text(area.width()), "-H", text(area.height()), path}));
}
} // namespace hexmuster::test
