#include "widgets/theme.h"

#include "base/colors.h"
#include "base/files.h"
#include "paint/art/typesetter.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QSvgRenderer>

namespace hexmuster {
namespace {
bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Window).lightness() < 128;
}

QPalette paletteOf(bool dark)
{
    const QColor window = dark ? QColor(0x2c, 0x2a, 0x27) : QColor(0xf1, 0xed, 0xe4);
    const QColor text = dark ? QColor(0xec, 0xe6, 0xda) : QColor(0x26, 0x22, 0x1d);
    const QColor base = dark ? QColor(0x21, 0x1f, 0x1d) : QColor(0xff, 0xfd, 0xf8);
    QPalette palette(dark ? window.lighter(130) : window.lighter(102), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(text, window, 0.6));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, mixed(base, window, 0.55));
    palette.setColor(QPalette::PlaceholderText, mixed(text, base, 0.42));
    palette.setColor(QPalette::Mid, mixed(window, text, 0.2));
    palette.setColor(QPalette::Highlight, dark ? QColor(0x3f, 0x6a, 0x94) : QColor(0x35, 0x62, 0x8f));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, dark ? QColor(0x8f, 0xbc, 0xe8) : QColor(0x24, 0x56, 0x8a));
    return palette;
}

/// Fusion outlines a tick box in a darker shade of the window, which a dark window hides.
class OutlinedFusion : public QProxyStyle {
public:
    OutlinedFusion() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox || !isDark(option->palette) || option->state.testFlag(State_HasFocus))
            return;
        painter->save();
        painter->setPen(option->palette.color(QPalette::PlaceholderText));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

/// Draws an SVG icon in whatever the text colour is at the time.
class InkedIcon : public QIconEngine {
public:
    InkedIcon(QString name, const QColor &color) : mName(std::move(name)), mColor(color) {}

    QIconEngine *clone() const override { return new InkedIcon(mName, mColor); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        const QPalette palette = QApplication::palette();
        QColor ink = mColor.isValid() ? mColor : palette.color(QPalette::Text);
        if (mode == QIcon::Disabled || mode == QIcon::Selected)
            ink = mode == QIcon::Disabled ? palette.color(QPalette::Disabled, QPalette::Text)
                                          : palette.color(QPalette::HighlightedText);
        QSvgRenderer renderer(
            readResource("icons/" + mName + ".svg").replace("currentColor", ink.name().toLatin1()));
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        renderer.render(painter, rect);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    QString mName;
    QColor mColor;
};
} // namespace

Theme savedTheme()
{
    return fromName<Theme>(QSettings().value("theme").toString()).value_or(Theme::System);
}

void saveTheme(Theme theme)
{
    QSettings().setValue("theme", nameOf(theme));
}

void applyTheme(Theme theme)
{
    // Read before our own palette and font replace the system's.
    static const bool systemIsDark = isDark(QApplication::palette());
    static const double systemPoints = QApplication::font().pointSizeF();

    QApplication::setPalette(paletteOf(theme == Theme::System ? systemIsDark : theme == Theme::Dark));
    // After the palette: a new style makes style sheets read it again.
    QApplication::setStyle(new OutlinedFusion);
    QFont font(textFamily());
    font.setPointSizeF(qMax(10.0, systemPoints));
    QApplication::setFont(font);
}

QColor toneColor(Tone tone)
{
    static constexpr std::array<QRgb, 5> onLight{0x2f7036, 0x946200, 0xb3261e, 0x6b3fa0, 0x6e675c};
    static constexpr std::array<QRgb, 5> onDark{0x86c98a, 0xe6b84f, 0xf28b82, 0xc5a3f0, 0xa9a296};
    return (isDark(QApplication::palette()) ? onDark : onLight).at(size_t(tone));
}

QColor toneTint(Tone tone, double strength)
{
    return mixed(QApplication::palette().color(QPalette::Base), toneColor(tone), strength);
}

QIcon icon(const QString &name, const QColor &color)
{
    return QIcon(new InkedIcon(name, color));
}

QIcon swatch(const QColor &color)
{
    QPixmap picture(32, 32);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(128, 128, 128), 2));
    painter.setBrush(color.isValid() ? QBrush(color) : Qt::NoBrush);
    painter.drawRoundedRect(2, 2, 28, 28, 5, 5);
    painter.end();
    return untinted(picture);
}

QIcon untinted(const QPixmap &picture)
{
    QIcon same(picture);
    same.addPixmap(picture, QIcon::Selected);
    return same;
}
} // namespace hexmuster
