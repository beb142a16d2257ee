#include "query/templates.h"

namespace hexmuster {
namespace {
const CounterTemplate *findIn(const QList<CounterTemplate> &templates, TemplateScope scope, const QString &target)
{
    const auto found = std::ranges::find_if(
        templates, [&](const CounterTemplate &design) { return design.isFor(scope, target); });
    return found == templates.end() ? nullptr : &*found;
}
} // namespace

const CounterTemplate *findTemplate(const Board &board, TemplateScope scope, const QString &target)
{
    const CounterTemplate *own = findIn(board.scenario().counters.templates, scope, target);
    return own ? own : findIn(board.game().builtInTemplates(), scope, target);
}

QList<std::pair<TemplateScope, QString>> scopesFor(const Board &board, const Unit &unit)
{
    return {{board.rules().isLeader(unit) ? TemplateScope::Leaders : TemplateScope::Units, {}},
            {TemplateScope::Type, unit.type},
            {TemplateScope::Unit, unit.id}};
}

const CounterTemplate &templateFor(const Board &board, const Unit &unit)
{
    const CounterTemplate *narrowest = &board.game().builtInTemplates().first();
    for (const auto &[scope, target] : scopesFor(board, unit)) {
        if (const CounterTemplate *found = findTemplate(board, scope, target))
            narrowest = found;
    }
    return *narrowest;
}

QList<const CounterTemplate *> markerTemplates(const Board &board)
{
    QList<const CounterTemplate *> markers;
    for (const CounterTemplate &design : board.game().builtInTemplates()) {
        if (design.scope == TemplateScope::Marker)
            markers.append(findTemplate(board, design.scope, design.target));
    }
    return markers;
}

int markerCount(const Board &board, const CounterTemplate &marker)
{
    return board.scenario().counters.markerCounts.value(marker.target, marker.count);
}
} // namespace hexmuster
