#include "model/games/dig/rules.h"

#include "model/games/dig/search.h"

namespace tw::sim::dig {
namespace {

/// Plans the whole dive at once. Skill is how many plans it can hold in mind.
class DiverBot final : public Bot {
public:
    explicit DiverBot(const BotSetup& setup) : m_skill(setup.skill), m_random(setup.seed, "bot") {}

    std::vector<Input> decide(const Simulation& simulation) override {
        const auto& game = static_cast<const Game&>(simulation);
        if (!game.state().isIdle())
            return {};
        m_hasGivenUp = m_hasPlanned;
        m_hasPlanned = true;
        if (m_hasGivenUp)
            return {};
        Budget budget(400'000);
        const Dive dive = bestDive(game, bySkill(m_skill, 1, 6, 48), game.plan().targetOre, budget, &m_random);
        m_effort.add(budget.spent(), Effort::StepsPerUnit);
        return inputsOf(dive);
    }
    bool hasGivenUp() const override { return m_hasGivenUp; }

private:
    Skill m_skill;
    Random m_random;
    bool m_hasPlanned = false;
    bool m_hasGivenUp = false;
};

} // namespace

std::unique_ptr<Bot> makeBot(const Description&, const BotSetup& setup) {
    return std::make_unique<DiverBot>(setup);
}

} // namespace tw::sim::dig
