#pragma once

#include <memory>

namespace hexmuster {

class Adviser;
class Aims;

namespace dawn {
struct Setup;

/// Both must outlive it.
std::shared_ptr<Adviser> adviserFor(const Aims &aims, const Setup &setup);
} // namespace dawn

} // namespace hexmuster
