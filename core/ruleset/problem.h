#pragma once
#include "model/records.h"

#include <array>

namespace hexmuster {
enum class Severity { Error, Warning };
template <>
inline QStringList namesOf<Severity>()
{
    return {"error", "warning"};
}

/// One thing that is asked of a scenario. Files and scripts call its id the problem's rule.
struct Check {
    const char *id;
    Severity severity;
    const char *explanation; ///< One sentence, to be translated.
};

/// Those of every game.
namespace checks {
inline constexpr Check offMap{"off-map", Severity::Error,
                              QT_TRANSLATE_NOOP("Tr", "Every unit, objective and feature must lie on the map.")};
inline constexpr Check stacking{
    "stacking", Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "A hex holds no more units, and no other mix of them, than the game allows.")};
inline constexpr Check enemyStack{"enemy-stack", Severity::Error,
                                  QT_TRANSLATE_NOOP("Tr", "Two sides never share a hex.")};
inline constexpr Check facing{"facing", Severity::Error,
                              QT_TRANSLATE_NOOP("Tr", "A unit faces one of the ways that the game allows.")};
inline constexpr Check prohibitedTerrain{
    "prohibited-terrain", Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "A unit cannot stand or enter where the terrain table has a P for it.")};
inline constexpr Check status{"status", Severity::Error,
                              QT_TRANSLATE_NOOP("Tr", "A unit's status must be one that its type can have.")};
inline constexpr Check valueRange{"value-range", Severity::Error,
                                  QT_TRANSLATE_NOOP("Tr", "A value must lie within its column's range.")};
inline constexpr Check duplicateId{"duplicate-id", Severity::Error,
                                   QT_TRANSLATE_NOOP("Tr", "Every unit has an id of its own.")};
inline constexpr Check unknownReference{
    "unknown-reference", Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "Every type, terrain and side that is named must be in its table.")};
inline constexpr Check tableGap{"table-gap", Severity::Error,
                                QT_TRANSLATE_NOOP("Tr", "A results table gives every total exactly one result.")};
inline constexpr Check backStronger{
    "back-stronger", Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "The back of a counter should be no stronger than its front.")};
inline constexpr Check counterMix{
    "counter-mix", Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "A scenario should need no more counters than the counter mix lists.")};
inline constexpr Check unplaced{"unplaced", Severity::Warning,
                                QT_TRANSLATE_NOOP("Tr", "Every unit should have a hex to start or to enter in.")};
inline constexpr Check unreachable{
    "unreachable", Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "Some unit of a side should be able to walk to each of its objectives.")};
inline constexpr Check lateArrival{
    "late-arrival", Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "A reinforcement should arrive before the game is over.")};
inline constexpr Check outsideZone{
    "outside-zone", Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "A side that has a set-up zone should start inside it.")};
inline constexpr Check facesAway{"faces-away", Severity::Warning,
                                 QT_TRANSLATE_NOOP("Tr", "An army should not start with its back to the enemy.")};
inline constexpr Check noVictory{
    "no-victory", Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "There should be a way to win, and time to meet each condition.")};
inline constexpr Check staleHex{"stale-hex", Severity::Warning,
                                QT_TRANSLATE_NOOP("Tr", "A hex that the text names should be on the map.")};
inline constexpr Check oddValue{"odd-value", Severity::Warning,
                                QT_TRANSLATE_NOOP("Tr", "A cell should hold something that the rules can use.")};

inline constexpr Check unplayable{
    "unplayable", Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "The tables must not ask for anything that a battle cannot play.")};

inline constexpr Check badRule{
    "bad-rule", Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "Every phrase of a special rule must be one that can be played.")};
inline constexpr Check oddRule{
    "odd-rule", Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "A special rule should name somebody, be able to hold, and contradict no other.")};
inline constexpr Check badPlan{
    "bad-plan", Severity::Error,
    QT_TRANSLATE_NOOP("Tr",
                      "A plan's formation, place and conditions must be ones that a computer player can read.")};
inline constexpr Check oddPlan{"odd-plan", Severity::Warning,
                               QT_TRANSLATE_NOOP("Tr", "A plan should name somebody, and be able to come up.")};
inline constexpr std::array all{&offMap,       &stacking,   &enemyStack,  &facing,           &prohibitedTerrain,
                                &status,       &valueRange, &duplicateId, &unknownReference, &tableGap,
                                &backStronger, &counterMix, &unplaced,    &unreachable,      &lateArrival,
                                &outsideZone,  &facesAway,  &noVictory,   &staleHex,         &oddValue,
                                &unplayable,   &badRule,    &oddRule,     &badPlan,          &oddPlan};
} // namespace checks

/// A cell of one of the scenario's or the game's tables.
struct CellAddress {
    QString table;
    int row = -1; ///< Left out for a unit, whose row may move: the problem has its key.
    QString column;

    bool operator==(const CellAddress &) const = default;
};

struct Problem {
    const Check *check = &checks::offMap;
    QString message;
    QList<Hex> hexes;
    QList<RowId> units;
    QStringList unitIds;
    std::optional<CellAddress> cell; ///< Where it is mended, if not on the map.
    Cell remedy;                     ///< For the cell of a unit: a value that mends it, if one is obvious.
    bool waived = false;
    QString waiverReason;
    RowId row = noRow; ///< Of the cell, as a waiver names it.

    Severity severity() const { return check->severity; }
    bool operator==(const Problem &) const = default;
};

/// The waiver that covers this problem, without a reason.
Waiver waiverFor(const Problem &problem);

/// A problem with these units, at their hexes. With a column, it is mended in that cell of the first.
Problem problemWith(const Units &units, const Check *check, const QString &message, const QString &column = {},
                    const Cell &remedy = {});

/// "R01 (Equites)".
QString describe(const Unit &unit);
} // namespace hexmuster
