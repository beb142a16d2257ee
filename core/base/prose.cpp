#include "base/prose.h"

#include <algorithm>

namespace hexmuster {

QString Paragraph::mark() const
{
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
    if (prose.size() < 2 || std::ranges::count(prose, Kind::Text, &Paragraph::kind) < prose.size())
        return prose;
    for (int number = 1; Paragraph & paragraph : prose)
        paragraph = {paragraph.spans, Kind::Item, 1, number++, int(prose.size())};
    return prose;
}

} // namespace hexmuster
