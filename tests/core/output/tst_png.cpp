#include "output/pages/pngwriter.h"
#include "paint/art/typesetter.h"
#include "support/runner.h"

#include <QBuffer>
#include <QPainter>
#include <QTest>
#include <QThread>

namespace hexmuster::test {
namespace {
constexpr int tenPixelsAMm = 254;
constexpr QSize tall(3000, 4100);

QRgb colorAt(int row)
{
    return qRgb(row % 256, row / 256, 77);
}

/// Each row has a colour of its own, so that one out of place shows.
Pages stripes()
{
    return {"Stripes", QSizeF(tall) / 10, 1, [](QPainter &painter, int, const QRectF &area) {
                painter.setRenderHint(QPainter::Antialiasing, false);
                for (int row = qRound(area.top() * 10); row < qRound(area.bottom() * 10); ++row)
                    painter.fillRect(QRectF(0, row / 10.0, tall.width() / 10.0, 0.1), QColor(colorAt(row)));
            }};
}
} // namespace

class TestPng : public QObject {
    Q_OBJECT

private slots:
    void keepsItsRowsInOrder_data()
    {
        QTest::addColumn<bool>("isShared");
        QTest::newRow("one thread") << false;
        QTest::newRow("two threads") << true;
    }

    void keepsItsRowsInOrder()
    {
        QFETCH(const bool, isShared);
        Pages pages = stripes();
        if (isShared)
            pages.twin = stripes;
        QBuffer file;
        QVERIFY(file.open(QIODevice::WriteOnly));
        QVERIFY(writePng(pages, 0, tenPixelsAMm, file, {}));
        const QImage picture = QImage::fromData(file.data());
        QCOMPARE(picture.size(), tall);
        for (int row = 0; row < tall.height(); ++row) {
            for (const int column : {0, tall.width() / 2, tall.width() - 1})
                QCOMPARE(picture.pixel(column, row), colorAt(row));
        }
    }

    void stopsBothThreadsWhenCancelled()
    {
        Pages pages = stripes();
        pages.twin = stripes;
        QBuffer file;
        QVERIFY(file.open(QIODevice::WriteOnly));
        const Status written = writePng(pages, 0, tenPixelsAMm, file, [](qint64, qint64) { return false; });
        QVERIFY(!written);
        QCOMPARE(written.error().message, cancelled().message);
    }

    void setsTextAlikeInOneThreadAfterAnother()
    {
        Typesetter typesetter;
        QList<QImage> pictures;
        for (const double size : {20, 31, 20}) {
            const std::unique_ptr<QThread> thread(QThread::create([&] {
                QImage &picture = pictures.emplaceBack(200, 100, QImage::Format_RGB32);
                picture.fill(Qt::white);
                QPainter painter(&picture);
                typesetter.draw(painter, QPointF(100, 25), "0815", {size, Qt::black});
                typesetter.draw(painter, QPointF(100, 75), "Ney", {size, Qt::black});
            }));
            thread->start();
            QVERIFY(thread->wait());
        }
        QVERIFY(pictures.at(0) != pictures.at(1));
        QCOMPARE(pictures.at(0), pictures.at(2));
    }

    void setsANumberAsWideAsShapingWould()
    {
        Typesetter typesetter;
        for (const bool isBold : {false, true}) {
            const TextStyle style{1, Qt::black, isBold};
            // A letter has the text shaped.
            const double shaped = typesetter.width("H 0123456789117747", style) - typesetter.width("H ", style);
            QVERIFY(qAbs(typesetter.width("0123456789117747", style) - shaped) < 0.02);
        }
    }
};

HEXMUSTER_TEST(TestPng)
} // namespace hexmuster::test

#include "tst_png.moc"
