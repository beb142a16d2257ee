#pragma once
#include "base/length.h"
#include "base/names.h"

#include <QPageSize>

class QLocale;

namespace hexmuster {
enum class SheetLayout { DuplexLong, DuplexShort, Fold, Fronts, DieCut };
template <>
inline QStringList namesOf<SheetLayout>()
{
    return {"duplex-long", "duplex-short", "fold", "fronts", "die-cut"};
}

enum class CutMarks { Front, Back, Both, None };
template <>
inline QStringList namesOf<CutMarks>()
{
    return {"front", "back", "both", "none"};
}

/// Each is a file in resources/themes/.
enum class MapTheme { Classic, Survey, InkSaving };
template <>
inline QStringList namesOf<MapTheme>()
{
    return {"classic", "survey", "ink-saving"};
}

/// A sheet of paper, upright.
struct Paper {
    Length width = Length::mm(210);
    Length height = Length::mm(297);

    /// Reads a name such as "a4" or "letter", or a size such as "200mmx280mm".
    static Result<Paper> parse(const QString &text);
    /// Letter where that is the custom, and A4 elsewhere.
    static Paper usualIn(const QLocale &locale);
    /// The papers that have a name.
    static QStringList names();
    /// Its name if it has one; parse() reads it back.
    QString toText() const;

    bool operator==(const Paper &) const = default;
};

/// How counters are laid out on paper, and how the map is drawn.
struct PrintSettings {
    Paper paper;
    bool landscape = false;
    SheetLayout layout = SheetLayout::DuplexLong;
    Length counterSize = Length::inches(5.0 / 8);
    Length margin = Length::mm(10);
    Length gutter = Length::mm(3);
    Length bleed = Length::mm(1.5);
    Length cornerRadius;
    Length cardThickness = Length::mm(1); ///< What a gutter-fold sheet is folded round.
    CutMarks cutMarks = CutMarks::Front;
    MapTheme theme = MapTheme::Classic;
    Length shopBleed; ///< Round every page, for a print shop; none for a printer at home.

    bool operator==(const PrintSettings &) const = default;
};

/// The same settings on the standard die-cut sheet: half-inch counters on landscape Letter.
PrintSettings onDieCutSheet(PrintSettings settings);

constexpr Length mostShopBleed = Length::mm(10);
/// With that bleed round every page and every counter. None brings back the settings for a printer at home.
PrintSettings forPrintShop(PrintSettings settings, Length bleed);
} // namespace hexmuster
