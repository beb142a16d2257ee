#pragma once
#include "battle/battle.h"

#include <QJsonObject>

namespace hexmuster {
// The .battle file; docs/file-format.md describes it.
constexpr int battleFormatVersion = 1;

QJsonObject toJson(const Battlefield &field, const Event &event);
QByteArray toBytes(const Battle &battle);
Result<Battle> battleFromBytes(const QByteArray &bytes, const Games &games);
Result<Battle> openBattle(const QString &path, const Games &games);
/// Atomic.
Status saveBattle(const Battle &battle, const QString &path);
} // namespace hexmuster
