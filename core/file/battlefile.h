#pragma once
#include "battle/battle.h"
#include <QJsonObject>

namespace hexmuster {
// The .battle file; docs/contributors/file-format.md describes it.
constexpr int battleFormatVersion = 2;

QByteArray toBytes(const Battle &battle);
/// As its file holds it.
QJsonObject playedScenarioToJson(const Battle &battle);
/// Of all its other keys. It shows a slip of the hand or the disk; only replay shows a forgery.
QString checksumOfBattle(QJsonObject json);
/// The record is played again and must give the file's own log and position, unless it was made under an earlier
/// revision of the rules than `revision`. The battle then goes on from the file's position.
Result<Battle> battleFromBytes(const QByteArray &bytes, const Games &games, const Progress &progress = {},
                               int revision = rulesRevision);

Result<Battle> openBattle(const QString &path, const Games &games, const Progress &progress = {});
/// Atomic.
Status saveBattle(const Battle &battle, const QString &path);

/// Whether the two are of one scenario, so that the record of one fits the other.
bool haveSameScenario(const Battle &one, const Battle &other);

/// Refuses a path that holds a battle in which a choice has been made, or one that cannot be read.
Status checkNotPlayed(const QString &path);
} // namespace hexmuster
