#include "query/prose.h"

#include "base/replace.h"
#include "model/hexmentions.h"
#include "query/unitfields.h"

#include <QRegularExpression>
#include <QTextDocument>
#include <QTextList>
#include <QTextTable>

namespace hexmuster {

namespace {
using Kind = Paragraph::Kind;
/// Qt takes time that grows with the square of a table's rows, so a longer one is left as text.
constexpr int mostTableRows = 500;
constexpr int deepestLevel = 5;

class References {
public:
    explicit References(const Board &board) : mBoard(board) {}

    std::optional<QString> nameOf(const QString &reference)
    {
        if (mUnits.isEmpty()) {
            for (const Unit &unit : mBoard.scenario().units)
                mUnits.insert(folded(unit.id), &unit);
        }
        if (const Unit *unit = mUnits.value(folded(reference)))
            return expand("{name}", mBoard, unit);
        const std::optional<Hex> hex = mBoard.map().numbering.parse(reference);
        if (!hex || !mBoard.map().size().contains(*hex))
            return std::nullopt;
        const QString place = placeName(mBoard, *hex);
        return place.isEmpty() ? mBoard.label(*hex) : fill("%1 (%2)", place, mBoard.label(*hex));
    }

private:
    const Board &mBoard;
    QHash<QString, const Unit *> mUnits;
};

Spans spansOf(const QTextBlock &block)
{
    Spans spans;
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        const QTextCharFormat format = part.fragment().charFormat();
        // Qt reads _this_ as underlined.
        const Span span{format.isImageFormat() ? format.stringProperty(QTextFormat::ImageAltText)
                                               : part.fragment().text(),
                        format.fontWeight() >= QFont::Bold && block.blockFormat().headingLevel() == 0,
                        format.fontItalic() || (format.fontUnderline() && !format.isAnchor())};
        if (!spans.isEmpty() && spans.last().isBold == span.isBold && spans.last().isItalic == span.isItalic)
            spans.last().text += span.text;
        else
            spans.append(span);
    }
    return spans;
}

Paragraph tableOf(const QTextTable &table)
{
    Paragraph paragraph{.kind = Kind::Table};
    for (int row = 0; row < table.rows(); ++row) {
        paragraph.rows.emplaceBack();
        for (int column = 0; column < table.columns(); ++column)
            paragraph.rows.last().append(spansOf(table.cellAt(row, column).firstCursorPosition().block()));
    }
    return paragraph;
}

Prose parsed(const QString &markdown)
{
    QTextDocument document;
    document.setUndoRedoEnabled(false);
    document.setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    Prose prose;
    QHash<const QTextList *, int> itemsSeen;
    for (auto part = document.rootFrame()->begin(); !part.atEnd(); ++part) {
        if (const auto *table = qobject_cast<const QTextTable *>(part.currentFrame())) {
            prose.append(tableOf(*table));
            continue;
        }
        const QTextBlock block = part.currentBlock();
        Paragraph paragraph{block.isValid() ? spansOf(block) : Spans()};
        if (textOf(paragraph.spans).trimmed().isEmpty())
            continue;
        if (const int level = block.blockFormat().headingLevel(); level > 0) {
            paragraph = {paragraph.spans, Kind::Heading, qMin(level, 3)};
        } else if (const QTextList *list = block.textList()) {
            const bool isNumbered = list->format().style() <= QTextListFormat::ListDecimal;
            paragraph = {paragraph.spans, Kind::Item, qBound(1, list->format().indent(), deepestLevel),
                         isNumbered ? ++itemsSeen[list] : 0, isNumbered ? list->count() : 0};
        }
        prose.append(paragraph);
    }
    return prose;
}
} // namespace

QString textOf(const Spans &spans)
{
    QString text;
    for (const Span &span : spans)
        text += span.text;
    return text;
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

Prose markdownProse(const Board &board, const QString &text)
{
    static const QRegularExpression picture(R"(^\s*!\[(.*)\]\(([^()]*)\)\s*$)");
    static const QRegularExpression item(R"(^\s*(?:[-*+]|[0-9]{1,9}[.)])\s)");
    static const QRegularExpression tableRow(R"((?<!\\)\|)");
    References references(board);
    const QString named = withReferences(text, [&](const QString &reference) {
        return escapedForMarkdown(references.nameOf(reference).value_or("[[" + reference + "]]").simplified());
    });

    Prose prose;
    QString pending;
    int tableRows = 0;
    bool wasItem = false;
    for (const QString &line : named.split('\n')) {
        if (const QRegularExpressionMatch match = picture.match(line); match.hasMatch()) {
            prose += parsed(std::exchange(pending, {}));
            prose.append({.spans = parsed(match.captured(1)).value(0).spans,
                          .kind = Kind::Picture,
                          .source = match.captured(2).trimmed()});
            continue;
        }
        const bool isItem = item.match(line).hasMatch();
        tableRows = line.contains(tableRow) && tableRows < mostTableRows ? tableRows + 1 : 0;
        pending += (tableRows > 1 || (isItem && wasItem) ? "\n" : "\n\n") + line;
        wasItem = isItem;
    }
    return prose + parsed(pending);
}

Prose briefingProse(const Board &board, QString Briefing::*text)
{
    const QString &source = board.scenario().briefing.*text;
    return board.scenario().booklet.isMarkdown ? markdownProse(board, source) : plainProse(source.split('\n'));
}

Prose numbered(Prose prose)
{
    if (prose.size() < 2 || std::ranges::count(prose, Kind::Text, &Paragraph::kind) < prose.size())
        return prose;
    for (int number = 1; Paragraph & paragraph : prose)
        paragraph = {paragraph.spans, Kind::Item, 1, number++, int(prose.size())};
    return prose;
}

QStringList linesOf(const Prose &prose)
{
    QStringList lines;
    for (const Paragraph &paragraph : prose) {
        lines.append(textOf(paragraph.spans));
        for (const QList<Spans> &row : paragraph.rows) {
            QStringList cells;
            for (const Spans &cell : row)
                cells.append(textOf(cell));
            lines.append(cells.join(" · "));
        }
    }
    lines.removeAll({});
    return lines;
}

QString escapedForMarkdown(const QString &plain)
{
    static const QRegularExpression anywhere(R"(([\\`*_\[\]<|~]|&(?=#?\w+;)))");
    static const QRegularExpression atStart(R"(^([0-9]+(?=[.)](?:\s|$))|(?=[-+=#>])))");
    QStringList lines = plain.split('\n');
    for (QString &line : lines)
        line = replaceEach(line.trimmed(), anywhere, [](const QRegularExpressionMatch &match) {
                   return '\\' + match.captured();
               }).replace(atStart, R"(\1\)");
    return lines.join('\n');
}

QStringList brokenReferences(const Board &board, const QString &text)
{
    References references(board);
    QStringList broken;
    withReferences(text, [&](const QString &reference) {
        if (!references.nameOf(reference))
            broken.append(reference);
        return QString();
    });
    return broken;
}

} // namespace hexmuster
