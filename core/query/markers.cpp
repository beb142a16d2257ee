#include "query/markers.h"

#include "base/colors.h"
#include "query/tracks.h"
#include "ruleset/rulebook.h"

namespace hexmuster {

namespace {
Ink legibleOn(const QColor &color)
{
    return {InkRole::Fixed, inkOn(color)};
}

QList<Element> markerFace(const MadeMarker &marker, const QString &text, const QColor &ground)
{
    const auto textIn = [](const QString &name, const QRectF &box, const QString &content, const Ink &ink,
                           double size) {
        return Element{.name = name, .box = box, .content = content, .color = ink, .textSize = size, .bold = true};
    };
    const Ink ink = legibleOn(ground);
    QList<Element> face{{.kind = ElementKind::Box,
                         .name = "Background",
                         .box = {0, 0, 100, 100},
                         .color = {InkRole::Fixed, ground}}};
    const bool hasBand = !marker.caption.isEmpty();
    if (hasBand)
        face << Element{.kind = ElementKind::Bar,
                        .name = "Formation bar",
                        .box = {0, 0, 100, 26},
                        .color = {InkRole::Fixed, marker.band}}
             << textIn("Name", {7, 8, 86, 16}, marker.caption, legibleOn(marker.band), 15);
    const QRectF middle = hasBand ? QRectF(15, 31, 70, 40) : QRectF(15, 10, 70, 50);
    if (!marker.headline.isEmpty())
        face << textIn("Value", middle, marker.headline, ink, 42);
    else if (!marker.symbol.isEmpty())
        face << Element{.kind = ElementKind::Symbol,
                        .name = "Symbol",
                        .box = middle,
                        .content = marker.symbol,
                        .color = ink,
                        .outline = {InkRole::Fixed, ground}};
    const bool isAlone = marker.headline.isEmpty() && marker.symbol.isEmpty();
    return face << textIn("Label",
                          isAlone   ? QRectF(7, 20, 86, 60)
                          : hasBand ? QRectF(7, 74, 86, 18)
                                    : QRectF(7, 62, 86, 31),
                          text, ink, isAlone ? 26 : 15);
}

CounterTemplate templateOf(const MadeMarker &marker)
{
    const QColor ground = marker.color.isValid() ? marker.color : QColor(0xf6, 0xed, 0xd2);
    const bool isBlank = marker.text.isEmpty() && marker.symbol.isEmpty();
    return {TemplateScope::Marker,
            marker.id,
            markerFace(marker, isBlank ? marker.name : marker.text, ground),
            marker.backText.isEmpty() ? QList<Element>()
                                      : markerFace(marker, marker.backText, mixed(ground, paperWhite, 0.74)),
            marker.name,
            marker.count.value_or(1)};
}

/// As many as there are units that can get the mark, within reason.
QList<MadeMarker> ruleMarkers(const Board &board)
{
    constexpr qsizetype mostOfAMark = 12;
    const RuleBook book(board);
    QList<QSet<int>> bearers(book.marks.size());
    for (const ReadRow &row : book.rows) {
        for (const ReadPhrase &effect : row.effects) {
            if (effect.word() == Word::Mark)
                bearers[effect.clause.mark.index()] += QSet(row.units.begin(), row.units.end());
        }
    }
    const qsizetype ofResults = board.rules().resultMarks().size();
    QList<MadeMarker> markers;
    for (qsizetype mark = 0; mark < book.marks.size(); ++mark) {
        const QString &name = book.marks.at(mark);
        markers.append(
            {{name,
              int(qMin(mostOfAMark, mark < ofResults ? board.scenario().units.size() : bearers.at(mark).size())),
              name.toUpper(),
              {},
              QColor(0xe4, 0xd2, 0xee)},
             name});
    }
    return markers;
}

QList<MadeMarker> trackMarkers(const Board &board)
{
    QList<MadeMarker> markers;
    for (const Track &track : tracksOf(board)) {
        for (const Side &side : board.scenario().sides.mid(0, 8)) {
            const QColor color = board.sideColor(side.name);
            for (const QString &times : track.countsTens() ? QStringList{"×1", "×10"} : QStringList{QString()})
                markers.append({{fill(Tr::tr("%1: %2"), track.title, side.name + ' ' + times).trimmed(),
                                 1,
                                 track.title.toUpper(),
                                 {},
                                 mixed(color, paperWhite, 0.74),
                                 track.limits.isEmpty() ? "marker-score" : "marker-routed"},
                                trackMarkerId(track.id, side.name, times == "×10"),
                                times,
                                side.name,
                                color});
        }
    }
    return markers;
}
} // namespace

QString trackMarkerId(const QString &track, const QString &side, bool isTens)
{
    return track + (isTens ? "-tens/" : "/") + side;
}

QList<MarkerDesign> markerTemplates(const Board &board)
{
    const Scenario &scenario = board.scenario();
    QList<CounterTemplate> all = board.game().builtInTemplates();
    all.removeIf([](const CounterTemplate &design) { return design.scope != TemplateScope::Marker; });
    QList<MadeMarker> made;
    if (scenario.counters.hasTrackMarkers)
        made += trackMarkers(board);
    if (scenario.counters.hasFormationMarkers)
        made += board.rules().formationMarkers(board);
    made += ruleMarkers(board);
    for (const Marker &marker : scenario.markers)
        made.append({marker, marker.name});

    QHash<QString, qsizetype> places;
    for (qsizetype i = 0; i < all.size(); ++i)
        places.insert(folded(all.at(i).target), i);
    for (const MadeMarker &marker : std::as_const(made)) {
        // One of the user's takes the place of the game's by that name.
        const qsizetype place = *places.insert(folded(marker.id), places.value(folded(marker.id), all.size()));
        all.resize(qMax(all.size(), place + 1));
        all[place] = templateOf(marker);
    }
    for (const CounterTemplate &own : scenario.counters.templates) {
        if (const auto place = places.find(folded(own.target));
            own.scope == TemplateScope::Marker && place != places.end())
            std::tie(all[*place].front, all[*place].back) = std::tie(own.front, own.back);
    }
    QList<MarkerDesign> designs;
    for (const CounterTemplate &design : std::as_const(all))
        designs.append(std::make_shared<const CounterTemplate>(design));
    return designs;
}

int markerCount(const Board &board, const CounterTemplate &marker)
{
    return board.scenario().counters.markerCounts.value(marker.target, marker.count);
}

} // namespace hexmuster
