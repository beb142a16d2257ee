#include "output/exchange/webrules.h"

#include "base/language.h"
#include "paint/charts/diagrams.h"
#include "reference/placeholders.h"
#include "reference/scenariopages.h"

#include <QBuffer>
#include <QCollator>

namespace hexmuster {

namespace {
QString pageId(qsizetype place)
{
    return 'p' + asText(place);
}

QString partId(const QString &whole, qsizetype place)
{
    return whole.isEmpty() ? QString() : whole + '-' + asText(place);
}

Html linkTo(const QString &id, const Html &label)
{
    return Html::element("a", label, {{"href", '#' + id}});
}

/// It scrolls by itself, under its head and beside its first column.
Html scrollingTable(const Html &head, const Html &body, const QString &id)
{
    return Html::element("div",
                         Html::element("table", Html::element("thead", head) + Html::element("tbody", body)),
                         {{"class", "scroll"}, {"id", id}, {"tabindex", "0"}});
}

Html liveCell(const ShownCell &cell)
{
    constexpr int longText = 40;
    QStringList classes{cell.isProse ? "prose" : "", cell.text.size() > longText ? "long" : "",
                        cell.source == Source::Edited ? "edited"
                        : cell.shift > 0              ? "up"
                        : cell.shift < 0              ? "down"
                                                      : ""};
    classes.removeAll({});
    return Html::element("td", cell.text, {{"class", classes.join(' ')}});
}

Html liveTable(const ShownTable &table, const QString &id)
{
    Html head;
    if (!table.across.isEmpty())
        head = Html::element(
            "tr", Html::element("th", {}) +
                      Html::element("th", table.across,
                                    {{"colspan", asText(table.headers.size() - 1)}, {"class", "prose"}}));
    Html headers;
    for (qsizetype column = 0; column < table.headers.size(); ++column) {
        const bool isProse = !table.rows.isEmpty() && table.rows.first().at(column).isProse;
        headers += Html::element("th", table.headers.at(column), {{"class", isProse ? "prose" : ""}});
    }
    Html body;
    for (qsizetype row = 0; row < table.rows.size(); ++row) {
        Html cells;
        for (const ShownCell &cell : table.rows.at(row))
            cells += liveCell(cell);
        body += Html::element("tr", cells, {{"id", partId(id, row)}});
    }
    return scrollingTable(head + Html::element("tr", headers), body, id);
}

bool isHouseValue(const Span &span)
{
    return span.text.endsWith(sourceMark(Source::Edited));
}

bool hasHouseRule(const Ruleset &rules, const PageBlock &block)
{
    const auto isEdited = [](const QList<ShownCell> &row) {
        return anyOf(row, [](const ShownCell &cell) { return cell.source == Source::Edited; });
    };
    return block.isLiveTable() ? anyOf(tableFor(rules, block.words).rows, isEdited)
                               : anyOf(block.spans, isHouseValue);
}
} // namespace

QString pictureUrl(const QImage &picture, int quality)
{
    QBuffer bytes;
    picture.save(&bytes, "jpeg", quality);
    return "data:image/jpeg;base64," + QString::fromLatin1(bytes.data().toBase64());
}

WebRules::WebRules(const Board &board) : mBoard(board), mTopics(allTopics(board))
{
    for (const Topic &topic : std::as_const(mTopics)) {
        mPlaces.insert("topic:" + topic.id, mPages.size());
        mPages.append(blocksOf(board.rules(), topic));
    }
}

Html WebRules::spans(const Spans &spans) const
{
    Html all;
    for (const Span &span : spans) {
        Html html = span.text;
        if (mPlaces.contains(span.link))
            html = linkTo(pageId(mPlaces.value(span.link)), html);
        else if (span.link.startsWith("aid:"))
            html = Html::element("a", html, {{"data-aid", span.link.section(':', 1)}});
        for (const auto &[tag, applies] : {std::pair("b", span.isBold), std::pair("i", span.isItalic),
                                           std::pair("s", span.isStruck), std::pair("mark", isHouseValue(span))}) {
            if (applies)
                html = Html::element(tag, html);
        }
        all += html;
    }
    return all;
}

Html WebRules::typedTable(const Paragraph &table, const QString &id) const
{
    const auto cellsOf = [&](const QList<Spans> &row, const char *tag) {
        Html cells;
        for (qsizetype column = 0; column < row.size(); ++column)
            cells += Html::element(tag, spans(row.at(column)),
                                   {{"style", "text-align:" + alignmentName(table.alignments.at(column))}});
        return cells;
    };
    Html body;
    for (qsizetype row = 1; row < table.rows.size(); ++row)
        body += Html::element("tr", cellsOf(table.rows.at(row), "td"), {{"id", partId(id, row - 1)}});
    return scrollingTable(Html::element("tr", cellsOf(table.rows.value(0), "th")), body, id);
}

Html WebRules::block(const PageBlock &block, const QString &id) const
{
    using Kind = PageBlock::Kind;
    if (block.kind == Kind::Table)
        return block.isLiveTable() ? liveTable(tableFor(mBoard.rules(), block.words), id) : typedTable(block, id);
    if (!block.words.isEmpty()) {
        const QImage picture = drawDiagram(mBoard, block.words.at(1), block.words.value(2), 720);
        return picture.isNull() ? Html() : Html::image(pictureUrl(picture, 80), Tr::tr("Diagram"));
    }
    if (block.kind != Kind::Item)
        return Html::element(block.kind == Kind::Heading ? "h3" : "p", spans(block.spans), {{"id", id}});
    return Html::element(block.number > 0 ? "ol" : "ul", Html::element("li", spans(block.spans), {{"id", id}}),
                         {{"start", block.number > 0 ? asText(block.number) : QString()},
                          {"style", block.level > 1 ? "--depth:" + asText(block.level - 1) : QString()}});
}

Html WebRules::blocks(const QList<PageBlock> &blocks, const QString &id) const
{
    Html html;
    for (qsizetype place = 0; place < blocks.size(); ++place)
        html += block(blocks.at(place), partId(id, place));
    return html;
}

Html WebRules::contents() const
{
    Html list;
    for (qsizetype place = 0; place < mTopics.size(); ++place) {
        const Topic &topic = mTopics.at(place);
        if (place == 0 || topic.section != mTopics.at(place - 1).section)
            list += Html::element("h2", topic.section);
        const bool isChanged =
            anyOf(mPages.at(place), [&](const PageBlock &each) { return hasHouseRule(mBoard.rules(), each); });
        list += linkTo(pageId(place), Html(topic.title + ' ') +
                                          (isChanged ? Html::element("mark", Tr::tr("House rule")) : Html()));
    }
    return Html::element("section", list, {{"id", "rules"}, {"class", "list"}});
}

/// The pages, their headings, and the terms that they set in bold.
Html WebRules::index() const
{
    struct Term {
        QString name;
        QString page;
        QString id;
    };
    constexpr int longestTerm = 40;
    QList<Term> terms;
    for (qsizetype place = 0; place < mTopics.size(); ++place) {
        const QString &title = mTopics.at(place).title;
        terms.append({title, {}, pageId(place)});
        QSet<QString> seen{folded(title)};
        const auto add = [&](QString name, const QString &id) {
            static const QRegularExpression closingStop(R"([\s.:,]+$)");
            name = name.remove(closingStop).trimmed();
            if (name.size() < 3 || name.size() > longestTerm || !name.front().isLetter() ||
                seen.contains(folded(name)))
                return;
            seen.insert(folded(name));
            terms.append({name.left(1).toUpper() + name.mid(1), title, id});
        };
        for (qsizetype part = 0; part < mPages.at(place).size(); ++part) {
            const PageBlock &each = mPages.at(place).at(part);
            if (each.kind == PageBlock::Kind::Heading)
                add(each.text(), partId(pageId(place), part));
            for (const Span &span : each.spans) {
                if (span.isBold)
                    add(span.text, partId(pageId(place), part));
            }
        }
    }
    // A word that leads paragraphs on many pages, such as "Assumed", is no term.
    constexpr int mostPages = 2;
    QHash<QString, int> counts;
    for (const Term &term : std::as_const(terms))
        ++counts[term.name];
    terms.removeIf([&](const Term &term) { return !term.page.isEmpty() && counts.value(term.name) > mostPages; });
    QCollator alphabet{QLocale(currentLanguage())};
    alphabet.setCaseSensitivity(Qt::CaseInsensitive);
    std::ranges::stable_sort(terms, alphabet, &Term::name);
    Html list = Html::element("h2", Tr::tr("Index"));
    for (const Term &term : std::as_const(terms))
        list += linkTo(term.id, Html(term.name + ' ') + Html::element("small", term.page));
    return Html::element("section", list, {{"id", "index"}, {"class", "list"}});
}

Html WebRules::sections() const
{
    Html html = contents();
    for (qsizetype place = 0; place < mTopics.size(); ++place)
        html += Html::element(
            "section", Html::element("h2", mTopics.at(place).title) + blocks(mPages.at(place), pageId(place)),
            {{"id", pageId(place)}});
    return html + index();
}

} // namespace hexmuster
