#include "base/prose.h"

#include "base/text.h"

#include <QRegularExpression>
#include <algorithm>

namespace hexmuster {

QString Paragraph::mark() const
{
    if (section > 0)
        return fill("%1.%2", section, number);
    if (number > 0)
        return QString::number(number) + stop;
    return level % 2 == 1 ? "•" : "–";
}

QString textOf(const Spans &spans)
{
    QString text;
    for (const Span &span : spans)
        text += span.text;
    return text;
}

QString lineOf(const Spans &spans)
{
    QString text;
    bool isStruck = false;
    for (const Span &span : spans) {
        if (std::exchange(isStruck, span.isStruck) != span.isStruck)
            text += "~~";
        text += span.text;
    }
    return isStruck ? text + "~~" : text;
}

QString lineOf(const QList<Spans> &row)
{
    QStringList cells;
    for (const Spans &cell : row)
        cells.append(lineOf(cell));
    return cells.join(" · ");
}

QStringList linesOf(const Prose &prose)
{
    QStringList lines;
    for (const Paragraph &paragraph : prose) {
        lines.append((paragraph.number > 0 ? paragraph.mark() + ' ' : QString()) + lineOf(paragraph.spans));
        for (const QList<Spans> &row : paragraph.rows)
            lines.append(lineOf(row));
    }
    lines.removeAll({});
    return lines;
}

QString alignmentName(Qt::AlignmentFlag alignment)
{
    return alignment == Qt::AlignRight ? "right" : alignment == Qt::AlignHCenter ? "center" : "left";
}

Prose plainProse(const QStringList &lines)
{
    Prose prose;
    for (const QString &line : lines) {
        if (!line.trimmed().isEmpty())
            prose.append(Paragraph{Spans{Span{line}}});
    }
    return prose;
}

Prose numbered(Prose prose)
{
    using Kind = Paragraph::Kind;
    if (std::ranges::count(prose, Kind::Text, &Paragraph::kind) < prose.size())
        return prose;
    for (int number = 1; Paragraph & paragraph : prose) {
        if (prose.size() > 1)
            paragraph = {paragraph.spans, Kind::Item, 1, number++, int(prose.size())};
        paragraph.isCase = true;
    }
    return prose;
}

QString leadOf(const Paragraph &paragraph)
{
    static const QRegularExpression fewWords(R"(^((?:[^\s.:]+ ){0,3}[^\s.:]+) ?[.:] \S)");
    static const QRegularExpression stop(R"( ?[.:]?\s*$)");
    if (paragraph.spans.size() > 1 && paragraph.spans.first().isBold)
        return QString(paragraph.spans.first().text).remove(stop);
    return fewWords.match(textOf(paragraph.spans).left(60)).captured(1);
}

void forEachSpan(Prose &prose, const std::function<void(Span &)> &visit)
{
    for (Paragraph &paragraph : prose) {
        std::ranges::for_each(paragraph.spans, visit);
        for (QList<Spans> &row : paragraph.rows) {
            for (Spans &cell : row)
                std::ranges::for_each(cell, visit);
        }
    }
}

QString continued(const QString &heading)
{
    return fill(Tr::tr("%1 (continued)"), heading);
}

} // namespace hexmuster
