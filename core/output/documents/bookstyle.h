#pragma once

#include "base/colors.h"
#include "model/housestyle.h"
#include "paint/art/typesetter.h"

namespace hexmuster {

constexpr QColor bookRule(0xcf, 0xc5, 0xac);

/// Behind the heads of tables and lists.
inline QColor tintOf(const HouseStyle &house)
{
    return mixed(house.trim, QColor(0xf7, 0xf6, 0xf0), 0.87);
}

inline TextStyle leftAligned(double size, const QColor &color = printInk, bool bold = false)
{
    return {size, color, bold, Qt::AlignLeft};
}

inline TextStyle headingStyle(const HouseStyle &house, double size, const QColor &color)
{
    return {size, color, true, Qt::AlignLeft, house.headingFont};
}

inline QString textFontOf(const HouseStyle &house)
{
    return house.textFont.isEmpty() ? textFamily() : house.textFont;
}

} // namespace hexmuster
