#include "counters/countersworkspace.h"

#include "widgets/controls.h"
#include "widgets/countergallery.h"

#include <QPainter>

namespace hexmuster {
namespace {
class FaceView : public QWidget {
public:
    FaceView(Document &document, Face face) : mDocument(document), mFace(face), mPainter(document.board())
    {
        connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
        connect(&document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QList<Unit> &units = mDocument.scenario().units;
        if (units.isEmpty())
            return painter.drawText(rect(), Qt::AlignCenter, Tr::tr("Add units in Forces to see their counters."));
        const Counter counter = counterFor(mDocument.board(), *mDocument.selectedUnits().value(0, &units.first()));
        if (mFace == Face::Back && !counter.hasBack())
            return painter.drawText(rect(), Qt::AlignCenter, Tr::tr("This counter has one side."));
        mPainter.paintPiece(painter, fitInside({1, 1}, rect().adjusted(24, 24, -24, -24)), counter, mFace);
    }

private:
    Document &mDocument;
    Face mFace;
    CounterPainter mPainter;
};
} // namespace

CountersWorkspace::CountersWorkspace(Document &document)
{
    auto *layout = new QGridLayout(this);
    layout->addWidget(headingLabel(Tr::tr("Front")), 0, 0, Qt::AlignHCenter);
    layout->addWidget(headingLabel(Tr::tr("Back")), 0, 1, Qt::AlignHCenter);
    layout->addWidget(named(new FaceView(document, Face::Front), Tr::tr("Front")), 1, 0);
    layout->addWidget(named(new FaceView(document, Face::Back), Tr::tr("Back")), 1, 1);
    layout->addWidget(new CounterGallery(document, 64), 2, 0, 1, 2);
    layout->setRowStretch(1, 2);
    layout->setRowStretch(2, 1);
}
} // namespace hexmuster
