#include "playtest/chance.h"

#include "base/text.h"

#include <QLocale>
#include <cmath>

namespace hexmuster {

namespace {
int decimalsFor(const Share &share)
{
    // By the widest interval that so many games can give, so that one forecast's figures are alike.
    const auto [low, high] = Share{share.of / 2, share.of}.interval();
    return high - low < 0.02 ? 1 : 0;
}

qint64 stepsInWhole(const Share &share)
{
    return decimalsFor(share) == 0 ? 100 : 1000;
}

qint64 stepsOf(const Share &share)
{
    return share.shownSteps.value_or(qRound(share.rate() * double(stepsInWhole(share))));
}

QString percentOf(double rate, int decimals)
{
    return QLocale().toString(100 * rate, 'f', decimals);
}
} // namespace

std::pair<double, double> Share::interval() const
{
    if (of == 0)
        return {0, 1};
    constexpr double z = 1.959964;
    const auto n = double(of);
    const double middle = rate() + z * z / (2 * n);
    const double spread = z * std::sqrt(rate() * (1 - rate()) / n + z * z / (4 * n * n));
    const double scale = 1 + z * z / n;
    return {count == 0 ? 0 : (middle - spread) / scale, count == of ? 1 : (middle + spread) / scale};
}

QString Share::text() const
{
    const int decimals = decimalsFor(*this);
    const double least = 1 / double(stepsInWhole(*this));
    const qint64 steps = stepsOf(*this);
    const QString figure = count > 0 && steps == 0 ? '<' + percentOf(least, decimals)
                           : count < of && steps == stepsInWhole(*this)
                               ? '>' + percentOf(1 - least, decimals)
                               : percentOf(double(steps) * least, decimals);
    return fill(Tr::tr("%1%"), figure);
}

QString Share::intervalText() const
{
    // Rounded outwards.
    const int decimals = decimalsFor(*this);
    const double steps = decimals == 0 ? 100 : 1000;
    const auto [low, high] = interval();
    return fill(Tr::tr("%1%"), percentOf(std::floor(low * steps) / steps, decimals) + u'–' +
                                   percentOf(std::ceil(high * steps) / steps, decimals));
}

QList<Share> partsOf(const Share &whole, const QList<qint64> &counts)
{
    // All are rounded down, and the steps that this leaves go to the largest remainders.
    const qint64 scale = stepsInWhole(whole);
    const qint64 games = qMax<qint64>(1, whole.of);
    qint64 left = stepsOf(whole);
    QList<Share> parts;
    for (const qint64 count : counts) {
        parts.append({count, whole.of, int(count * scale / games)});
        left -= count * scale / games;
    }
    QList<Share *> byRemainder;
    for (Share &part : parts)
        byRemainder.append(&part);
    std::ranges::stable_sort(byRemainder, std::greater(),
                             [&](const Share *part) { return part->count * scale % games; });
    for (Share *part : byRemainder.mid(0, qMax<qint64>(0, left)))
        part->shownSteps = part->shownSteps.value_or(0) + 1;
    return parts;
}

Pairing Pairing::of(std::span<const SideId> before, std::span<const SideId> after)
{
    Pairing pairing{int(qMin(before.size(), after.size()))};
    for (int game = 0; game < pairing.games; ++game) {
        if (before[game] != after[game])
            ++pairing.better[after[game] ? after[game] : enemyOf(before[game])];
    }
    return pairing;
}

double Pairing::chance() const
{
    const int changed = better[sideOne] + better[sideTwo];
    double tail = 0;
    double logOfTerm = -changed * std::log(2.0);
    for (int few = 0; few <= std::ranges::min(better); ++few) {
        tail += std::exp(logOfTerm);
        logOfTerm += std::log(double(changed - few) / (few + 1));
    }
    return qMin(1.0, 2 * tail);
}

} // namespace hexmuster
