#include "widgets/formdialog.h"

#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/liveform.h"
#include "widgets/screenfit.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QScrollArea>
#include <QStyle>

namespace hexmuster {
FormDialog::FormDialog(QWidget *parent, const QString &title, const QString &action)
    : QDialog(parent), mForm(new LiveForm), mBanner(new Banner)
{
    setWindowTitle(title);
    setMinimumWidth(fontMetrics().averageCharWidth() * 62);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *goAhead = buttons->addButton(action, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(mForm, &LiveForm::submitted, mForm, &LiveForm::refresh);
    mForm->layout()->setContentsMargins({});
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(mForm);
    layout->addWidget(mBanner);
    layout->addWidget(buttons);
    // Only now: a button that is not yet in its dialog cannot be its default.
    goAhead->setDefault(true);
}

std::optional<Edit> FormDialog::ask(const std::function<Result<Edit>()> &makeEdit)
{
    mMakeEdit = makeEdit;
    mForm->refresh();
    if (sizeHint().height() > roomOnScreen(*this).height())
        makeScrollable();
    // The rows were made after the buttons, so Tab would reach them last.
    QList<QWidget *> stops = mForm->findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    stops.removeIf([](const QWidget *widget) { return !(widget->focusPolicy() & Qt::TabFocus); });
    for (QAbstractButton *button : findChild<QDialogButtonBox *>()->buttons())
        stops.append(button);
    for (qsizetype i = 1; i < stops.size(); ++i)
        setTabOrder(stops.at(i - 1), stops.at(i));
    if (!focusWidget())
        stops.first()->setFocus(Qt::TabFocusReason);
    exec();
    // The rows read the caller's values, which may go before the dialog does.
    delete std::exchange(mForm, nullptr);
    return mEdit;
}

void FormDialog::makeScrollable()
{
    const QSize whole = sizeHint().expandedTo(minimumSize());
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    delete layout()->replaceWidget(mForm, area);
    area->setWidget(mForm);
    resize(whole.width() + style()->pixelMetric(QStyle::PM_ScrollBarExtent), roomOnScreen(*this).height());
}

void FormDialog::accept()
{
    // Editors hand over their text when they lose the focus.
    const QPointer<QWidget> focused = focusWidget();
    if (focused)
        focused->clearFocus();
    const Result<Edit> edit = mMakeEdit();
    if (!edit) {
        if (focused)
            focused->setFocus();
        return mBanner->showMessage(edit.error().message, Tone::Error);
    }
    mEdit = *edit;
    QDialog::accept();
}

std::optional<QString> askForText(QWidget *parent, const QString &title, const QString &explanation,
                                  const QString &label, QString text)
{
    FormDialog dialog(parent, title, title);
    dialog.form().bindText(label, text);
    dialog.form().addWide(hintLabel(explanation));
    const auto check = [&]() -> Result<Edit> {
        if (text.isEmpty())
            return Error{fill(Tr::tr("%1 cannot be empty."), label)};
        return Edit();
    };
    return dialog.ask(check) ? std::optional(text) : std::nullopt;
}
} // namespace hexmuster
