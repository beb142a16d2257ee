#pragma once

#include "output/documents/bookletrules.h"

namespace hexmuster {

/// A numbered section of a booklet.
struct BookletPart {
    enum class Kind { Text, SetUp, Forces, Reinforcements, Chart, Variant };

    Kind kind = Kind::Text;
    QString title;
    Prose prose;          ///< Of a text.
    QString subject;      ///< The side, or the variant.
    int inPlan = -1;      ///< The section of the plan that it comes from.
    int number = 0;       ///< 0 for a text without a title.
    bool isRules = false; ///< The special rules or the house rules, which the player aid has too.

    /// "6  Special rules".
    QString heading() const { return number > 0 ? asText(number) + ". " + title : title; }
};

/// What a booklet says and in which order, for the PDF and the .odt alike. It numbers the sections and the cases
/// of the rules, and puts those numbers into the texts that refer to them.
class Outline {
public:
    explicit Outline(const Board &board);

    const QList<BookletPart> &parts() const { return mParts; }
    Prose withNumbers(Prose prose) const;
    /// Of a section or a special rule; empty if the booklet does not have it.
    QString numberOf(const QString &name) const { return mNumbers.value(folded(name)); }

private:
    void addSection(const Board &board, const BookletSection &section, int inPlan);
    void add(BookletPart part, const char *englishTitle = "");

    QList<BookletPart> mParts;
    QHash<QString, QString> mNumbers;
    int mLastNumber = 0;
};

/// Who made it, as roles with their names. A line of the designer's may have no role.
QList<std::pair<QString, QString>> creditsOf(const Board &board);

} // namespace hexmuster
