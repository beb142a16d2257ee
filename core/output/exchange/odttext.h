#pragma once

#include "model/printsettings.h"
#include "output/exchange/xml.h"
#include "query/prose.h"

#include <QImage>

namespace hexmuster {

/// The body of an OpenDocument text. It is gathered first, since its tables' styles come before it in the file.
class OdtText {
public:
    struct Picture {
        QString file; ///< As store() names it.
        QSizeF size;  ///< In millimetres.
        QString description;
    };
    struct TableCell {
        QList<Spans> paragraphs;
        QList<Picture> pictures; ///< Before the text.
        Qt::AlignmentFlag alignment = Qt::AlignLeft;
    };
    using TableRows = QList<QList<TableCell>>;

    OdtText(Paper paper, HouseStyle house) : mPaper(paper), mHouse(std::move(house)) {}

    /// Inside the margins, in millimetres.
    QSizeF room() const;
    /// Keeps equal pictures once.
    QString store(const QImage &image, bool isPhoto = false);

    void addParagraph(const Spans &spans, const QString &style = "Text_20_body");
    void addHeading(const Spans &spans, int level);
    /// Items that follow each other, of any levels.
    void addList(const Prose &items);
    /// The widths are shares of the page's.
    void addTable(const TableRows &rows, const QList<double> &widths, bool hasHeader);
    void addPicture(const Picture &picture);

    void write(QIODevice &file, const QString &footer) const;

private:
    void writeContent(QIODevice &file) const;

    Paper mPaper;
    HouseStyle mHouse;
    QList<std::function<void(Xml &)>> mParts;
    QList<QList<double>> mTableWidths;
    QMap<QString, QByteArray> mPictures;
};

} // namespace hexmuster
