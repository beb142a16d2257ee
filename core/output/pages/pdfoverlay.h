#pragma once

#include <QIODevice>

namespace hexmuster {
/// Passes a PDF from QPdfWriter on to a file, and can then lay all its pages over the first. Qt holds a page in
/// memory until it ends, so one that is too large for that is written as several.
class PdfOverlay : public QIODevice {
public:
    explicit PdfOverlay(QIODevice &file);

    /// Call it when the writer has ended. Returns false if the PDF is not built as expected.
    bool finish();

protected:
    qint64 readData(char *, qint64) override { return -1; }
    qint64 writeData(const char *data, qint64 size) override;

private:
    QString object(const QString &number) const;
    QString mergedResources(const QStringList &numbers) const;

    QIODevice &mFile;
    qint64 mWritten = 0;
    QString mStructure; ///< All but the long streams.
};
} // namespace hexmuster
