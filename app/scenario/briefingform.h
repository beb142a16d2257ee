#pragma once
#include "document/document.h"

#include <QWidget>

class QScrollArea;

namespace hexmuster {
class LiveForm;

/// The scenario's title, history, rules and victory conditions, and each side's values.
class BriefingForm : public QWidget {
    Q_OBJECT
public:
    explicit BriefingForm(Document &document);

private:
    void change(const std::function<void(Briefing &)> &alter);
    std::function<QString()> getter(QString Briefing::*text) const;
    std::function<void(const QString &)> setter(QString Briefing::*text);
    void buildFacts();
    void addScale(LiveForm *form);
    void addSide(int row);
    LiveForm *makeProse(const QString &title, const QString &prompt, const QString &key, QString Briefing::*text);
    void mark(LiveForm *form, QWidget *row, const QString &key) const;
    void refresh();

    Document &mDocument;
    QScrollArea *mFactsArea;
    QStringList mSideNames; ///< Those that the form has rows for.
};
} // namespace hexmuster
