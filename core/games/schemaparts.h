#pragma once
#include "table/table.h"

// The columns and tables that several games have.
namespace hexmuster::schema {
constexpr Range strengthRange{0, 30};
constexpr Range distanceRange{0, 20};
constexpr Range shiftRange{-20, 20};

Column key(const QString &key, const QString &title, const QStringList &choices = {});
Column number(const QString &key, const QString &title, std::optional<Range> range = {});
/// The same value as `front`, on the back of the counter.
Column back(const Column &front, const QString &title);
Column shift(const QString &key, const QString &title, const QStringList &words = {});
/// Movement points, or P.
Column cost(const QString &key, const QString &title);
Column choice(const QString &key, const QString &title, const QStringList &words);
Column flag(const QString &key, const QString &title);
Column source(const QString &key = "source", const QString &title = Tr::tr("Source"));
Column note();
Column look(const QString &key, const QString &title);
/// The last columns of unit-types.
QList<Column> headCounts();
Column withSource(Column column, Source source);

/// `rules` are the game's own columns, which go between the terrain's name and how it is drawn.
TableSchema terrain(const QString &description, const QList<Column> &rules);
TableSchema settings(const QString &name, const QString &title, const QString &description, const QStringList &ids,
                     const QStringList &switches = {});
TableSchema modifiers(const QString &name, const QString &title, const QString &description,
                      const QStringList &ids);
TableSchema results(const QString &name, const QString &title, const QString &description,
                    const QStringList &results, Range totals = {INT_MIN, INT_MAX});
} // namespace hexmuster::schema
