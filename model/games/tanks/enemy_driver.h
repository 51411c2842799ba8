#pragma once

#include "model/games/tanks/state.h"

// What enemies want, and how they go about it.
namespace tw::sim::tanks {

Mood moodOf(const Plan& plan, const Enemy& enemy, Tick now);
/// Steers and moves an enemy for one tick. True when it pulls the trigger.
bool driveEnemy(const Plan& plan, State& state, Enemy& enemy, Tick now);

} // namespace tw::sim::tanks
