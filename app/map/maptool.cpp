#include "map/maptool.h"

#include "map/mapview.h"
#include "widgets/controls.h"

#include <QAbstractScrollArea>

namespace hexmuster {
bool MapTool::submit(const QString &description, const Result<Edit> &edit) const
{
    return mView.submit(mLayer, description, edit);
}

void MapTool::follow(Parts parts, QWidget *widget, const std::function<void()> &refresh) const
{
    connect(&mDocument, &Document::changed, widget, [=](const Change &change) {
        if (change.touches(parts))
            refresh();
    });
    refresh();
}

QWidget *panelOf(const QList<QWidget *> &parts)
{
    auto *panel = new QWidget;
    auto *layout = tight(new QVBoxLayout(panel));
    bool hasStretch = false;
    for (QWidget *part : parts) {
        const bool stretches = !hasStretch && qobject_cast<QAbstractScrollArea *>(part);
        layout->addWidget(part, stretches ? 1 : 0);
        hasStretch |= stretches;
    }
    if (!hasStretch)
        layout->addStretch();
    return panel;
}
} // namespace hexmuster
