#pragma once

#include "app/commands/command.h"
#include "model/play/replay.h"
#include "model/sim/bot.h"

// `play --host` and `play --join`.
namespace tw::cli {

QList<QCommandLineOption> sharedPlayOptions();

struct SharedRun {
    Replay replay;
    std::unique_ptr<sim::Simulation> game; ///< As it ended.
};

/// Hosts `level`, or joins when there is none, and plays until both sides agree on the end. On a failure it tells the
/// user, and gives nothing.
std::optional<SharedRun> playShared(const QCommandLineParser& arguments, const Level* level, const sim::Start& start,
                                    std::optional<sim::Skill> botSkill);

} // namespace tw::cli
