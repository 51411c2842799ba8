#include "model/games/factory/rules.h"

#include "model/games/factory/layout.h"

namespace tw::sim::factory {
namespace {

/// At each goal it clears away its last lines, if it may, and builds new ones. Skill is how many it builds.
class EngineerBot final : public Bot {
public:
    EngineerBot(const Description& level, const BotSetup& setup)
        : m_skill(setup.skill), m_random(setup.seed, "bot"), m_recipes(recipesOf(level)) {
        m_effort.add(level.terrain.painted.chunks().size(), 2000);
        m_effort.add(m_recipes.size(), 5000);
    }

    std::vector<Input> decide(const Simulation& simulation) override {
        const auto& game = static_cast<const Game&>(simulation);
        if (m_builtFor == game.stage() || m_recipes.empty())
            return {};
        std::vector<Input> inputs;
        if (toolFor(game, Kind::Remove, game.stage())) {
            for (const Point cell : m_built)
                inputs.push_back({.action = Action::Remove, .cell = cell});
            m_built.clear();
        }
        if (!inputs.empty())
            return inputs;
        m_builtFor = game.stage();
        if (const std::optional<Recipe>& recipe = m_recipes[game.stage() - 1].recipe)
            build(game, *recipe, inputs);
        return inputs;
    }

private:
    static std::optional<int> toolFor(const Game& game, Kind kind, int stage) {
        for (int tool = 0; tool < int(game.plan().tools.size()); ++tool)
            if (game.plan().tools[tool].kind == kind && game.unlocks().allows(tool, stage))
                return tool;
        return std::nullopt;
    }

    void build(const Game& game, const Recipe& recipe, std::vector<Input>& inputs) {
        if (!m_layout)
            m_layout.emplace(game.plan(), m_effort);
        m_layout->survey(game.state().site);
        const bool hasTrash = toolFor(game, Kind::Trash, game.stage()).has_value();
        // Lines that cannot be cleared away would crowd out later ones.
        const bool canClear = game.stage() == game.lastStage() || toolFor(game, Kind::Remove, game.stage() + 1);
        for (int lines = canClear ? bySkill(m_skill, 1, 3, 8) : 1; lines > 0; --lines) {
            const std::vector<Building> line = m_layout->addLine(recipe, hasTrash, m_random);
            const auto isAllowed = [&](const Building& part) {
                return toolFor(game, part.kind, game.stage()).has_value();
            };
            if (line.empty() || !std::ranges::all_of(line, isAllowed))
                return;
            for (const Building& part : line) {
                const int tool = toolFor(game, part.kind, game.stage()).value_or(0);
                inputs.push_back({.tool = game.unlocks().tools()[tool].name, .cell = part.cell, .facing = part.facing});
                m_built.push_back(part.cell);
            }
        }
    }

    Skill m_skill;
    Random m_random;
    std::vector<GoalRecipe> m_recipes;
    std::optional<Layout> m_layout;
    int m_builtFor = 0;
    std::vector<Point> m_built;
};

} // namespace

std::unique_ptr<Bot> makeBot(const Description& level, const BotSetup& setup) {
    return std::make_unique<EngineerBot>(level, setup);
}

} // namespace tw::sim::factory
