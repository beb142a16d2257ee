#pragma once
#include <QColor>
#include <QFont>
#include <QGlyphRun>
#include <QHash>
#include <QRawFont>
#include <QRectF>

class QPainter;

namespace hexmuster {
/// The built-in families. Asking for one loads them.
QString textFamily();
QString condensedFamily();
/// Built in, or on this computer.
bool hasFont(const QString &family);

struct TextStyle {
    double size = 1; ///< The em, in the painter's units.
    QColor color = Qt::black;
    bool bold = false;
    Qt::Alignment alignment = Qt::AlignHCenter;
    QString family; ///< Condensed if empty.
    bool italic = false;
    QColor outline; ///< A rim round the letters, to lift them off a busy ground.
    double outlineWidth = 0;
    int spacing = 0; ///< Between letters, in hundredths of the em.
};

/// Text broken and shrunk to fit a box.
struct FittedText {
    QStringList lines;
    double size = 0;
    bool isCut = false; ///< Too long even at the smallest size, so it ends in an ellipsis.
};

/// A part of a line in one style.
struct StyledRun {
    QString text;
    TextStyle style;
    double left = 0;
    bool isStruck = false;
};

/// Sets text at any size with the same metrics on every device. Use one in each thread.
class Typesetter {
public:
    double width(const QString &text, const TextStyle &style);
    /// One line, or two if the box is tall enough and that makes it larger. Never smaller than `smallest`.
    FittedText fit(const QString &text, QSizeF box, const TextStyle &style, double smallest);
    QStringList wrap(const QString &paragraph, double width, const TextStyle &style);
    /// Lines of runs that differ only in being bold or italic. Each gets its place in its line.
    QList<QList<StyledRun>> wrap(const QList<StyledRun> &runs, double width);
    /// What the lines cover when they are drawn in `box`.
    QRectF extent(const FittedText &text, const QRectF &box, TextStyle style);

    /// Capitals are centred between the box's top and bottom.
    void draw(QPainter &painter, const QRectF &box, const FittedText &text, TextStyle style);
    /// Shrinks the text by up to a half to fit.
    void draw(QPainter &painter, const QRectF &box, const QString &text, const TextStyle &style);
    /// One line whose middle is at the height of `anchor`, aligned to it.
    void draw(QPainter &painter, QPointF anchor, const QString &text, const TextStyle &style);

    /// Whether some font on this machine has every character.
    bool canSet(const QString &text, const TextStyle &style);

private:
    struct Face {
        QFont font;
        QRawFont digits; ///< Valid if its digits are of one width and never kerned.
        double digitWidth = 0;
        QHash<QString, double> widths;
        QHash<QString, QList<QGlyphRun>> shaped; ///< With the baseline at 0.

        /// Such a number needs no shaping, which is slow, and no two of a map's hex numbers are alike.
        bool isPlainNumber(const QString &text) const;
        QGlyphRun glyphsOfNumber(const QString &text) const;
    };
    Face &face(const TextStyle &style);

    const QList<QGlyphRun> &glyphsOf(const QString &line, const TextStyle &style);
    QPointF baseline(QPointF anchor, const QString &text, const TextStyle &style);

    QHash<std::pair<QString, int>, Face> mFaces;
    quint64 mThread = 0; ///< A raw font may be used only in the thread that made it.
};
} // namespace hexmuster
