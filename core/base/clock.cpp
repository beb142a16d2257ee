#include "base/clock.h"

#include "base/text.h"

#include <QRegularExpression>

namespace hexmuster {
namespace {
constexpr int minutesADay = 24 * 60;
} // namespace

QString Clock::timeOf(int turn) const
{
    if (!tellsTime() || turn < 1 || minutesATurn % minutesADay == 0)
        return {};
    return timeText(int((*start + qint64(turn - 1) * minutesATurn) % minutesADay));
}

Result<int> Clock::turnAt(int time) const
{
    if (!tellsTime())
        return Error{
            Tr::tr("a turn's number, since the scale table does not yet give the start and the minutes a turn")};
    const int elapsed = (time - *start + minutesADay) % minutesADay;
    if (time < *start && elapsed > minutesADay / 2)
        return Error{fill(Tr::tr("a time from the start at %1 on"), timeText(*start))};
    return elapsed / minutesATurn + 1;
}

QString dateBeforeTime(const QString &text)
{
    static const QRegularExpression date(R"(^[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4},?[ Tt](?=[0-9]))");
    return date.match(text).captured();
}

std::optional<int> parseTime(const QString &text)
{
    static const QRegularExpression form(
        R"(^([0-9]{1,2})(?: ?[:.h] ?([0-5][0-9])(?::[0-5][0-9])?)? ?(?:([ap])\.?m\.?|(h|hrs|uhr))?$)");
    const QString whole = folded(text);
    const QRegularExpressionMatch match = form.match(whole.mid(dateBeforeTime(whole).size()));
    const int hour = match.capturedView(1).toInt();
    const bool isOfHalfADay = match.capturedLength(3) > 0;
    if (match.lastCapturedIndex() < 2 || hour > (isOfHalfADay ? 12 : 24))
        return std::nullopt;
    const int fromMidnight = isOfHalfADay ? hour % 12 + (match.captured(3) == "p" ? 12 : 0) : hour % 24;
    return 60 * fromMidnight + match.capturedView(2).toInt();
}

QString timeText(int time)
{
    return asText(time / 60).rightJustified(2, '0') + ':' + asText(time % 60).rightJustified(2, '0');
}

QString turnText(const Clock &clock, int turn)
{
    const QString time = clock.timeOf(turn);
    return time.isEmpty() ? fill(Tr::tr("Turn %1"), turn) : fill(Tr::tr("Turn %1 (%2)"), turn, time);
}
} // namespace hexmuster
