#include "paint/counters/counter.h"

#include "base/colors.h"
#include "query/templates.h"
#include "query/variants.h"

#include <QCryptographicHash>
#include <QDataStream>

namespace hexmuster {
namespace {
Counter onStep(Counter counter, const UnitStatus &status)
{
    const auto unit = std::make_shared<Unit>(*counter.unit);
    unit->status = status.id;
    counter.onStep = unit;
    counter.unit = unit.get();
    return counter;
}
} // namespace

Counter counterFor(const Board &board, const Unit &unit)
{
    return {&unit, &templateFor(board, unit)};
}

QList<Counter> allCounters(const Board &board)
{
    QList<std::pair<std::pair<const Side *, const Formation *>, Counter>> grouped;
    for (const Unit &unit : board.scenario().units)
        grouped.append(
            {{board.side(unit.side), board.formation(unit.side, unit.formation)}, counterFor(board, unit)});
    // Addresses in one list are in the order of its table.
    std::ranges::stable_sort(grouped, {}, [](const auto &entry) {
        return std::tuple(entry.first.first, !entry.first.second, entry.first.second);
    });
    QList<Counter> counters;
    const QList<UnitStatus> &statuses = board.rules().statuses();
    for (const auto &[group, counter] : std::as_const(grouped)) {
        const bool startsLater = board.rules().status(*counter.unit).stepsLost > 1 && counter.hasBack();
        counters.append(startsLater ? onStep(counter, statuses.first()) : counter);
    }
    for (const auto &[group, counter] : std::as_const(grouped)) {
        if (statuses.last().stepsLost < 2 || !counter.hasBack())
            continue;
        for (const UnitStatus &status : statuses.mid(0, board.rules().stepsOf(*counter.unit)).mid(2)) {
            const auto design = std::make_shared<CounterTemplate>(*counter.design);
            design->front = std::exchange(design->back, {});
            counters.append(onStep({.unit = counter.unit, .design = design.get(), .marker = design}, status));
        }
    }
    for (const MarkerDesign &marker : markerTemplates(board))
        counters.append(QList<Counter>(markerCount(board, *marker), counterFor(marker)));
    return counters;
}

QString idOf(const Counter &counter)
{
    if (counter.isLaterStep())
        return counter.unit->id + '-' + counter.unit->status;
    return counter.unit ? counter.unit->id : counter.design->target;
}

namespace {
QString hashOfLook(const Board &base, const Counter &counter, const QString &id)
{
    const Board &board = counter.variant ? *counter.variant : base;
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_4);
    for (const Face face : {Face::Front, Face::Back}) {
        stream << id;
        for (const Element &element : counter.design->face(face)) {
            if (!isShown(element, board, counter.unit))
                continue;
            stream << element.kind << element.box
                   << expand(element.content, board, counter.unit).toUtf8().prepend(' ')
                   << colorOf(element.color, board, counter.unit) << colorOf(element.outline, board, counter.unit)
                   << element.outlineWidth << element.rounding << element.font.toUtf8().prepend(' ')
                   << element.textSize << element.bold << element.alignment << element.angle
                   << colorOf(element.shadow, board, counter.unit);
        }
    }
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().left(12));
}
} // namespace

QString fingerprint(const Board &board, const Counter &counter)
{
    return hashOfLook(board, counter, idOf(counter));
}

QList<Counter> boxedCounters(const Board &board)
{
    QList<Counter> counters = allCounters(board);
    if (board.scenario().variants.isEmpty() || !board.scenario().shownVariant.isEmpty())
        return counters;
    QList<Counter> markers = counters.mid(std::ranges::count_if(counters, &Counter::unit));
    QSet<QString> markerIds;
    for (const MarkerDesign &marker : markerTemplates(board))
        markerIds.insert(marker->target);
    counters.resize(counters.size() - markers.size());
    QHash<QString, QStringList> idsByLook;
    for (const Counter &counter : std::as_const(counters))
        idsByLook[hashOfLook(board, counter, {})].append(idOf(counter));

    for (const Variant &variant : board.scenario().variants) {
        const auto shown = std::make_shared<const Board>(boardOf(board, variant));
        for (const MarkerDesign &marker : markerTemplates(*shown)) {
            if (!markerIds.contains(marker->target))
                markers.append(QList<Counter>(markerCount(board, *marker), counterFor(marker)));
            markerIds.insert(marker->target);
        }
        QHash<QString, QStringList> unused = idsByLook;
        QList<std::pair<QString, Counter>> strangers;
        for (Counter counter : allCounters(*shown)) {
            if (!counter.unit)
                break;

            counter.variant = shown;
            if (const QString look = hashOfLook(board, counter, {}); !unused[look].removeOne(idOf(counter)))
                strangers.append({look, counter});
        }
        for (const auto &[look, counter] : std::as_const(strangers)) {
            if (!unused[look].isEmpty()) {
                unused[look].removeLast();
                continue;
            }
            counters.append(counter);
            idsByLook[look].append(idOf(counter));
        }
    }
    return counters + markers;
}

