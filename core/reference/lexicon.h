#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>
#include <memory>

struct sb_stemmer;

namespace hexmuster {

/// One language as the search reads it: its stems, its spellings, and the hobby's words in
/// resources/vocabulary/<language>.txt. It remembers what it has stemmed, so use one in each thread.
class Lexicon {
public:
    /// A word, or a phrase of the vocabulary.
    struct Word {
        QString text;
        QStringList stems;   ///< Without those of fillers such as "the".
        QStringList notions; ///< What the vocabulary says it means, in English.
    };

    explicit Lexicon(const QString &language);

    /// In the one spelling that all of a word's spellings have.
    QStringList split(const QString &text) const;
    QString stem(const QString &word) const;
    /// Fillers are left out.
    QList<Word> read(const QStringList &words) const;
    /// Whether it is a filler, or in the vocabulary.
    bool knows(const QString &word) const { return mFillers.contains(word) || mNotions.contains(stem(word)); }
    /// Whether it is the name of a rule, which a game may lack.
    bool isRule(const QString &notion) const { return mRules.contains(notion); }

    /// Each word that it has met, with its stem.
    const QHash<QString, QString> &stems() const { return mStems; }
    /// By the stems of a phrase, with spaces between them, or by = and its exact spelling.
    const QHash<QString, QStringList> &notions() const { return mNotions; }
    const QSet<QString> &fillers() const { return mFillers; }
    const QList<std::pair<QString, QString>> &spellings() const { return mSpellings; }

private:
    QStringList plainWords(const QString &text) const;
    QString stemAsWritten(const QString &word) const;

    std::shared_ptr<sb_stemmer> mStemmer;
    QList<std::pair<QString, QString>> mSpellings;
    QSet<QString> mFillers;
    QSet<QString> mRules;
    QHash<QString, QStringList> mNotions;
    QSet<QString> mPhraseStarts;
    mutable QHash<QString, QString> mStems;
};

} // namespace hexmuster
