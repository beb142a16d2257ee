#include "paint/art/typesetter.h"

#include "paint/art/proof.h"

#include <QDir>
#include <QFontDatabase>
#include <QFontMetricsF>
#include <QGlyphRun>
#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>

#include <QPaintEngine>
#include <QRegularExpression>
#include <atomic>
#include <mutex>

namespace hexmuster {
namespace {
/// Fonts have whole pixel sizes, so all text is set at this one and scaled.
constexpr int designSize = 100;
constexpr double capHeight = 0.711;
constexpr double lineHeight = 1.02;

void loadFonts()
{
    static std::once_flag loaded;
    std::call_once(loaded, [] {
        for (const QFileInfo &file : QDir(":/fonts").entryInfoList())
            QFontDatabase::addApplicationFont(file.filePath());
    });
}

/// Unlike the system's id, it is not given again once a thread has ended, and its fonts with it.
quint64 threadNumber()
{
    static std::atomic<quint64> last = 0;
    thread_local const quint64 number = ++last;
    return number;
}

/// No counter has room for more.
constexpr int mostLetters = 200;

/// One line without control characters, which XML cannot hold.
QString printable(const QString &text)
{
    return withoutControls(text.left(mostLetters).simplified());
}

/// A press makes any other dark from four inks, whose slightest slip blurs small letters.
bool isPrintedBlack(const QPainter &painter, const TextStyle &style)
{
    constexpr double largestPoints = 12;
    const auto [least, most] = std::minmax({style.color.red(), style.color.green(), style.color.blue()});
    return painter.paintEngine()->type() == QPaintEngine::Pdf && most < 0x70 && most - least <= 0x30 &&
           style.color.alpha() == 255 &&
           style.size * scaleOf(painter) * 72 / painter.device()->logicalDpiX() < largestPoints;
}

QPointF anchorIn(const QRectF &box, Qt::Alignment alignment)
{
    const double x = alignment.testFlag(Qt::AlignLeft)    ? box.left()
                     : alignment.testFlag(Qt::AlignRight) ? box.right()
                                                          : box.center().x();
    return {x, box.center().y()};
}
} // namespace

QString textFamily()
{
    loadFonts();
    return "Roboto";
}

QString condensedFamily()
{
    loadFonts();
    return "Roboto Condensed";
}

bool hasFont(const QString &family)
{
    loadFonts();
    return QFontDatabase::hasFamily(family);
}

Typesetter::Face &Typesetter::face(const TextStyle &style)
{
    if (std::exchange(mThread, threadNumber()) != threadNumber())
        mFaces.clear();
    const std::pair key(style.family, (style.bold ? 1 : 0) + (style.italic ? 2 : 0) + 4 * style.spacing);
    if (const auto known = mFaces.find(key); known != mFaces.end())
        return *known;
    const QString builtIn = condensedFamily();
    QFont font(style.family.isEmpty() ? builtIn : style.family);
    font.setPixelSize(designSize);
    font.setBold(style.bold);
    font.setItalic(style.italic);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    // Any spacing turns ligatures off, so that a search of the PDF finds "Rifles".
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.02 + style.spacing);
    Face made{font};
    if (font.family() == builtIn && style.spacing == 0) {
        made.digits = QRawFont::fromFont(font);
        made.digitWidth = QFontMetricsF(font).horizontalAdvance(QString("0"));
    }
    return *mFaces.insert(key, made);
}

bool Typesetter::Face::isPlainNumber(const QString &text) const
{
    return digits.isValid() && std::ranges::all_of(text, [](QChar c) { return c >= u'0' && c <= u'9'; });
}

QGlyphRun Typesetter::Face::glyphsOfNumber(const QString &text) const
{
    QList<QPointF> positions;
    for (qsizetype i = 0; i < text.size(); ++i)
        positions.append({double(i) * digitWidth, 0});
    QGlyphRun run;
    run.setRawFont(digits);
    run.setGlyphIndexes(digits.glyphIndexesForString(text));
    run.setPositions(positions);
    return run;
}

