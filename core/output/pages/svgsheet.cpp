#include "output/pages/svgsheet.h"

#include "base/text.h"

#include <QBuffer>
#include <QHash>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QSvgGenerator>

#include <optional>

namespace hexmuster {
namespace {
/// Dots of a hundredth of a millimetre, since the size is whole dots.
constexpr int svgDpi = 2540;
constexpr int shapesPerPiece = 2000;
/// Some readers round a picture's size to whole units.
constexpr int pictureUnits = 1000;

QByteArray svgMatrix(const QTransform &transform)
{
    QByteArrayList numbers;
    for (const double number :
         {transform.m11(), transform.m12(), transform.m21(), transform.m22(), transform.dx(), transform.dy()})
        numbers.append(QByteArray::number(number, 'g', 9));
    return "matrix(" + numbers.join(',') + ')';
}
} // namespace

/// Has the generator write the page in pieces, and puts pictures and clips between them.
class SvgSheet::Engine : public QPaintEngine {
public:
    Engine(QIODevice &file, QSizeF size)
        : QPaintEngine(
              PaintEngineFeatures(AllFeatures) &
              ~PaintEngineFeatures(PatternBrush | PerspectiveTransform | ConicalGradientFill | PorterDuff)),
          mFile(file), mSize(size)
    {
    }

    QSize dots() const { return (mSize * 100).toSize(); }

    Type type() const override { return SVG; }

    bool begin(QPaintDevice *) override
    {
        beginPiece();
        mFile.write(takePiece().head.replace(R"(version="1.2" baseProfile="tiny")", R"(version="1.1")"));
        return true;
    }

    bool end() override
    {
        clipTo({});
        flush();
        mFile.write("</svg>\n");
        return true;
    }

    void updateState(const QPaintEngineState &changed) override
    {
        mIsStale = true;
        mIsClipStale |= changed.state().testAnyFlags(DirtyClipPath | DirtyClipRegion | DirtyClipEnabled);
    }

