#pragma once

#include "model/importchoices.h"

namespace hexmuster {

/// What this computer knows of one scenario's spreadsheets, beyond what the scenario stores.
class ImportMemory {
public:
    /// The path is empty for a scenario that has never been saved.
    explicit ImportMemory(QString scenarioPath);
    void moveTo(const QString &scenarioPath);

    /// A scenario may come from a stranger, so a file that it names is read only once its user has asked for it.
    bool mayRead(const QString &path) const { return mAllowed.contains(path); }
    void allow(const QString &path);

    /// The choices of dialogs that were cancelled, by table and path.
    QMap<std::pair<QString, QString>, ImportChoices> drafts;

private:
    void store() const;

    QString mScenarioPath;
    QStringList mAllowed;
};

/// A key for the settings, or a file's name, that stands for any text.
QString keyFor(const QString &text);

} // namespace hexmuster
