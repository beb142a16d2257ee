#pragma once

#include <QKeySequence>

namespace hexmuster {
/// A Mac hides the program at Cmd+H, and types a character at Option with a digit or a letter. So it gets
/// Cmd+Option+F for the one, and Control in place of Option for the others.
QKeySequence onAMac(const QKeySequence &shortcut);
QKeySequence onThisSystem(const QKeySequence &shortcut);
} // namespace hexmuster
