#pragma once
class QWidget;

namespace hexmuster {
class Document;

/// Lists how the variant that is shown differs from the base, and resets what the user picks.
void showVariantDifferences(QWidget *parent, Document &document);
} // namespace hexmuster
