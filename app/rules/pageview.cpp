#include "rules/pageview.h"

#include "reference/page.h"
#include "widgets/controls.h"
#include "widgets/textbox.h"

#include <QEvent>
#include <QPlainTextEdit>
#include <QPointer>
#include <QSettings>
#include <QTextTable>

namespace hexmuster {
PageView::PageView(Board board, Topic topic)
    : mBoard(std::move(board)), mTopic(std::move(topic)), mBrowser(new QTextBrowser)
{
    mBrowser->setAccessibleName(Tr::tr("Page"));
    mBrowser->setOpenLinks(false);
    mBrowser->setWordWrapMode(QTextOption::WordWrap);
    mBrowser->setFrameShape(QFrame::NoFrame);
    connect(mBrowser, &QTextBrowser::anchorClicked, this,
            [this](const QUrl &url) { emit linkFollowed(url.toString()); });
    auto *layout = tight(new QVBoxLayout(this));
    layout->addWidget(mBrowser, 1);
    setFocusProxy(mBrowser);
    if (mTopic.takesNotes) {
        const QString key = fill("notes/%1/%2", mBoard.game().id(), mTopic.id);
        auto *notes = named(new TextBox<QPlainTextEdit>(QSettings().value(key).toString()), Tr::tr("Your notes"));
        notes->setPlaceholderText(Tr::tr("Your own notes on this rule. They are kept on this computer."));
        notes->setTabChangesFocus(true);
        connect(notes, &QPlainTextEdit::textChanged, this,
                [notes, key] { QSettings().setValue(key, notes->toPlainText()); });
        layout->addWidget(notes, 2);
    }
    QLabel *legend = hintLabel(marksLegend(mBoard.rules()));
    legend->setMargin(5);
    layout->addWidget(legend);
    legend->setVisible(!legend->text().isEmpty());
}

void PageView::build()
{
    // Lines of more than about 100 letters are hard to read.
    const double em = QFontInfo(font()).pixelSize();
    const int pageWidth = int(qMin(width() - 20.0, em * (mTopic.isWide ? 80 : 54)));
    mBuiltWidth = width();
    const PageStyle style{font(),
                          em,
                          pageWidth - 2 * em,
                          devicePixelRatio(),
                          palette().color(QPalette::Text),
                          palette().color(QPalette::Base),
                          palette().color(QPalette::Link)};
    QTextDocument *page = buildPage(mBoard, mTopic, style).release();
    page->setParent(mBrowser);
    page->setDocumentMargin(em);
    const QPointer<QTextDocument> old = mBrowser->document();
    mBrowser->setDocument(page);
    delete old;
    mBrowser->setLineWrapMode(QTextEdit::FixedPixelWidth);
    mBrowser->setLineWrapColumnOrWidth(pageWidth);
    showRow(mShownRow);
}

void PageView::showRow(const QString &firstCell)
{
    mShownRow = firstCell;
    if (firstCell.isEmpty())
        return;
    for (QTextFrame *frame : mBrowser->document()->rootFrame()->childFrames()) {
        const auto *table = qobject_cast<QTextTable *>(frame);
        for (int row = 1; table && row < table->rows(); ++row) {
            QTextCursor cursor = table->cellAt(row, 0).firstCursorPosition();
            if (cursor.block().text() != firstCell)
                continue;
            cursor.setPosition(table->cellAt(row, table->columns() - 1).lastPosition(), QTextCursor::KeepAnchor);
            return mBrowser->setTextCursor(cursor);
        }
    }
}

void PageView::changeEvent(QEvent *event)
{
    if (isVisible() && (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange))
        build();
}

void PageView::resizeEvent(QResizeEvent *)
{
    if (width() != mBuiltWidth)
        build();
}
} // namespace hexmuster
