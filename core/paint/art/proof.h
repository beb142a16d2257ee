#pragma once

#include <QImage>
#include <QSet>
#include <QStringList>

class QPainter;

namespace hexmuster {
// What a press can be relied on to print.
constexpr double leastTypePoints = 5;
constexpr double leastLinePoints = 0.25;
constexpr int leastDpi = 200;

/// A surface on which nothing is drawn. Painters that find it under them note what would come out wrong.
class Proof : public QImage {
public:
    Proof() : QImage(1, 1, Format_RGB32) {}

    /// Null if the painter really draws.
    static Proof *under(const QPainter &painter);

    void noteCut(const QString &text);
    void noteUnsettable(const QString &text);
    void note(const QString &warning);
    /// These two take lengths in the painter's units, and note only what is too small for print.
    void checkType(const QPainter &painter, const QString &text, double size);
    void checkPicture(const QPainter &painter, const QString &name, double pixelsAUnit);

    struct Note {
        QString message;
        int page = 0;
    };
    /// Each once.
    QList<Note> notes() const;

    bool isForPrint = false; ///< The surface's units are then millimetres.
    int page = 0;

private:
    QList<Note> mNotes;
    QSet<int> mPagesWithSmallType;
    QSet<QString> mKnown;
};

/// How many of the device's units one of the painter's is.
double scaleOf(const QPainter &painter);
} // namespace hexmuster
