#include "shell/variantdifferences.h"

#include "commands/variantedits.h"
#include "document/document.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace hexmuster {
void showVariantDifferences(QWidget *parent, Document &document)
{
    const QString name = document.shownVariant();
    QDialog dialog(parent);
    dialog.setWindowTitle(fill(Tr::tr("How %1 Differs"), inQuotes(name)));
    dialog.resize(720, 420);
    auto *list = new QTreeWidget;
    list->setAccessibleName(Tr::tr("Differences"));
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setAlternatingRowColors(true);
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QLabel *none = hintLabel(Tr::tr("Nothing differs."));
    (new QVBoxLayout(list->viewport()))->addWidget(none, 0, Qt::AlignCenter);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton *reset = buttons->addButton(Tr::tr("&Reset to the Base"), QDialogButtonBox::ActionRole);
    reset->setToolTip(Tr::tr("Take the selected differences back"));

    QList<VariantDifference> differences;
    const auto refresh = [&] {
        const Variant *variant = findVariant(document.base().scenario(), name);
        differences = variant ? differencesOf(document.base(), *variant) : QList<VariantDifference>();
        list->clear();
        for (const VariantDifference &difference : std::as_const(differences))
            (new QTreeWidgetItem(list, {difference.heading + "  ", difference.text.left(300)}))
                ->setToolTip(1, plainTip(difference.text.left(1000)));
        list->resizeColumnToContents(0);
        list->setCurrentItem(list->topLevelItem(0));
        none->setVisible(differences.isEmpty());
        reset->setEnabled(!differences.isEmpty());
    };
    QObject::connect(reset, &QPushButton::clicked, &dialog, [&] {
        QList<VariantDifference> chosen;
        for (const QModelIndex &index : list->selectionModel()->selectedRows())
            chosen.append(differences.at(index.row()));
        document.applyToBase(Tr::tr("Reset to the Base"), resetDifferences(document.base(), name, chosen));
    });
    QObject::connect(&document, &Document::changed, list, refresh);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(list);
    layout->addWidget(buttons);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    refresh();
    dialog.exec();
}
} // namespace hexmuster
