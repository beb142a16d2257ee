#pragma once

#include "model/art.h"

#include <optional>

class QWidget;

namespace hexmuster {
/// Asks for a picture's file, and says what of it will not be drawn. Nothing if it is refused, or the user
/// cancels.
std::optional<Art> askForPicture(QWidget *parent, const QString &title);
} // namespace hexmuster
