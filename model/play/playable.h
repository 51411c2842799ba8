#pragma once

#include "model/level/level.h"
#include "model/play/problem.h"
#include "model/sim/bot.h"
#include "model/sim/rules.h"

// From a Level to a game that can start, or to the reasons why it cannot. All of this is safe on any thread.
namespace tw {

/// Null for a plain map, and for a game that has only a definition.
const sim::Rules* rulesOf(const Level& level);

/// A level that is ready for its game's rules, and what is wrong with it.
class Playable {
public:
    /// For a level that has rules.
    explicit Playable(const Level& level);

    const sim::Rules& rules() const { return *m_rules; }
    const sim::Description& description() const { return *m_description; }
    /// Of all that bears on play, and nothing else.
    uint64_t hash() const;
    /// The hash that replays saved by 0.1 hold. It differs only for a level with generated land around it.
    uint64_t format1Hash() const;
    /// Errors first.
    const std::vector<Problem>& problems() const { return m_problems; }
    bool canStart() const;
    /// For a level that can start.
    std::unique_ptr<sim::Simulation> start(const sim::Start& how = {}) const;
    std::unique_ptr<sim::Bot> bot(const sim::BotSetup& setup) const;
    /// One for each player that the level has.
    sim::Bots bots(sim::Skill skill, uint32_t seed) const;

private:
    const sim::Rules* m_rules;
    std::shared_ptr<const sim::Description> m_description;
    std::vector<Problem> m_problems;
    uint64_t m_format1LandHash;
};

/// Values that do not fit the game's definition, and what the game's own checks find. Errors come first.
std::vector<Problem> problemsOf(const Level& level);
/// The cells that enemies will walk, one list for each spawn, in games whose map fixes them.
QList<QList<QPoint>> routesOf(const Level& level);

} // namespace tw
