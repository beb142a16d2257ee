#pragma once

#include <memory>

namespace hexmuster {

class Adviser;
class Aims;

namespace triumph {
struct Setup;

/// Both must outlive it.
std::shared_ptr<Adviser> adviserFor(const Aims &aims, const Setup &setup);
} // namespace triumph

} // namespace hexmuster
