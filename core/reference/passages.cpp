#include "reference/passages.h"

#include "base/language.h"
#include "reference/blocks.h"
#include "reference/placeholders.h"
#include "reference/scenariopages.h"

namespace hexmuster {

namespace {
constexpr float cueWeight = 1.2F;
constexpr float leadWeight = 1;
constexpr int shortestLead = 45;

class Indexer {
public:
    Indexer(const Board &board, Ranking &ranking) : mBoard(board), mRules(board.rules()), mRanking(ranking) {}

    void add(const Topic &topic, int page)
    {
        mRanking.addPage({{topic.title, 1.4F, false, false, true, true},
                          {topic.keywords, 1, false, false},
                          {mIsTranslated ? topic.keywords : QString(), 1, true, false}});
        const QList<PageBlock> blocks = blocksOf(mRules, topic);
        const QList<PageBlock> sources = blocksOf(mRules, topic.source);
        const bool isAligned = sources.size() == blocks.size() - topic.prose.size();
        const auto lead = std::ranges::find_if(blocks, [&](const PageBlock &block) {
            return !topic.source.isEmpty() && block.text().size() >= shortestLead && !block.text().endsWith(':');
        });
        bool isExample = false;
        for (int index = 0; index < blocks.size(); ++index) {
            const PageBlock &block = blocks.at(index);
            const PageBlock source = isAligned ? sources.value(index) : PageBlock();
            isExample = isExample || (block.kind == PageBlock::Kind::Heading && !topic.brief.isEmpty());
            // A page's first words say what it is about, while an example or a glossary only points to the rule.
            const bool isAside = isExample || (topic.id == "glossary" && block.kind == PageBlock::Kind::Item);
            const Excerpt place{.topic = topic.id,
                                .title = topic.title,
                                .page = page,
                                .block = index,
                                .prior = isAside                          ? 0.85F
                                         : index == lead - blocks.begin() ? 1.1F
                                                                          : 1};
            if (block.isLiveTable())
                addRows(place, block.words, source.cues);
            else if (block.kind == PageBlock::Kind::Table)
                addTypedRows(place, block.rows);
            else if (topic.id == forcesTopic)
                addUnit(place, block.text(), mBoard.scenario().units.at(index));
            else if (topic.id == arrivalsTopic && !topic.prose.isEmpty())
                addByName(place, block.text(), "arrives on turn " + asText(index + 1), true);
            else if (topic.id == placesTopic && !topic.prose.isEmpty())
                addByName(place, block.text(), mBoard.scenario().labels.value(index).text, false);
            else if (block.kind == PageBlock::Kind::Text || block.kind == PageBlock::Kind::Item)
                addParagraph(place, block, source);
        }
    }

    QList<Excerpt> passages;

private:
    void addParagraph(Excerpt passage, const PageBlock &block, const PageBlock &source)
    {
        passage.text = block.text();
        passage.anchor = textOf(block.spans).trimmed();
        // One that only leads into a list or a table answers nothing.
        if (passage.text.endsWith(':') && source.cues.isEmpty())
            passage.prior = 0.6F;
        // An item that begins in bold is about those words. A mere link explains nothing.
        const bool hasLead =
            block.kind == PageBlock::Kind::Item && !block.spans.isEmpty() && block.spans.first().isBold;
        const bool explains = hasLead && anyOf(block.spans.mid(1), [](const Span &span) {
                                  return span.link.isEmpty() && span.text.size() > 8;
                              });
        mRanking.addPassage(
            {{passage.text},
             {hasLead ? block.spans.first().text : QString(), leadWeight, false, false, true, explains},
             {mIsTranslated ? source.text() : QString(), 1, true},
             {source.cues, cueWeight, true, false}},
            true);
        passages.append(passage);
    }

    void addTypedRows(Excerpt passage, const QList<QList<Spans>> &rows)
    {
        for (passage.row = 0; passage.row + 1 < rows.size(); ++passage.row) {
            const QList<Spans> &row = rows.at(passage.row + 1);
            passage.text = lineOf(row);
            passage.anchor = textOf(row.first());
            mRanking.addPassage({{passage.text}, {lineOf(rows.first()), 0.3F, false, false}}, true);
            passages.append(passage);
        }
    }

    /// Not by its other words, or it would answer questions about the rules.
    void addByName(Excerpt passage, const QString &line, const QString &name, bool isEnglish)
    {
        passage.text = passage.anchor = line;
        passage.prior = 0.8F;
        mRanking.addPassage({{name, 1.5F, isEnglish}}, false);
        passages.append(passage);
    }

    void addUnit(Excerpt passage, const QString &line, const Unit &unit)
    {
        passage.title = describe(unit).simplified();
        passage.text = passage.anchor = line;
        passage.prior = 0.8F;
        // Not by its type or its values, or it would answer questions about the rules.
        const UnitType *type = mRules.type(unit.type);
        const bool isNamed = !type || !sameName(unit.name, type->name);
        mRanking.addPassage({{unit.id + ' ' + (isNamed ? unit.name : QString()), 1.5F},
                             {unit.formation + ' ' + unit.notes.left(200), 0.7F},
                             {mBoard.turnOf(unit) ? "when arrives" : "starts", 0.6F, true, false}},
                            false);
        passages.append(passage);
    }

