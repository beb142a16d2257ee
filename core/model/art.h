#pragma once
#include "base/result.h"

#include <QByteArray>
#include <QImage>
#include <QMap>

namespace hexmuster {
/// A picture of the user's own, as the bytes of its SVG, PNG or JPEG file.
struct Art {
    QString name;
    QByteArray bytes;

    /// Follows from the bytes, so that a picture is kept once however often it is added.
    QString id() const;
    bool isSvg() const;
    bool isJpeg() const;
    bool operator==(const Art &) const = default;
};

/// Refuses what is no picture, is past the limits, or refers to anything outside itself.
Status checkArt(const Art &art);
/// Also refuses a picture that is cut off.
Result<Art> readArt(const QString &path);
/// Upright, and null if it is damaged.
QImage decodeBitmap(QByteArray bytes);
} // namespace hexmuster
