#include "paint/terrainsymbol.h"

#include "paint/colors.h"

#include <QPainter>
#include <QPainterPath>
#include <QRandomGenerator>
#include <QtMath>

namespace hexmuster {
namespace {
constexpr QColor castShadow(40, 35, 20, 55);

class HexSketch {
public:
    HexSketch(QPainter &painter, const QColor &ground, int variant, QList<QLineF> roads = {})
        : mPainter(painter), mGround(ground), mRandom(variant + 7), mRoads(std::move(roads))
    {
    }

    void loneTree() { tree({}, between(0.075, 0.11)); }

    void trees()
    {
        // The top of the hex is left free for its number.
        for (const QPointF spot : {QPointF(-0.27, -0.19),
                                   {0.26, -0.2},
                                   {0, -0.13},
                                   {-0.36, 0.05},
                                   {0.35, 0.04},
                                   {-0.13, 0.07},
                                   {0.13, 0.1},
                                   {-0.23, 0.28},
                                   {0.23, 0.3},
                                   {0, 0.33}})
            tree(spot + scatter(0.035), between(0.085, 0.118));
    }

    void orchard()
    {
        for (const QPointF spot : {QPointF(-0.24, -0.18),
                                   {0, -0.18},
                                   {0.24, -0.18},
                                   {-0.36, 0.05},
                                   {-0.12, 0.05},
                                   {0.12, 0.05},
                                   {0.36, 0.05},
                                   {-0.24, 0.28},
                                   {0, 0.28},
                                   {0.24, 0.28}})
            tree(spot, 0.052);
    }

    void rocks()
    {
        for (const QPointF spot : sparseSpots()) {
            const QPointF at = spot + scatter(0.06);
            const double size = between(0.04, 0.075);
            if (isOnRoad(at, size))
                continue;
            mPainter.setPen(line(mixed(mGround, printInk, 0.45), 0.01));
            mPainter.setBrush(mixed(mGround, QColor(0x8c, 0x86, 0x78), 0.55));
            mPainter.drawPolygon(QPolygonF({at + QPointF(-size, 0), at + QPointF(-size / 2, -size * 0.8),
                                            at + QPointF(size / 3, -size), at + QPointF(size, 0)}));
            mPainter.drawPoint(at + QPointF(size + 0.04, 0.01));
            mPainter.drawPoint(at + QPointF(-size - 0.03, 0.03));
        }
    }

    void reeds()
    {
        for (const QPointF spot : sparseSpots()) {
            const QPointF at = spot + scatter(0.05);
            if (isOnRoad(at, 0.07))
                continue;
            mPainter.setPen(line(QColor(0x6f, 0x9f, 0xb5), 0.016));
            mPainter.drawLine(at + QPointF(-0.1, 0.01), at + QPointF(0.1, 0.01));
            mPainter.drawLine(at + QPointF(-0.04, 0.05), at + QPointF(0.07, 0.05));
            mPainter.setPen(line(mixed(mGround, QColor(0x38, 0x55, 0x2c), 0.75), 0.012));
            for (int blade = -2; blade <= 2; ++blade)
                mPainter.drawLine(at + QPointF(blade * 0.016, 0),
                                  at + QPointF(blade * 0.035, -0.11 + qAbs(blade) * 0.025));
        }
    }

    void waves()
    {
        for (const QPointF spot : {QPointF(-0.14, -0.05), {0.12, 0.2}}) {
            const QPointF at = spot + scatter(0.09);
            QPainterPath wave(at - QPointF(0.12, 0));
            for (int crest = 0; crest < 3; ++crest)
                wave.quadTo(wave.currentPosition() + QPointF(0.04, 0.04),
                            wave.currentPosition() + QPointF(0.08, 0));
            mPainter.strokePath(wave, line(mixed(mGround, Qt::white, 0.5), 0.014));
        }
    }

    void furrows()
    {
        mPainter.rotate(between(-70, 70));
        mPainter.setPen(line(mixed(mGround, QColor(0x8a, 0x74, 0x30), 0.35), 0.014));
        for (int furrow = -4; furrow <= 4; ++furrow) {
            const double y = furrow * 0.085;
            const double half = qSqrt(0.16 - y * y);
            mPainter.drawLine(QPointF(-half, y), QPointF(half, y));
        }
    }

    void houses()
    {
        if (!mRoads.isEmpty())
            return lineRoadsWithHouses();
        const double street = between(-25, 25);
        for (const QPointF spot :
             {QPointF(-0.24, -0.13), {0.02, -0.16}, {0.27, -0.08}, {-0.27, 0.15}, {0.2, 0.19}, {-0.04, 0.27}})
            house(spot + scatter(0.02), {between(0.14, 0.2), between(0.09, 0.115)},
                  street + (mRandom.bounded(3) == 0 ? 90 : 0) + between(-8, 8));
    }

    void castle()
    {
        const QRectF walls(-0.23, -0.18, 0.46, 0.46);
        const QColor stone(0x85, 0x7e, 0x70);
        mPainter.setBrush(mixed(mGround, paperWhite, 0.5));
        mPainter.setPen(QPen(stone, 0.055));
        mPainter.drawRect(walls);
        mPainter.setBrush(stone.lighter(125));
        mPainter.setPen(line(stone.darker(160), 0.014));
        for (const QPointF tower : {walls.topLeft(), walls.topRight(), walls.bottomLeft(), walls.bottomRight()})
            mPainter.drawEllipse(tower, 0.065, 0.065);
        house(walls.center(), {0.22, 0.15}, 0);
    }

