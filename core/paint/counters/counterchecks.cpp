#include "paint/counters/counterchecks.h"

#include "base/colors.h"
#include "model/artfaults.h"
#include "paint/art/proof.h"
#include "paint/counters/colorchecks.h"

namespace hexmuster {
namespace {

bool isCjk(QChar letter)
{
    const QChar::Script script = letter.script();
    return script == QChar::Script_Han || script == QChar::Script_Hiragana || script == QChar::Script_Katakana ||
           script == QChar::Script_Hangul;
}

class FaceCheck {
public:
    using ArtFaults = QHash<const Art *, QStringList>;

    FaceCheck(const Board &board, CounterPainter &painter, ArtFaults &artFaults, const Counter &counter, Face face,
              CounterUse use)
        : mBoard(board), mPainter(painter), mArtFaults(artFaults), mUnit(counter.unit),
          mElements(counter.design->face(face)), mIsCut(use == CounterUse::Cut)
    {
    }

    QStringList faultsOf(int index)
    {
        const Element &element = mElements.at(index);
        if (!isShown(element, mBoard, mUnit))
            return {};
        QStringList faults;
        QRectF covered;
        if (element.kind == ElementKind::Text) {
            covered = checkText(index, faults);
        } else if (element.kind == ElementKind::Symbol) {
            covered = element.box;

            const QString name = expand(element.content, mBoard, mUnit);
            if (name.isEmpty() && (element.content == "{symbol}" || element.content == "{figure}") && mUnit &&
                mBoard.rules().type(mUnit->type))
                faults.append(Tr::tr("is blank, since the unit's type has no symbol"));
            else if (!name.isEmpty() && !isSymbol(name))
                faults.append(fill(Tr::tr("names the symbol %1, which does not exist"), inQuotes(name)));
        } else if (element.kind == ElementKind::Image) {
            covered = checkImage(element, faults);
        } else if (mIsCut && hasThinLine(element)) {
            faults.append(Tr::tr("has a line thinner than 0.25 pt, which may not print"));
        }
        if (mIsCut && !covered.isEmpty() &&
            !safeZone(mPainter.printedSize()).adjusted(-0.05, -0.05, 0.05, 0.05).contains(covered))
            faults.append(Tr::tr("lies outside the safe zone, where a cut may take it off"));
        return faults;
    }

private:
    bool hasThinLine(const Element &element) const
    {
        const auto isThin = [this](const Ink &ink, double width) {
            return width > 0 && width / templateSide * mPainter.printedSize().toPoints() < leastLinePoints &&
                   colorOf(ink, mBoard, mUnit).isValid();
        };
        return isThin(element.outline, element.outlineWidth) ||
               isThin(element.color, qMin(element.box.width(), element.box.height()));
    }

    /// Invalid where it is a picture.
    QColor colorBehind(int index, QPointF point) const
    {
        while (--index >= 0) {
            const Element &below = mElements.at(index);
            if (below.kind == ElementKind::Text || !below.box.contains(point) || !isShown(below, mBoard, mUnit))
                continue;
            const QColor color =
                colorOf(below.kind == ElementKind::Symbol ? below.outline : below.color, mBoard, mUnit);
            if (below.kind == ElementKind::Image || color.isValid())
                return below.kind == ElementKind::Image ? QColor() : color;
        }
        return Qt::white;
    }

    QRectF checkText(int index, QStringList &faults)
    {
        const Element &element = mElements.at(index);
        const TextStyle style = mPainter.styleOf(element, mUnit);
        const FittedText text = mPainter.textOf(element, mUnit);
        const QString letters = text.lines.join(' ');
        if (!style.color.isValid())
            return {};
        if (lacksItsValues(element, mBoard, mUnit))
            faults.append(Tr::tr("is blank, since neither the unit nor its type has those values"));
        if (letters.isEmpty())
            return {};
        if (text.isCut)
            faults.append(Tr::tr("is too long to fit even at 4 pt, and is cut short"));
        if (!mPainter.typesetter().canSet(letters, style))
            faults.append(Tr::tr("has a character that no font on this computer has"));
        if (!element.font.isEmpty() && !hasFont(element.font))
            faults.append(fill(Tr::tr("needs the font %1, which this computer lacks"), inQuotes(element.font)));
        if (!mIsCut)
            return {};

        const QRectF covered =
            turningOf(element).mapRect(mPainter.typesetter().extent(text, uprightBox(element), style));
        const QColor behind = style.outline.isValid() ? style.outline : colorBehind(index, covered.center());
        const int legible = std::ranges::any_of(letters, isCjk)                                ? 7
                            : behind.isValid() && style.color.lightness() > behind.lightness() ? 6
                                                                                               : 5;
        if (!text.isCut && text.size / templateSide * mPainter.printedSize().toPoints() < legible - 0.01)
            faults.append(fill(Tr::tr("is under the legible size of %1 pt"), legible));
        if (behind.isValid() && contrast(style.color, behind) < leastContrast)
            faults.append(Tr::tr("has poor contrast with its background"));
        return covered;
    }

