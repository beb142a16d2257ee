#pragma once
#include "hex/hex.h"

#include <QMap>
#include <QString>

#include <QList>
#include <optional>

namespace hexmuster {
/// One value of a table: nothing, a whole number, text, a hex or a list of hexes.
class Cell {
public:
    Cell() = default;
    Cell(int number) : mKind(Kind::Number), mNumbers{number, 0} {}
    Cell(Hex hex) : mKind(Kind::Hex), mNumbers(hex) {}
    explicit Cell(QList<Hex> hexes) : mHexes(std::move(hexes)) {}
    Cell(const char *text) : mText(QString::fromUtf8(text)) {}
    Cell(QString text) : mText(std::move(text)) {}
    template <class T>
    Cell(const std::optional<T> &value) : Cell(value ? Cell(*value) : Cell())
    {
    }

    bool isEmpty() const { return mKind == Kind::Text && mText.isEmpty() && mHexes.isEmpty(); }
    const QList<Hex> &hexes() const { return mHexes; }
    std::optional<int> number() const
    {
        return mKind == Kind::Number ? std::optional(mNumbers.column) : std::nullopt;
    }
    std::optional<Hex> hex() const { return mKind == Kind::Hex ? std::optional(mNumbers) : std::nullopt; }
    /// Text as it is, or a number in plain digits. A hex has no text without the map's numbering.
    QString text() const { return number() ? QString::number(*number()) : mText; }

    bool operator==(const Cell &) const = default;

private:
    // Not a std::variant, in whose moves g++ 12 sees uninitialised strings.
    enum class Kind { Text, Number, Hex };
    Kind mKind = Kind::Text;
    Hex mNumbers;
    QString mText;
    QList<Hex> mHexes;
};

using Row = QList<Cell>;
/// Cells by column key. Empty ones are left out.
using Cells = QMap<QString, Cell>;

inline void putCell(Cells &cells, const QString &key, const Cell &cell)
{
    if (cell.isEmpty())
        cells.remove(key);
    else
        cells.insert(key, cell);
}
} // namespace hexmuster
