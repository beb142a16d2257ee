#include "base/interruption.h"

#include <atomic>
#include <csignal>
#include <map>
#include <mutex>

namespace hexmuster {
namespace {
std::atomic<int> pendingSignal = 0;
std::mutex deferralLock;
int deferrals = 0;
std::map<int, void (*)(int)> usualHandlers{{SIGINT, nullptr},
#ifdef SIGHUP
                                           {SIGHUP, nullptr},
#endif
                                           {SIGTERM, nullptr}};
} // namespace

DeferredInterruption::DeferredInterruption()
{
    const std::scoped_lock locked(deferralLock);
    if (deferrals++ > 0)
        return;
    for (auto &[number, usual] : usualHandlers) {
        usual = std::signal(number, [](int caught) { pendingSignal = caught; });
        if (usual == SIG_IGN)
            std::signal(number, SIG_IGN);
    }
}

DeferredInterruption::~DeferredInterruption()
{
    const std::scoped_lock locked(deferralLock);
    if (--deferrals > 0)
        return;
    for (const auto &[number, usual] : usualHandlers)
        std::signal(number, usual);
    if (const int caught = pendingSignal.exchange(0))
        std::raise(caught);
}

bool DeferredInterruption::isPending()
{
    return pendingSignal != 0;
}
} // namespace hexmuster
