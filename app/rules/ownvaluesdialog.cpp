#include "rules/ownvaluesdialog.h"

#include "document/ownerrules.h"
#include "reference/page.h"
#include "sheet/tableeditor.h"
#include "widgets/controls.h"
#include "widgets/sectionlist.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QStackedWidget>

namespace hexmuster {
namespace {
class OwnValuesDialog : public QDialog {
public:
    OwnValuesDialog(QWidget *parent, Document &document) : QDialog(parent), mDocument(document)
    {
        setWindowTitle(fill(Tr::tr("My Values for %1"), document.board().gameName()));
        resize(1000, 600);
        QListWidget *list = makeSectionList(Tr::tr("Tables"));
        auto *editors = new QStackedWidget;
        for (const SourcedTable &table : document.rules().tables()) {
            addEntry(list, table.schema().title, table.schema().name);
            editors->addWidget(new TableEditor(document, table.schema().name));
        }
        connect(list, &QListWidget::currentRowChanged, editors, &QStackedWidget::setCurrentIndex);
        list->setCurrentRow(0);
        makeAction(this, Tr::tr("Undo"), {}, QKeySequence::Undo, [&document] { document.history().undo(); });
        makeAction(this, Tr::tr("Redo"), {}, QKeySequence::Redo, [&document] { document.history().redo(); });

        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto *layout = new QGridLayout(this);
        layout->addWidget(hintLabel(Tr::tr("Correct the assumed values from your copy of the game, and enter its "
                                           "cards. The play window and new scenarios will use them.")),
                          0, 0, 1, 3);
        layout->addWidget(list, 1, 0);
        layout->addWidget(editors, 1, 1, 1, 2);
        layout->addWidget(hintLabel(marksLegend(document.rules())), 2, 0, 1, 2);
        layout->addWidget(buttons, 2, 2);
        layout->setColumnStretch(1, 1);
    }

    void accept() override
    {
        if (const Status saved = saveOwnersBoard(mDocument.board()))
            QDialog::accept();
        else
            showError(this, Tr::tr("Your values were not saved."), saved.error());
    }

    void reject() override
    {
        if (!mDocument.isModified() ||
            confirm(this, Tr::tr("Give up the changes to your values?"), Tr::tr("Give Up")))
            QDialog::reject();
    }

protected:
    // Enter belongs to the table, and must not close the dialog.
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
            QDialog::keyPressEvent(event);
    }

private:
    Document &mDocument;
};
} // namespace

bool editOwnersValues(QWidget *parent, const Game &game)
{
    const Result<Board> board = ownersBoard(game);
    if (!board) {
        showError(parent, Tr::tr("Your own values could not be read."), board.error());
        return false;
    }
    Document document(*board, {}, game.id());
    return OwnValuesDialog(parent, document).exec() == QDialog::Accepted;
}
} // namespace hexmuster
