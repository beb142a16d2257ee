#pragma once
#include "ruleset/aid.h"

#include <QWidget>

namespace hexmuster {
/// One bar shared out among all outcomes, with a line of text for each of them and for what follows from them.
class OddsBar : public QWidget {
    Q_OBJECT
public:
    OddsBar();

    void setChances(const QList<Chance> &odds, const QList<Chance> &consequences);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<Chance> mOdds;
    QList<Chance> mConsequences;
};
} // namespace hexmuster
