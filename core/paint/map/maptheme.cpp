#include "paint/map/maptheme.h"

#include "base/files.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace hexmuster {

namespace {
MapInks readTheme(const QString &name)
{
    const QJsonObject json = QJsonDocument::fromJson(readResource("themes/" + name + ".json")).object();
    MapInks theme{.font = json["font"].toString(),
                  .hasHachures = json["relief"] == "hachures",
                  .isEngraved = json["symbols"] == "engraved",
                  .numbersLevels = json["level_numbers"].toBool(),
                  .fillShare = json["fill_share"].toDouble()};
    for (const auto &[key, color] : {std::pair("paper", &MapInks::paper),
                                     {"ink", &MapInks::ink},
                                     {"grid", &MapInks::grid},
                                     {"heading", &MapInks::heading},
                                     {"water_names", &MapInks::waterNames},
                                     {"area_names", &MapInks::areaNames},
                                     {"leaves", &MapInks::leaves},
                                     {"roofs", &MapInks::roofs},
                                     {"ripples", &MapInks::ripples},
                                     {"contour", &MapInks::contour},
                                     {"shade", &MapInks::shade},
                                     {"hill", &MapInks::hill},
                                     {"hollow", &MapInks::hollow},
                                     {"grain", &MapInks::grain},
                                     {"wash", &MapInks::wash}})
        theme.*color = QColor::fromString(json[key].toString());
    const QJsonObject fills = json["fills"].toObject();
    for (const QString &symbol : fills.keys())
        theme.fills.insert(symbol, QColor::fromString(fills[symbol].toString()));
    return theme;
}
} // namespace

const MapInks &themeOf(MapTheme theme)
{
    static const QList<MapInks> themes = [] {
        QList<MapInks> all;
        for (const QString &name : namesOf<MapTheme>())
            all.append(readTheme(name));
        return all;
    }();
    return themes.at(int(theme));
}

QStringList themeTitles()
{
    return {Tr::tr("Classic"), Tr::tr("Period survey"), Tr::tr("Ink-saving")};
}

} // namespace hexmuster
