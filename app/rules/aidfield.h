#pragma once
#include "ruleset/aid.h"

#include <QWidget>

namespace hexmuster {
/// The control for one input of a play aid, large enough to work with one hand.
class AidField : public QWidget {
    Q_OBJECT
public:
    static AidField *make(const AidInput &input);

    virtual QString value() const = 0;
    /// Does not emit edited().
    virtual void setValue(const QString &value) = 0;

    /// What a number shows, and counts from, while the player has given none.
    virtual void suggest(const QString & /*value*/) {}
    /// Whether a typed digit or letter would go into it.
    virtual bool takesText() const { return false; }

signals:
    void edited();
};
} // namespace hexmuster
