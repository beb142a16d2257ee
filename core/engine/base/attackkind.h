#pragma once
namespace hexmuster {
/// Where a game has two ways to attack.
enum class AttackKind { Close, Fire };
} // namespace hexmuster
