#include "play/pace.h"

#include "base/text.h"

#include <QSettings>

namespace hexmuster {
QStringList paceLabels()
{
    return {Tr::tr("Slow", "a speed"), Tr::tr("Normal", "a speed"), Tr::tr("Fast", "a speed"),
            Tr::tr("At once", "a speed")};
}

Pace pace()
{
    return Pace(qBound(0, QSettings().value("battle/pace", int(Pace::Normal)).toInt(), int(Pace::Instant)));
}

void setPace(Pace pace)
{
    QSettings().setValue("battle/pace", int(pace));
}

int atPace(int milliseconds)
{
    constexpr std::array factors{2.5, 1.0, 0.35, 0.0};
    return qRound(milliseconds * factors.at(std::size_t(pace())));
}
} // namespace hexmuster
