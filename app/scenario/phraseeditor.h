#pragma once
#include "document/document.h"
#include "model/rulephrase.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QHBoxLayout;
class QLabel;

namespace hexmuster {
class LiveForm;

/// One condition or effect as a line of pickers. It holds no more than the text that it shows.
class PhraseEditor : public QWidget {
    Q_OBJECT
public:
    PhraseEditor(Document &document, PhraseKind kind);

    /// `opening` is the word before it.
    void showPhrase(const QString &opening, const QString &text);
    /// None for a text that has the shape of no phrase.
    const std::optional<RulePhrase> &phrase() const { return mPhrase; }
    /// The gap that takes hexes, or -1.
    int placeGap() const;
    /// What is in that gap; empty if there is none.
    QString place() const { return mPhrase ? mPhrase->values.value(placeGap()) : QString(); }
    /// The phrase with another value in one gap.
    QString textWith(int gap, const QString &value) const;
    /// On the first gap that has yet to be chosen; false if there is none.
    bool focusOpenGap();

signals:
    /// Empty to remove it.
    void changed(const QString &text);

private:
    void chooseWord(int index);
    void buildGaps();
    QWidget *addGap(int index, Gap gap);

    Document &mDocument;
    PhraseKind mKind;
    QString mText;
    std::optional<RulePhrase> mPhrase;
    QList<std::pair<RulePhrase, QString>> mChoices;
    QLabel *mOpening;
    QCheckBox *mNegation;
    QComboBox *mWord;
    QHBoxLayout *mLine;
    LiveForm *mGaps = nullptr;
    QList<QWidget *> mInputs;
};
} // namespace hexmuster
