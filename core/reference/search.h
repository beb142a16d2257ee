#pragma once
#include "game/board.h"
#include "game/topic.h"

namespace hexmuster {
struct Hit {
    QString title;
    QString detail;
    QString topic;
    std::optional<AidLink> aid; ///< Opens this in place of the page.
    QString row;                ///< The first cell of the table row that was found.
};

/// A game's pages, table rows, unit types and aids, ready to be searched as the player types.
class SearchIndex {
public:
    explicit SearchIndex(const Board &board);

    /// Every word must begin a word of the hit. The best come first.
    QList<Hit> find(const QString &query) const;

private:
    struct Entry {
        Hit hit;
        // Each is a list of search words with a space before and after every one.
        QString title;
        QString keywords;
        QString body;
        int bonus = 0;
        QStringList sentences; ///< To show the one that matches.
    };

    void add(const Hit &hit, const QString &keywords, const QString &body, int bonus);

    Board mBoard;
    QList<Entry> mEntries;
};
} // namespace hexmuster
