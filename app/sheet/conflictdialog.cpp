#include "sheet/conflictdialog.h"

#include "widgets/controls.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

namespace hexmuster {

namespace {
class ConflictDialog : public QDialog {
public:
    ConflictDialog(QWidget *parent, const QList<Conflict> &conflicts)
        : QDialog(parent), mConflicts(conflicts),
          mTable(named(new QTableWidget(int(conflicts.size()), 4), Tr::tr("Conflicts"))), mLeft(hintLabel({}))
    {
        setWindowTitle(Tr::tr("Conflicts"));
        fillTable();
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        mMerge = buttons->addButton(Tr::tr("&Merge"), QDialogButtonBox::AcceptRole);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        for (const Prefer side : {Prefer::Scenario, Prefer::Sheet}) {
            QPushButton *all = buttons->addButton(side == Prefer::Scenario ? Tr::tr("All from the &Scenario")
                                                                           : Tr::tr("All from the S&preadsheet"),
                                                  QDialogButtonBox::ResetRole);
            all->setAutoDefault(false);
            connect(all, &QPushButton::clicked, this, [this, side] {
                for (int row = 0; row < mConflicts.size(); ++row)
                    choose(row, side);
            });
        }
        auto *layout = new QVBoxLayout(this);
        QLabel *advice = plainLabel(Tr::tr("These have changed in both the scenario and the spreadsheet. Tick the "
                                           "version that holds. All other changes of both are kept."));
        advice->setWordWrap(true);
        layout->addWidget(advice);
        layout->addWidget(mTable, 1);
        layout->addWidget(mLeft);
        layout->addWidget(buttons);
        // Enter must never throw the ticks away.
        buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
        mMerge->setDefault(true);
        showProgress();
        const int rowsShown = int(std::clamp<qsizetype>(conflicts.size(), 3, 14));
        resize(fontMetrics().averageCharWidth() * 125,
               (rowsShown + 5) * mTable->verticalHeader()->defaultSectionSize());
    }

    Settlements settlements;

private:
    enum Heading { Place, Before, InScenario, InSheet };

    void fillTable()
    {
        mTable->setHorizontalHeaderLabels(
            {Tr::tr("Where"), Tr::tr("Before"), Tr::tr("In the scenario"), Tr::tr("In the spreadsheet")});
        mTable->verticalHeader()->hide();
        mTable->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        mTable->horizontalHeader()->setSectionResizeMode(Place, QHeaderView::Interactive);
        mTable->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
        mTable->setColumnWidth(Place, fontMetrics().averageCharWidth() * 48);
        mTable->setSelectionMode(QAbstractItemView::SingleSelection);
        mTable->setTabKeyNavigation(false);
        for (int row = 0; const Conflict &conflict : std::as_const(mConflicts)) {
            for (int column = 0;
                 const QString &text : {conflict.place, conflict.before, conflict.inScenario, conflict.inSheet}) {
                auto *item = new QTableWidgetItem(text.isEmpty() ? Tr::tr("none") : text.simplified());
                item->setToolTip(plainTip(text.left(1000)));
                item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
                if (column >= InScenario)
                    item->setCheckState(Qt::Unchecked);
                mTable->setItem(row, column++, item);
            }
            ++row;
        }
        mTable->setCurrentCell(0, InScenario);
        const auto chooseCell = [this](int row, int column) {
            if (column >= InScenario)
                choose(row, column == InScenario ? Prefer::Scenario : Prefer::Sheet);
        };
        connect(mTable, &QTableWidget::cellClicked, this, chooseCell);
        makeAction(mTable, Tr::tr("Tick"), {}, Qt::Key_Space,
                   [this, chooseCell] { chooseCell(mTable->currentRow(), mTable->currentColumn()); });
    }

    void choose(int row, Prefer side)
    {
        settlements.each.insert(mConflicts.at(row).key, side);
        mTable->item(row, InScenario)->setCheckState(side == Prefer::Scenario ? Qt::Checked : Qt::Unchecked);
        mTable->item(row, InSheet)->setCheckState(side == Prefer::Sheet ? Qt::Checked : Qt::Unchecked);
        mSettled.insert(row);
        showProgress();
    }

    void showProgress()
    {
        mLeft->setText(fill(Tr::tr("Settled: %1 of %2"), mSettled.size(), mConflicts.size()));
        mMerge->setEnabled(mSettled.size() == mConflicts.size());
    }

    QList<Conflict> mConflicts;
    QSet<int> mSettled;
    QTableWidget *mTable;
    QLabel *mLeft;
    QPushButton *mMerge = nullptr;
};
} // namespace

std::optional<Settlements> askToSettle(QWidget *parent, const QList<Conflict> &conflicts)
{
    ConflictDialog dialog(parent, conflicts);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.settlements) : std::nullopt;
}

} // namespace hexmuster
