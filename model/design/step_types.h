#pragma once

#include "model/design/steps/step_type.h"
#include "model/level/game_definition.h"

// The generator steps as files hold them and forms show them.
namespace tw {

std::optional<StepType> stepTypeOf(const Properties& step);

/// The step with all its parameters spelled out, so that it does not change when a default does.
Properties completedStep(const Properties& step, const Level& level);
/// A step to add to the level's stack, which shows something at once with `tile`.
Properties newStep(const StepType& type, const Level& level, Cell tile);
QStringList stepFaults(const Properties& step, const Level& level);

/// A game's tile goes by its id, and any other as "tileset:number".
QString tileName(const Level& level, Cell cell);
Cell tileNamed(const Level& level, const QString& name);

} // namespace tw
