#pragma once

#include "counters/designsession.h"

namespace hexmuster {

/// The name of a symbol, picked from pictures or composed. Nothing if the user cancels.
std::optional<QString> askForSymbol(QWidget *parent, const QString &present);
/// Gives a symbol to the selected units or their type, or to the marker that is shown.
void askForOwnSymbol(QWidget *parent, DesignSession &session);

} // namespace hexmuster
