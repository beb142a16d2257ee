#pragma once
#include "document/document.h"

#include <QFrame>

class QComboBox;
class QLabel;

namespace hexmuster {
/// The window's header: which variant is shown, and how it differs.
class VariantBar : public QFrame {
    Q_OBJECT
public:
    explicit VariantBar(Document &document);

protected:
    void changeEvent(QEvent *event) override;

private:
    void refresh();
    void add();
    void rename();
    void remove();

    Document &mDocument;
    QLabel *mTitle;
    QLabel *mHint;
    QComboBox *mVariants;
    QList<QAction *> mOfVariant;
    QStringList mFaulty; ///< The variants with errors, or "" for the base.
    BackgroundJob<QStringList> mChecks;
};
} // namespace hexmuster
