#pragma once

#include "model/level/game_level.h"
#include "model/play/replay.h"
#include "model/sim/random.h"

// Levels and inputs for the tests and benchmarks of playing.
namespace tw::test {

/// A level drawn as text. `map` has rows parted by spaces, in the game's tile symbols. `things` and `more` are JSON:
/// the objects without their brackets, and further members of the level.
Level drawnLevel(const QString& game, const QString& map, const QString& things, const QString& more = {});
Level levelAt(const QString& path);
Level sampleLevel(const QString& game, int index);
/// The recorded win of a sample, given by its path.
QString winOf(const QString& sample);
void setTile(Level& level, QPoint cell, const QString& tile);
void addThing(Level& level, const QString& type, QPoint cell, const Properties& fields = {});

/// A level that can start. With `extreme`, figures are often at an end of their ranges.
Level randomLevel(const QString& game, sim::Random& random, bool extreme);
/// Inputs of the level's game in the order of their ticks, both good and bad.
std::vector<sim::Input> randomInputs(const Playable& level, sim::Random& random, sim::Tick ticks);

/// One game, played by hand.
class Session {
public:
    explicit Session(const Level& level, const sim::Start& start = {});

    sim::Refusal give(const sim::Input& input) { return m_game->apply(input); }
    sim::Refusal place(const std::string& tool, sim::Point cell, sim::Direction facing = sim::Direction::Right) {
        return give({.tool = tool, .cell = cell, .facing = facing});
    }
    /// Plays so many more ticks.
    Session& play(sim::Tick ticks);
    double stat(const QString& name) const;
    const sim::Simulation* operator->() const { return m_game.get(); }
    template <typename Game>
    const auto& state() const {
        return static_cast<const Game&>(*m_game).state();
    }

private:
    std::unique_ptr<sim::Simulation> m_game;
};

} // namespace tw::test
