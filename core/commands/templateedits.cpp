#include "commands/templateedits.h"

#include "base/sizelimits.h"
#include "query/markers.h"

namespace hexmuster {
namespace {

void removeFrom(CounterSet &set, TemplateScope scope, const QString &target)
{
    set.templates.removeIf([&](const CounterTemplate &design) { return design.isFor(scope, target); });
}

void putInto(CounterSet &set, const Board &board, const CounterTemplate &design)
{
    removeFrom(set, design.scope, design.target);
    if (const CounterTemplate *ready = readyTemplate(board, design.scope, design.target);
        !ready || *ready != design)
        set.templates.append(design);
    std::ranges::sort(set.templates, {},
                      [](const CounterTemplate &each) { return std::tie(each.scope, each.target); });
}

Edit editFor(const Board &board, CounterSet set)
{
    QMap<QString, Art> used;
    for (const CounterTemplate &design : std::as_const(set.templates))
        used.insert(artOf(design, set.art));
    set.art = used;
    return set == board.scenario().counters ? Edit() : Edit{setValue(&Scenario::counters, set)};
}
} // namespace

Result<Edit> addMarker(const Board &board, Marker marker)
{
    marker.name = marker.name.simplified();
    const auto hasItsName = [&](const MarkerDesign &other) { return sameName(other->target, marker.name); };
    if (marker.name.isEmpty() || std::ranges::any_of(markerTemplates(board), hasItsName))
        return Error{Tr::tr("A marker needs a name that no other has.")};
    if (board.scenario().markers.size() >= limits::markerKinds)
        return Error{fill(Tr::tr("There can be at most %1 kinds of marker."), limits::markerKinds),
                     ErrorKind::PastLimit};
    return Edit{appendRecords(board.scenario(), &Scenario::markers, {marker})};
}

Edit setMarkerCount(const Board &board, const CounterTemplate &marker, int count)
{
    const QList<Marker> &own = board.scenario().markers;
    if (const auto row = std::ranges::find(own, marker.target, &Marker::name); row != own.end()) {
        Marker changed = *row;
        changed.count = count;
        return {replaceRecord(&Scenario::markers, row - own.begin(), changed)};
    }
    CounterSet set = board.scenario().counters;
    if (count == marker.count)
        set.markerCounts.remove(marker.target);
    else
        set.markerCounts.insert(marker.target, count);
    return editFor(board, set);
}

QMap<QString, Art> artOf(const CounterTemplate &design, const QMap<QString, Art> &all)
{
    QMap<QString, Art> used;
    for (const Element &element : design.front + design.back) {
        if (element.kind == ElementKind::Image && all.contains(element.content))
            used.insert(element.content, all.value(element.content));
    }
    return used;
}

Result<Edit> storeTemplate(const Board &board, const CounterTemplate &design, const QMap<QString, Art> &addedArt)
{
    if (qMax(design.front.size(), design.back.size()) > limits::elementsPerFace)
        return Error{fill(Tr::tr("A side of a counter can have at most %1 elements."), limits::elementsPerFace),
                     ErrorKind::PastLimit};
    CounterSet set = board.scenario().counters;
    set.art.insert(addedArt);
    qint64 bytes = 0;
    for (const Art &art : std::as_const(set.art))
        bytes += art.bytes.size();
    if (!addedArt.isEmpty() && bytes > limits::allArtBytes)
        return Error{fill(Tr::tr("The counters' pictures would be larger than the limit of %1 MB in all."),
                          limits::allArtBytes / limits::megabyte),
                     ErrorKind::PastLimit};
    putInto(set, board, design);
    return editFor(board, set);
}

Edit moveTemplate(const Board &board, const Unit &unit, TemplateScope scope, const QString &target)
{
    CounterSet set = board.scenario().counters;
    CounterTemplate design = templateFor(board, unit);
    const QList<Scope> scopes = scopesFor(board, unit);
    const auto chosen = std::ranges::find_if(scopes, [&](const Scope &each) {
        return each.first == scope && (target.isEmpty() || each.second == target);
    });
    if (chosen == scopes.end())
        return {};
    for (auto other = scopes.begin(); other != scopes.end(); ++other) {
        if (other > chosen || (other->first == scope && scope == TemplateScope::Value))
            removeFrom(set, other->first, other->second);
    }
    std::tie(design.scope, design.target) = *chosen;
    putInto(set, board, design);
    return editFor(board, set);
}

Edit chooseStyle(const Board &board, const QString &style)
{
    CounterSet set = board.scenario().counters;
    set.style = style;
    removeFrom(set, TemplateScope::Units, {});
    removeFrom(set, TemplateScope::Leaders, {});
    return editFor(board, set);
}

Edit dropTemplate(const Board &board, const CounterTemplate &design)
{
    CounterSet set = board.scenario().counters;
    removeFrom(set, design.scope, design.target);
    return editFor(board, set);
}

void alignElements(QList<Element> &elements, const QList<int> &chosen, Anchor anchor, const QRectF &safeZone)
{
    QRectF frame;
    for (const int index : chosen)
        frame |= chosen.size() == 1 ? safeZone : elements.at(index).box;
    const double share = int(anchor) % 3 / 2.0;
    for (const int index : chosen) {
        QRectF &box = elements[index].box;
        if (anchor < Anchor::Top)
            box.moveLeft(
                qBound(0.0, frame.left() + share * (frame.width() - box.width()), qMax(0.0, 100 - box.width())));
        else
            box.moveTop(
                qBound(0.0, frame.top() + share * (frame.height() - box.height()), qMax(0.0, 100 - box.height())));
    }
}
} // namespace hexmuster
