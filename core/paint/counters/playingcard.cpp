#include "paint/counters/playingcard.h"

#include "base/colors.h"

#include <QPainter>

namespace hexmuster {

namespace {
constexpr QColor cardAccent(0x6b, 0x24, 0x20);
} // namespace

QImage pictureOfCard(const PlayingCard &card, Typesetter &typesetter)
{
    QImage picture(playingCardSize, QImage::Format_RGB32);
    picture.fill(cardAccent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF face = QRectF(picture.rect()).adjusted(6, 40, -6, -6);
    painter.fillRect(face, paperWhite);
    typesetter.draw(painter, QRectF(14, 4, face.width() - 16, 32), card.name,
                    {24, Qt::white, true, Qt::AlignLeft});

    constexpr double ladderWidth = 84;
    QRectF step(face.right() - ladderWidth, face.top(), ladderWidth,
                face.height() / double(qMax<qsizetype>(1, card.ladder.size())));
    for (bool isShaded = true; const auto &[shift, result] : card.ladder) {
        painter.fillRect(step, mixed(paperWhite, cardAccent, std::exchange(isShaded, !isShaded) ? 0.16 : 0.07));
        typesetter.draw(painter, step.adjusted(4, 0, -52, 0), shift, {15, cardAccent, true});
        typesetter.draw(painter, step.adjusted(34, 0, -2, 0), result, {17, printInk, true});
        step.translate(0, step.height());
    }

    const TextStyle style{15, printInk, false, Qt::AlignLeft};
    QPointF line(face.left() + 8, face.top() + 16);
    for (const QString &paragraph : card.paragraphs) {
        for (const QString &words : typesetter.wrap(paragraph, face.width() - ladderWidth - 14, style)) {
            typesetter.draw(painter, line, words, style);
            line.ry() += 18;
        }
        line.ry() += 7;
    }
    return picture;
}

QImage pictureOfBack(QSize size, Typesetter &typesetter)
{
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(cardAccent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor gold(0xe0, 0xb0, 0x4a);
    painter.setPen(QPen(gold, 2));
    painter.drawRect(picture.rect().adjusted(6, 6, -6, -6));
    typesetter.draw(painter, QRectF(picture.rect()).center(), "?", {size.width() * 0.5, gold, true});
    return picture;
}

} // namespace hexmuster
