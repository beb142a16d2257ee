#pragma once

#include <QHashFunctions>
#include <QString>

namespace hexmuster {

/// What a row is known by for as long as it exists, whatever it says and wherever it stands. Users do not see it.
enum class RowId : quint32 {};
/// Of a row that is not in a scenario yet. It gets the next number when an edit adds it.
inline constexpr RowId noRow{};
/// The numbers end here. Above it lie the ids of the rows that nobody added.
inline constexpr RowId highestRowId{0x7fff'ffff};

/// Of a row that comes with the game. It follows from the row's built-in key, and so is the same in every release.
RowId builtInRowId(const QString &key);

inline bool isBuiltIn(RowId id)
{
    return id > highestRowId;
}

inline RowId nextRowId(RowId id)
{
    return RowId(quint32(id) + 1);
}

inline size_t qHash(RowId id, size_t seed = 0)
{
    return ::qHash(quint32(id), seed);
}

} // namespace hexmuster
