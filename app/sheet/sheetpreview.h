#pragma once

#include "import/guess.h"

#include <QTableView>

class QComboBox;

namespace hexmuster {
void markAsGuess(QWidget *control, bool isGuess);

/// A spreadsheet as it was read, in which the user matches columns, fills them down, skips rows and corrects
/// cells.
class SheetPreview : public QTableView {
    Q_OBJECT
public:
    /// The choices must outlive the preview, which changes them.
    explicit SheetPreview(ImportChoices &choices);

    void setSheet(const RawSheet &sheet, const TableSchema &schema, const Ruleset &rules);
    void follow(const SheetChoices &guesses, const QList<CellFault> &faults);
    void emptyFaults();

signals:
    void choicesChanged();

private:
    class Model;

    QComboBox *makeMatcher(int field, const QStringList &splits);
    void match(int field, const QString &key);

    ImportChoices &mChoices;
    SheetChoices mShown; ///< With the guesses.
    RawSheet mSheet;
    TableSchema mSchema;
    Model *mModel;
    QList<QComboBox *> mMatchers;
};
} // namespace hexmuster
