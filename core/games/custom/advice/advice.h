#pragma once

#include <memory>

namespace hexmuster {

class Adviser;
class Aims;

namespace custom {
struct Setup;

/// Both must outlive it.
std::shared_ptr<Adviser> adviserFor(const Aims &aims, const Setup &setup);
} // namespace custom

} // namespace hexmuster
