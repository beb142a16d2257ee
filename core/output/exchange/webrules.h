#pragma once

#include "output/exchange/html.h"
#include "reference/blocks.h"

#include <QImage>

namespace hexmuster {

/// The rules as HTML that needs no script. The page at place 3 has the id "p3", its block 2 "p3-2", and that
/// table's first row "p3-2-0", which is how the page's search names them.
class WebRules {
public:
    explicit WebRules(const Board &board);

    /// The contents, the index and the pages, each a section.
    Html sections() const;
    /// With no `id`, they are not made targets of links.
    Html blocks(const QList<PageBlock> &blocks, const QString &id = {}) const;
    const QList<Topic> &topics() const { return mTopics; }

private:
    Html spans(const Spans &spans) const;
    Html typedTable(const Paragraph &table, const QString &id) const;
    Html block(const PageBlock &block, const QString &id) const;
    Html contents() const;
    Html index() const;

    const Board &mBoard;
    QList<Topic> mTopics;
    QList<QList<PageBlock>> mPages;
    QHash<QString, qsizetype> mPlaces; ///< By the link to a page.
};

QString pictureUrl(const QImage &picture, int quality);

} // namespace hexmuster
