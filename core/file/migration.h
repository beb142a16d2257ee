#pragma once

#include "engine/play/snapshot.h"
#include "ruleset/game.h"

#include <QJsonObject>

namespace hexmuster {
class JsonValue;

// All that is known of older files is in file/migration/. The rest of the program sees only today's format.

/// Of .muster and .rules files.
constexpr int formatVersion = 2;

/// A scenario or house rules of any older version, in today's. What is damaged stays so, for the reader to report.
QJsonObject migrated(const QJsonObject &document, const Game &game);
/// For the scenario of a battle that does not name its players, and so began when the built-in modifier Encircled
/// was ticked by hand. It goes on so, since it may be waiting for that very tick.
QJsonObject withEncircledAsked(QJsonObject scenario, const Game &game);

QStringList battleKeysOfVersion1();
/// Names the bare numbers of a position of version 1. What they say is checked when the snapshot is restored.
Snapshot snapshotOfVersion1(const JsonValue &position, const Procedure &procedure);

} // namespace hexmuster
