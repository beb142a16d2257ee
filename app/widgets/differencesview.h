#pragma once

#include "query/differences.h"

class QWidget;

namespace hexmuster {
/// Long lists are cut short.
QString differencesHtml(const QList<Differences> &parts, const QString &ifNone);
void showDifferences(QWidget *parent, const QString &title, const QList<Differences> &parts);
} // namespace hexmuster
