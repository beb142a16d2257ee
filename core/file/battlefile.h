#pragma once
#include "battle/battle.h"

#include <QJsonObject>

namespace hexmuster {
// The .battle file; docs/file-format.md describes it.
constexpr int battleFormatVersion = 1;

/// A line of the log for scripts, with its text in whole sentences.
QJsonObject toJson(const Battlefield &field, const Event &event);
QByteArray toBytes(const Battle &battle);
Result<Battle> battleFromBytes(const QByteArray &bytes, const Games &games);
Result<Battle> openBattle(const QString &path, const Games &games);
/// Atomic.
Status saveBattle(const Battle &battle, const QString &path);
/// Whether the two are of one scenario, so that the position of one fits the other.
bool haveSameScenario(const Battle &one, const Battle &other);
/// Refuses a path that holds a battle in which a choice has been made, or one that cannot be read.
Status checkNotPlayed(const QString &path);
} // namespace hexmuster
