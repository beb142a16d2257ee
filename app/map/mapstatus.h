#pragma once
#include "document/document.h"

#include <QWidget>

class QLabel;

namespace hexmuster {
class AttackCard;
class MapView;

/// The line under the map: what is under the pointer and how far away it is, and a field to go to a hex.
class MapStatus : public QWidget {
    Q_OBJECT
public:
    MapStatus(Document &document, MapView &view, const AttackCard &card);

private:
    void describePointer();
    void goTo(const QString &typed);

    Document &mDocument;
    MapView &mView;
    const AttackCard &mCard;
    QLabel *mText;
};
} // namespace hexmuster
