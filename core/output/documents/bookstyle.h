#pragma once

#include "base/colors.h"
#include "paint/art/typesetter.h"

namespace hexmuster {

constexpr QColor bookAccent(0x6b, 0x24, 0x20);
constexpr QColor bookDark(0x33, 0x2d, 0x27);
constexpr QColor bookGrey(0x5e, 0x57, 0x4d);
constexpr QColor bookRule(0xcf, 0xc5, 0xac);
constexpr QColor bookTint(0xf4, 0xee, 0xdc);

inline TextStyle leftAligned(double size, const QColor &color = printInk, bool bold = false)
{
    return {size, color, bold, Qt::AlignLeft};
}

} // namespace hexmuster
