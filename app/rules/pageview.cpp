#include "rules/pageview.h"

#include "reference/page.h"
#include "widgets/controls.h"
#include "widgets/textbox.h"

#include <QEvent>
#include <QPlainTextEdit>
#include <QPointer>
#include <QScrollBar>
#include <QSettings>
#include <QTextBlock>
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
        notes->setMaximumHeight(6 * fontMetrics().lineSpacing());
        layout->addWidget(notes);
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
    showPassage(mAnchor);
}

void PageView::showPassage(const QString &anchor)
{
    mAnchor = anchor;
    mBrowser->setTextCursor(QTextCursor(mBrowser->document()));
    if (anchor.isEmpty())
        return;
    // The title may have the same words.
    for (QTextBlock block = mBrowser->document()->begin().next(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        const QTextTable *table = cursor.currentTable();
        // A number and a tab may stand before it.
        if (block.text().section('\t', -1).trimmed() != anchor || (table && table->cellAt(cursor).column() > 0))
            continue;
        cursor.setPosition(table ? table->cellAt(table->cellAt(cursor).row(), table->columns() - 1).lastPosition()
                                 : block.position() + block.length() - 1,
                           QTextCursor::KeepAnchor);
        mBrowser->setTextCursor(cursor);
        QScrollBar *bar = mBrowser->verticalScrollBar();
        return bar->setValue(bar->value() + mBrowser->cursorRect().bottom() - 2 * mBrowser->height() / 3);
    }
    // It is past the end of a list that is too long to show.
    const qsizetype place =
        std::ranges::find(mTopic.prose, anchor, [](const Paragraph &each) { return textOf(each.spans); }) -
        mTopic.prose.begin();
    if (place > 0 && place < mTopic.prose.size()) {
        mTopic.prose.move(place, 0);
        build();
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
