#pragma once
#include "ruleset/gamesetting.h"

#include <QHash>
#include <QWidget>

namespace hexmuster {
class Document;
class LiveForm;

/// A game's settings as questions in plain words, each with its rule and a picture of it.
class SettingsForm : public QWidget {
    Q_OBJECT
public:
    explicit SettingsForm(Document &document);

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// Returns the card, with its picture, its control and its sentence.
    QWidget *buildCard(const GameSetting &first);
    const GameSetting &setting(const QString &column) const { return *mSettings.constFind(column); }
    void change(const QString &column, const QString &typed);
    void refresh();

    Document &mDocument;
    QHash<QString, GameSetting> mSettings; ///< By column, as they now stand.
    QList<LiveForm *> mForms;
};
} // namespace hexmuster
