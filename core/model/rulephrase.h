#pragma once
#include "model/specialrow.h"

// The grammar of special rules, without regard to what their names stand for. docs/special-rules.md has it for
// users.
namespace hexmuster {
/// What a gap in a phrase takes.
enum class Gap {
    Number,
    Signed,
    NumberOrRoll,
    Fraction,
    Turns,
    Step,
    Where,
    Units,
    WhereOrUnits,
    State,
    Side,
    Tally,
    Rule,
    Value,
    Deed,
    Result,
    Table,

    Mark,
    Status,
    Terrain,
    PathLimit,
    PathThrough
};

struct PhraseForm {
    Word word;
    const char *pattern; ///< With %1 and %2 for its gaps.
    QList<Gap> gaps;
};
/// In the order in which they are tried.
const QList<PhraseForm> &phraseForms();
const PhraseForm &formOf(Word word);

enum class PhraseKind { Condition, Effect };

struct RulePhrase {
    Word word = Word::Turn;
    bool isNegated = false;
    QStringList values; ///< One for each gap, with any quotes.

    QString text() const;
    bool operator==(const RulePhrase &) const = default;
};
/// None if it has the shape of no phrase.
std::optional<RulePhrase> readPhrase(const QString &text, PhraseKind kind);
/// At each separator outside quotes. Empty parts are left out.
QStringList splitOutsideQuotes(const QString &text, QChar separator = u';');

QString unquoted(const QString &name);
/// In quotes if it could be misread.
QString quotedIfNeeded(const QString &name);

/// A WHERE.
struct PlaceText {
    QString base;
    bool isHere = false; ///< "bridge here".
    Region::Filter filter = Region::Filter::Any;
    QString tracingTo;

    static PlaceText read(const QString &text);
    QString text() const;
};

/// A TALLY.
struct TallyText {
    QString owner; ///< The name of one's own; otherwise a side or a formation, or empty for the row's units.
    RuleTally::Kind kind = RuleTally::Kind::Own;

    static TallyText read(const QString &text);
    QString text() const;
};

/// The English words after "may not", in the order of Deed.
const QStringList &deedWords();

/// The one of the `known` that is likeliest to have been meant; empty if none is near.
QString nearestWord(const QString &typed, const QStringList &known);
} // namespace hexmuster
