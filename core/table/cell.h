#pragma once
#include "hex/hex.h"

#include <QMap>
#include <QString>

#include <optional>
#include <variant>

namespace hexmuster {
/// One value of a table: nothing, a whole number, text or a hex.
class Cell {
public:
    Cell() = default;
    Cell(int number) : mValue(number) {}
    Cell(Hex hex) : mValue(hex) {}
    Cell(const char *text) : Cell(QString::fromUtf8(text)) {}
    Cell(const QString &text)
    {
        if (!text.isEmpty())
            mValue = text;
    }
    template <class T>
    Cell(const std::optional<T> &value) : Cell(value ? Cell(*value) : Cell())
    {
    }

    bool isEmpty() const { return mValue.index() == 0; }
    std::optional<int> number() const { return as<int>(); }
    std::optional<Hex> hex() const { return as<Hex>(); }
    /// Text as it is, or a number in plain digits. A hex has no text without the map's numbering.
    QString text() const { return number() ? QString::number(*number()) : as<QString>().value_or(QString()); }

    bool operator==(const Cell &) const = default;

private:
    template <class T>
    std::optional<T> as() const
    {
        const T *value = std::get_if<T>(&mValue);
        return value ? std::optional(*value) : std::nullopt;
    }

    std::variant<std::monostate, int, QString, Hex> mValue;
};

using Row = QList<Cell>;
/// Cells by column key. Empty ones are left out.
using Cells = QMap<QString, Cell>;
} // namespace hexmuster
