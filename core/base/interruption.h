#pragma once

#include <QtGlobal>

namespace hexmuster {
/// While one of these lives, Ctrl+C or a request to terminate only sets a flag, so that work can stop and tidy up.
/// The signal takes effect when the last one goes.
class DeferredInterruption {
public:
    DeferredInterruption();
    ~DeferredInterruption();
    Q_DISABLE_COPY_MOVE(DeferredInterruption)

    static bool isPending();
};
} // namespace hexmuster
