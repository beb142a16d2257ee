#pragma once

#include "document/document.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QListWidget;
class QTextEdit;

namespace hexmuster {

class LiveForm;
class PagePreview;

/// The booklet's sections in their order, the text of the chosen one, and its page as it will print.
class BookletPage : public QWidget {
public:
    explicit BookletPage(Document &document);

protected:
    void showEvent(QShowEvent *) override { refresh(); }

private:
    QWidget *buildSections();
    QWidget *buildEditor();
    QWidget *buildPreview();
    const BookletPlan &plan() const { return mDocument.scenario().booklet; }
    BookletSection section() const;
    /// Null for a section of the user's own, and for one without text.
    QString Briefing::*briefingText() const;
    bool hasText() const;
    QString text() const;
    Edit editOfText(const QString &text) const;
    void commitText();
    void changeSections(const QString &description, int chosen,
                        const std::function<void(QList<BookletSection> &)> &change);
    void moveSection(int step);
    void refresh();
    void updatePreview();

    Document &mDocument;
    QListWidget *mList;
    LiveForm *mForm;
    QTextEdit *mEditor = nullptr;
    QWidget *mBar = nullptr;
    PagePreview *mPreview;
    QLabel *mCaption;
    int mRow = 0;
    bool mEditsVictory = false; ///< Which of the two texts of the rules.
    QTimer mPause;
};

} // namespace hexmuster
