#pragma once

#include <QHash>
#include <QImage>
#include <QPdfWriter>

#include <functional>

namespace hexmuster {

/// Writes a drawing that comes many times, such as a counter's figure, only once. Qt can share nothing but
/// pictures, so each drawing is stood in for by a picture of two pixels and drawn on a page of its own at the end.
/// finishPdf() then puts it in that picture's place.
class StampingWriter : public QPdfWriter {
public:
    /// A drawing fills a square of this side at the origin, and may reach half as far again.
    static constexpr double side = 1000;
    using Drawing = std::function<void(QPainter &)>;

    using QPdfWriter::QPdfWriter;

    /// Null if the painter draws on anything else.
    static StampingWriter *under(const QPainter &painter);

    /// `make` is called once for each key.
    void stamp(QPainter &painter, const QRectF &square, const QString &key, const std::function<Drawing()> &make);
    /// After the last page.
    void addStampPages(QPainter &painter);
    int stampCount() const { return int(mDrawings.size()); }

private:
    QHash<QString, QImage> mStandIns;
    QList<Drawing> mDrawings;
};

} // namespace hexmuster
