#pragma once

#include "ruleset/game.h"

#include <QJsonArray>
#include <QJsonObject>

namespace hexmuster::migration {

using ObjectChange = std::function<void(QJsonObject &)>;

// Each leaves alone what is missing, or is not of the type that it expects.
void changeObject(QJsonObject &parent, const QString &key, const ObjectChange &change);
/// Each object in the list, or in the object, that has that key.
void changeEach(QJsonObject &parent, const QString &key, const ObjectChange &change);
/// Makes the objects on the way that are missing.
void changeAt(QJsonObject &parent, const QStringList &path, const ObjectChange &change);
QStringList textsOf(const QJsonValue &list);

/// A file on its way from version 1 to version 2.
struct OldFile {
    QJsonObject json;
    const Game &game;
    int lastRowId = 0;

    const Table *builtIn(const QString &table) const;
    /// None if they are damaged.
    std::optional<RuleTables> rules() const;
    /// Every object that holds cells of that table: in the base, in the house rules and in the variants.
    void changeRows(const QString &table, const ObjectChange &change);
};

// The steps, in their order.
/// A built-in type that is younger than the file must not take the place of one of the user's, nor join a list
/// from which he has struck types.
void keepYoungerTypesOut(OldFile &file);
void settleRulesColumns(OldFile &file);
void settleRulesRows(OldFile &file);
void settleListColumns(OldFile &file, const Ruleset &rules);
void referToRowIds(OldFile &file, const Ruleset &rules);
/// A number out of range in a younger column was no error, and so must not keep the scenario from being played.
void waiveYoungerRanges(OldFile &file, const RuleTables &tables);

} // namespace hexmuster::migration
