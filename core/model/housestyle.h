#pragma once

#include <QColor>
#include <QString>

namespace hexmuster {

/// How a designer's or a publisher's booklets and player aids look, from one scenario to the next.
struct HouseStyle {
    QString headingFont; ///< Empty for the built-in one, like the next.
    QString textFont;
    QColor accent{0x6b, 0x24, 0x20}; ///< Of headings.
    QColor banner{0x33, 0x2d, 0x27}; ///< Behind titles.
    QColor trim{0xe0, 0xb0, 0x4a};   ///< The line under a banner, and small type on it.
    QString publisher;
    QString logo; ///< The id of one of the booklet's pictures.

    bool operator==(const HouseStyle &) const = default;
};

} // namespace hexmuster