    void drawPath(const QPainterPath &path) override { shapes().drawPath(path); }
    void drawEllipse(const QRectF &box) override { shapes().drawEllipse(box); }
    void drawRects(const QRectF *boxes, int count) override { shapes().drawRects(boxes, count); }
    void drawTextItem(const QPointF &at, const QTextItem &text) override { shapes().drawTextItem(at, text); }
    void drawPolygon(const QPointF *points, int count, PolygonDrawMode mode) override
    {
        if (mode == PolylineMode)
            shapes().drawPolyline(points, count);
        else
            shapes().drawPolygon(points, count, mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
    }
    using QPaintEngine::drawEllipse;
    using QPaintEngine::drawPolygon;
    using QPaintEngine::drawRects;

    void drawPixmap(const QRectF &box, const QPixmap &picture, const QRectF &part) override
    {
        drawImage(box, picture.toImage(), part, {});
    }

    void drawImage(const QRectF &box, const QImage &whole, const QRectF &part, Qt::ImageConversionFlags) override
    {
        const QImage picture = part.toRect() == whole.rect() ? whole : whole.copy(part.toRect());
        followClip();
        flush();
        if (!mPictures.contains(picture.cacheKey()))
            define(picture);
        const QTransform place(box.width() / pictureUnits, 0, 0, box.height() / pictureUnits, box.left(),
                               box.top());
        mFile.write("<use xlink:href=\"#" + mPictures.value(picture.cacheKey()) + "\" opacity=\"" +
                    QByteArray::number(painter()->opacity()) + "\" transform=\"" +
                    svgMatrix(place * painter()->combinedTransform()) + "\"/>\n");
    }

private:
    struct Piece {
        QByteArray head;
        QByteArray body;
    };

    void beginPiece()
    {
        // A generator that is used twice closes a group that it never opened.
        QSvgGenerator &generator = mGenerator.emplace();
        generator.setOutputDevice(&mPiece);
        generator.setResolution(svgDpi);
        generator.setSize(dots());
        generator.setViewBox(QRectF({}, mSize));
        generator.setTitle("Hexmuster");
        generator.setDescription(Tr::tr("The text is set in Roboto and Roboto Condensed."));
        mShapes.begin(&generator);
        mShapesInPiece = 0;
        mIsStale = true;
    }

    Piece takePiece()
    {
        mShapes.end();
        mPiece.close();
        const QByteArray whole = std::exchange(mPiece.buffer(), {});
        const qsizetype body = whole.indexOf("<defs>");
        // Each piece counts its gradients from 1.
        const QByteArray prefix = 'p' + QByteArray::number(++mNames);
        return {whole.left(body), whole.mid(body, whole.lastIndexOf("</svg>") - body)
                                      .replace("<defs>\n</defs>\n", "")
                                      .replace(" id=\"gradient", " id=\"" + prefix + "gradient")
                                      .replace("=\"url(#gradient", "=\"url(#" + prefix + "gradient")};
    }

    void flush()
    {
        if (mShapes.isActive())
            mFile.write(takePiece().body);
    }

    QPainter &shapes()
    {
        followClip();
        if (mShapes.isActive() && ++mShapesInPiece > shapesPerPiece)
            flush();
        if (!mShapes.isActive())
            beginPiece();
        if (std::exchange(mIsStale, false)) {
            mShapes.setPen(painter()->pen());
            mShapes.setBrush(painter()->brush());
            mShapes.setFont(painter()->font());
            mShapes.setOpacity(painter()->opacity());
            mShapes.setWorldTransform(painter()->combinedTransform());
        }
        return mShapes;
    }

    /// Every clip that is painted here is a rectangle.
    void followClip()
    {
        if (std::exchange(mIsClipStale, false))
            clipTo(painter()->hasClipping()
                       ? painter()->combinedTransform().map(QPolygonF(painter()->clipBoundingRect()))
                       : QPolygonF());
    }

    void clipTo(const QPolygonF &clip)
    {
        if (clip == mClip)
            return;
        flush();
        if (!std::exchange(mClip, clip).isEmpty())
            mFile.write("</g>\n");
        if (clip.isEmpty())
            return;
        QByteArrayList points;
        for (const QPointF corner : clip)
            points.append(QByteArray::number(corner.x(), 'g', 9) + ',' + QByteArray::number(corner.y(), 'g', 9));
        const QByteArray id = "clip" + QByteArray::number(++mNames);
        mFile.write("<defs><clipPath id=\"" + id + "\"><polygon points=\"" + points.join(' ') +
                    "\"/></clipPath></defs>\n<g clip-path=\"url(#" + id + ")\">\n");
    }

    void define(const QImage &picture)
    {
        const bool isPhoto =
            !painter()->testRenderHint(QPainter::LosslessImageRendering) && !picture.hasAlphaChannel();
        const QByteArray format = isPhoto ? "jpeg" : "png";
        QBuffer bytes;
        picture.save(&bytes, format.constData(), isPhoto ? 94 : -1);
        const QByteArray id = *mPictures.insert(picture.cacheKey(), "picture" + QByteArray::number(++mNames));
        const QByteArray side = QByteArray::number(pictureUnits);
        mFile.write("<defs><image id=\"" + id + "\" width=\"" + side + "\" height=\"" + side +
                    R"(" preserveAspectRatio="none" xlink:href="data:image/)" + format + ";base64," +
                    bytes.data().toBase64() + "\"/></defs>\n");
    }

    QIODevice &mFile;
    QSizeF mSize;
    QBuffer mPiece;
    std::optional<QSvgGenerator> mGenerator;
    QPainter mShapes;
    int mShapesInPiece = 0;
    int mNames = 0;
    bool mIsStale = true;
    bool mIsClipStale = false;
    QPolygonF mClip;
    QHash<qint64, QByteArray> mPictures;
};

SvgSheet::SvgSheet(QIODevice &file, QSizeF size) : mEngine(std::make_unique<Engine>(file, size)) {}

SvgSheet::~SvgSheet() = default;

QPaintEngine *SvgSheet::paintEngine() const
{
    return mEngine.get();
}

int SvgSheet::metric(PaintDeviceMetric which) const
{
    switch (which) {
    case PdmWidth:
        return mEngine->dots().width();
    case PdmHeight:
        return mEngine->dots().height();
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY:
        return svgDpi;
    case PdmDepth:
        return 32;
    case PdmDevicePixelRatio:
        return 1;
    case PdmDevicePixelRatioScaled:
        return int(devicePixelRatioFScale());
    default:
        return 0;
    }
}
} // namespace hexmuster
