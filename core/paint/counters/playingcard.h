#pragma once

#include "paint/art/typesetter.h"
#include "ruleset/ruleset.h"

#include <QImage>

namespace hexmuster {

constexpr QSize playingCardSize(260, 360);
/// A card's front, with its ladder down the right.
QImage pictureOfCard(const PlayingCard &card, Typesetter &typesetter);
/// The back of a card or a chit.
QImage pictureOfBack(QSize size, Typesetter &typesetter);

} // namespace hexmuster
