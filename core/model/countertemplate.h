#pragma once
#include "base/names.h"

#include "model/art.h"

#include <QColor>
#include <QRectF>

#include <functional>

namespace hexmuster {
enum class Face { Front, Back };

/// Where a colour comes from.
enum class InkRole { None, Side, SideLight, SideDark, OnSide, Formation, OnFormation, Fixed, Column };
template <>
inline QStringList namesOf<InkRole>()
{
    return {"none", "side", "side-light", "side-dark", "on-side", "formation", "on-formation"};
}

/// A colour as it is, paler, darker, or whichever ink is legible on it.
enum class Shade { Plain, Light, Dark, On };

struct Ink {
    InkRole role = InkRole::None;
    QColor fixed;
    QString column; ///< Whose value the palette turns into a colour.
    Shade shade = Shade::Plain;

    bool operator==(const Ink &) const = default;
};

enum class ElementKind { Text, Symbol, Image, Bar, Box, Circle };
template <>
inline QStringList namesOf<ElementKind>()
{
    return {"text", "symbol", "image", "bar", "box", "circle"};
}

enum class Alignment { Left, Centre, Right };
template <>
inline QStringList namesOf<Alignment>()
{
    return {"left", "center", "right"};
}

/// One thing drawn on a counter. Lengths are in hundredths of the counter's side, so a template fits any size.
struct Element {
    ElementKind kind = ElementKind::Text;
    QString name;
    QRectF box;
    /// A text, or the name of a symbol or picture. "{strength}" stands for that column's value.
    QString content;
    Ink color;
    Ink outline;
    double outlineWidth = 1;
    double rounding = 0;
    QString font; ///< Empty for the built-in counter font.
    double textSize = 12;
    bool bold = false;
    Alignment alignment = Alignment::Centre;
    /// A column that must have a value for the element to show, or "column=value"; after "!", the opposite.
    QString condition;
    double angle = 0; ///< Of a text, in degrees clockwise. The box is what it covers once turned.
    Ink shadow;

    bool operator==(const Element &) const = default;
};

/// Which counters a template is for, from the widest to the narrowest.
enum class TemplateScope { Units, Leaders, Side, Value, Formation, Type, Unit, Marker };
template <>
inline QStringList namesOf<TemplateScope>()
{
    return {"units", "leaders", "side", "value", "formation", "type", "unit", "marker"};
}

struct CounterTemplate {
    TemplateScope scope = TemplateScope::Units;
    QString target; ///< A name, a code or an id. For a value, "column=value".
    QList<Element> front;
    QList<Element> back; ///< Empty for a one-sided counter.
    QString name;        ///< Of a marker.
    int count = 0;       ///< How many of a marker are printed, unless the scenario says otherwise.

    const QList<Element> &face(Face which) const { return which == Face::Front ? front : back; }
    QList<Element> &face(Face which) { return which == Face::Front ? front : back; }
    bool isFor(TemplateScope wanted, const QString &name) const
    {
        return scope == wanted && sameName(target, name);
    }
    bool operator==(const CounterTemplate &) const = default;
};
/// A ready look for a game's units and leaders.
struct CounterStyle {
    QString id;
    QList<CounterTemplate> templates;
};

/// How a scenario's counters differ from the game's.
struct CounterSet {
    QList<CounterTemplate> templates;
    QMap<QString, int> markerCounts;
    QMap<QString, Art> art; ///< By id.
    QString style;          ///< The id of a CounterStyle; empty for the game's plain templates.
    bool hasTrackMarkers = false;
    bool hasFormationMarkers = false;

    bool operator==(const CounterSet &) const = default;
};
/// Replaces each {name} or {+name} for which `text` has something. What it puts in is never read again.
QString withFields(const QString &pattern,
                   const std::function<std::optional<QString>(const QString &name, bool isSigned)> &text);
} // namespace hexmuster
