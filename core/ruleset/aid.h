#pragma once
#include "base/result.h"
#include "engine/base/attackkind.h"
#include "model/records.h"
#include "table/sourcedtable.h"

#include <QJsonObject>

#include <functional>

namespace hexmuster {
/// The result of an attack that is too weak to be rolled for.
inline constexpr QLatin1String noEffectResult("no-effect");

class AidChart;

/// What the player entered, by key, as the command line spells it.
using AidValues = QMap<QString, QString>;

enum class InputKind {
    Number,
    Flag,
    Choice,
    Terrain, ///< Rows of the terrain table, as splitNames() takes them.
    Roll,    ///< A face of the die. It settles the answer.
    Reading, ///< What the player read off a card. It settles the answer, and its choices are only the usual ones.
};

struct AidChoice {
    QString value;
    QString label;
    bool isHexside = false; ///< For terrain.
    bool isOffered = true;  ///< A form leaves out what the rules always refuse.
};

struct AidInput {
    QString key;
    QString label;
    InputKind kind = InputKind::Number;
    Range range;
    QList<AidChoice> choices;
    /// Where a form starts and, unless the input is required, its default. If empty, it may be left out.
    QString initial;
    bool required = false;
    bool isRare = false; ///< A form keeps it out of the way.
    int dice = 1;        ///< How many equal dice add up to a roll.
    /// For a number that may be left out: what a form takes until the player gives one.
    std::function<int(const AidValues &)> suggest;
};

/// One term of a sum.
struct AidStep {
    QString label;
    SourcedValue term;
    QString topic; ///< The reference page with its rule.
    QString id;    ///< "table/word", or "terrain".
};

struct Chance {
    QString id;
    QString label;
    qint64 ways = 0;
    qint64 outOf = 1;

    double probability() const { return double(ways) / double(outOf); }
    /// "40%".
    QString percent() const;
};

struct ResultRow {
    QString when;
    QString what;
    Source source = Source::Printed;
    bool applies = false;
};

/// An aid to go on to, filled in.
struct AidLink {
    QString label;
    QString aid;
    AidValues values;
};

/// How an attack looks before the die or the card, in brief.
struct Outlook {
    QString figure;
    double favour = 0; ///< From -1, hopeless, to 1, certain.
    QString meaning;   ///< Of the figure.
};

struct AidAnswer {
    QString headline;
    QString instruction; ///< What to do with the counters.
    QString aside;
    QList<AidStep> steps; ///< Without the die.
    QString sumLabel;
    std::optional<int> roll;
    QList<ResultRow> table;
    QList<Chance> odds;         ///< Of every outcome, so they add up to 1.
    QList<Chance> consequences; ///< Followed through the checks that the outcomes call for.
    std::optional<AidLink> next;
    std::optional<Outlook> outlook;
    QJsonObject facts;       ///< For scripts.
    QStringList columnTerms; ///< For a log: what changes the column, each in a word or two.

    int sum() const;
    /// Leaves out a term of 0.
    void add(const QString &label, SourcedValue term, const QString &topic, const QString &id = {});
    /// The terms and the die in one line: "Odds 2-1 +2, Clear +1, Die 5".
    QString working() const;
};

/// Values that have been checked against an aid's inputs, with the defaults filled in.
struct AidCall {
    AidValues values;

    bool has(const QString &key) const { return values.contains(key); }
    QString text(const QString &key) const { return values.value(key); }
    int number(const QString &key, int otherwise = 0) const { return has(key) ? text(key).toInt() : otherwise; }
    bool flag(const QString &key) const { return text(key) == "yes"; }
};

/// The counters that an aid is about.
enum class Parties {
    None,
    One,
    Friends, ///< Two of one side.
    Duel,    ///< One of each side.
    Stacks,  ///< Any number of each.
};

/// Who acts, and who is acted on.
struct Lineup {
    Units first;
    Units second;
    Units outOfHarmsWay; ///< Those of the first whom no result can harm.
};

constexpr QLatin1String eliminatedStatus("eliminated");

/// What a settled answer does to one unit.
struct UnitChange {
    QString status;              ///< One of the game's, or eliminatedStatus; empty if it stays as it is.
    std::optional<AidLink> next; ///< What the unit has to do then.
    AidValues kept;              ///< What it brings to the same aid the next time, such as a marker.
};

/// A play aid. Its form and its command are both made from its inputs. It is valid for as long as its ruleset.
struct Aid {
    QString id;
    QString title;
    QString topic;
    QList<AidInput> inputs;
    std::function<Result<AidAnswer>(const AidCall &)> answer;
    /// Set for an attack, which the engine then reads off the units.
    std::optional<AttackKind> attackKind;
    Parties parties = Parties::None;
    /// For an aid that is no attack: the values that the counters give. A party may be empty.
    std::function<AidValues(const Lineup &)> readUnits;
    /// `unit` is one of the lineup.
    std::function<UnitChange(const AidValues &, const AidAnswer &, const Lineup &, const Unit &unit)> changeOf;
    /// Says which inputs each part of the answer depends on. Without it, the whole answer depends on all.
    std::function<void(AidChart &)> describe;
    /// Fills in the usual case of a choice that a form has left open, where it changes the answer.
    std::function<void(AidValues &)> assume;
    bool isSequel = false; ///< It is only reached from another aid's answer.

    /// With the suggestions for what is left out, as a form has them.
    AidValues suggested(AidValues values) const;
    /// A required roll may be left out, which gives the odds before it.
    Result<AidAnswer> resolve(const AidValues &values) const;
};

// Inputs, in short.
AidInput numberInput(const QString &key, const QString &label, Range range, const QString &initial = {});
AidInput flagInput(const QString &key, const QString &label, bool initial = false);
/// Starts at the first choice.
AidInput choiceInput(const QString &key, const QString &label, const QList<AidChoice> &choices);
AidInput rollInput(Range faces, int dice = 1);
AidInput terrainInput(const SourcedTable &terrain);
AidInput needed(AidInput input);
AidInput rare(AidInput input);

/// Those of one of a roll's dice.
Range facesOf(const AidInput &roll);

/// "9 to 12", "15 or more".
QString bandText(const SourcedRow &row);
/// The outlook of an attack that succeeds with this chance, whose label says what success is.
Outlook outlookOf(const Chance &success);
/// Whether the step is that of the input for what the aid has no input of its own for.
bool isOtherTerm(const QString &aidId, const AidStep &step);
} // namespace hexmuster
