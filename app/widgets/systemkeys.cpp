#include "widgets/systemkeys.h"

#include <QOperatingSystemVersion>

namespace hexmuster {
// On a Mac, Qt calls the Cmd key Ctrl, and the Control key Meta.
QKeySequence onAMac(const QKeySequence &shortcut)
{
    if (shortcut == QKeySequence(Qt::CTRL | Qt::Key_H))
        return Qt::CTRL | Qt::ALT | Qt::Key_F;
    if (shortcut.count() != 1)
        return shortcut;
    const Qt::Key key = shortcut[0].key();
    const Qt::KeyboardModifiers held = shortcut[0].keyboardModifiers();
    const bool types = (held & ~Qt::ShiftModifier) == Qt::AltModifier && key >= Qt::Key_0 && key <= Qt::Key_Z;
    return types ? QKeyCombination((held & Qt::ShiftModifier) | Qt::MetaModifier, key) : shortcut;
}

QKeySequence onThisSystem(const QKeySequence &shortcut)
{
    return QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS ? onAMac(shortcut) : shortcut;
}
} // namespace hexmuster
