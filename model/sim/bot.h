#pragma once

#include "model/sim/simulation.h"

namespace tw::sim {

enum class Skill : uint8_t { Novice, Average, Expert };
inline constexpr std::array AllSkills{Skill::Novice, Skill::Average, Skill::Expert};
inline constexpr std::array<std::string_view, 3> SkillNames{"novice", "average", "expert"};

template <typename T>
constexpr T bySkill(Skill skill, T novice, T average, T expert) {
    return std::array{novice, average, expert}[size_t(skill)];
}

struct BotSetup {
    Skill skill = Skill::Expert;
    uint32_t seed = 1; ///< Of its tastes and slips.
    int player = 1;
};

/// Plays as one player, through inputs alone. It keeps no pointer to the game or the level, and need not see every
/// tick.
class Bot {
public:
    virtual ~Bot() = default;

    /// What to do before the game's next step.
    virtual std::vector<Input> decide(const Simulation& game) = 0;
    /// True once it sees no way on in a game that would otherwise wait for ever.
    virtual bool hasGivenUp() const { return false; }
    /// What its decisions have taken so far.
    const Effort& effort() const { return m_effort; }

protected:
    mutable Effort m_effort;
};

using Bots = std::vector<std::unique_ptr<Bot>>;

/// Plays one tick with what the bots decide, and adds that to `record`, if there is one.
inline void stepWith(const Bots& bots, Simulation& game, std::vector<Input>* record) {
    for (const auto& bot : bots) {
        for (Input& input : bot->decide(game)) {
            input.tick = game.tick();
            game.apply(input);
            if (record)
                record->push_back(std::move(input));
        }
    }
    game.step();
}

} // namespace tw::sim
