#pragma once

#include "reference/naming.h"
#include "reference/passages.h"

namespace hexmuster {

struct Hit {
    QString title;
    QString text;               ///< What answers, in at most 400 characters.
    QString topic;              ///< Empty where no source has anything.
    std::optional<AidLink> aid; ///< Opens this in place of the page.
    QString anchor;             ///< The paragraph, or the first cell of the table row, that was found.
};

/// Answers a player's question from a game's pages and tables, and from the scenario. Use one in each thread.
class SearchIndex {
public:
    explicit SearchIndex(const Board &board);

    /// The best come first. No word is required.
    QList<Hit> find(const QString &query) const;
    /// For the web page, with the replies to every pair of names worked out.
    QJsonObject toJson() const;

private:
    QList<Hit> rank(const Ranking::Reading &reading, const Inquiry &question) const;
    QList<Hit> citing(const QString &rule) const;
    Hit hitFor(const Reply &reply) const;
    QString shortened(const QString &text, const QList<Lexicon::Word> &words) const;

    Board mBoard;
    Ranking mRanking;
    QList<Excerpt> mPassages;
    Naming mNaming;
};

} // namespace hexmuster
