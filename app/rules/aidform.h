#pragma once
#include "query/attack.h"
#include "ruleset/aid.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;
class QToolButton;

namespace hexmuster {
class AidField;
class OddsBar;

/// A play aid as a form that answers on every change.
class AidForm : public QWidget {
    Q_OBJECT
public:
    explicit AidForm(Aid aid);

    const Aid &aid() const { return mAid; }
    /// As the player gave them, without the suggestions.
    AidValues values() const;
    /// Clears the form, and then fills in these.
    void setValues(const AidValues &values);

    /// Fills these in, keeps the rest, and takes the roll back.
    void mergeValues(const AidValues &values);
    /// What the units bring beyond the values, such as the terms of special rules. It lasts until the form is
    /// cleared.
    void setExtras(const AttackForm &extras) { mExtras = extras; }
    /// Emits settled() if the form has its roll or card, and an answer.
    void settle();
    /// Offers that in place of what the answer goes on to.
    void offerNext(const std::optional<AidLink> &link);
    /// Where the next key belongs: on the die if the form has been filled in, and otherwise in its first field.
    void takeFocus();

signals:
    void topicRequested(const QString &topic);
    void aidRequested(const hexmuster::AidLink &link);
    /// A roll or a card has settled the answer.
    void settled(const hexmuster::AidValues &values, const hexmuster::AidAnswer &answer);
    /// Something other than the roll or the card has been changed.
    void amended();
    /// The player wants the next combat.
    void finished();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    QWidget *buildInputs();
    QWidget *buildAnswer();
    AidField *addField(const AidInput &input);
    void follow(const AidInput &edited);
    void showAnswer();

    Aid mAid;
    QMap<QString, AidField *> mFields;
    std::optional<AidAnswer> mAnswer;
    std::optional<AidLink> mNextLink;
    AttackForm mExtras;
    bool mIsFresh = true;
    QWidget *mInputs;
    QBoxLayout *mColumns;
    QToolButton *mMore;
    QLabel *mHeadline;
    QLabel *mInstruction;
    QLabel *mAside;
    QLabel *mDetails;
    QPushButton *mNext;
    OddsBar *mOdds;
};
} // namespace hexmuster
