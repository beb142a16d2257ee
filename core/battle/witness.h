#pragma once

#include <span>

namespace hexmuster {

struct Position;
struct Verdict;

/// Is told what the statistics of many battles need, at a fraction of the cost of a log.
class Witness {
public:
    Witness() = default;
    Witness(const Witness &) = delete;
    Witness &operator=(const Witness &) = delete;
    virtual ~Witness() = default;

    virtual void moved(int unit, std::span<const int> path) = 0;
    /// Before any harm that comes of it.
    virtual void fought(std::span<const int> attackers, std::span<const int> defenders, int hex) = 0;
    /// It was flipped, withdrawn or eliminated.
    virtual void harmed(int unit) = 0;
    /// It was due, and the enemy held the hex by which it enters.
    virtual void keptOut(int unit) = 0;
    virtual void turnEnded(const Position &position) = 0;
    virtual void finished(const Position &position, const Verdict &verdict) = 0;
};

} // namespace hexmuster