double Typesetter::width(const QString &text, const TextStyle &style)
{
    Face &used = face(style);
    if (used.isPlainNumber(text))
        return double(text.size()) * used.digitWidth / designSize * style.size;
    auto known = used.widths.find(text);
    if (known == used.widths.end()) {
        if (used.widths.size() > 10'000)
            used.widths.clear();
        known = used.widths.insert(text, QFontMetricsF(used.font).horizontalAdvance(text) / designSize);
    }
    return *known * style.size;
}

FittedText Typesetter::fit(const QString &text, QSizeF box, const TextStyle &style, double smallest)
{
    const QString line = printable(text);
    const auto sizeToFit = [&](const QString &part) {
        return style.size * qMin(1.0, box.width() / qMax(1e-9, width(part, style)));
    };
    FittedText best{{line}, sizeToFit(line)};
    smallest = qMin(smallest, style.size);

    const double tallest = box.height() / (2 * lineHeight);
    const bool mayBreak = best.size < 0.92 * style.size && tallest >= smallest;
    for (qsizetype at = 1; mayBreak && at + 1 < line.size(); ++at) {
        // A hyphen between letters; that of "4-3-6" is no place to break.
        const bool isHyphen = line.at(at) == '-' && line.at(at - 1).isLetter() && line.at(at + 1).isLetter();
        if (line.at(at) != ' ' && !isHyphen)
            continue;
        const QStringList lines{line.left(isHyphen ? at + 1 : at), line.mid(at + 1)};
        const double size = std::min({tallest, sizeToFit(lines.first()), sizeToFit(lines.last())});
        const auto longest = [&](const QStringList &parts) {
            return qMax(width(parts.first(), style), width(parts.last(), style));
        };
        if (size > best.size || (size == best.size && longest(lines) < longest(best.lines)))
            best = {lines, size};
    }
    if (best.size < smallest) {
        for (QString &part : best.lines)
            part = QFontMetricsF(face(style).font)
                       .elidedText(part, Qt::ElideRight, box.width() / smallest * designSize);
        best.size = smallest;
        best.isCut = true;
    }
    best.isCut |= text.size() > mostLetters;
    return best;
}

QStringList Typesetter::wrap(const QString &paragraph, double width, const TextStyle &style)
{
    QStringList lines;
    for (const QList<StyledRun> &line : wrap({StyledRun{paragraph, style}}, width))
        lines.append(line.value(0).text);
    return lines;
}

QList<QList<StyledRun>> Typesetter::wrap(const QList<StyledRun> &runs, double width)
{
    static const QRegularExpression spaces(R"(\s+)", QRegularExpression::UseUnicodePropertiesOption);
    QString text;
    QList<QTextLayout::FormatRange> ranges;
    for (const StyledRun &run : runs) {
        QString part = withoutControls(QString(run.text).replace(spaces, " "));
        if (part.startsWith(' ') && (text.isEmpty() || text.endsWith(' ')))
            part.remove(0, 1);
        ranges.append({int(text.size()), int(part.size())});
        ranges.last().format.setFontWeight(run.style.bold ? QFont::Bold : QFont::Normal);
        ranges.last().format.setFontItalic(run.style.italic);
        text += part;
    }
    const TextStyle style = runs.value(0).style;
    QTextLayout layout(text, face(style).font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    if (ranges.size() > 1)
        layout.setFormats(ranges);

    QList<QList<StyledRun>> lines;
    qsizetype first = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width / style.size * designSize);
        const int end = line.textStart() + line.textLength();
        if (line.textLength() > 0)
            lines.emplaceBack();
        for (qsizetype i = first; line.textLength() > 0 && i < ranges.size() && ranges.at(i).start < end;
             first = i++) {
            int from = qMax(ranges.at(i).start, line.textStart());
            const int to = qMin(ranges.at(i).start + ranges.at(i).length, end);
            from += int(from < to && text.at(from) == ' ');
            if (from < to)
                lines.last().append(
                    {text.mid(from, to - from).trimmed(), runs.at(i).style,
                     runs.size() == 1 ? 0
                                      : qMin(line.cursorToX(from), line.cursorToX(to)) * style.size / designSize,
                     runs.at(i).isStruck});
        }
    }
    return lines;
}

QRectF Typesetter::extent(const FittedText &text, const QRectF &box, TextStyle style)
{
    style.size = text.size;
    const double height = (double(text.lines.size() - 1) * lineHeight + capHeight) * text.size;
    QRectF covered;
    for (const QString &line : text.lines)
        covered |= QRectF(baseline(anchorIn(box, style.alignment), line, style).x(), box.center().y() - height / 2,
                          width(line, style), height);
    return covered;
}

