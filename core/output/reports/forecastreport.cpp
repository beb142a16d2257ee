#include "output/reports/forecastreport.h"

#include "output/reports/reportsheet.h"
#include "paint/charts/forecastcharts.h"
#include "paint/charts/marginplot.h"
#include "playtest/studytext.h"

#include <QPainter>

namespace hexmuster {

namespace {
class StudyReport : public ReportSheet {
public:
    StudyReport(const Study &study, QSizeF page)
        : ReportSheet(study.forecast.field().board(), page, headingOf(study),
                      Tr::tr("Played by computer players, not by people.")),
          mStudy(study)
    {
        addText(methodOf(forecast()), bodySize, 4);
        addText(cautionOf(forecast()), smallSize, 0.5, grey);
        flow().addWide(
            {30, [this](QPainter &painter, const QRectF &box) { paintWins(mCharts, painter, box, forecast()); },
             4});
        if (mStudy.other)
            addText(comparisonText(forecast(), *mStudy.other, mStudy.otherName), bodySize, 3);
        addList(unplayedHeading(), unplayedOf(forecast().procedure()), smallSize);
        addFindings();
        addSuggestions();
        addTable(variantsTable(mStudy));
        addTable(skillsTable(mStudy));
        addTable(crudeTable(mStudy));
        addBar(Tr::tr("The final margin"), Tr::tr("Games by their winner"), dark, 54);
        flow().addWide(
            {50,
             [this](QPainter &painter, const QRectF &box) {
                 MarginPlot(forecast(), MarginScale(field().board()), box, 3.2).paint(mCharts, painter, {});
             },
             3});
        addBar(Tr::tr("The course of the battle"), Tr::tr("Averages of all games"), dark, 52);
        flow().addWide(
            {48, [this](QPainter &painter, const QRectF &box) { paintCourse(mCharts, painter, box, forecast()); },
             3});
        addTable(endingsTable(forecast()));
        addTable(formationsTable(forecast()));
        addMap(Tr::tr("Where the fighting is"), fightingCaption(), {});
        if (!mStudy.played.isEmpty()) {
            addTable(playedGamesTable(forecast(), mStudy.played));
            addMap(Tr::tr("Their paths"), playedGamesCaption(), mStudy.played);
            addList(Tr::tr("Remarks"), remarksByTurn(mStudy.played), smallSize);
        }
        addTable(landmarksTable(forecast()));
        addTable(rulesTable(mStudy));

        for (const SideId side : bothSides) {
            const TextTable table = unitsTable(forecast(), side);
            addBar(table.title, {}, colorOfResult(field(), side),
                   qMin(flow().area().height() / 2, 8 + 2.4 * double(table.rows.size())));
            addInColumns(table);
            addText(side == sideTwo ? table.note : QString(), smallSize, 1.5, grey);
        }
        addList(Tr::tr("Games to replay"),
                {exampleText(forecast(), allExamples[0]), exampleText(forecast(), allExamples[1]),
                 exampleText(forecast(), allExamples[2])},
                smallSize);
        addList(Tr::tr("Assumed rules"), assumptionsOf(forecast().procedure()), smallSize);
    }

private:
    static constexpr double bodySize = 3.4;
    static constexpr double smallSize = 3;

    const Forecast &forecast() const { return mStudy.forecast; }
    const Battlefield &field() const { return forecast().field(); }

    void addFindings()
    {
        QStringList messages;
        for (const Finding &finding : findingsOf(mStudy)) {
            messages.append(finding.message);
            if (finding.rule == unusedMapRule)
                mUnused += finding.hexes;
        }
        addList(Tr::tr("Findings"), messages.isEmpty() ? QStringList(noFindingsText(forecast())) : messages,
                bodySize);
    }

    void addSuggestions()
    {
        if (!mStudy.suggestions)
            return;
        addBar(Tr::tr("Suggestions"), {}, dark, 12);
        addText(summaryOf(forecast(), *mStudy.suggestions), smallSize, 2, grey);
        for (const Suggestion &each : mStudy.suggestions->best)
            addText(each.tweak.description + ' ' + outcomeOf(forecast(), each) + '.', bodySize, 1, printInk, "•");
    }

