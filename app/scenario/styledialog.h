#pragma once

#include "document/document.h"

namespace hexmuster {

/// Asks for the booklet's cover, credits and house style, and applies them as one edit.
void editBookletStyle(QWidget *parent, Document &document);

} // namespace hexmuster
