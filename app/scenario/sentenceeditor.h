#pragma once
#include "document/document.h"
#include "model/rulephrase.h"

#include <QWidget>

class QMenu;
class QPushButton;
class QVBoxLayout;

namespace hexmuster {
class LiveForm;
class PhraseEditor;

/// One row of special-rules as pickers.
class SentenceEditor : public QWidget {
    Q_OBJECT
public:
    explicit SentenceEditor(Document &document);
    ~SentenceEditor() override;
    Q_DISABLE_COPY_MOVE(SentenceEditor)

    void showRow(int row);
    /// On the first thing that has yet to be chosen, or else on the name.
    void focusFirstGap();
    /// The phrase whose hexes the map edits: the last that had the focus, or else the first with none. Null if
    /// none takes any.
    PhraseEditor *picking() const;
    /// Whether it is hexsides that are to be clicked.
    bool picksHexsides() const;
    /// For that phrase, and for each other that had the same place.
    void setPlace(const QString &place);

signals:
    void pickingChanged();

private:
    /// The phrases of one column.
    struct Section {
        QString SpecialRow::*cell = nullptr;
        PhraseKind kind = PhraseKind::Condition;
        QString opening;
        QVBoxLayout *lines = nullptr;
        QList<PhraseEditor *> editors; ///< Those that are not needed are hidden.
    };

    SpecialRow current() const { return mDocument.scenario().specialRules.value(mRow); }
    void change(const std::function<void(SpecialRow &)> &alter);
    QWidget *addText(LiveForm &form, const QString &label, QString SpecialRow::*cell);
    LiveForm *buildHead();
    LiveForm *buildSubject();
    LiveForm *buildChance();
    QWidget *buildAdders();
    void listUnits(QMenu *menu);
    void showSection(Section &section);
    void orderTabs();
    void changePhrase(const Section &section, qsizetype index, const QString &text);
    void addPhrase(Section &section, const QString &text);
    QList<PhraseEditor *> shownEditors() const;

    Document &mDocument;
    int mRow = -1;
    std::array<Section, 3> mSections;
    QList<LiveForm *> mForms;
    LiveForm *mChance = nullptr;
    QWidget *mName = nullptr;
    QPushButton *mUnits = nullptr;

    PhraseEditor *mFocused = nullptr;
};
} // namespace hexmuster
