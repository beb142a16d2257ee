#pragma once

#include <QImage>
#include <QSet>
#include <QStringList>

class QPainter;

namespace hexmuster {
/// A surface on which nothing is drawn. Painters that find it under them note what would come out wrong.
class Proof : public QImage {
public:
    Proof() : QImage(1, 1, Format_RGB32) {}

    /// Null if the painter really draws.
    static Proof *under(const QPainter &painter);

    void noteCut(const QString &text);
    void noteUnsettable(const QString &text);
    void note(const QString &warning);
    /// Each once.
    QStringList warnings() const;

private:
    QStringList mWarnings;
    QSet<QString> mKnown;
};
} // namespace hexmuster
