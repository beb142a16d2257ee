#include "widgets/sectionlist.h"

namespace hexmuster {
QListWidget *makeSectionList(const QString &accessibleName)
{
    auto *list = new QListWidget;
    list->setAccessibleName(accessibleName);
    list->setFixedWidth(list->fontMetrics().averageCharWidth() * 28);
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->viewport()->setBackgroundRole(QPalette::AlternateBase);
    return list;
}

void addSection(QListWidget *list, const QString &heading)
{
    auto *item = new QListWidgetItem(' ' + heading.toUpper(), list);
    item->setFlags(Qt::NoItemFlags);
    QFont font = list->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * 0.85);
    item->setFont(font);
    item->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
    item->setSizeHint({0, list->fontMetrics().height() + 12});
}

QListWidgetItem *addEntry(QListWidget *list, const QString &title, const QString &id)
{
    auto *item = new QListWidgetItem("  " + title, list);
    item->setData(Qt::UserRole, id);
    item->setSizeHint({0, list->fontMetrics().height() + 8});
    return item;
}

QString entryId(const QListWidgetItem *item)
{
    return item ? item->data(Qt::UserRole).toString() : QString();
}

void selectEntry(QListWidget *list, const QString &id)
{
    int row = list->count() - 1;
    while (row >= 0 && entryId(list->item(row)) != id)
        --row;
    list->setCurrentRow(row);
}
} // namespace hexmuster
