#include "paint/charts/sketch.h"

#include "base/colors.h"
#include "hex/grid.h"
#include "paint/art/typesetter.h"
#include "paint/map/battlemarks.h"

#include <QPainter>

namespace hexmuster {
namespace {
constexpr QColor sketchBlue(0x2c, 0x55, 0x90);
constexpr QColor sketchRed(0xa8, 0x32, 0x2d);
constexpr QColor sketchGround(0xe9, 0xe2, 0xc2);

class Sketcher {
public:
    explicit Sketcher(QPainter &painter) : mPainter(painter) {}

    static bool isShown(Hex hex)
    {
        return Range{1, 4}.contains(hex.column) && Range{1, 2 + hex.column % 2}.contains(hex.row);
    }

    void fillHex(Hex hex, const QColor &color)
    {
        mPainter.setPen(QPen(mixed(sketchGround, printInk, 0.35), 0.025));
        mPainter.setBrush(color);
        if (isShown(hex))
            mPainter.drawPolygon(grid.outline(hex));
    }

    void draw(const QString &part)
    {
        const QChar kind = part.front();
        const Hex hex = hexIn(part.mid(kind.isLetter() ? 2 : 1));
        const QPointF centre = grid.centre(hex);
        switch (kind.unicode()) {
        case 'z':
            for (const Direction side : grid.hexsides())
                fillHex(grid.neighbour(hex, side), mixed(sketchGround, sketchRed, 0.25));
            return;
        case 'o':
        case 'f':
            return fillHex(hex, mixed(sketchGround, kind == 'o' ? sketchRed : sketchBlue, 0.25));
        case 't':
            return fillHex(hex, QColor(0x8f, 0xae, 0x6a));
        case 'x':
            for (const QPen &pen : {QPen(paperWhite, 0.17, Qt::SolidLine, Qt::RoundCap),
                                    QPen(printInk, 0.08, Qt::SolidLine, Qt::RoundCap)}) {
                mPainter.setPen(pen);
                for (const QPointF arm : {QPointF(0.17, 0.17), QPointF(0.17, -0.17)})
                    mPainter.drawLine(centre - arm, centre + arm);
            }
            return;
        case '=':
            return drawNote(centre, part.section(',', 1));
        case '>':
        case '!':
            return drawArrow(part.mid(1), kind == '>' ? QColor(0x12, 0x8a, 0x3c) : QColor(0xe8, 0x78, 0x10));
        default:
            return drawCounter(centre, kind == 'r' ? sketchRed : sketchBlue, kind == 'l');
        }
    }

    static constexpr Grid grid{Tops::Flat, Stagger::Even};

private:
    static Hex hexIn(const QString &name) { return {name.at(0).unicode() - 'a' + 1, name.at(1).digitValue()}; }

    void drawCounter(QPointF centre, const QColor &color, bool isLeader)
    {
        mPainter.setPen(Qt::NoPen);
        mPainter.setBrush(color);
        mPainter.drawRoundedRect(QRectF(centre - QPointF(0.3, 0.3), QSizeF(0.6, 0.6)), 0.06, 0.06);
        if (isLeader)
            return mTypesetter.draw(mPainter, centre, "HQ", {0.3, paperWhite, true});
        const QRectF box(centre - QPointF(0.18, 0.12), QSizeF(0.36, 0.24));
        mPainter.setPen(QPen(paperWhite, 0.035));
        mPainter.drawRect(box);
        mPainter.drawLine(box.topLeft(), box.bottomRight());
        mPainter.drawLine(box.topRight(), box.bottomLeft());
    }

    void drawArrow(const QString &names, const QColor &color)
    {
        QList<QPointF> way;
        for (qsizetype index = 0; index + 1 < names.size(); index += 2)
            way.append(grid.centre(hexIn(names.mid(index, 2))));
        paintArrow(mPainter, way, color, 0.13);
    }

    void drawNote(QPointF centre, const QString &text)
    {
        const TextStyle style{0.4, printInk, true};
        const double width = qMax(0.5, mTypesetter.width(text, style) + 0.2);
        mPainter.setPen(QPen(printInk, 0.025));
        mPainter.setBrush(paperWhite);
        mPainter.drawRoundedRect(QRectF(centre - QPointF(width / 2, 0.25), QSizeF(width, 0.5)), 0.12, 0.12);
        mTypesetter.draw(mPainter, centre, text, style);
    }

    QPainter &mPainter;
    Typesetter mTypesetter;
};
} // namespace

QImage drawSketch(const QString &parts, int width)
{
    const Grid &grid = Sketcher::grid;
    const QRectF area = (grid.outline({1, 1}).boundingRect() | grid.outline({1, 3}).boundingRect() |
                         grid.outline({4, 1}).boundingRect()) +
                        QMarginsF(0.03, 0.03, 0.03, 0.03);
    QImage image(width, qRound(width * area.height() / area.width()), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(width / area.width(), width / area.width());
    painter.translate(-area.topLeft());
    Sketcher sketcher(painter);
    HexRange{{1, 1}, {4, 3}}.forEach([&](Hex hex) { sketcher.fillHex(hex, sketchGround); });
    for (const QString &part : parts.split(' ', Qt::SkipEmptyParts))
        sketcher.draw(part);
    return image;
}
} // namespace hexmuster
