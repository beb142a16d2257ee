#include "model/records.h"

#include <atomic>

namespace hexmuster {
UnitKey freshUnitKey()
{
    static std::atomic<quint32> last = 0;
    return UnitKey(++last);
}
} // namespace hexmuster
