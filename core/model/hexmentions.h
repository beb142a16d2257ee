#pragma once
#include "model/scenario.h"

#include <QSet>
#include <functional>

namespace hexmuster {
/// A place in a designer's text that names a hex.
struct HexMention {
    qsizetype at = 0;
    qsizetype length = 0;
    Hex hex;
};

/// Where a text is kept. The briefing's go by the table "briefing".
struct TextPlace {
    QString table;
    int row = -1;
    QString column;
};

/// Tells labels from years, times, head counts and units' ids by the words around them.
class HexFinder {
public:
    explicit HexFinder(const Scenario &scenario);

    QList<HexMention> find(const QString &text, const TextPlace &place) const;

private:
    bool isMeantAsHex(const QString &label, Hex hex, const QString &before, const QString &after,
                      bool isHistory) const;

    Numbering mNumbering;
    QString mDates; ///< The title and the date, which give the battle's year.
    QSet<QString> mIds;
};

/// Replaces each [[reference]] to a unit or a hex with what `replace` makes of the words between its brackets.
QString withReferences(const QString &text, const std::function<QString(const QString &)> &replace);
/// The briefing's prose, the booklet's sections, and every note that has text. `visit` returns the text to keep.
void forEachText(Scenario &scenario,
                 const std::function<QString(const QString &text, const TextPlace &place)> &visit);
} // namespace hexmuster
