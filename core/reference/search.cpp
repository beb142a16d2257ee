#include "reference/search.h"

#include "base/language.h"
#include "reference/scenariopages.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace hexmuster {

namespace {
constexpr int longestQuery = 300;
constexpr int longestAnswer = 400;
constexpr int mostHits = 12;
/// The row of a table that a total falls in counts so many times.
constexpr float totalWeight = 2.2F;
/// Each further hit on one page counts so much of the one before, so that the first few cover other readings.
constexpr float repeatWeight = 0.72F;
constexpr float leastShare = 0.4F;

// The phone page reads questions by these patterns too.
constexpr QLatin1String ruleNumberPattern(R"(\b\d{1,2}\.\d{1,2}\b)");
/// The number of a rule, a hex, a turn or a page, which is neither a strength nor a roll.
constexpr QLatin1String
    noAmountPattern(R"(\b\d+\.\d+|\b\d{4,}|\b0\d\d+|\b[a-z]{1,2}\d+\b|\b(hex\w*|feld\w*|case) ?(\d{3}|\d+,\d+)|)"
                    R"(\b(rules?|regel|r.gle|section|page|seite|turns?|runde|zug|tour) ?\d+)");

QList<int> numbersIn(QString query)
{
    static const QRegularExpression noAmount(noAmountPattern, QRegularExpression::CaseInsensitiveOption);
    query.replace(noAmount, " ");
    static const QRegularExpression number(R"(([-\x{2212}]|minus |moins )?(?<!\d)(\d{1,5})(?!\d))");
    QList<int> numbers;
    // A dash between two numbers is no minus.
    for (const QRegularExpressionMatch &match : number.globalMatch(query))
        numbers.append(match.captured(2).toInt() * (match.hasCaptured(1) && numbers.isEmpty() ? -1 : 1));
    return numbers;
}

/// The one number of a question, where it may be what was rolled.
std::optional<int> totalIn(const Ranking::Reading &reading, const Inquiry &question)
{
    const bool isRolled =
        question.has("total") || question.has("roll") || question.has("result") || reading.words.size() <= 2;
    return isRolled && question.numbers.size() == 1 ? std::optional(question.numbers.first()) : std::nullopt;
}

QString cutShort(const QString &text)
{
    if (text.size() <= longestAnswer)
        return text;
    const qsizetype space = text.lastIndexOf(' ', longestAnswer - 1);
    return text.left(space > longestAnswer / 2 ? space : longestAnswer - 2) + "…";
}
} // namespace

SearchIndex::SearchIndex(const Board &board)
    : mBoard(board), mRanking(currentLanguage()), mPassages(indexPassages(mBoard, allTopics(mBoard), mRanking)),
      mNaming(mBoard.rules(), mRanking)
{
}

/// Of a long paragraph, from the sentence on that has most of the words.
QString SearchIndex::shortened(const QString &text, const QList<Lexicon::Word> &words) const
{
    if (text.size() <= longestAnswer)
        return text;
    static const QRegularExpression betweenSentences(R"((?<=[.!?;])\s+)");
    const QStringList sentences = text.left(50 * qsizetype(longestAnswer)).split(betweenSentences);
    const auto matches = [&](const QString &sentence) {
        const QStringList keys = mRanking.keysOf(sentence, false);
        return std::ranges::count_if(
            words, [&](const Lexicon::Word &word) { return keys.contains(Ranking::keysOf(word).value(0)); });
    };
    return cutShort(sentences.mid(std::ranges::max_element(sentences, {}, matches) - sentences.begin()).join(' '));
}

QList<Hit> SearchIndex::rank(const Ranking::Reading &reading, const Inquiry &question) const
{
    const std::optional<int> total = totalIn(reading, question);
    // That something was rolled says nothing about which table.
    QList<Lexicon::Word> words = reading.words;
    if (total && words.size() > 2)
        words.removeIf([](const Lexicon::Word &word) { return word.notions == QStringList{"roll"}; });
    std::vector<float> scores = mRanking.scores(words);
    std::vector<int> best;
    for (int index = 0; index < mPassages.size(); ++index) {
        const Excerpt &passage = mPassages.at(index);
        if (scores[index] <= 0)
            continue;
        if (total && passage.totals && passage.totals->contains(*total))
            scores[index] *= totalWeight;
        scores[index] *= passage.prior;
        best.push_back(index);
    }
    const auto byScore = [&](int index) { return std::pair(-scores[index], index); };
    const auto kept = qsizetype(qMin<size_t>(best.size(), 100));
    std::ranges::partial_sort(best, best.begin() + kept, {}, byScore);
    best.resize(kept);
    std::erase_if(best, [&, least = best.empty() ? 0 : leastShare * scores[best.front()]](int index) {
        return scores[index] < least;
    });
    QHash<int, int> seen;
    for (const int index : best)
        scores[index] *= std::pow(repeatWeight, float(seen[mPassages.at(index).page]++));
    std::ranges::sort(best, {}, byScore);
    QList<Hit> hits;
    for (const int index : best) {
        const Excerpt &passage = mPassages.at(index);
        if (hits.size() < mostHits)
            hits.append(
                {passage.title, shortened(passage.text, reading.words), passage.topic, {}, passage.anchor});
    }
    return hits;
}

