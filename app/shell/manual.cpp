#include "shell/manual.h"

#include "base/files.h"
#include "base/text.h"
#include "widgets/controls.h"
#include "widgets/sectionlist.h"

#include <QBoxLayout>
#include <QDialog>
#include <QFileInfo>
#include <QListWidget>
#include <QTextBrowser>
#include <QTextTable>

namespace hexmuster {
namespace {
class ManualPage : public QTextBrowser {
public:
    void showFile(const QString &name)
    {
        document()->setDocumentMargin(18);
        setMarkdown(QString::fromUtf8(readResource("docs/" + name)));
        for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
            if (auto *table = qobject_cast<QTextTable *>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderBrush(palette().mid());
                format.setCellPadding(4);
                format.setTopMargin(6);
                format.setBottomMargin(10);
                table->setFormat(format);
            }
        }
    }

protected:
    QVariant loadResource(int, const QUrl &name) override
    {
        QImage picture = QImage(":/docs/" + name.path())
                             .scaledToWidth(qRound(700 * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }
};

void saveWorkbook(QWidget *parent, const QString &name)
{
    const QString path = askToSave(parent, Tr::tr("Save the Workbook"), QFileInfo(name).completeBaseName(),
                                   {Tr::tr("Excel workbook (*.xlsx)")});
    if (path.isEmpty())
        return;
    if (const Status saved = writeFile(path, readResource("docs/" + name)); !saved)
        showError(parent, Tr::tr("The workbook could not be saved."), saved.error());
}

QDialog *makeManual(QWidget *parent)
{
    auto *window = new QDialog(parent);
    window->setObjectName("manual");
    window->setWindowTitle(Tr::tr("Manual"));
    window->resize(1020, 660);
    QListWidget *contents = makeSectionList(Tr::tr("Contents"));
    for (const QString name : {"first-scenario", "map",      "scenario", "special-rules", "play",      "by-file",
                               "playtest",       "plans",    "players",  "tables",        "importing", "counters",
                               "booklet",        "printing", "rules",    "checks",        "exports",   "own-game",
                               "own-game-rules", "assumed",  "files",    "command-line"})
        addEntry(contents, QString::fromUtf8(readResource("docs/" + name + ".md")).section('\n', 0, 0).mid(2),
                 name + ".md");
    auto *page = new ManualPage;
    page->setAccessibleName(Tr::tr("Page"));
    page->setOpenLinks(false);
    page->setFrameShape(QFrame::NoFrame);
    QObject::connect(contents, &QListWidget::currentItemChanged, page,
                     [page](const QListWidgetItem *item) { page->showFile(entryId(item)); });
    QObject::connect(page, &QTextBrowser::anchorClicked, contents, [window, contents](const QUrl &link) {
        if (link.path().endsWith(".xlsx"))
            saveWorkbook(window, link.path());
        else
            selectEntry(contents, link.path());
    });
    auto *layout = tight(new QHBoxLayout(window));
    layout->addWidget(contents);
    layout->addWidget(page, 1);
    contents->setCurrentRow(0);
    return window;
}
} // namespace

void showManual(QWidget *parent)
{
    auto *window = parent->findChild<QDialog *>("manual");
    window = window ? window : makeManual(parent);
    window->show();
    window->raise();
    window->activateWindow();
}
} // namespace hexmuster
