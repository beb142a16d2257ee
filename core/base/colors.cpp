#include "base/colors.h"

#include <array>
#include <cmath>

namespace hexmuster {
namespace {
double luminance(const QColor &color)
{
    return 0.2126 * linearLight(color.red()) + 0.7152 * linearLight(color.green()) +
           0.0722 * linearLight(color.blue());
}
} // namespace

double linearLight(int channel)
{
    static const std::array<double, 256> table = [] {
        std::array<double, 256> all{};
        for (size_t step = 0; step < all.size(); ++step) {
            const double value = double(step) / 255;
            all.at(step) = value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        }
        return all;
    }();
    return table.at(channel);
}

QColor mixed(const QColor &from, const QColor &to, double share)
{
    const auto channel = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue())};
}

QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

double contrast(const QColor &a, const QColor &b)
{
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return qMax(ratio, 1 / ratio);
}

QColor inkOn(const QColor &background)
{
    // The WCAG ratio flatters black on colours of middle lightness, where white is easier to read.
    constexpr double enoughForWhite = 3.3;
    return contrast(background, Qt::white) >= enoughForWhite ? QColor(Qt::white) : printInk;
}
} // namespace hexmuster
