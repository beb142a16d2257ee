#include "output/vassal/vassalcharts.h"

#include "base/colors.h"
#include "query/balance.h"
#include "query/prose.h"
#include "query/ruletext.h"
#include "query/variants.h"
#include "query/victorytext.h"
#include "reference/blocks.h"
#include "reference/page.h"
#include "reference/placeholders.h"
#include "reference/showntable.h"

namespace hexmuster {
namespace {
VassalChart chartOf(const QString &title, const QString &body)
{
    return {title, fill("<html><body style=\"font-family: sans-serif; background: #fbf8f0; margin: "
                        "8px\"><h2>%1</h2>\n%2</body></html>\n",
                        chartText(title), body)
                       .toUtf8()};
}

QString chartParagraphs(const QString &text)
{
    QString html;
    for (const QString &paragraph : text.split('\n', Qt::SkipEmptyParts))
        html += "<p style=\"width: 520px\">" + chartText(paragraph) + "</p>\n";
    return html;
}

QString chartTable(const ShownTable &table)
{
    QString html = "<table cellspacing=\"1\" cellpadding=\"3\">\n<tr>";
    for (const QString &header : table.headers)
        html += "<th bgcolor=\"#dccca4\">" + chartText(header) + "</th>";
    for (int index = 0; const QList<ShownCell> &row : table.rows) {
        const QColor stripe = index++ % 2 == 0 ? paperWhite : QColor(0xf0, 0xe9, 0xd6);
        html += "</tr>\n<tr>";
        for (const ShownCell &cell : row)
            html += fill(
                "<td align=\"%1\" bgcolor=\"%2\"%3>%4</td>", cell.isProse ? "left" : "center",
                (cell.source == Source::Edited ? editedTint(paperWhite) : shiftTint(stripe, cell.shift)).name(),
                cell.text.size() > 60 ? " width=\"380\"" : "", chartText(cell.text));
    }
    return html + "</tr>\n</table>\n";
}

QString chartSpans(const Spans &spans)
{
    QString html;
    for (const Span &span : spans) {
        QString text = chartText(span.text);
        for (const auto &[applies, tag] :
             {std::pair(span.isBold, "b"), {span.isItalic, "i"}, {span.isStruck, "strike"}}) {
            if (applies)
                text = fill("<%1>%2</%1>", tag, text);
        }
        html += text;
    }
    return html;
}

QString chartParagraph(const Paragraph &paragraph)
{
    using enum Paragraph::Kind;
    if (paragraph.kind == Heading)
        return "<h4>" + chartSpans(paragraph.spans) + "</h4>\n";
    if (paragraph.kind == Item)
        return fill("<p style=\"width: 520px; margin-left: %1px\">%2 %3</p>\n", 16 * (paragraph.level - 1),
                    chartText(paragraph.mark()), chartSpans(paragraph.spans));
    if (paragraph.kind != Table)
        return "<p style=\"width: 520px\">" + chartSpans(paragraph.spans) + "</p>\n";
    QString html = "<table cellspacing=\"1\" cellpadding=\"3\">\n";
    for (qsizetype row = 0; row < paragraph.rows.size(); ++row) {
        html += "<tr>";
        for (qsizetype column = 0; column < paragraph.alignments.size(); ++column)
            html += fill("<td align=\"%1\" bgcolor=\"%2\">%3</td>", alignmentName(paragraph.alignments.at(column)),
                         row == 0 ? "#dccca4" : "#f0e9d6", chartSpans(paragraph.rows.at(row).at(column)));
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

QString chartProse(const Prose &prose)
{
    QString html;
    for (const Paragraph &paragraph : prose)
        html += chartParagraph(paragraph);
    return html;
}

QString chartPage(const Ruleset &rules, const Topic &topic)
{
    QString html;
    for (const PageBlock &block : blocksOf(rules, topic))
        html += block.isLiveTable() ? chartTable(tableFor(rules, block.words)) : chartParagraph(block);
    return html;
}
} // namespace

QString chartText(const QString &text)
{
    QString html;
    for (const uint code : withoutControls(text).toUcs4()) {
        const bool isPlain = code < 0x7f && !QByteArray("<>&\"${}").contains(char(code));
        html += code == '\n' ? "<br>" : isPlain ? QString(QChar(code)) : fill("&#%1;", code);
    }
    return html;
}

QList<VassalChart> vassalCharts(const Board &board)
{
    const Briefing &briefing = board.scenario().briefing;
    QString story = chartProse(briefingProse(board, &Briefing::history));
    QString entries;
    for (const Units &arriving : arrivals(board)) {
        for (const Unit *unit : arriving)
            entries += fill(Tr::tr("Turn %1: %2"), *board.turnOf(*unit), describe(*unit)) +
                       (board.hasPlace(*unit) ? " – " + fill(Tr::tr("Enters at %1"), placeText(board, *unit))
                                              : QString()) +
                       '\n';
    }
    for (const auto &[title, html] :
         {std::pair(Tr::tr("First player"), chartParagraphs(briefing.firstPlayer)),
          {Tr::tr("Reinforcements"), chartParagraphs(entries)},
          {Tr::tr("Special rules"), chartProse(specialRulesProse(board))},
          {Tr::tr("Victory conditions"),
           chartProse(plainProse(victoryText(board)) + briefingProse(board, &Briefing::victory))}}) {
        if (!html.isEmpty())
            story += "<h3>" + chartText(title) + "</h3>" + html;
    }
    for (const Variant &variant :
         board.scenario().shownVariant.isEmpty() ? board.scenario().variants : QList<Variant>()) {
        QStringList lines{variant.notes};
        for (const VariantDifference &difference : differencesOf(board, variant)) {
            if (difference.table != plansTableName)
                lines.append(fill("%1 – %2", difference.heading, difference.text));
        }
        story += "<h3>" + chartText(fill(Tr::tr("Variant: %1"), variant.name)) + "</h3>" +
                 chartParagraphs(lines.join('\n'));
    }
    QList<VassalChart> charts{chartOf(titleOf(board), story)};
    for (const Topic &topic : topicsOf(board).first(board.rules().ownTopics().size()))
        charts.append(chartOf(topic.title, chartPage(board.rules(), topic)));
    for (const SourcedTable &table : board.rules().tables()) {
        // A table of prose is the source of those pages, and one of a page's title is on that page.
        if (std::ranges::none_of(table.schema().columns, &Column::isProse) &&
            std::ranges::count(charts, table.schema().title, &VassalChart::title) == 0)
            charts.append(chartOf(table.schema().title, chartTable(showTable(board.rules(), table)) +
                                                            chartParagraphs(marksLegend(board.rules()))));
    }
    return charts;
}
} // namespace hexmuster
