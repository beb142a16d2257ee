#pragma once
#include "widgets/workspace.h"

namespace hexmuster {
/// The selected unit's two sides, and a gallery to pick it from.
class CountersWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit CountersWorkspace(Document &document);
};
} // namespace hexmuster
