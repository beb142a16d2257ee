#pragma once
#include "widgets/workspace.h"

namespace hexmuster {
class RulesBrowser;

/// The reference and the play aids, with the scenario's house rules.
class RulesWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit RulesWorkspace(Document &document);

    /// A place with neither a topic nor an aid is the search.
    void reveal(const Place &place) override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    void catchUp();

    Document &mDocument;
    RulesBrowser *mBrowser;
    bool mIsBehind = false;
};
} // namespace hexmuster
