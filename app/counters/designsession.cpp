#include "counters/designsession.h"

#include "base/colors.h"
#include "commands/templateedits.h"
#include "paint/counters/counterpainter.h"

namespace hexmuster {
QPointF keptOnCounter(const QRectF &box, QPointF move)
{
    return {qMax(-box.left(), qMin(move.x(), templateSide - box.right())),
            qMax(-box.top(), qMin(move.y(), templateSide - box.bottom()))};
}

DesignSession::DesignSession(Document &document) : mDocument(document)
{
    connect(&document, &Document::changed, this, &DesignSession::follow);
    connect(&document, &Document::selectionChanged, this,
            [this] { showMarker(mDocument.selection().isEmpty() ? mMarker : QString()); });
    follow();
}

Counter DesignSession::counter() const
{
    if (mMarkerDesign)
        return counterFor(mMarkerDesign);
    const QList<Unit> &units = board().scenario().units;
    return counterFor(board(), !mDocument.selection().isEmpty() ? *board().unit(mDocument.selection().first())
                               : units.isEmpty()                ? mExample
                                                                : units.first());
}

void DesignSession::showMarker(const QString &id)
{
    mMarker = id;
    if (!id.isEmpty())
        mDocument.select({});
    follow();
}

void DesignSession::follow()
{
    const QList<MarkerDesign> markers = mMarker.isEmpty() ? QList<MarkerDesign>() : markerTemplates(board());
    const auto marker = std::ranges::find(markers, mMarker, &CounterTemplate::target);
    mMarkerDesign = marker == markers.end() ? nullptr : *marker;
    mExample.id = "01";
    mExample.type = board().rules().types().isEmpty() ? QString() : board().rules().types().first().code;
    const std::pair current(counter().design->scope, counter().design->target);
    if (std::exchange(mTemplate, current) != current)
        mChosen.clear();
    mChosen.removeIf([this](int index) { return index >= elements().size(); });
    emit changed();
}

void DesignSession::choose(Face face, const QList<int> &elements)
{
    mFace = face;
    mChosen = elements;
    std::ranges::sort(mChosen);
    follow();
}

void DesignSession::store(const QString &description, const CounterTemplate &design, const QMap<QString, Art> &art)
{
    if (const Result<Edit> edit = storeTemplate(board(), design, art))
        mDocument.apply(description, *edit);
    else
        emit refused(edit.error());
}

void DesignSession::changeFace(const QString &description, const std::function<void(QList<Element> &)> &change,
                               const QMap<QString, Art> &art)
{
    CounterTemplate design = *counter().design;
    change(design.face(mFace));
    store(description, design, art);
}

void DesignSession::changeChosen(const QString &description, const std::function<void(Element &)> &change)
{
    changeFace(description, [&](QList<Element> &all) {
        for (const int index : std::as_const(mChosen))
            change(all[index]);
    });
}

void DesignSession::add(ElementKind kind, const std::optional<Art> &art)
{
    Element element{.kind = kind, .box = {30, 30, 40, 40}, .color = {InkRole::Side}};
    if (kind == ElementKind::Text)
        element = {.kind = kind,
                   .box = {20, 42, 60, 16},
                   .content = counter().unit ? "{formation}" : Tr::tr("Text"),
                   .color = {InkRole::Fixed, printInk},
                   .textSize = 14};
    else if (kind == ElementKind::Symbol)
        element = {.kind = kind,
                   .box = element.box,
                   .content = counter().unit ? "{symbol}" : "shield",
                   .color = {InkRole::Fixed, printInk},
                   .outline = {InkRole::Side}};
    else if (kind == ElementKind::Bar)
        element.box = {0, 42, 100, 16};
    else if (art)
        element = {.kind = kind, .name = art->name, .box = {20, 20, 60, 60}, .content = art->id()};
    changeFace(
        Tr::tr("Add Element"), [&](QList<Element> &all) { all.append(element); },
        art ? QMap<QString, Art>{{art->id(), *art}} : QMap<QString, Art>());
    choose(mFace, {int(elements().size()) - 1});
}

void DesignSession::duplicate()
{
    QList<int> copies;
    changeFace(Tr::tr("Duplicate Element"), [&](QList<Element> &all) {
        for (const int index : std::as_const(mChosen)) {
            Element copy = all.at(index);
            copy.box.translate(keptOnCounter(copy.box, {3, 3}));
            copies.append(int(all.size()));
            all.append(copy);
        }
    });
    choose(mFace, copies);
}

void DesignSession::remove()
{
    const QList<int> doomed = std::exchange(mChosen, {});
    changeFace(Tr::tr("Delete Element"), [&](QList<Element> &all) {
        for (auto index = doomed.rbegin(); index != doomed.rend(); ++index)
            all.removeAt(*index);
    });
}

void DesignSession::restack(int step)
{
    QList<int> moved = mChosen;
    if (moved.isEmpty() || moved.first() + step < 0 || moved.last() + step >= elements().size())
        return;
    if (step > 0)
        std::ranges::reverse(moved);
    changeFace(Tr::tr("Reorder Elements"), [&](QList<Element> &all) {
        for (int &index : moved) {
            all.swapItemsAt(index, index + step);
            index += step;
        }
    });
    choose(mFace, moved);
}

void DesignSession::nudge(QPointF by)
{
    changeChosen(Tr::tr("Move Element"),
                 [&](Element &element) { element.box.translate(keptOnCounter(element.box, by)); });
}
} // namespace hexmuster
