#pragma once

class QWidget;

namespace hexmuster {
class Document;

/// Asks for the map's size, grid and numbering, and applies them as one step.
void editMapSettings(QWidget *parent, Document &document);
} // namespace hexmuster
