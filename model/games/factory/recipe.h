#pragma once

#include "model/games/factory/game.h"
#include "model/sim/referee.h"

// How each goal's shape is made, from what the level offers by then.
namespace tw::sim::factory {

/// One machine, what it gives, and what feeds it.
struct Recipe {
    Kind kind = Kind::Miner;
    Shape shape; ///< Empty for a dye.
    Colour dye = Colour::Uncoloured;
    std::string_view tile;     ///< Under a miner.
    int side = 0;              ///< The side of a cutter that gives the shape.
    std::vector<Recipe> parts; ///< From the left.

    int machines() const;
};

/// With neither, no way was found, though there may be one.
struct GoalRecipe {
    Goal goal;
    std::optional<Recipe> recipe;
    std::optional<Obstacle> obstacle;
};

/// One for each goal. A machine that the designer placed counts as at hand, and so does all of a generated map.
std::vector<GoalRecipe> recipesOf(const Description& level);

} // namespace tw::sim::factory
