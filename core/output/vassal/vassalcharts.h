#pragma once
#include "ruleset/board.h"

namespace hexmuster {
struct VassalChart {
    QString title;
    QByteArray html;
};

/// The scenario's briefing, and then each rules table.
QList<VassalChart> vassalCharts(const Board &board);
/// Text as HTML: in ASCII, and without the $ and braces by which VASSAL would find properties and expressions in
/// it.
QString chartText(const QString &text);

} // namespace hexmuster
