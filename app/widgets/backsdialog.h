#pragma once
#include "model/records.h"

class QWidget;

namespace hexmuster {
class Document;

/// Asks how each value of the backs follows from the front, and applies that to the units as one step.
void askToDeriveBacks(QWidget *parent, Document &document, QList<RowId> units);
} // namespace hexmuster
