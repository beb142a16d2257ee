#include "widgets/differencesview.h"

#include "widgets/controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTextBrowser>

namespace hexmuster {
QString differencesHtml(const QList<Differences> &parts, const QString &ifNone)
{
    constexpr int linesShown = 2000;
    QString html;
    for (const Differences &part : parts) {
        html += "<p style='margin: 6px 0 2px 0'><b>" + part.heading.toHtmlEscaped() + "</b></p>";
        QStringList lines = part.lines.mid(0, linesShown);
        if (part.lines.size() > linesShown)
            lines.append(Tr::tr("and %n more", nullptr, int(part.lines.size() - linesShown)));
        for (const QString &line : std::as_const(lines))
            html += "<p style='margin: 0 0 1px 28px; text-indent: -14px'>" + line.toHtmlEscaped() + "</p>";
    }
    return parts.isEmpty() ? "<p>" + ifNone.toHtmlEscaped() + "</p>" : html;
}

void showDifferences(QWidget *parent, const QString &title, const QList<Differences> &parts)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.resize(680, parts.isEmpty() ? 160 : 460);
    auto *list = new QTextBrowser;
    list->setAccessibleName(Tr::tr("Differences"));
    list->setHtml(differencesHtml(parts, Tr::tr("Nothing differs.")));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton *copy = buttons->addButton(Tr::tr("&Copy as Text"), QDialogButtonBox::ActionRole);
    copy->setEnabled(!parts.isEmpty());
    QObject::connect(copy, &QPushButton::clicked, [&] { QApplication::clipboard()->setText(asText(parts)); });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(list);
    layout->addWidget(buttons);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    dialog.exec();
}
} // namespace hexmuster