/// Counters repeat most of their words, and shaping them takes longer than writing them into a PDF. It also keeps
/// a letter spacing from growing with the device's resolution.
const QList<QGlyphRun> &Typesetter::glyphsOf(const QString &line, const TextStyle &style)
{
    Face &used = face(style);
    if (const auto known = used.shaped.constFind(line); known != used.shaped.constEnd())
        return *known;
    if (used.shaped.size() > 2'000)
        used.shaped.clear();
    QTextLayout layout(line, used.font);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.beginLayout();
    QTextLine only = layout.createLine();
    layout.endLayout();
    only.setPosition({0, -only.ascent()});
    return *used.shaped.insert(line, layout.glyphRuns());
}

QPointF Typesetter::baseline(QPointF anchor, const QString &text, const TextStyle &style)
{
    const double share = style.alignment.testFlag(Qt::AlignLeft)    ? 0
                         : style.alignment.testFlag(Qt::AlignRight) ? 1
                                                                    : 0.5;
    return anchor + QPointF(-share * width(text, style), capHeight * style.size / 2);
}

void Typesetter::draw(QPainter &painter, const QRectF &box, const FittedText &text, TextStyle style)
{
    style.size = text.size;
    QPointF anchor =
        anchorIn(box, style.alignment) - QPointF(0, double(text.lines.size() - 1) * lineHeight * text.size / 2);
    for (const QString &line : text.lines) {
        draw(painter, anchor, line, style);
        anchor.ry() += lineHeight * text.size;
    }
}

void Typesetter::draw(QPainter &painter, const QRectF &box, const QString &text, const TextStyle &style)
{
    const FittedText fitted = fit(text, box.size(), style, style.size / 2);
    if (Proof *proof = Proof::under(painter); proof && fitted.isCut)
        proof->noteCut(text);
    draw(painter, box, fitted, style);
}

void Typesetter::draw(QPainter &painter, QPointF anchor, const QString &text, const TextStyle &style)
{
    const QString line = printable(text);
    if (line.isEmpty())
        return;
    if (Proof *proof = Proof::under(painter)) {
        if (text.size() > mostLetters)
            proof->noteCut(text);
        if (!canSet(line, style))
            proof->noteUnsettable(line);
        proof->checkType(painter, line, style.size);
        return;
    }
    const QColor ink = isPrintedBlack(painter, style) ? QColor(Qt::black) : style.color;
    const QTransform outer = painter.worldTransform();
    const QPointF start = baseline(anchor, line, style);
    const double scale = style.size / designSize;
    painter.setWorldTransform(QTransform(scale, 0, 0, scale, start.x(), start.y()) * outer);
    const Face &used = face(style);
    const auto letters = [&] {
        QPainterPath path;
        path.addText(QPointF(), used.font, line);
        return path;
    };
    if (style.outline.isValid() && style.outlineWidth > 0)
        painter.strokePath(letters(), QPen(style.outline, 2 * style.outlineWidth / scale, Qt::SolidLine,
                                           Qt::RoundCap, Qt::RoundJoin));
    painter.setPen(ink);
    const QPaintEngine::Type engine = painter.paintEngine()->type();
    const bool takesGlyphs = engine == QPaintEngine::Raster || engine == QPaintEngine::Pdf;
    // An SVG's text would lose its spacing.
    if (style.spacing > 0 && engine >= QPaintEngine::User) {
        painter.fillPath(letters(), style.color);
    } else if (takesGlyphs && used.isPlainNumber(line)) {
        painter.drawGlyphRun({}, used.glyphsOfNumber(line));
    } else if (takesGlyphs || style.spacing > 0) {
        for (const QGlyphRun &run : glyphsOf(line, style))
            painter.drawGlyphRun({}, run);
    } else {
        painter.setFont(used.font);
        painter.drawText(QPointF(), line);
    }
    painter.setWorldTransform(outer);
}

bool Typesetter::canSet(const QString &text, const TextStyle &style)
{
    if (std::ranges::all_of(text, [](QChar c) { return c.unicode() < 0x80; }))
        return true;
    QTextLayout layout(withoutControls(text.simplified()), face(style).font);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return std::ranges::none_of(layout.glyphRuns(),
                                [](const QGlyphRun &run) { return run.glyphIndexes().contains(0); });
}
} // namespace hexmuster
