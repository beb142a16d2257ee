#include "paint/counters/colorchecks.h"

#include "base/colors.h"

#include <cmath>

namespace hexmuster {

namespace {
using Triple = std::array<double, 3>;
using Mixing = std::array<Triple, 3>;

/// A side's colour is told at a glance across the table, and a formation's from close by.
constexpr double leastForSides = 25;
constexpr double leastForFormations = 12;
constexpr qsizetype mostCompared = 200;

/// On linear RGB, from Machado, Oliveira and Fernandes (2009): normal sight, protanopia, deuteranopia, tritanopia.
constexpr std::array<Mixing, 4> kindsOfSight{
    {{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
     {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
     {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
     {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}}}};
/// To XYZ, as shares of the white's.
constexpr Mixing toTristimulus{{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}};

Triple mix(const Mixing &mixing, const Triple &values)
{
    Triple result{};
    for (size_t i = 0; i < result.size(); ++i)
        result.at(i) =
            qBound(0.0, std::inner_product(values.begin(), values.end(), mixing.at(i).begin(), 0.0), 1.0);
    return result;
}

Triple labOf(const QColor &color, const Mixing &sight)
{
    Triple xyz =
        mix(toTristimulus,
            mix(sight, {linearLight(color.red()), linearLight(color.green()), linearLight(color.blue())}));
    for (double &value : xyz)
        value = value > 0.008856 ? std::cbrt(value) : 7.787 * value + 16.0 / 116;
    return {116 * xyz[1] - 16, 500 * (xyz[0] - xyz[1]), 200 * (xyz[1] - xyz[2])};
}

/// One unit of a side or a formation, and the element that shows whose it is.
struct Bearer {
    const Unit *unit = nullptr;
    int element = 0;
    QColor color;
    bool isFurther = false; ///< Its group has shown another colour before, as an army of several nations does.
};

/// The first unit of each group and colour, of those whose counter has a colour for the group and not its name.
QList<Bearer> bearersOf(const Board &board, const QList<Counter> &counters, bool ofFormations)
{
    QList<Bearer> bearers;
    QHash<std::pair<QString, QString>, QList<QColor>> seen;
    for (const Counter &counter : counters) {
        const Unit *unit = counter.unit;
        if (!unit || counter.variant || bearers.size() == mostCompared ||
            (ofFormations && unit->formation.isEmpty()) || board.rules().isLeader(*unit))
            continue;

        const QList<Element> &front = counter.design->front;
        const auto namesIt = [&](const Element &element) {
            return element.content.contains(ofFormations ? "{formation}" : "{side}", Qt::CaseInsensitive);
        };
        const auto showsIt = [&](const Element &element) {
            const Ink &ink = element.color;
            return ofFormations
                       ? ink.role == InkRole::Formation
                       : ink.role == InkRole::Side || (ink.role == InkRole::Column && ink.shade == Shade::Plain);
        };
        const auto shown = std::ranges::find_if(front, showsIt);
        if (shown == front.end() || std::ranges::any_of(front, namesIt))
            continue;
        const QColor color = colorOf(shown->color, board, unit);
        QList<QColor> &colors = seen[{unit->side, ofFormations ? unit->formation : QString()}];
        if (colors.contains(color))
            continue;
        bearers.append({unit, int(shown - front.begin()), color, !colors.isEmpty()});
        colors.append(color);
    }
    return bearers;
}

bool lookAlike(const Bearer &a, const Bearer &b, bool ofFormations)
{
    if (!ofFormations && a.unit->side == b.unit->side)
        return false;
    // Few colours are far from each other for every eye, so an ally's need only differ from close by.
    const bool isSeenFromAfar = !ofFormations && !a.isFurther && !b.isFurther;
    return leastDistance(a.color, b.color) < (isSeenFromAfar ? leastForSides : leastForFormations);
}
} // namespace

double leastDistance(const QColor &a, const QColor &b)
{
    double least = std::numeric_limits<double>::max();
    for (const Mixing &sight : kindsOfSight) {
        const Triple one = labOf(a, sight);
        const Triple other = labOf(b, sight);
        least = qMin(least, std::hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]));
    }
    return least;
}

QList<CounterWarning> checkColors(const Board &board, const QList<Counter> &counters)
{
    QList<CounterWarning> warnings;
    for (const bool ofFormations : {false, true}) {
        const QList<Bearer> all = bearersOf(board, counters, ofFormations);
        const auto nameOfGroup = [&](const Bearer &bearer) {
            if (ofFormations)
                return bearer.unit->formation;
            // Where a side has several colours, such as its nations', a unit tells which is meant.
            const bool isSidesOwn = bearer.color.rgb() == board.sideColor(bearer.unit->side).rgb() ||
                                    std::ranges::count(all, bearer.unit->side,
                                                       [](const Bearer &each) { return each.unit->side; }) == 1;
            return isSidesOwn ? bearer.unit->side : describe(*bearer.unit);
        };
        QStringList pairs;
        const Bearer *first = nullptr;
        for (qsizetype i = 0; i < all.size(); ++i) {
            for (qsizetype j = i + 1; j < all.size(); ++j) {
                if (!lookAlike(all.at(i), all.at(j), ofFormations))
                    continue;
                pairs.append(fill(Tr::tr("%1 and %2"), nameOfGroup(all.at(i)), nameOfGroup(all.at(j))));
                first = first ? first : &all.at(j);
            }
        }
        const QString pattern =
            ofFormations ? Tr::tr("These formations look alike, at least to someone who is colour-blind: %1. "
                                  "Change a colour, or choose a style with the formation's name.")
                         : Tr::tr("These sides look alike, at least to someone who is colour-blind: %1. Change a "
                                  "colour; red and blue are safe.");
        if (first)
            warnings.append(
                {fill(pattern, shortList(pairs, 4)), first->unit->rowId, {}, Face::Front, first->element});
    }
    return warnings;
}

} // namespace hexmuster
