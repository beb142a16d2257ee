#pragma once
#include "widgets/workspace.h"

namespace hexmuster {
/// The briefing with its turn track, and the balance of forces.
class ScenarioWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit ScenarioWorkspace(Document &document);
};
} // namespace hexmuster
