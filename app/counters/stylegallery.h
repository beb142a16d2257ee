#pragma once

#include "counters/designsession.h"

namespace hexmuster {

/// Shows the scenario's own counters in each ready style, and applies the chosen one.
void askForStyle(QWidget *parent, DesignSession &session);

} // namespace hexmuster
