#pragma once

#include "model/generate/land.h"
#include "model/sim/rules.h"

#include <filesystem>
#include <stdexcept>

// What `tilewright pack` writes and a game loads: a checked level, with every default filled in.
namespace tw {

class PackError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A recorded run of a level.
struct RecordedRun {
    sim::Start start;
    /// In the order of their ticks. Those of the last tick apply too, though no step follows them.
    std::vector<sim::Input> inputs;
    sim::Tick lastTick = 0;

    void serialize(auto& archive) { archive(start, inputs, lastTick); }
};

struct Pack {
    using Run = RecordedRun;

    sim::Description level; ///< Of a built-in game, and able to start.
    /// What `level.terrain.beyond` is made from.
    std::optional<generate::Land> land;
    std::optional<Run> run;

    /// Both throw a PackError for a pack that is damaged, or was made for other rules.
    static Pack load(const std::filesystem::path& file);
    static Pack fromBytes(std::string_view bytes);
    /// The same on every machine.
    std::string bytes() const;

    const sim::Rules& rules() const;
    std::unique_ptr<sim::Simulation> start(const sim::Start& how = {}) const { return rules().start(level, how); }

    void serialize(auto& archive) { archive(level, land, run); }
};

} // namespace tw
