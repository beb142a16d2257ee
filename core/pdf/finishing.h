#pragma once

#include <QByteArray>
#include <QSizeF>
#include <QString>

class QIODevice;

// What a PDF needs and Qt cannot write. This is a library of its own, since libqpdf throws and the rest of the
// programs are built without exceptions.
namespace hexmuster {

/// A picture of two pixels whose first has this colour stands for a stamp. The second is the stamp's number.
constexpr quint32 stampSign = 0x48584d;
/// A stamp's square lies in the middle of its page, and has this share of the page's shorter side.
constexpr double stampShare = 0.5;

struct Finishing {
    QSizeF size;             ///< Of a page with its bleed, in millimetres. Qt has rounded it to whole points.
    double bleed = 0;        ///< From the page's edge to the cut.
    int stamps = 0;          ///< So many pages at the end hold one each.
    bool joinsPages = false; ///< The others are all parts of the first.
    bool isForPress = false; ///< Black is then printed with black ink alone.
    QByteArray srgbProfile;
};

/// Copies Qt's PDF to `file` with exact pages, trim and bleed boxes, and an output intent. Returns what went
/// wrong, or nothing.
QString finishPdf(const QString &draftPath, QIODevice &file, const Finishing &finishing);

} // namespace hexmuster