    void addMap(const QString &title, const QString &caption, const PlayedGames &games)
    {
        // It shrinks by up to a third to stay on the page.
        const double width = flow().area().width();
        const double whole = mapBoxIn({0, 0, width, flow().area().height() / 2}, field()).height();
        const double room = flow().roomLeft() - 22;
        const double height = room > whole * 2 / 3 ? qMin(whole, room) : whole;
        addBar(title, {}, dark, height + 7);
        flow().addWide({height,
                        [this, games](QPainter &painter, const QRectF &box) {
                            paintPaleMap(painter, mapBoxIn(box, field()), field());
                            paintFighting(painter, mapBoxIn(box, field()), forecast(),
                                          games.isEmpty() ? mUnused : QList<HexId>());
                            paintPlayedGames(painter, mapBoxIn(box, field()), field(), games);
                        },
                        1.5});
        addText(caption, smallSize, 1, grey);
    }

    Block rowBlock(const TextTable::Row &row, double width, double figureWidth, int index)
    {
        const bool isHeading = index < 0;
        const TextStyle style{smallSize, isHeading ? grey : printInk, isHeading, Qt::AlignLeft, textFamily()};
        const double indent = (row.side == none && row.depth == 0 ? 1 : 4.5) + 3 * row.depth;
        const QStringList lines =
            type().wrap(row.cells.first(), width - indent - 1 - figureWidth * double(row.cells.size() - 1), style);
        constexpr double leading = 1.3 * smallSize;
        return {leading * double(qMax<qsizetype>(1, lines.size())) + 0.7,
                [=, this](QPainter &painter, const QRectF &box) {
                    if (index % 2 == 0)
                        painter.fillRect(box, QColor(0xf1, 0xed, 0xe3));
                    QPointF at(box.left() + indent, box.top() + 0.35 + leading / 2);
                    if (row.side != none)
                        painter.fillRect(QRectF(box.left() + 1, at.y() - 1.1, 2.2, 2.2),
                                         colorOfResult(field(), row.side));
                    TextStyle figures = style;
                    figures.alignment = Qt::AlignRight;
                    for (qsizetype cell = 1; cell < row.cells.size(); ++cell) {
                        const QRectF place(box.right() - figureWidth * double(row.cells.size() - cell),
                                           box.top() + 0.35, figureWidth - 1, leading);
                        type().draw(painter, place, row.cells.at(cell), figures);
                    }
                    for (const QString &line : lines)
                        type().draw(painter, std::exchange(at, at + QPointF(0, leading)), line, style);
                },
                isHeading ? 1.0 : 0, isHeading};
    }

    void addTable(const TextTable &table)
    {
        if (table.rows.isEmpty())
            return;
        addBar(table.title, {}, dark, 16);
        const double width = flow().area().width();
        flow().addWide(rowBlock({table.headings}, width, width / 9, -1));
        for (int index = 0; const TextTable::Row &row : table.rows)
            flow().addWide(rowBlock(row, width, width / 9, index++));
        addText(table.note, smallSize, 1, grey);
    }

    /// Its first half beside its second, or on a narrow page all in one.
    void addInColumns(const TextTable &table)
    {
        const int columns = flow().area().width() < 150 ? 1 : 2;
        const double width = columns == 1 ? flow().area().width() : flow().columnWidth();
        const int length = int(table.rows.size() + columns - 1) / columns;
        for (int index = -1; index < length; ++index) {
            QList<Block> parts;
            for (int row = index; parts.size() < columns && qMax(row, 0) < table.rows.size(); row += length)
                parts.append(
                    rowBlock(index < 0 ? TextTable::Row{table.headings} : table.rows.at(row), width, 13.5, index));
            flow().addWide({std::ranges::max(parts, {}, &Block::height).height,
                            [parts, width](QPainter &painter, const QRectF &box) {
                                for (double left = box.left(); const Block &part : parts)
                                    part.paint(painter, {std::exchange(left, box.right() - width), box.top(),
                                                         width, box.height()});
                            },
                            parts.first().spaceBefore});
        }
    }

    Study mStudy;
    ChartPainter mCharts{3.2, printInk, Qt::white};
    QList<HexId> mUnused;
};
} // namespace

Result<Pages> forecastReport(const Study &study, Paper paper)
{
    const Result<QSizeF> size = ReportSheet::pageFor(paper);
    if (!size)
        return size.error();
    const auto report = std::make_shared<StudyReport>(study, *size);
    return Pages{titleOf(study.forecast.field().board()), *size, report->flow().pageCount(),
                 [report](QPainter &painter, int page, const QRectF &) { report->paint(painter, page); }};
}

} // namespace hexmuster
