#include "output/exchange/odtbooklet.h"

#include "file/exportfile.h"
#include "output/documents/bookletforecast.h"
#include "output/documents/figures.h"
#include "output/documents/variantchapter.h"
#include "output/exchange/odttext.h"
#include "paint/counters/counterpainter.h"
#include "query/variants.h"

#include <QPainter>

namespace hexmuster {

namespace {
constexpr double odtPixelsAMm = 250 / 25.4;

Spans plainSpans(const QString &text, bool isBold = false)
{
    return {Span{text, isBold}};
}

OdtText::TableCell textCell(const QString &text)
{
    return {{plainSpans(text)}};
}

/// The part of the document that is about one board: the scenario, or one of its variants.
class OdtChapter {
public:
    OdtChapter(const Board &board, OdtText &text, QStringList &warnings, const std::function<bool()> &goesOn)
        : mBoard(board), mCounters(board), mEntries(board), mText(text), mWarnings(warnings), mGoesOn(goesOn)
    {
    }

    void addWhole(const Outline &outline)
    {
        if (const QString &logo = mBoard.scenario().booklet.style.logo; !logo.isEmpty())
            addPicture({.source = "picture:" + logo}, {60, 20});
        mText.addParagraph(plainSpans(titleOf(mBoard)), "Title");
        QStringList under{mBoard.scenario().briefing.date, mBoard.gameName()};
        under.removeAll({});
        mText.addParagraph(plainSpans(under.join(" · ")), "Subtitle");
        OdtText::TableRows facts(2);
        for (const auto &[label, value] : scenarioFacts(mBoard)) {
            facts[0].append(textCell(label));
            facts[1].append(textCell(value));
        }
        addEvenTable(facts, true);
        for (const auto &[role, names] : creditsOf(mBoard))
            mText.addParagraph(plainSpans(role.isEmpty() ? names : fill(Tr::tr("%1: %2"), role, names)),
                               "Table_20_Contents");
        for (const BookletPart &part : outline.parts())
            addPart(part);
    }

    void addDifferences(const Board &base, const Outline &outline, const BookletPart &part)
    {
        const VariantChapter chapter = variantChapter(base, mBoard, outline, part);
        const QList<EntryArea> entriesOfBase = Entries(base).areas();
        mEntries = Entries(mBoard, entriesOfBase);
        addTitled(part.heading(), chapter.introduction);
        if (chapter.needsMap || mEntries.hasNewAreas())
            addFigure(setUpMap(mBoard, mText.room() * 0.95, entriesOfBase), Tr::tr("Set-up"));
        addGroups(chapter.forces);
        addTitled({}, chapter.rules);
    }

private:
    void addPart(const BookletPart &part)
    {
        switch (part.kind) {
        case BookletPart::Kind::Text:
            return addTitled(part.heading(), part.prose);
        case BookletPart::Kind::SetUp:
            mText.addHeading(plainSpans(part.heading()), 1);
            return addSetUp();
        case BookletPart::Kind::Forces:
            addTitled(part.heading(),
                      plainProse({sideFacts(mBoard, part.subject), sideGround(mBoard, part.subject)}));
            return addGroups(startingForces(mBoard, part.subject));
        case BookletPart::Kind::Reinforcements:
            mText.addHeading(plainSpans(part.heading()), 1);
            return addGroups(arrivingForces(mBoard));
        case BookletPart::Kind::Chart:
            mText.addHeading(plainSpans(part.heading()), 1);
            return addChart(part.subject);
        case BookletPart::Kind::Variant:
            return;
        }
    }

    void addEvenTable(const OdtText::TableRows &rows, bool hasHeader)
    {
        if (const qsizetype columns = rows.value(0).size(); columns > 0)
            mText.addTable(rows, QList<double>(columns, 1.0 / double(columns)), hasHeader);
    }

    void addSetUp()
    {

        addFigure(setUpMap(mBoard, {mText.room().width(), 0.8 * mText.room().height()}), Tr::tr("Set-up"));
        addFigure(setUpLegend(mBoard, mCounters.typesetter(), mText.room().width()), Tr::tr("Terrain"));
        QStringList turns;
        for (int turn = 1; !mBoard.clock().timeOf(1).isEmpty() && turn <= mBoard.scenario().briefing.turns; ++turn)
            turns.append(turnText(mBoard.clock(), turn));
        mText.addParagraph(plainSpans(turns.join(" · ")), "Caption");
    }

