#pragma once

#include "import/guess.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace hexmuster {

/// The choices of an import that belong to no cell: what all rows get, and the type that each word stands for.
class ImportWords : public QWidget {
    Q_OBJECT
public:
    /// The choices must outlive it, as it changes them.
    ImportWords(const TableRows &view, ImportChoices &choices);

    void follow(const RawSheet &sheet, const SheetChoices &guesses);

signals:
    void choicesChanged();

private:
    void showConstant();
    void listWords(const QStringList &words);

    TableRows mView;
    ImportChoices &mChoices;
    SheetChoices mShown; ///< With the guesses.
    QComboBox *mColumn;
    QLineEdit *mConstant;
    QLabel *mConstants;
    QLabel *mTypesHeading;
    QFormLayout *mTypes;
    QStringList mWords;
    QList<QComboBox *> mLists; ///< One for each word.
};

} // namespace hexmuster
