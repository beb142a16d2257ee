#pragma once
#include "document/document.h"
#include "paint/counters/counter.h"

namespace hexmuster {
/// What the designer is working on: a counter, one of its faces, and some of that face's elements.
class DesignSession : public QObject {
    Q_OBJECT
public:
    explicit DesignSession(Document &document);

    Document &document() const { return mDocument; }
    const Board &board() const { return mDocument.board(); }
    /// The chosen marker, or the selected unit, or the first one, or else an example.
    Counter counter() const;
    void showMarker(const QString &id);

    Face face() const { return mFace; }
    const QList<Element> &elements() const { return counter().design->face(mFace); }
    const QList<int> &chosen() const { return mChosen; }
    /// The first that is chosen, or a default one.
    Element element() const { return elements().value(mChosen.value(0, -1)); }
    void choose(Face face, const QList<int> &elements);

    /// Each submits one edit of the counter's template.
    void store(const QString &description, const CounterTemplate &design, const QMap<QString, Art> &art = {});
    void changeFace(const QString &description, const std::function<void(QList<Element> &)> &change,
                    const QMap<QString, Art> &art = {});
    void changeChosen(const QString &description, const std::function<void(Element &)> &change);

    void add(ElementKind kind, const std::optional<Art> &art = {});
    void duplicate();
    void remove();
    /// Towards the top for 1, and the bottom for -1.
    void restack(int step);
    void nudge(QPointF by);

signals:
    void changed();
    void refused(const hexmuster::Error &error);

private:
    void follow();

    Document &mDocument;
    Unit mExample;
    QString mMarker;
    MarkerDesign mMarkerDesign; ///< Null unless that marker exists.
    Face mFace = Face::Front;
    QList<int> mChosen;
    std::pair<TemplateScope, QString> mTemplate; ///< Whose elements are chosen.
};

/// Shortens a move so that `box` stays on the counter.
QPointF keptOnCounter(const QRectF &box, QPointF move);
} // namespace hexmuster
