#pragma once
#include <QListWidget>

// A list at the side of a workspace, with entries under headings.
namespace hexmuster {
QListWidget *makeSectionList(const QString &accessibleName);
void addSection(QListWidget *list, const QString &heading);
QListWidgetItem *addEntry(QListWidget *list, const QString &title, const QString &id);
/// Empty for a heading, or for no item.
QString entryId(const QListWidgetItem *item);
/// Selects nothing if there is no such entry.
void selectEntry(QListWidget *list, const QString &id);
} // namespace hexmuster
