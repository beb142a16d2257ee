#pragma once
#include "widgets/workspace.h"

class QTabWidget;

namespace hexmuster {
class SpecialRulesPage;
class VictoryPage;

/// The briefing with its turn track, the victory conditions, the special rules, and the playtest.
class ScenarioWorkspace : public Workspace {
    Q_OBJECT
public:
    /// The playtest is a workspace of its own, which is shown among the tabs here.
    ScenarioWorkspace(Document &document, QWidget *playtest);

    /// Whether a problem in that table is mended here.
    static bool edits(const QString &table)
    {
        return table == "briefing" || table == "victory" || table == specialRulesTableName;
    }
    void reveal(const Place &place) override;

private:
    QTabWidget *mTabs;
    VictoryPage *mVictory;
    SpecialRulesPage *mRules;
};
} // namespace hexmuster
