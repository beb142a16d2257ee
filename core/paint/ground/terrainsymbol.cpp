#include "paint/ground/terrainsymbol.h"

#include "base/colors.h"

#include <QPainter>
#include <QPainterPath>
#include <QRandomGenerator>
#include <QtMath>

namespace hexmuster {
namespace {
constexpr QColor castShadow(40, 35, 20, 55);
constexpr double orchardTree = 0.052;

class HexSketch {
public:
    HexSketch(QPainter &painter, const MapInks &theme, const QColor &ground, int variant, QList<QLineF> roads = {})
        : mPainter(painter), mTheme(theme), mGround(ground), mRandom(variant + 7), mRoads(std::move(roads))
    {
    }

    void lone(TerrainSymbol symbol)
    {
        if (symbol == TerrainSymbol::Trees)
            tree({}, between(0.075, 0.11));

        else if (symbol == TerrainSymbol::Rocks)
            rock({0, 0.03});
        else if (symbol == TerrainSymbol::Reeds)
            tuft({0, 0.04});
        else if (symbol == TerrainSymbol::Waves)
            wave({});
    }

    void grain()
    {
        QList<QLineF> strokes;
        for (int stroke = 0; stroke < 16; ++stroke) {
            const QPointF at = scatter(0.47);
            strokes.append({at, at + QPointF(between(0.002, 0.02), 0)});
            for (int blade = -1; stroke < 2 && blade <= 1; ++blade)
                strokes.append(
                    {at + QPointF(blade * 0.014, 0), at + QPointF(blade * 0.03, qAbs(blade) * 0.014 - 0.05)});
        }
        mPainter.setPen(line(mTheme.grain, 0.011));
        mPainter.drawLines(strokes);
    }

    /// Lines at one of four angles, crossed from the fifth kind on, and closer from the ninth.
    void hatch(int kind)
    {
        const double step = 0.16 / (1 + int(kind / 8) % 3);
        mPainter.save();
        mPainter.setPen(line(withAlpha(mTheme.ink, 120), 0.012));
        mPainter.rotate(45 + 45 * (kind % 4));
        for (int pass = 0; pass <= kind / 4 % 2; ++pass) {
            for (int row = -int(0.4 / step); row <= int(0.4 / step); ++row) {
                const double half = qSqrt(0.19 - row * step * row * step);
                mPainter.drawLine(QPointF(-half, row * step), QPointF(half, row * step));
            }
            mPainter.rotate(kind % 4 < 2 ? 90 : 40);
        }
        mPainter.restore();
    }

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
            tree(spot, orchardTree);
    }

    void rocks()
    {
        for (const QPointF spot : sparseSpots())
            rock(spot + scatter(0.07));
    }

    void reeds()
    {
        for (const QPointF spot : sparseSpots())
            tuft(spot + scatter(0.07));
    }

    void waves()
    {
        for (const QPointF spot : {QPointF(-0.14, -0.05), {0.12, 0.2}})
            wave(spot + scatter(0.09));
    }

