#include "widgets/banner.h"

#include "widgets/controls.h"

#include <QPushButton>
#include <QToolButton>

namespace hexmuster {
Banner::Banner() : mLabel(plainLabel())
{
    mLabel->setWordWrap(true);
    auto *close = named(new QToolButton, Tr::tr("Hide this message"));
    close->setIcon(icon("close"));
    close->setAutoRaise(true);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 4, 4, 4);
    layout->addWidget(mLabel, 1);
    layout->addWidget(close);
    setAutoFillBackground(true);
    hide();
}

void Banner::showMessage(const QString &text, Tone tone)
{
    QPalette tinted;
    tinted.setColor(QPalette::Window, toneTint(tone));
    setPalette(tinted);
    mLabel->setText(text);
    for (QPushButton *button : findChildren<QPushButton *>()) {
        button->hide();
        button->deleteLater();
    }
    setVisible(!text.isEmpty());
}

void Banner::offer(const QString &text, const std::function<void()> &run)
{
    auto *button = named(new QPushButton(text), text);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, run, Qt::QueuedConnection);
    static_cast<QHBoxLayout *>(layout())->insertWidget(layout()->count() - 1, button);
}

QString Banner::text() const
{
    return mLabel->text();
}
} // namespace hexmuster