QList<Hit> SearchIndex::citing(const QString &rule) const
{
    // 9.8 takes in 9.85.
    const QRegularExpression citation(R"((?<![\d.]))" + QRegularExpression::escape(rule));
    QList<Hit> hits;
    for (const Excerpt &passage : mPassages) {
        if (hits.size() < mostHits && passage.text.contains(citation))
            hits.append({passage.title, cutShort(passage.text), passage.topic, {}, passage.anchor});
    }
    return hits;
}

Hit SearchIndex::hitFor(const Reply &reply) const
{
    const auto row = std::ranges::find_if(mPassages, [&](const Excerpt &passage) {
        return passage.row >= 0 && passage.topic == reply.topic && passage.anchor == reply.row;
    });
    if (row == mPassages.end())
        return {reply.title, cutShort(reply.text), reply.topic, reply.aid};
    return {row->title, cutShort(reply.text + ' ' + row->text), reply.topic, reply.aid, reply.row};
}

QList<Hit> SearchIndex::find(const QString &query) const
{
    // What else would be written as 5-5-4?
    static const QRegularExpression threeValues(R"(\b\d+-\d+-\d+\b)");
    const QString asked = query.left(longestQuery).replace(threeValues, "numbers on a counter");
    if (searchWords(asked).isEmpty())
        return {};
    const Ranking::Reading reading = mRanking.read(asked);
    Inquiry question = mNaming.read(reading.words);
    static const QRegularExpression ruleNumber(ruleNumberPattern);
    const QString cited = ruleNumber.match(asked).captured();
    question.numbers = numbersIn(asked);
    QList<Hit> hits = cited.isEmpty() ? rank(reading, question) : citing(cited);
    for (const Reply &reply : repliesTo(mBoard.rules(), question)) {
        const bool coversAll = std::ranges::all_of(
            question.notions, [&](const QString &notion) { return reply.covers.contains(notion); });
        hits.insert(coversAll ? 0 : qMin<qsizetype>(1, hits.size()), hitFor(reply));
    }

    // Odd words are only chat, unless they outnumber the known ones.
    const QStringList missing =
        reading.lacking + (reading.unknown.size() > reading.words.size() ? reading.unknown : QStringList());
    const QString lack = fill(Tr::tr("No source of ours has a rule on %1."),
                              inQuotes(missing.isEmpty() ? asked.simplified() : missing.join(' ')));
    if (hits.isEmpty())
        return {{Tr::tr("No rule found"), lack}};
    if (!missing.isEmpty())
        hits.first().text = cutShort(lack + ' ' + fill(Tr::tr("The nearest: %1"), hits.first().text));
    return hits;
}

QJsonObject SearchIndex::toJson() const
{
    QJsonArray passages;
    for (const Excerpt &passage : mPassages) {
        QJsonArray json{passage.page, passage.block, passage.row, passage.prior,
                        passage.anchor == passage.text && passage.row < 0 ? QString() : cutShort(passage.text)};
        if (const std::optional<Range> &totals = passage.totals)
            json << totals->lowest << totals->highest;
        passages.append(json);
    }
    // Several names may mean one thing.
    QList<Naming::Thing> things;
    QJsonArray terrains;
    QJsonObject names;
    for (const auto &[keys, thing] : mNaming.things().asKeyValueRange()) {
        if (!things.contains(thing)) {
            things.append(thing);
            terrains.append(thing.terrain ? thing.terrain->key().simplified() : QString());
        }
        names.insert(keys, things.indexOf(thing));
    }
    // The rest are still known as names, but their pairs are not worked out.
    constexpr qsizetype mostThings = 64;
    things.resize(qMin(things.size(), mostThings));
    QJsonObject replies;
    QJsonObject covers;
    for (qsizetype pair = 0; pair < things.size() * things.size(); ++pair) {
        const std::array indexes{pair / things.size(), pair % things.size()};
        Inquiry question;
        for (const qsizetype index : indexes)
            things.at(index).terrain ? question.terrain.append(things.at(index).terrain)
                                     : question.units.append(things.at(index).types);
        for (const Reply &reply :
             things.at(indexes[0]).terrain ? QList<Reply>() : repliesTo(mBoard.rules(), question)) {
            replies.insert(fill("%1 %2", indexes[0], indexes[1]), QJsonArray{reply.topic, cutShort(reply.text)});
            covers.insert(reply.topic, reply.covers.join(' '));
        }
    }
    QJsonObject json = mRanking.toJson();
    json.insert("passages", passages);
    json.insert("names", names);
    json.insert("things", terrains);
    json.insert("ruleNumber", ruleNumberPattern);
    json.insert("noAmount", noAmountPattern);
    json.insert("replies", replies);
    json.insert("covers", covers);
    json.insert("attackNotions", attackNotions().join(' '));
    json.insert("totalWeight", totalWeight);
    json.insert("repeatWeight", repeatWeight);
    json.insert("leastShare", leastShare);
    return json;
}

} // namespace hexmuster
