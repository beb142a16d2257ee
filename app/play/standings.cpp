#include "play/standings.h"

#include "battle/summary.h"
#include "widgets/theme.h"

#include <QLocale>

namespace hexmuster {
namespace {
/// Of a long battle the track shows a stretch from the present turn on.
constexpr int boxesOfTrack = 12;

QString sideMark(const Battlefield &field, SideId side)
{
    return fill("<font color='%1'>■</font>&nbsp;", field.board().sideColor(field.sideName(side)).name());
}

QString titleLine(const QString &text)
{
    return fill("<p style='margin: 8px 0 2px 0'><b>%1</b></p>", text.toHtmlEscaped());
}

QString tableOf(const QString &rows)
{
    return fill("<table width=100% cellspacing=0 cellpadding=2>%1</table>", rows);
}

QString scoreTable(const Battle &battle, const BySide<SideSummary> &sides)
{
    const Battlefield &field = battle.field();
    const auto row = [&](const QString &label, const QString &style, const std::function<QString(SideId)> &cell) {
        return fill("<tr style='%1'><td>%2</td><td align=right>%3</td><td align=right>%4</td></tr>", style,
                    label.toHtmlEscaped(), cell(sideOne), cell(sideTwo));
    };
    const auto countRow = [&](const QString &label, QList<UnitId> SideSummary::*units) {
        return (sides[sideOne].*units + sides[sideTwo].*units).isEmpty() && units != &SideSummary::lost
                   ? QString()
                   : row(label, {}, [&](SideId side) { return asText((sides[side].*units).size()); });
    };
    const auto mean = [&](SideId side) {
        return sides[side].rolls.isEmpty() ? "–" : QLocale().toString(sides[side].meanRoll(), 'f', 1);
    };
    return tableOf(
        row({}, {}, [&](SideId side) { return sideMark(field, side) + field.sideName(side).toHtmlEscaped(); }) +
        row(Tr::tr("Score"), "font-weight:bold; background:" + toneTint(Tone::Muted).name(),
            [&](SideId side) { return asText(sides[side].score); }) +
        countRow(Tr::tr("Eliminated"), &SideSummary::lost) +
        countRow(Tr::tr("Withdrawn"), &SideSummary::withdrawn) +
        row(fill(Tr::tr("Mean roll (par %1)"), QLocale().toString(expectedRoll(battle.procedure()), 'f', 1)), {},
            mean));
}

/// A formation stands for its units.
QString arrivalsText(const Battlefield &field, const QList<UnitId> &units)
{
    QStringList names;
    for (const UnitId id : units) {
        const Unit &unit = field.unit(id);
        const QString name = unit.formation.isEmpty() ? field.nameOf(id, Audience::Player) : unit.formation;
        const std::optional<int> roll = field.profile(id).arrivesOn;
        names.append(roll ? fill(Tr::tr("%1, on a roll up to %2"), name, *roll) : name);
    }
    names.removeDuplicates();
    return shortList(names, 6).toHtmlEscaped();
}

QString turnTrack(const Battle &battle, const BySide<SideSummary> &sides)
{
    const Battlefield &field = battle.field();
    const int now = battle.position().turn;
    QMap<int, BySide<QList<UnitId>>> arrivals;
    for (const SideId side : bothSides) {
        for (const UnitId unit : sides[side].due)
            arrivals[qMax(now, field.profile(unit).turn.value_or(1))][side].append(unit);
    }
    QString boxes;
    const int first = qBound(1, now, qMax(1, field.turns() - boxesOfTrack + 1));
    const int last = qMin(field.turns(), first + boxesOfTrack - 1);
    for (int turn = first; turn <= last; ++turn) {
        const QString style = turn == now ? "font-weight:bold; background:" + toneTint(Tone::Warning).name()
                                          : "background:" + toneTint(Tone::Muted).name();
        boxes += fill("<td align=center width=%1% style='%2'>%3</td>", 100 / (last - first + 1), style,
                      fill(arrivals.contains(turn) ? "<u>%1</u>" : "%1", turn));
    }
    QString rows;
    for (const auto &[turn, units] : arrivals.asKeyValueRange()) {
        QStringList lines;
        for (const SideId side : bothSides) {
            if (!units[side].isEmpty())
                lines.append(sideMark(field, side) + arrivalsText(field, units[side]));
        }
        rows += fill("<tr><td style='white-space:nowrap'>%1</td><td width=100%>%2</td></tr>",
                     turnText(field.board().clock(), turn).toHtmlEscaped(), lines.join("<br>"));
    }
    return titleLine(Tr::tr("Turn track")) +
           fill("<table width=100% cellspacing=2 cellpadding=1><tr>%1</tr></table>", boxes) +
           (rows.isEmpty() ? rows : tableOf(rows));
}

QString cupText(const Battle &battle)
{
    const Battlefield &field = battle.field();
    BySide<QStringList> names;
    for (const Chit &chit : battle.state().chitsInCup()) {
        const QString name =
            inWords(chit.text, chit.unit ? field.wordsFor(FormationOf{chit.unit}) : QStringList());
        names[chit.side].append(chit.count > 1 ? fill("%1\u00a0×%2", name, chit.count) : name);
    }
    QStringList lines;
    for (const SideId side : bothSides) {
        if (!names[side].isEmpty())
            lines.append(sideMark(field, side) + names[side].join(", ").toHtmlEscaped());
    }
    return lines.isEmpty() ? QString() : titleLine(Tr::tr("Chits in the cup")) + lines.join("<br>");
}

QString lossesText(const Battlefield &field, const BySide<SideSummary> &sides)
{
    QStringList lines;
    for (const SideId side : bothSides) {
        QStringList names;
        for (const UnitId unit : sides[side].lost)
            names.append(field.nameOf(unit, Audience::Player));
        for (const UnitId unit : sides[side].withdrawn)
            names.append(fill(Tr::tr("%1, withdrawn"), field.nameOf(unit, Audience::Player)));
        if (!names.isEmpty())
            lines.append(sideMark(field, side) + names.join("; ").toHtmlEscaped());
    }
    return lines.isEmpty() ? QString() : titleLine(Tr::tr("Losses")) + lines.join("<br>");
}
} // namespace

QString standingsOf(const Battle &battle)
{
    BySide<SideSummary> sides;
    for (const SideId side : bothSides)
        sides[side] = summaryOf(battle, side);
    return scoreTable(battle, sides) + (battle.isOver() ? QString() : turnTrack(battle, sides) + cupText(battle)) +
           lossesText(battle.field(), sides);
}

QString remarksOf(const Battle &battle)
{
    const Battlefield &field = battle.field();
    QString html;
    for (int turn = 0; const Remark &remark : battle.attachments().remarks) {
        if (std::exchange(turn, remark.turn) != remark.turn)
            html += titleLine(turnText(field.board().clock(), turn));
        html +=
            fill("<p style='margin: 2px 0'>%1%2</p>", sideMark(field, remark.side), remark.text.toHtmlEscaped());
    }
    return html.isEmpty() ? Tr::tr("Chat, and what you note with Remark, stand here by turn.").toHtmlEscaped()
                          : html;
}
} // namespace hexmuster
