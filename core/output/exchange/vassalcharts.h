#pragma once
#include "game/board.h"

namespace hexmuster {
struct VassalChart {
    QString title;
    QByteArray html;
};

/// The scenario's briefing, and then each rules table.
QList<VassalChart> vassalCharts(const Board &board);
} // namespace hexmuster