    QRectF checkImage(const Element &element, QStringList &faults)
    {
        const Art *art = mPainter.artOf(element);
        if (!art) {
            faults.append(Tr::tr("has no picture"));
            return {};
        }
        if (!mArtFaults.contains(art))
            mArtFaults.insert(art, hexmuster::faultsOf(*art));
        faults += mArtFaults.value(art);
        if (!mIsCut)
            return {};
        const QRectF box = fitInside(mPainter.sizeOf(*art), element.box);
        const double dpi =
            mPainter.sizeOf(*art).width() / (box.width() / templateSide * mPainter.printedSize().toPoints() / 72);
        if (!art->isSvg() && dpi < leastDpi)
            faults.append(
                fill(Tr::tr("is too coarse for print: %1 dpi, where %2 are needed"), qRound(dpi), leastDpi));

        // A picture that reaches an edge is a background, and meant to be cut.
        return QRectF(0.01, 0.01, 99.98, 99.98).contains(box) ? box : QRectF();
    }

    const Board &mBoard;
    CounterPainter &mPainter;
    ArtFaults &mArtFaults;
    const Unit *mUnit;
    const QList<Element> &mElements;
    bool mIsCut;
};
} // namespace

QRectF safeZone(Length counterSize)
{
    const double inset = (counterSize <= Length::inches(0.5) ? 0.7 : 1.0) / counterSize.toMm() * templateSide;
    return {inset, inset, templateSide - 2 * inset, templateSide - 2 * inset};
}

QString elementTitle(const Element &element)
{
    const QStringList kinds{Tr::tr("Text"), Tr::tr("Symbol"), Tr::tr("Image"),
                            Tr::tr("Bar"),  Tr::tr("Box"),    Tr::tr("Circle")};
    return element.name.isEmpty() ? kinds.at(int(element.kind)) : localized(element.name);
}

QList<CounterWarning> checkCounters(const Board &board, const QList<Counter> &counters, Length counterSize,
                                    CounterUse use)
{
    CounterPainter painter(board, counterSize);
    FaceCheck::ArtFaults artFaults;
    QList<CounterWarning> warnings;
    QList<QStringList> ids;
    QHash<std::pair<const Element *, QString>, qsizetype> known;
    for (const Counter &counter : counters) {
        for (const Face face : {Face::Front, Face::Back}) {
            FaceCheck check(painter.painterFor(counter).board(), painter.painterFor(counter), artFaults, counter,
                            face, use);
            for (int index = 0; const Element &element : counter.design->face(face)) {
                for (const QString &fault : check.faultsOf(index)) {
                    if (!known.contains({&element, fault})) {
                        known.insert({&element, fault}, warnings.size());
                        const QString pattern =
                            face == Face::Front ? Tr::tr("%1 on the front %2.") : Tr::tr("%1 on the back %2.");
                        warnings.append({fill(pattern, inQuotes(elementTitle(element)), fault),
                                         counter.unit ? std::optional(counter.unit->rowId) : std::nullopt,
                                         counter.unit ? QString() : idOf(counter), face, index});
                        ids.emplaceBack();
                    }
                    ids[known.value({&element, fault})].append(idOf(counter));
                }
                ++index;
            }
        }
    }
    for (qsizetype i = 0; i < warnings.size(); ++i) {
        ids[i].removeDuplicates();
        warnings[i].message.prepend(shortList(ids.at(i), 4) + ": ");
    }
    return use == CounterUse::Cut ? warnings + checkColors(board, counters) : warnings;
}
} // namespace hexmuster
