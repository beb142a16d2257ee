#pragma once
#include <QColor>

namespace hexmuster {
/// The near-black of all printed matter.
constexpr QColor printInk(0x1d, 0x1a, 0x17);
constexpr QColor paperWhite(0xfb, 0xf8, 0xf0);

/// `share` of the way from `from` to `to`.
QColor mixed(const QColor &from, const QColor &to, double share);
QColor withAlpha(QColor color, int alpha);
/// Undoes the gamma of an sRGB channel, from 0 to 255.
double linearLight(int channel);
/// The WCAG ratio, from 1 (none) to 21 (black on white).
double contrast(const QColor &a, const QColor &b);
/// For type and what lies behind it.
constexpr double leastContrast = 3;
/// White or near-black, whichever reads better on `background`.
QColor inkOn(const QColor &background);
} // namespace hexmuster
