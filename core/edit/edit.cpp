#include "edit/edit.h"

namespace hexmuster {
namespace {
template <class Record>
Step perform(Scenario &scenario, const Splice<Record> &step)
{
    QList<Record> &list = scenario.*step.list;
    Splice<Record> inverse{step.list, step.at, step.inserted.size(), list.mid(step.at, step.removed)};
    if (step.removed == step.inserted.size()) {
        std::ranges::copy(step.inserted, list.begin() + step.at);
    } else {
        list.remove(step.at, step.removed);
        list.append(step.inserted);
        std::rotate(list.begin() + step.at, list.end() - step.inserted.size(), list.end());
    }
    return inverse;
}

template <class Value>
Step perform(Scenario &scenario, const SetValue<Value> &step)
{
    return SetValue<Value>{step.member, std::exchange(scenario.*step.member, step.value)};
}

Step perform(Scenario &scenario, const PatchHexes &step)
{
    PatchHexes inverse;
    for (const auto &[hex, ground] : step.hexes) {
        inverse.hexes.prepend({hex, scenario.map.ground(hex)});
        scenario.map.setGround(hex, ground);
    }
    return inverse;
}
} // namespace

Step applyStep(Scenario &scenario, const Step &step)
{
    return std::visit([&](const auto &which) { return perform(scenario, which); }, step);
}

Edit editBetween(const Scenario &from, const Scenario &to)
{
    Edit edit;
    const auto values = [&](auto... members) {
        ((from.*members == to.*members ? void() : edit.append(setValue(members, to.*members))), ...);
    };
    const auto lists = [&](auto... members) { ((edit += replaceRecords(from, members, to.*members)), ...); };
    values(&Scenario::rules, &Scenario::userColumns, &Scenario::map, &Scenario::counters, &Scenario::print,
           &Scenario::briefing, &Scenario::backdrop, &Scenario::shownVariant, &Scenario::imports,
           &Scenario::booklet);
    lists(&Scenario::sides, &Scenario::formations, &Scenario::units, &Scenario::hexsides, &Scenario::paths,
          &Scenario::objectives, &Scenario::zones, &Scenario::counterMix, &Scenario::waivers, &Scenario::victory,
          &Scenario::variants, &Scenario::labels, &Scenario::markers, &Scenario::palette);
    return edit;
}

} // namespace hexmuster