    void earthwork()
    {
        QPolygonF star;
        for (int point = 0; point < 10; ++point)
            star.append(QPointF(qSin(point * M_PI / 5), qCos(point * M_PI / 5)) * (point % 2 == 0 ? 0.36 : 0.23) +
                        QPointF(0, 0.03));
        mPainter.setBrush(mixed(mGround, paperWhite, 0.4));
        for (const auto &[shade, width] : {std::pair(0.6, 0.075), {0.22, 0.04}}) {
            mPainter.setPen(QPen(mixed(mGround, QColor(0x4a, 0x34, 0x18), shade), width, Qt::SolidLine,
                                 Qt::FlatCap, Qt::MiterJoin));
            mPainter.drawPolygon(star);
        }
    }

private:
    static QPen line(const QColor &color, double width)
    {
        return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
    }
    static std::array<QPointF, 5> sparseSpots()
    {
        return {{{-0.22, -0.1}, {0.2, -0.12}, {0, 0.08}, {-0.2, 0.28}, {0.22, 0.26}}};
    }
    bool isOnRoad(QPointF at, double size) const
    {
        return std::ranges::any_of(mRoads, [&](const QLineF &road) {
            const QPointF along = road.p2() - road.p1();
            const double nearest =
                qBound(0.0, QPointF::dotProduct(at - road.p1(), along) / QPointF::dotProduct(along, along), 1.0);
            return QLineF(at, road.pointAt(nearest)).length() < size + 0.055;
        });
    }

    void lineRoadsWithHouses()
    {
        QList<QPointF> built;
        const auto build = [&](QPointF at, double degrees) {
            const auto isNear = [&](QPointF other) { return QLineF(at, other).length() < 0.17; };
            // The top of the hex is left free for its number.
            const bool isFree = std::hypot(at.x(), at.y()) < 0.43 && at.y() > -0.29 && !isOnRoad(at, 0.07) &&
                                std::ranges::none_of(built, isNear);
            if (isFree)
                house(built.emplaceBack(at), {between(0.13, 0.17), between(0.09, 0.115)},
                      degrees + between(-5, 5));
        };
        // Those behind are built only while the village is still too small to tell.
        constexpr int enough = 7;
        for (const double setBack : {0.145, 0.31}) {
            for (const QLineF &road : std::as_const(mRoads)) {
                const QPointF along = (road.p2() - road.p1()) / road.length();
                for (int step = -3; step <= 3; ++step) {
                    for (const int side : {-1, 1}) {
                        if (setBack < 0.2 || built.size() < enough)
                            build(road.center() + along * (0.19 * step + 0.04 * side) +
                                      QPointF(along.y(), -along.x()) * side * setBack,
                                  -road.angle());
                    }
                }
            }
        }
    }

    double between(double low, double high) { return low + mRandom.bounded(high - low); }
    QPointF scatter(double reach) { return {between(-reach, reach), between(-reach, reach)}; }

    void tree(QPointF at, double size)
    {
        // By the roadside there may still be room for a small one.
        size *= isOnRoad(at, 0.8 * size) ? 0.6 : 1;
        if (isOnRoad(at, 0.5 * size))
            return;
        const QColor leaves = mixed(mGround, QColor(0x47, 0x6e, 0x38), between(0.58, 0.85));
        mPainter.setPen(Qt::NoPen);
        mPainter.setBrush(castShadow);
        mPainter.drawEllipse(at + QPointF(size, size) / 4, size, size);
        mPainter.setBrush(leaves);
        mPainter.drawEllipse(at, size, size);
        mPainter.setBrush(leaves.lighter(117));
        mPainter.drawEllipse(at - QPointF(size, size) / 4, size * 0.58, size * 0.58);
    }

    void house(QPointF at, QSizeF size, double degrees)
    {
        const QRectF roof(QPointF(-size.width() / 2, -size.height() / 2), size);
        const QColor tiles = mixed(QColor(0xb5, 0x62, 0x45), QColor(0x96, 0x6c, 0x55), between(0, 1));
        mPainter.save();
        mPainter.translate(at);
        mPainter.rotate(degrees);
        mPainter.fillRect(roof.translated(0.018, 0.018), castShadow);
        mPainter.fillRect(roof, tiles.darker(122));
        mPainter.fillRect(roof.adjusted(0, 0, 0, -size.height() / 2), tiles.lighter(108));
        mPainter.restore();
    }

    QPainter &mPainter;
    QColor mGround;
    QRandomGenerator mRandom;
    QList<QLineF> mRoads;
};
} // namespace

void paintLoneTree(QPainter &painter, const QColor &ground, int variant)
{
    HexSketch(painter, ground, variant).loneTree();
}

void paintHexSymbol(QPainter &painter, TerrainSymbol symbol, const QColor &ground, int variant,
                    const QList<QLineF> &roads)
{
    static constexpr std::array sketches{&HexSketch::trees,  &HexSketch::orchard, &HexSketch::rocks,
                                         &HexSketch::reeds,  &HexSketch::waves,   &HexSketch::furrows,
                                         &HexSketch::houses, &HexSketch::castle,  &HexSketch::earthwork};
    if (size_t(symbol) >= sketches.size())
        return;
    painter.save();
    HexSketch sketch(painter, ground, variant, roads);
    (sketch.*sketches.at(size_t(symbol)))();
    painter.restore();
}
} // namespace hexmuster
