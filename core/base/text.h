#pragma once
#include <QCoreApplication>
#include <QStringList>

#include <concepts>
#include <optional>

namespace hexmuster {
/// The one translation context.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

inline QString asText(const QString &text)
{
    return text;
}
inline QString asText(std::integral auto number)
{
    return QString::number(number);
}

/// Fills %1, %2... in one pass, so that a "%1" in a user's text stays as it is.
template <class... Values>
QString fill(const QString &pattern, const Values &...values)
{
    return pattern.arg(asText(values)...);
}

/// "+2", "0", "-1".
QString signedText(int number);

/// The form in which names are compared: no case, and no stray or non-breaking spaces.
QString folded(const QString &name);
bool sameName(const QString &a, const QString &b);

/// The words of a text as a search compares them: without case or accents.
QStringList searchWords(const QString &text);

/// Reads a whole number as people and spreadsheets write it: "+1", "3.0", "3,0", or with a Unicode minus.
std::optional<int> parseWholeNumber(const QString &text);

/// A text of a game's resources, such as a page or a unit type's name, in the user's language. Any other stays.
QString localized(const QString &text);
/// "up-one-level" as "Up one level", in the user's language.
QString readable(const QString &id);
/// A cell of a rules table in the user's language. Without a translation it stays as it is spelled.
QString spoken(const QString &cell);

/// The text without the characters that XML cannot hold. Line breaks and tabs stay.
QString withoutControls(QString text);

/// "a, b, c", cut short with a count of the rest when the list is long.
QString shortList(const QStringList &items, int most = 8);

/// The text in quotes, cut short so that a message stays readable.
QString inQuotes(const QString &text);
/// Splits a list of names at its line breaks and commas, but not inside one of the `known` names.
QStringList splitNames(const QString &list, const QStringList &known);
/// A list that splitNames() reads back, whatever commas the names hold.
QString joinNames(QStringList names);
/// Only its letters, digits, hyphens and apostrophes, with single spaces between words, so that it can name a
/// file.
QString safeFileName(const QString &text);
} // namespace hexmuster
