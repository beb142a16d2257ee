#pragma once

#include <QPaintDevice>
#include <QSizeF>

#include <memory>

class QIODevice;

namespace hexmuster {
/// One page of SVG, painted in millimetres. QSvgGenerator writes the shapes, but left to itself it would hold the
/// whole page in memory, embed a picture anew at each use, and drop every clip.
class SvgSheet : public QPaintDevice {
public:
    SvgSheet(QIODevice &file, QSizeF size);
    ~SvgSheet() override;
    Q_DISABLE_COPY_MOVE(SvgSheet)

    QPaintEngine *paintEngine() const override;

protected:
    int metric(PaintDeviceMetric which) const override;

private:
    class Engine;
    std::unique_ptr<Engine> mEngine;
};
} // namespace hexmuster
