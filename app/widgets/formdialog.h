#pragma once
#include "base/result.h"
#include "undo/edit.h"

#include <QDialog>

namespace hexmuster {
class Banner;
class LiveForm;

/// A form that comes to one edit. It stays open, and says why, until its values are possible.
class FormDialog : public QDialog {
public:
    /// `action` is the text of the button that goes ahead.
    FormDialog(QWidget *parent, const QString &title, const QString &action);

    LiveForm &form() { return *mForm; }
    /// Nothing if the user cancels.
    std::optional<Edit> ask(const std::function<Result<Edit>()> &makeEdit);

private:
    void accept() override;
    void makeScrollable();

    LiveForm *mForm;
    Banner *mBanner;
    std::function<Result<Edit>()> mMakeEdit;
    std::optional<Edit> mEdit;
};

/// One line of text, or nothing if the user cancels.
std::optional<QString> askForText(QWidget *parent, const QString &title, const QString &explanation,
                                  const QString &label, QString text = {});
} // namespace hexmuster
