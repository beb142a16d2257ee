#pragma once
#include "widgets/workspace.h"

class QTabWidget;

namespace hexmuster {
class VictoryPage;

/// The briefing with its turn track, the victory conditions, and the playtest.
class ScenarioWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit ScenarioWorkspace(Document &document);

    /// Whether a problem in that table is mended here.
    static bool edits(const QString &table) { return table == "briefing" || table == "victory"; }
    void reveal(const Place &place) override;

private:
    QTabWidget *mTabs;
    VictoryPage *mVictory;
};
} // namespace hexmuster
