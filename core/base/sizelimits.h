#pragma once
#include <QtGlobal>

/// Input past one of these is refused before memory is spent on it. docs/files.md states them.
namespace hexmuster::limits {
constexpr qint64 megabyte = qint64(1024) * 1024;

constexpr int mapSide = 500;
constexpr int units = 50'000;
constexpr int ruleRows = 1'000;
constexpr int victoryRows = 200;
constexpr int specialRules = 500;
constexpr int plans = 500;
constexpr int areas = 500;
constexpr int variants = 50;
constexpr int unitsInBattle = 2'000;
constexpr int formationLevels = 12;
constexpr int columns = 250;
constexpr int rowIds = 1'000'000'000;
constexpr int terrainNames = 1'000;
constexpr int elementsPerFace = 200;
constexpr int markersOfAKind = 999;
constexpr int markerKinds = 200;
constexpr int labels = 10'000;
constexpr int bookletSections = 100;
constexpr int remarkLetters = 1'000;
/// Base64 makes this a third larger in the file, which must leave room for the rest.
constexpr qint64 allArtBytes = 48 * megabyte;
constexpr qint64 fileBytes = 128 * megabyte;
constexpr qint64 jsonValues = 3'000'000;
constexpr qint64 csvBytes = 32 * megabyte;
constexpr qint64 csvCells = 3'000'000;
constexpr qint64 unpackedBytes = 256 * megabyte;
constexpr qint64 workbookLetters = 64'000'000;
constexpr int sheets = 500;
constexpr int storedImports = 100;
constexpr int faultsListed = 10'000;
constexpr qint64 imageBytes = 32 * megabyte;
constexpr qint64 imagePixels = 32'000'000;
constexpr int exportedPixelsPerSide = 200'000;
/// A file of about half a gigabyte.
constexpr int hexesInOneSvg = 100'000;
} // namespace hexmuster::limits