    void addRows(const Excerpt &place, const QStringList &words, const QString &cues)
    {
        const SourcedTable &table = mRules.table(words.at(1));
        const TableSchema &schema = table.schema();
        const ShownTable shown = tableFor(mRules, words);
        // A matrix of types is answered by the pair, and a list of notes by the rows that they belong to.
        if (!shown.across.isEmpty() || shown.rows.size() != table.table().rowCount())
            return;
        QStringList summary;
        QMap<QString, QString> cuesByRow;
        for (const QString &part : cues.split('|'))
            cuesByRow[part.contains(':') ? part.section(':', 0, 0).trimmed() : QString()] += part.section(':', -1);
        const bool hasBands = schema.column("from") >= 0;
        for (const SourcedRow &row : table.rows()) {
            const QList<ShownCell> &cells = shown.rows.at(row.index());
            Excerpt passage = place;
            passage.row = row.index();
            passage.anchor = cells.first().text;
            const bool isNamedByNumber = !cells.first().isProse;
            const QString key = row.text(hasBands ? "result" : schema.keyColumns.first());
            QString name =
                isNamedByNumber ? (shown.headers.first() + ' ' + passage.anchor).trimmed() : passage.anchor;
            QString english = key;
            QStringList facts;
            QStringList prose;
            QString note;
            QStringList headers;
            for (qsizetype i = 1; i < cells.size(); ++i) {
                const ShownCell &cell = cells.at(i);
                const QString &header = shown.headers.at(i);
                if (cell.text.isEmpty() || header == Tr::tr("Source"))
                    continue;
                if (i == 1 && schema.column("name") == 1) {
                    name += sameName(name, QString(cell.text).remove('*')) ? QString() : ' ' + cell.text;
                    english += ' ' + row.text("name");
                    continue;
                }
                const bool isSentence = cell.isProse && (hasBands || cells.size() <= 2 ||
                                                         header == Tr::tr("Meaning") || cell.text.size() > 25);
                const bool isBarred = cell.text.startsWith('P') && cell.text.size() <= 2;
                const QString value = isBarred ? Tr::tr("prohibited") + cell.text.mid(1) : cell.text;
                facts.append(isSentence || header == Tr::tr("Value") ? value : header + ' ' + value);
                (isSentence ? prose : headers)
                    .append(isSentence ? cell.text : header + (cell.isProse ? ' ' + cell.text : QString()));
            }
            if (schema.column("note") >= 0 && words.size() > 2 && !words.contains("note") &&
                !row.cell("note").isEmpty()) {
                facts.append(row.label("note"));
                note = row.label("note");
            }
            passage.text = facts.isEmpty() ? name : fill(Tr::tr("%1: %2"), name, facts.join(" · "));
            // A question that names a type is more often about some rule than about its values.
            const bool isSetting = schema.column("value") >= 0 && schema.column("note") >= 0;
            passage.prior = facts.isEmpty() || isSetting ? 0.7F : schema.name == "unit-types" ? 0.88F : 1;
            if (hasBands)
                passage.totals = {row.cell("from").number().value_or(INT_MIN),
                                  row.cell("to").number().value_or(INT_MAX)};
            mRanking.addPassage({{hasBands ? prose.value(0) : name, 2, false, true, true},
                                 {prose.mid(hasBands ? 1 : 0).join(' ')},
                                 {note, 0.6F},
                                 {headers.join(' ') + ' ' + schema.title, 0.3F, false, false},
                                 {mIsTranslated && !hasBands ? english : QString(), 2, true, true, true},
                                 {cuesByRow.value({}), 0.45F, true, false},
                                 {cuesByRow.value(key), cueWeight, true, false}},
                                true);
            passages.append(passage);
            summary.append(
                facts.isEmpty() || facts.size() > 3
                    ? name
                    : fill(Tr::tr("%1: %2"), name, facts.size() == 3 ? facts.join(", ") : facts.first()));
        }
        // For a question that asks for the table itself.
        Excerpt whole = place;
        whole.text = schema.title + ". " + summary.join("; ") + '.';
        whole.anchor = shown.rows.isEmpty() ? QString() : shown.rows.first().first().text;
        mRanking.addPassage(
            {{schema.title, 1, false, false}, {"table list " + cuesByRow.value({}), cueWeight, true, false}},
            true);
        passages.append(whole);
    }

    const Board &mBoard;
    const Ruleset &mRules;
    Ranking &mRanking;
    bool mIsTranslated = currentLanguage() != "en";
};
} // namespace

QList<Excerpt> indexPassages(const Board &board, const QList<Topic> &topics, Ranking &ranking)
{
    Indexer indexer(board, ranking);
    for (int page = 0; page < topics.size(); ++page)
        indexer.add(topics.at(page), page);
    ranking.weigh();
    return indexer.passages;
}

} // namespace hexmuster
