#include "model/games/factory/recipe.h"
#include "model/games/factory/view/editor_parts.h"
#include "model/games/factory/view/pictures.h"

namespace tw::sim::factory {
namespace {

constexpr Spot StepSize(92, 56);
constexpr double ItemSide = 32;

Name machineOf(const Recipe& step) {
    return {std::string(KindNames[size_t(step.kind)])};
}

int columnsOf(const Recipe& step) {
    int most = 0;
    for (const Recipe& part : step.parts)
        most = std::max(most, columnsOf(part));
    return most + 1;
}

std::string inWords(const Recipe& step, const Words& words) {
    std::vector<std::string> parts;
    for (const Recipe& part : step.parts)
        parts.push_back(inWords(part, words));
    return words.say("%1 (%2)", machineOf(step),
                     parts.empty() ? words.labelOf({std::string(step.tile)}) : words.list(parts));
}

struct Diagram {
    const Words& words;
    const Theme& theme;
    DrawList list;
    int rows = 0;

    /// Adds a step with all that feeds it to its left, in new rows, and gives the place of its item.
    Spot add(const Recipe& step, int column) {
        const int firstRow = rows;
        std::vector<Spot> sources;
        for (const Recipe& part : step.parts)
            sources.push_back(add(part, column - 1));
        if (step.parts.empty())
            ++rows;
        const Spot middle = Spot(column + 0.5, (firstRow + rows - 1) / 2.0) * StepSize + Spot(0, ItemSide / 2 + 3);
        const Spot gap(ItemSide / 2 + 5, 0);
        const Spot tip = middle - gap;
        const double bend = tip.x - 18;
        for (const Spot source : sources) {
            list.add(draw::Path{{source + gap, {bend, source.y}, {bend, tip.y}, tip}, {theme.muted, 1.5}});
            list.add(draw::Path{{tip + Spot(-5, -4), tip, tip + Spot(-5, 4)}, {theme.muted, 1.5}});
        }
        list.add(draw::Icon{step.shape.isEmpty() ? pictureOf(step.dye) : pictureOf(step.shape),
                            Area::around(middle, {ItemSide, ItemSide})});
        list.add(draw::Text{{middle + Spot(-StepSize.x / 2, ItemSide / 2), {StepSize.x, 20}},
                            words.labelOf(machineOf(step)),
                            theme.font(1),
                            theme.text});
        return middle;
    }
};

std::vector<Guide::Entry> recipeEntries(const Description& level, const Words& words, const Theme& theme) {
    std::vector<Guide::Entry> entries;
    for (const auto& [goal, recipe, obstacle] : recipesOf(level)) {
        Guide::Entry entry{words.say("%1. %2", entries.size() + 1, goal.shape.key()), pictureOf(goal.shape),
                           obstacle.has_value()};
        if (recipe) {
            Diagram diagram{words, theme};
            diagram.add(*recipe, columnsOf(*recipe) - 1);
            entry.text = inWords(*recipe, words);
            entry.diagram = std::move(diagram.list);
            entry.size = Spot(columnsOf(*recipe), diagram.rows) * StepSize;
        } else {
            entry.text =
                obstacle ? words.say(obstacle->reason) : words.say("No recipe was found, though there may be one.");
        }
        entries.push_back(std::move(entry));
    }
    return entries;
}

} // namespace

const Guide recipeGuide{.title = translatable("Recipes"),
                        .listName = translatable("Goals"),
                        .listHelp = translatable("Choose a goal to see how it is made"),
                        .diagramName = translatable("Recipe"),
                        .diagramHelp = translatable("Each machine with what it gives, from the miners to the goal"),
                        .whenEmpty = translatable("This level has no goals."),
                        .entries = recipeEntries};

} // namespace tw::sim::factory
