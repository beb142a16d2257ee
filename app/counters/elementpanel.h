#pragma once
#include "counters/designsession.h"

#include <QWidget>

class QListWidget;

namespace hexmuster {
class LiveForm;

/// The elements of a face from the top down, and the properties of those that are chosen.
class ElementPanel : public QWidget {
    Q_OBJECT
public:
    explicit ElementPanel(DesignSession &session);

private:
    void buildForm();
    QWidget *addInk(const QString &label, Ink Element::*member);
    void refresh();

    DesignSession &mSession;
    QListWidget *mList;
    LiveForm *mForm;
};
} // namespace hexmuster
