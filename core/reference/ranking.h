#pragma once

#include "reference/lexicon.h"

#include <QJsonObject>
#include <QMap>

namespace hexmuster {

/// Ranks passages by BM25, with their pages' words beside their own. A score is a plain sum over the question's
/// terms, so that the web page can rank alike from toJson().
class Ranking {
public:
    struct Text {
        QString text;
        float weight = 1;
        bool isEnglish = false; ///< If not, it is in the user's language.
        bool isBody = true;     ///< The more of these a passage has, the less each word counts.
        bool isName = false;    ///< What the page or the row is called.
        bool isDefined = false; ///< The page or the passage says what this means.
    };

    /// A question, as far as it could be made out.
    struct Reading {
        QList<Lexicon::Word> words;
        QStringList unknown; ///< The words that nothing has, or is like.
        QStringList lacking; ///< Those that name a rule which no passage has.
    };

    explicit Ranking(const QString &language);

    void addPage(const QList<Text> &texts);
    /// To the page that was added last. One that `speaksForPage` lends its words to its neighbours.
    void addPassage(const QList<Text> &texts, bool speaksForPage);
    /// After the last of them.
    void weigh();

    /// It mends typing slips, and completes the last word.
    Reading read(const QString &question) const;
    /// By passage.
    std::vector<float> scores(const QList<Lexicon::Word> &words) const;
    /// What stands for a name, in a question as in a table.
    QStringList keysOf(const QString &name, bool isEnglish) const;
    static QStringList keysOf(const Lexicon::Word &word);
    QJsonObject toJson() const;

private:
    struct Posting {
        int place = 0;
        float weight = 0;
    };
    struct Term {
        std::vector<Posting> passages;
        std::vector<Posting> pages;
    };
    struct Page {
        QHash<QString, float> own;
        QHash<QString, float> names;
        QHash<QString, int> passages; ///< How many of them have each term.
        int size = 0;
    };

    const Lexicon &lexicon(bool isEnglish) const { return isEnglish ? mLexicons.last() : mLexicons.first(); }
    struct Counts {
        QHash<QString, float> terms;
        QHash<QString, float> names;
        int length = 0;
    };

    Counts count(const QList<Text> &texts);
    bool isKnown(const Lexicon &lexicon, const QString &word) const;
    bool isKnown(const QString &word) const;
    QStringList mend(const QString &word, bool mayBeCutShort) const;

    QList<Lexicon> mLexicons; ///< The user's, and English.
    QHash<QString, Term> mTerms;
    QMap<QString, int> mSpelled; ///< Every word, with how often it comes.
    QList<Page> mPages;
    std::vector<int> mPageOf;
    int mRulePassages = 0;
};

} // namespace hexmuster
