#pragma once

#include "model/printsettings.h"

#include <QColor>
#include <QHash>

namespace hexmuster {

/// The inks and manners of a map, as its file in resources/themes/ has them.
struct MapInks {
    QString font; ///< Of names.
    QColor paper;
    QColor ink;
    QColor grid;
    QColor heading; ///< Behind the headings round the map.
    QColor waterNames;
    QColor areaNames;
    QColor leaves;
    QColor roofs;
    QColor ripples;
    QColor contour;
    QColor shade; ///< Of slopes that face away from the light, and of steep ones.
    QColor hill;  ///< Laid on once for each level above 0, as `hollow` is below.
    QColor hollow;
    QColor grain;
    QColor wash;              ///< Clouds the open ground.
    bool hasHachures = false; ///< In place of shading.
    bool isEngraved = false;  ///< Symbols are lines, and not painted.
    bool numbersLevels = false;
    /// By a terrain's symbol, or "open" for the open ground and "plain" for another without one.
    QHash<QString, QColor> fills;
    double fillShare = 0; ///< How far those replace the terrain's own colour.

    QColor tintOf(int level) const { return level > 0 ? hill : hollow; }
};

const MapInks &themeOf(MapTheme theme);
/// In the order of the enum.
QStringList themeTitles();

} // namespace hexmuster
