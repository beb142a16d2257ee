#pragma once
#include "game/aid.h"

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

    AidValues values() const;
    /// Clears the form, and then fills in these.
    void setValues(const AidValues &values);

signals:
    void topicRequested(const QString &topic);
    void aidRequested(const hexmuster::AidLink &link);
    /// A roll or a card has settled the answer.
    void settled(const QString &summary);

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
