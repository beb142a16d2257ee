#pragma once
#include "widgets/theme.h"

#include <QFrame>

class QLabel;

namespace hexmuster {
/// A line of news above a view. It is hidden while there is none.
class Banner : public QFrame {
    Q_OBJECT
public:
    Banner();

    void showMessage(const QString &text, Tone tone);
    /// A button beside the message, until the next one.
    void offer(const QString &text, const std::function<void()> &run);
    QString text() const;

private:
    QLabel *mLabel;
};
} // namespace hexmuster
