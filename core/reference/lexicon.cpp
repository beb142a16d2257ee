#include "reference/lexicon.h"

#include "base/files.h"
#include "base/text.h"

#include <QRegularExpression>
#include <libstemmer.h>

namespace hexmuster {

namespace {
constexpr int longestPhrase = 5;
}

Lexicon::Lexicon(const QString &language)
    : mStemmer(sb_stemmer_new(qPrintable(language), "UTF_8"), sb_stemmer_delete)
{
    // These are letters of their own, and not accented ones, but few keyboards have them.
    mSpellings = {{"ł", "l"}, {"ø", "o"},  {"đ", "d"},  {"ð", "d"},  {"ħ", "h"},
                  {"ı", "i"}, {"þ", "th"}, {"æ", "ae"}, {"œ", "oe"}, {"ß", "ss"}};
    for (const QString &line : QString::fromUtf8(readResource("vocabulary/" + language + ".txt")).split('\n')) {
        if (line.isEmpty() || line.startsWith('#'))
            continue;
        QString head = line.section(": ", 0, 0);
        if (head.startsWith('!'))
            mRules.insert(head.remove(0, 1));
        for (const QString &entry : line.section(": ", 1).split(", ")) {
            QStringList words = head == "spellings" ? entry.split(' ') : split(entry);
            if (head == "spellings") {
                mSpellings.append({words.first(), words.last()});
            } else if (head == "fillers") {
                mFillers += QSet(words.begin(), words.end());
            } else {
                const QString spelled = words.join(' ');
                std::ranges::transform(words, words.begin(), [this](const QString &word) { return stem(word); });
                if (words.size() > 1)
                    mPhraseStarts.insert(words.first());
                const bool isTaken = mNotions.contains(words.join(' '));
                mNotions.insert(isTaken ? '=' + spelled : words.join(' '), head.split(' '));
            }
        }
    }
}

QStringList Lexicon::plainWords(const QString &text) const
{
    static const QRegularExpression besideDigit(R"((?<=\d)(?=\p{L})|(?<=\p{L})(?=\d))");
    QString plain = searchWords(text).join(' ').replace(besideDigit, " ");
    for (const auto &[spelling, common] : mSpellings)
        plain.replace(spelling, common);
    return plain.split(' ', Qt::SkipEmptyParts);
}

QStringList Lexicon::split(const QString &text) const
{
    // French endings are known by their accents, so such a word is stemmed as it is written.
    static const QRegularExpression accented(R"((?<!\p{L})[a-z]*+\p{L}+)");
    for (const QRegularExpressionMatch &match :
         accented.globalMatch(text.normalized(QString::NormalizationForm_C).toLower())) {
        if (const QString plain = plainWords(match.captured()).join(' '); !mStems.contains(plain))
            mStems.insert(plain, plainWords(stemAsWritten(match.captured())).join(' '));
    }
    return plainWords(text);
}

QString Lexicon::stemAsWritten(const QString &word) const
{
    const QByteArray bytes = word.toUtf8();
    const sb_symbol *stemmed =
        sb_stemmer_stem(mStemmer.get(), reinterpret_cast<const sb_symbol *>(bytes.constData()), int(bytes.size()));
    return QString::fromUtf8(QByteArrayView(stemmed, sb_stemmer_length(mStemmer.get())));
}

QString Lexicon::stem(const QString &word) const
{
    const auto known = mStems.constFind(word);
    return known != mStems.cend() ? *known : *mStems.insert(word, stemAsWritten(word));
}

QList<Lexicon::Word> Lexicon::read(const QStringList &words) const
{
    QStringList stems;
    for (const QString &word : words)
        stems.append(stem(word));
    QList<Word> result;
    for (qsizetype start = 0; start < words.size();) {
        qsizetype length =
            mPhraseStarts.contains(stems.at(start)) ? qMin<qsizetype>(longestPhrase, words.size() - start) : 1;
        while (length > 1 && !mNotions.contains(stems.mid(start, length).join(' ')))
            --length;
        Word word{words.mid(start, length).join(' ')};
        word.notions = mNotions.value('=' + word.text, mNotions.value(stems.mid(start, length).join(' ')));
        for (const qsizetype end = start + length; start < end; ++start) {
            if (!mFillers.contains(words.at(start)))
                word.stems.append(stems.at(start));
        }
        if (length > 1 || !word.stems.isEmpty())
            result.append(word);
    }
    return result;
}

} // namespace hexmuster