    void furrows()
    {
        mPainter.rotate(between(-70, 70));
        mPainter.setPen(line(mixed(mGround, mTheme.grid, 0.3), 0.014));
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
        const QColor stone = mixed(mTheme.ink, mTheme.paper, 0.45);
        mPainter.setBrush(mixed(mGround, mTheme.paper, 0.5));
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
        mPainter.setBrush(mixed(mGround, mTheme.paper, 0.4));
        for (const auto &[shade, width] : {std::pair(0.6, 0.075), {0.22, 0.04}}) {
            mPainter.setPen(
                QPen(mixed(mGround, mTheme.areaNames, shade), width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
            mPainter.drawPolygon(star);
        }
    }

    /// Buildings round a walled yard, beside the road if there is one.
    void farm()
    {
        const QPointF along = mRoads.isEmpty()
                                  ? QLineF::fromPolar(1, between(-30, 30)).p2()
                                  : (mRoads.first().p2() - mRoads.first().p1()) / mRoads.first().length();
        const QPointF aside = QPointF(along.y(), -along.x()) * (along.x() > 0 ? -0.24 : 0.24);
        mPainter.translate(mRoads.isEmpty() ? QPointF(0, 0.05) : isOnRoad(aside, 0.15) ? -aside : aside);
        mPainter.rotate(qRadiansToDegrees(std::atan2(along.y(), along.x())));
        const double scale = mRoads.isEmpty() ? 1.15 : 0.8;
        mPainter.scale(scale, scale);
        mPainter.setBrush(mixed(mGround, mTheme.paper, 0.6));
        mPainter.setPen(
            QPen(mixed(mTheme.ink, mTheme.paper, 0.35), 0.024, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        mPainter.drawRect(QRectF(-0.23, -0.18, 0.46, 0.37));
        house({-0.02, -0.14}, {0.42, 0.11}, 0);
        house({-0.19, 0.06}, {0.26, 0.1}, 90);
        house({0.19, 0.09}, {0.2, 0.1}, 90);
    }

private:
    void rock(QPointF at)
    {
        const double size = between(0.04, 0.075);
        if (isOnRoad(at, size))
            return;
        mPainter.setPen(line(mixed(mGround, mTheme.ink, 0.6), 0.011));
        mPainter.setBrush(mixed(mGround, mTheme.ink, mTheme.isEngraved ? 0.08 : 0.22));
        mPainter.drawPolygon(QPolygonF({at + QPointF(-size, 0), at + QPointF(-size / 2, -size * 0.8),
                                        at + QPointF(size / 3, -size), at + QPointF(size, 0)}));
        mPainter.drawLine(at + QPointF(size / 3, -size), at + QPointF(size / 4, 0));
        mPainter.drawPoint(at + QPointF(size + 0.04, 0.01));
        mPainter.drawPoint(at + QPointF(-size - 0.03, 0.03));
    }

    void tuft(QPointF at)
    {
        if (isOnRoad(at, 0.07))
            return;
        mPainter.setPen(line(mixed(mGround, mTheme.waterNames, 0.55), 0.015));
        mPainter.drawLine(at + QPointF(-0.1, 0.01), at + QPointF(0.1, 0.01));
        mPainter.drawLine(at + QPointF(-0.04, 0.05), at + QPointF(0.07, 0.05));
        mPainter.setPen(line(mixed(mGround, mTheme.leaves, 0.95), 0.012));
        for (int blade = -2; blade <= 2; ++blade)
            mPainter.drawLine(at + QPointF(blade * 0.016, 0),
                              at + QPointF(blade * 0.035, -0.11 + qAbs(blade) * 0.025));
    }

    void wave(QPointF at)
    {
        QPainterPath crests(at - QPointF(0.12, 0));
        for (int crest = 0; crest < 3; ++crest)
            crests.quadTo(crests.currentPosition() + QPointF(0.04, 0.04),
                          crests.currentPosition() + QPointF(0.08, 0));
        mPainter.strokePath(crests, line(mixed(mGround, mTheme.ripples, 0.6), 0.014));
    }

    /// A scalloped crown, with its shadow hatched towards the south-east.
    void engraveTree(QPointF at, double size)
    {
        const int lobes = size > 0.06 ? 7 : 5;
        const double start = between(0, 360);
        const auto rim = [&](double lobe, double reach) {
            return at + QLineF::fromPolar(size * reach, start + 360 * lobe / lobes).p2();
        };
        QPainterPath crown(rim(0, 0.72));
        for (int lobe = 0; lobe < lobes; ++lobe)
            crown.quadTo(rim(lobe + 0.5, 1.18), rim(lobe + 1, 0.72));
        mPainter.setPen(line(mTheme.leaves, 0.011));
        for (const double below : {0.35, 0.65, 0.95})
            mPainter.drawLine(at + QPointF(0.1, below) * size, at + QPointF(1.5 - below / 2, below) * size);
        mPainter.setBrush(mixed(mGround, mTheme.paper, 0.45));
        mPainter.drawPath(crown);
    }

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
        if (mTheme.isEngraved)
            return engraveTree(at, size);
        const QColor leaves = mixed(mGround, mTheme.leaves, between(0.58, 0.85));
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
        const QColor tiles = mixed(mTheme.roofs, QColor(0x96, 0x6c, 0x55), between(0, 1) * !mTheme.isEngraved);
        mPainter.save();
        mPainter.translate(at);
        mPainter.rotate(degrees);
        mPainter.fillRect(roof.translated(0.018, 0.018), mTheme.isEngraved ? mTheme.ink : castShadow);
        mPainter.fillRect(roof, tiles.darker(122));
        mPainter.fillRect(roof.adjusted(0, 0, 0, -size.height() / 2), tiles.lighter(108));
        mPainter.restore();
    }

    QPainter &mPainter;
    const MapInks &mTheme;
    QColor mGround;
    QRandomGenerator mRandom;
    QList<QLineF> mRoads;
};
} // namespace

void paintLoneSymbol(QPainter &painter, const MapInks &theme, const TerrainLook &look, int variant)
{
    if (look.symbol)
        HexSketch(painter, theme, look.color, variant).lone(*look.symbol);
}

void paintGrain(QPainter &painter, const MapInks &theme, int variant)
{
    HexSketch(painter, theme, {}, variant).grain();
}

void paintHexSymbol(QPainter &painter, const MapInks &theme, const TerrainLook &look, int variant,
                    const QList<QLineF> &roads)
{
    static constexpr std::array sketches{
        &HexSketch::trees,   &HexSketch::orchard, &HexSketch::rocks,  &HexSketch::reeds,     &HexSketch::waves,
        &HexSketch::furrows, &HexSketch::houses,  &HexSketch::castle, &HexSketch::earthwork, &HexSketch::farm};
    painter.save();
    HexSketch sketch(painter, theme, look.color, variant, roads);
    if (look.hatching > 0)
        sketch.hatch(look.hatching - 1);
    if (look.symbol && size_t(*look.symbol) < sketches.size())
        (sketch.*sketches.at(size_t(*look.symbol)))();
    painter.restore();
}
} // namespace hexmuster
