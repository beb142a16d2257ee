#pragma once
#include "base/names.h"

#include <QIcon>
#include <QPalette>

namespace hexmuster {
enum class Theme { System, Light, Dark };
template <>
inline QStringList namesOf<Theme>()
{
    return {"system", "light", "dark"};
}

Theme savedTheme();
void saveTheme(Theme theme);
void applyTheme(Theme theme);

/// Colours with a meaning, in shades that suit the theme.
enum class Tone { Good, Warning, Error, Edited, Muted };
QColor toneColor(Tone tone);
/// The same as a background under ordinary text.
QColor toneTint(Tone tone, double strength = 0.18);

/// An icon from resources/icons/, in the theme's text colour unless `color` is given.
QIcon icon(const QString &name, const QColor &color = {});
QIcon swatch(const QColor &color);
/// A picture that keeps its colours when it is selected.
QIcon untinted(const QPixmap &picture);
} // namespace hexmuster
