#pragma once
#include "engine/play/snapshot.h"
#include "engine/play/state.h"

// The names under which a saved battle holds what its special rules have come to, and the values that each can
// have.
namespace hexmuster {
void describeRules(SnapshotCodec &snapshot, State &state);
void describeSpecialStep(SnapshotCodec &snapshot, const Field &field, SpecialStep &step);
} // namespace hexmuster