Face faceShown(const Board &board, const Counter &counter)
{
    return counter.unit && counter.hasBack() && board.rules().status(*counter.unit).flipped ? Face::Back
                                                                                            : Face::Front;
}

bool lacksItsValues(const Element &element, const Board &board, const Unit *unit)
{
    bool lacks = false;
    withFields(unit && !board.rules().counterFields().isEmpty() ? element.content : QString(),
               [&](const QString &name, bool) {
                   lacks |= board.rules().counterFields().value(name).size() > 1 &&
                            fieldOf(name, board, *unit) == Cell();
                   return std::nullopt;
               });
    return lacks;
}

bool isShown(const Element &element, const Board &board, const Unit *unit)
{
    return element.condition.isEmpty() || meets(element.condition, board, unit);
}

namespace {
QColor inPalette(const Board &board, const QString &column, const QString &value)
{
    QColor found;
    for (const Swatch &swatch : value.isEmpty() ? QList<Swatch>() : board.scenario().palette) {
        if (sameName(swatch.value, value) &&
            (swatch.column.isEmpty() ? !found.isValid() : headerKey(swatch.column) == headerKey(column)))
            found = swatch.color;
    }
    return found;
}

/// From the palette, or the value itself if that is a colour. The side's otherwise.
QColor colorInColumn(const QString &column, const Board &board, const Unit &unit)
{
    // Most scenarios have no palette, and looking for a column that does not exist is slow.
    Cell own;
    for (const auto &[key, cell] : unit.cells.asKeyValueRange()) {
        if (key.compare(column, Qt::CaseInsensitive) == 0)
            own = cell;
    }
    const bool isOwnOnly = !own.isEmpty() || (board.scenario().palette.isEmpty() &&
                                              board.rules().table("unit-types").schema().column(column) < 0);
    const std::optional<Cell> cell = isOwnOnly ? std::optional(own) : fieldOf(column, board, unit);
    QColor color = cell ? inPalette(board, column, cell->text()) : QColor();
    if (cell && !color.isValid())
        color = QColor::fromString(cell->text().trimmed());
    // A style cannot know what the user calls the column.
    for (const QString &other : cell ? QStringList() : board.scenario().ownUnitColumns())
        color = color.isValid() ? color : inPalette(board, other, unit.cells.value(other).text());
    return color.isValid() ? color : board.sideColor(unit.side);
}

QColor shaded(const QColor &color, Shade shade)
{
    return shade == Shade::Light  ? mixed(color, paperWhite, 0.74)
           : shade == Shade::Dark ? mixed(color, printInk, 0.5)
           : shade == Shade::On   ? inkOn(color)
                                  : color;
}
} // namespace

QColor colorOf(const Ink &ink, const Board &board, const Unit *unit)
{
    const auto side = [&] { return board.sideColor(unit ? unit->side : QString()); };
    const auto formation = [&] { return unit ? board.formationColor(*unit) : side(); };
    switch (ink.role) {
    case InkRole::None:
        return {};
    case InkRole::Side:
        return side();
    case InkRole::SideLight:
        return shaded(side(), Shade::Light);
    case InkRole::SideDark:
        return shaded(side(), Shade::Dark);
    case InkRole::OnSide:
        return inkOn(side());
    case InkRole::Formation:
        return formation();
    case InkRole::OnFormation:
        return inkOn(formation());
    case InkRole::Fixed:
        return ink.fixed;
    case InkRole::Column:
        return shaded(unit ? colorInColumn(ink.column, board, *unit) : side(), ink.shade);
    }
    Q_UNREACHABLE();
}
} // namespace hexmuster
