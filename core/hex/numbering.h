#pragma once
#include "hex/hex.h"

#include <QString>

#include <optional>

namespace hexmuster {
/// How hexes are named to the user.
struct Numbering {
    int digits = 2; ///< Of the column and of the row: 2 gives "0101".

    /// A hex that the digits cannot name, far off the map, is written like "c-1r5".
    QString label(Hex hex) const;
    /// Takes a label without its leading zeros too, as a spreadsheet leaves it.
    std::optional<Hex> parse(const QString &label) const;

    bool operator==(const Numbering &) const = default;
};
} // namespace hexmuster
