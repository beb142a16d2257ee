#include "reference/ranking.h"

#include <QJsonArray>
#include <cmath>
#include <numeric>

namespace hexmuster {

namespace {
// Beside a word's meaning, its own spelling counts a little, and so does its standing next to another.
constexpr float spellingWeight = 0.3F;
constexpr float pairWeight = 0.3F;
constexpr float numberWeight = 0.5F;
constexpr float usualLength = 16;
constexpr float lengthWeight = 0.45F;
constexpr float saturation = 1.0F;
constexpr float pageWeight = 0.55F;
constexpr float neighbourWeight = 0.3F;
/// A word that no rule has, such as a general's name, says most about what is asked.
constexpr float properNameWeight = 2;
/// A page's title speaks for all of it, so a passage gains little by repeating it.
constexpr float titleWeight = 0.8F;
constexpr float echoWeight = 0.45F;

/// Each with what it counts in a question.
QHash<QString, float> termsOf(const QList<Lexicon::Word> &words, bool adds)
{
    QHash<QString, float> terms;
    const auto add = [&](const QString &term, float weight) {
        terms[term] = adds ? terms[term] + 1 : qMax(terms[term], weight);
    };
    QString before;
    for (const Lexicon::Word &word : words) {
        for (const QString &stem : word.stems)
            add(stem, !word.notions.isEmpty()  ? spellingWeight / float(word.stems.size())
                      : stem.front().isDigit() ? numberWeight
                                               : 1);
        for (const QString &key : Ranking::keysOf(word)) {
            if (!word.notions.isEmpty())
                add(key, 1);
            if (!before.isEmpty())
                add(before + ' ' + key, pairWeight);
            before = key;
        }
    }
    return terms;
}

/// Stands for a question that is nothing but these words, and so asks what they mean.
QString wholeTerm(const QList<Lexicon::Word> &words)
{
    QStringList keys;
    for (const Lexicon::Word &word : words)
        keys += Ranking::keysOf(word);
    return '=' + keys.join(' ');
}

/// With a swap of neighbours as one slip. It gives up past `most`.
int slipsBetween(const QString &one, const QString &other, int most)
{
    if (qAbs(one.size() - other.size()) > most)
        return most + 1;
    std::vector<int> older(other.size() + 1);
    std::vector<int> old(older.size());
    std::vector<int> row(older.size());
    std::iota(row.begin(), row.end(), 0);
    for (qsizetype i = 1; i <= one.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = int(i);
        for (qsizetype j = 1; j <= other.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + int(one.at(i - 1) != other.at(j - 1))});
            if (i > 1 && j > 1 && one.at(i - 1) == other.at(j - 2) && one.at(i - 2) == other.at(j - 1))
                row[j] = qMin(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}
} // namespace

Ranking::Ranking(const QString &language) : mLexicons{Lexicon(language)}
{
    if (language != "en")
        mLexicons.append(Lexicon("en"));
    for (const Lexicon &each : std::as_const(mLexicons)) {
        for (const QString &word : each.stems().keys())
            mSpelled.insert(word, 1);
    }
}

QStringList Ranking::keysOf(const Lexicon::Word &word)
{
    QStringList keys;
    for (const QString &notion : word.notions)
        keys.append('#' + notion);
    return keys.isEmpty() ? word.stems : keys;
}

QStringList Ranking::keysOf(const QString &name, bool isEnglish) const
{
    QStringList keys;
    for (const Lexicon::Word &word : lexicon(isEnglish).read(lexicon(isEnglish).split(name)))
        keys += keysOf(word);
    return keys;
}

Ranking::Counts Ranking::count(const QList<Text> &texts)
{
    QHash<QString, float> names;
    // A text and its translation say the same thing once.
    std::array<QHash<QString, float>, 2> counts;
    std::array<int, 2> lengths{};
    for (const Text &text : texts) {
        const size_t language = text.isEnglish && mLexicons.size() > 1 ? 1 : 0;
        const QStringList spelled = lexicon(text.isEnglish).split(text.text);
        for (const QString &word : spelled)
            ++mSpelled[word];
        const QList<Lexicon::Word> words = lexicon(text.isEnglish).read(spelled);
        lengths.at(language) += text.isBody ? int(words.size()) : 0;
        QHash<QString, float> terms = termsOf(words, true);
        if (text.isDefined && !words.isEmpty())
            terms.insert(wholeTerm(words), 1);
        for (const auto &[term, times] : terms.asKeyValueRange()) {
            counts.at(language)[term] += text.weight * (text.isBody ? times : 1);
            // One word of a long name says less.
            if (text.isName)
                names.insert(term, 0.65F + 0.6F / float(words.size()));
        }
    }

    for (const auto &[term, times] : counts[1].asKeyValueRange())
        counts[0][term] = qMax(counts[0][term], times);
    return {counts[0], names, lengths[0]};
}

void Ranking::addPage(const QList<Text> &texts)
{
    const Counts counts = count(texts);
    mPages.append({counts.terms, counts.names});
}

void Ranking::addPassage(const QList<Text> &texts, bool speaksForPage)
{
    const auto [counts, names, length] = count(texts);
    const float damping = saturation * (1 - lengthWeight + lengthWeight * float(qMax(length, 6)) / usualLength);
    Page &page = mPages.last();
    for (const auto &[term, times] : counts.asKeyValueRange()) {
        const float emphasis = names.value(term, 1) * (page.names.contains(term) ? echoWeight : 1);
        mTerms[term].passages.push_back(
            {int(mPageOf.size()), emphasis * times * (1 + saturation) / (times + damping)});
        if (speaksForPage)
            ++page.passages[term];
    }
    page.size += int(speaksForPage);
    mRulePassages += int(speaksForPage);
    mPageOf.push_back(int(mPages.size()) - 1);
}

void Ranking::weigh()
{
    // Rarity is counted among the rules, so that a thousand units do not change what a question about them means.
    QHash<QString, float> spread;
    for (int place = 0; place < mPages.size(); ++place) {
        Page &page = mPages[place];
        QHash<QString, float> weights;
        for (const auto &[term, times] : page.own.asKeyValueRange()) {
            weights[term] = pageWeight * qMin(times, 1.4F) + (page.names.contains(term) ? titleWeight : 0);
            spread[term] += 1;
        }
        for (const auto &[term, passages] : page.passages.asKeyValueRange()) {
            weights[term] += neighbourWeight * float(passages) / (float(passages) + 1 + 0.08F * float(page.size));
            spread[term] += std::sqrt(float(passages));
        }
        for (const auto &[term, weight] : weights.asKeyValueRange())
            mTerms[term].pages.push_back({place, weight});
    }
    const float whole = std::sqrt(float(mRulePassages) * float(mPages.size())) + 8;
    for (auto [text, term] : mTerms.asKeyValueRange()) {
        const float rarity =
            (spread.contains(text) ? 1 : properNameWeight) *
            std::log(1 + whole / (spread.value(text, std::sqrt(float(term.passages.size()))) + 0.5F));
        for (std::vector<Posting> *postings : {&term.passages, &term.pages}) {
            for (Posting &posting : *postings)
                posting.weight *= rarity;
        }
    }
}

bool Ranking::isKnown(const Lexicon &lexicon, const QString &word) const
{
    return lexicon.knows(word) || mTerms.contains(lexicon.stem(word));
}

bool Ranking::isKnown(const QString &word) const
{
    return mSpelled.contains(word) ||
           std::ranges::any_of(mLexicons, [&](const Lexicon &each) { return isKnown(each, word); });
}

QStringList Ranking::mend(const QString &word, bool mayBeCutShort) const
{
    const int mostSlips = word.size() < 4 ? 0 : word.size() < 7 ? 1 : 2;
    QString best;
    std::pair<int, int> least{2 * mostSlips + 2, 0};
    // The first letter is seldom the wrong one.
    for (auto known = mSpelled.lowerBound(word.left(1));
         known != mSpelled.end() && known.key().front() == word.front(); ++known) {
        const bool isCompleted =
            (mayBeCutShort || word.size() >= 4) && word.size() > 1 && known.key().startsWith(word);
        const std::pair rank(isCompleted ? 1 : 2 * slipsBetween(word, known.key(), mostSlips), -known.value());
        if (rank.first < 2 * mostSlips + 2 && rank < least) {
            least = rank;
            best = known.key();
        }
    }
    for (qsizetype cut = word.size() - 3; least.first > 2 && cut >= 3; --cut) {
        if (isKnown(word.first(cut)) && isKnown(word.sliced(cut)))
            return {word.first(cut), word.sliced(cut)};
    }
    return best.isEmpty() ? QStringList() : QStringList{best};
}

Ranking::Reading Ranking::read(const QString &question) const
{
    Reading best;
    int mostKnown = -1;
    for (const Lexicon &language : mLexicons) {
        Reading reading;
        QStringList words;
        int known = 0;
        const QStringList typed = language.split(question);
        for (const QString &word : typed) {
            known += 2 * int(language.knows(word)) + int(isKnown(language, word));
            const QStringList mended = isKnown(word) || word.front().isDigit()
                                           ? QStringList{word}
                                           : mend(word, &word == &typed.last() && question.back().isLetter());
            if (mended.isEmpty())
                reading.unknown.append(word);
            words += mended;
        }
        reading.words = language.read(words);
        // A player may mix the box's English into another language.
        for (Lexicon::Word &word : reading.words) {
            const Lexicon &other = lexicon(&language == &mLexicons.first());
            if (word.notions.isEmpty() && (other.knows(word.text) || !isKnown(language, word.text)))
                word = other.read({word.text}).value(0);
            const auto isLacking = [&](const QString &notion) {
                return lexicon(true).isRule(notion) && !mTerms.contains('#' + notion);
            };
            if (std::ranges::any_of(word.notions, isLacking))
                reading.lacking.append(word.text);
        }
        if (std::exchange(mostKnown, qMax(mostKnown, known)) < known)
            best = reading;
    }
    return best;
}

std::vector<float> Ranking::scores(const QList<Lexicon::Word> &words) const
{
    std::vector<float> passages(mPageOf.size());
    std::vector<float> pages(mPages.size());
    QHash<QString, float> asked = termsOf(words, false);
    asked.insert(wholeTerm(words), 1);
    // In a fixed order, so that the sums are rounded alike in every run.
    QStringList terms = asked.keys();
    terms.sort();
    for (const QString &text : std::as_const(terms)) {
        const auto term = mTerms.constFind(text);
        if (term == mTerms.cend())
            continue;
        const float weight = asked.value(text);
        for (const Posting &posting : term->passages)
            passages[posting.place] += weight * posting.weight;
        for (const Posting &posting : term->pages)
            pages[posting.place] += weight * posting.weight;
    }
    for (size_t passage = 0; passage < passages.size(); ++passage)
        passages[passage] += pages[mPageOf[passage]];
    return passages;
}

QJsonObject Ranking::toJson() const
{
    const auto flat = [](const std::vector<Posting> &postings) {
        QJsonArray numbers;
        for (const Posting &posting : postings)
            numbers << posting.place << qRound(100 * posting.weight);
        return numbers;
    };
    QJsonObject terms;
    QStringList texts = mTerms.keys();
    texts.sort();
    for (const QString &text : std::as_const(texts))
        terms.insert(text, QJsonArray{flat(mTerms[text].passages), flat(mTerms[text].pages)});
    // A reader without a stemmer looks each word up.
    QJsonArray languages;
    for (const Lexicon &language : mLexicons) {
        QJsonObject stems;
        QJsonObject notions;
        QJsonArray spellings;
        for (const QString &word : mSpelled.keys()) {
            if (language.stems().contains(word))
                stems.insert(word, language.stem(word));
        }
        for (const auto &[phrase, meaning] : language.notions().asKeyValueRange())
            notions.insert(phrase, meaning.join(' '));
        for (const auto &[spelling, common] : language.spellings())
            spellings.append(QJsonArray{spelling, common});
        QStringList fillers = language.fillers().values();
        fillers.sort();
        languages.append(QJsonObject{
            {"stems", stems}, {"notions", notions}, {"spellings", spellings}, {"fillers", fillers.join(' ')}});
    }
    return {{"terms", terms},
            {"languages", languages},
            {"spellingWeight", spellingWeight},
            {"pairWeight", pairWeight},
            {"numberWeight", numberWeight}};
}

} // namespace hexmuster
