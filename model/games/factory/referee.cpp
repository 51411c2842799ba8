#include "model/games/factory/rules.h"

#include "model/games/factory/recipe.h"

namespace tw::sim::factory {
namespace {

Judgement judge(const Description& level, Budget&) {
    for (const GoalRecipe& goal : recipesOf(level))
        if (goal.obstacle)
            return {goal.obstacle};
    return {};
}

Standing standing(const Simulation& simulation) {
    constexpr int smallWorks = 40;
    const auto& game = static_cast<const Game&>(simulation);
    const State& state = game.state();
    const int machines = state.site.machines.size() - int(state.site.machines.free.size());
    Standing now{.life = machines,
                 .funds = state.delivered,
                 .ease = Standing::Whole * smallWorks / (smallWorks + machines),
                 .left = -state.delivered};
    for (size_t goal = state.goal; goal < game.plan().goals.size(); ++goal)
        now.left += game.plan().goals[goal].amount;
    // No shape passes more than all belts and machines.
    for (int index = 0; index < state.site.lines.size(); ++index)
        if (const BeltLine& line = state.site.lines[index]; line.speed > 0)
            now.longestWay += line.length / line.speed;
    for (int index = 0; index < state.site.machines.size(); ++index)
        now.longestWay += state.site.machines[index].jobTime;
    return now;
}

} // namespace

const Referee referee{
    .judge = judge, .standing = standing, .life = translatable("Machines"), .funds = translatable("Shapes")};

} // namespace tw::sim::factory