    /// At its own size.
    void addFigure(const Pages &figure, const QString &description)
    {
        mWarnings += proofread(figure);
        QImage image((figure.size * odtPixelsAMm).toSize().boundedTo({4000, 4000}).expandedTo({1, 1}),
                     QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        paintReduced(painter, image.rect(), figure);
        painter.end();
        mText.addPicture({mText.store(image, figure.hasPhoto), figure.size, description});
    }

    void addPicture(const Paragraph &paragraph, QSizeF room)
    {
        if (const Result<Pages> figure = figureOf(mBoard, paragraph.source)) {
            Pages sized{.size = figure->size.scaled(room, Qt::KeepAspectRatio), .hasPhoto = figure->hasPhoto};
            sized.paint = [&](QPainter &painter, int, const QRectF &) {
                paintReduced(painter, {QPointF(), sized.size}, *figure);
            };
            addFigure(sized, textOf(paragraph.spans));
        } else {
            mWarnings.append(figure.error().message);
        }
        mText.addParagraph(paragraph.spans, "Caption");
    }

    void addTitled(const QString &title, const Prose &prose)
    {
        using enum Paragraph::Kind;
        if (!prose.isEmpty() && !title.isEmpty())
            mText.addHeading(plainSpans(title), 1);
        Prose items;
        for (const Paragraph &paragraph : prose) {
            if ((paragraph.kind != Item || paragraph.section > 0) && !items.isEmpty())
                mText.addList(std::exchange(items, {}));
            OdtText::TableRows rows;
            for (const QList<Spans> &row : paragraph.rows) {
                rows.emplaceBack();
                for (const Spans &cell : row)
                    rows.last().append(
                        OdtText::TableCell{{cell}, {}, paragraph.alignments.at(rows.last().size())});
            }
            if (paragraph.section > 0)
                mText.addParagraph(plainSpans(paragraph.mark() + QChar(0x2002), true) + paragraph.spans, "Case");
            else if (paragraph.kind == Item)
                items.append(paragraph);
            else if (paragraph.kind == Heading)
                mText.addHeading(paragraph.spans, qMin(4, 1 + paragraph.level));
            else if (paragraph.kind == Table)
                addEvenTable(rows, true);
            else if (paragraph.kind == Picture)
                addPicture(paragraph, {0.75 * mText.room().width(), 0.4 * mText.room().height()});
            else
                mText.addParagraph(paragraph.spans);
        }
        mText.addList(items);
    }

    OdtText::Picture pictureOf(const Counter &counter, Face face, double side)
    {
        return {mText.store(mCounters.picture(counter, face, qRound(side * 12))),
                {side, side},
                describe(*counter.unit)};
    }

    void addGroups(const QList<ForceGroup> &groups)
    {
        constexpr double side = 12;
        const double forCounters = (2 * side + 5) / mText.room().width();
        for (const ForceGroup &group : groups) {
            if (!group.heading.isEmpty())
                mText.addHeading(plainSpans(group.heading), 2);
            const GroupText text = describeGroup(mBoard, mEntries, group);
            if (!text.shared.isEmpty())
                mText.addParagraph(plainSpans(text.shared));
            OdtText::TableRows rows;
            for (qsizetype i = 0; i < group.rows.size() && mGoesOn(); ++i) {
                const ForceRow &row = text.rows.at(i);
                const Counter counter = counterFor(mBoard, *group.rows.at(i).first());
                OdtText::TableCell faces{{}, {pictureOf(counter, Face::Front, side)}};
                if (counter.hasBack())
                    faces.pictures.append(pictureOf(counter, Face::Back, side));
                rows.append(
                    {faces, {{plainSpans(row.name, true), plainSpans(row.particulars)}}, textCell(row.places)});
            }
            mText.addTable(rows, {forCounters, 0.72 - forCounters, 0.28}, false);
        }
    }

    void addChart(const QString &side)
    {
        const double size = qMin(mCounters.printedSize().toMm(), mText.room().width() / 3);
        const int across = int(mText.room().width() / (size + 2.2));
        for (const ForceGroup &group : chartForces(mBoard, side)) {
            mText.addHeading(plainSpans(group.heading), 2);
            OdtText::TableRows rows;
            for (qsizetype i = 0; i < group.rows.size() && mGoesOn(); ++i) {
                const Unit &unit = *group.rows.at(i).first();
                if (i % across == 0)
                    rows.emplaceBack(across);
                rows.last()[i % across] = {{plainSpans(chartCaption(mBoard, mEntries, unit))},
                                           {pictureOf(counterFor(mBoard, unit), Face::Front, size)}};
            }
            addEvenTable(rows, false);
        }
    }

    const Board &mBoard;
    CounterPainter mCounters;
    Entries mEntries;
    OdtText &mText;
    QStringList &mWarnings;
    const std::function<bool()> &mGoesOn;
};
} // namespace

Result<QStringList> writeOdtBooklet(const Board &board, Paper paper, const QString &path, const Progress &progress)
{
    if (paper.width < Length::mm(139) || paper.height < Length::mm(190))
        return Error{Tr::tr("The booklet needs paper of at least A5.")};
    const qint64 steps = 2 * board.scenario().units.size() + 1;
    qint64 done = 0;
    bool isWanted = true;
    const std::function<bool()> goesOn = [&] {
        return isWanted = isWanted && (!progress || progress(qMin(steps, done++), steps));
    };

    OdtText text(paper, board.scenario().booklet.style);
    const Outline outline(board);
    QStringList warnings = referenceWarnings(board) + forecastWarnings(board);
    OdtChapter(board, text, warnings, goesOn).addWhole(outline);
    for (const BookletPart &part : outline.parts()) {
        if (part.kind != BookletPart::Kind::Variant)
            continue;
        const Board shown = boardOf(board, *findVariant(board.scenario(), part.subject));
        OdtChapter(shown, text, warnings, goesOn).addDifferences(board, outline, part);
    }
    if (!goesOn())
        return cancelled();
    const QString &revision = board.scenario().briefing.revision;
    const Status written = writeExport(path, [&](QIODevice &file) -> Status {
        text.write(file, titleOf(board) +
                             (revision.isEmpty() ? QString() : " · " + fill(Tr::tr("Revision %1"), revision)));
        return Done{};
    });
    warnings.removeDuplicates();
    return written ? Result<QStringList>(warnings) : written.error();
}

} // namespace hexmuster
