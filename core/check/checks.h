#pragma once
#include "ruleset/board.h"

// The checks that every game shares, by what they look at. Values go in, and problems come out.
namespace hexmuster {
QList<Problem> checkUnit(const Board &board, const Unit &unit);
/// The units that start in one hex, taken together.
QList<Problem> checkStack(const Board &board, Hex hex, const Units &stack);
/// Ids, sides, formations and the counter mix.
QList<Problem> checkRoster(const Board &board);
QList<Problem> checkGround(const Board &board);
QList<Problem> checkFeatures(const Board &board);
/// Whether checkFeatures() would find nothing wrong with those that the change names.
bool areSound(const Board &board, const Change &change);
/// With the set-up zones.
QList<Problem> checkObjectives(const Board &board);

// These go through the whole scenario, so the editor runs them in the background.
QList<Problem> checkReach(const Board &board);
QList<Problem> checkFronts(const Board &board);
QList<Problem> checkVictory(const Board &board);
QList<Problem> checkTexts(const Board &board);
/// With the areas, and every other cell that names hexes by a WHERE.
QList<Problem> checkSpecialRules(const Board &board);

QList<Problem> checkRuleTables(const Ruleset &rules);

/// The terrain that keeps this type out of the hex, unless a road leads through it.
const Terrain *prohibitingTerrain(const Board &board, const UnitType &type, Hex hex);

// Each of these finishes a sentence about `subject`, such as "R01 (Equites)".
QString offMapMessage(const Board &board, const QString &subject, Hex hex);
QString unknownSideMessage(const Board &board, const QString &subject, const QString &side);
QString unknownTypeMessage(const Ruleset &rules, const QString &subject, const QString &type);
QString outOfRangeMessage(const QString &subject, const Column &column, int value);
} // namespace hexmuster
