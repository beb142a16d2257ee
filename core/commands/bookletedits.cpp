#include "commands/bookletedits.h"

#include "commands/variantedits.h"
#include "model/hexmentions.h"
#include "query/prose.h"
#include "query/variants.h"

namespace hexmuster {

BookletPlan withStyleOf(BookletPlan plan, const BookletPlan &other)
{
    plan.style = other.style;
    if (other.pictures.contains(other.style.logo))
        plan.pictures.insert(other.style.logo, other.pictures.value(other.style.logo));
    return plan;
}

Result<Edit> storeBooklet(const Board &base, BookletPlan plan, const std::optional<Art> &added)
{
    if (plan.sections.size() > limits::bookletSections)
        return Error{fill(Tr::tr("A booklet can have at most %1 sections."), limits::bookletSections),
                     ErrorKind::PastLimit};
    QList<Scenario> scenarios{base.scenario()};
    for (const Variant &variant : plan.pictures.isEmpty() ? QList<Variant>() : base.scenario().variants)
        scenarios.append(scenarioOf(base, variant));
    QString texts;
    for (Scenario &scenario : scenarios) {
        scenario.booklet = plan;
        forEachText(scenario, [&](const QString &text, const TextPlace &) {
            texts += text;
            return text;
        });
    }
    plan.pictures.removeIf([&](const QMap<QString, Art>::iterator &picture) {
        return picture.key() != plan.style.logo && !texts.contains("picture:" + picture.key());
    });
    if (added)
        plan.pictures.insert(added->id(), *added);

    qint64 bytes = 0;
    for (const Art &art : plan.pictures.values() + base.scenario().counters.art.values())
        bytes += art.bytes.size();
    if (added && bytes > limits::allArtBytes)
        return Error{fill(Tr::tr("The pictures would be larger than the limit of %1 MB in all."),
                          limits::allArtBytes / limits::megabyte),
                     ErrorKind::PastLimit};
    return plan == base.scenario().booklet ? Edit() : Edit{setValue(&Scenario::booklet, plan)};
}

} // namespace hexmuster
