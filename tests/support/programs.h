#pragma once
#include <QImage>
#include <QStringList>

#include <functional>

class QProcess;

namespace hexmuster::test {
struct Run {
    int exit = -1;
    QString out;
    QString err;
};

Run runProgram(const QString &program, const QStringList &arguments, const QString &folder = {},
               const std::function<void(QProcess &)> &prepare = {});
/// The arguments are split at spaces, as a shell would.
Run runCli(const QString &folder, const QString &arguments);
QString cliPath();

// A PDF as poppler reads it, in millimetres from the top left of the page.
struct PdfWord {
    QString text;
    QRectF box;
};

struct PdfPage {
    QSizeF size;
    QList<PdfWord> words;

    QList<QRectF> boxesOf(const QString &word) const;
};

QList<PdfPage> readPdf(const QString &path);
QString pdfText(const QString &path);
/// `page` counts from 1. With `area`, only that part of it.
QImage renderPdf(const QString &path, int page, int dpi, const QRect &area = {});
} // namespace hexmuster::test
