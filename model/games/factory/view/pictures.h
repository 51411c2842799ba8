#pragma once

#include "model/games/factory/shape.h"
#include "model/present/draw_list.h"

namespace tw::sim::factory {

/// How a colour is shown.
struct ColourLook {
    Colour colour = Colour::Uncoloured;
    uint32_t rgb = 0;
    std::string_view name; ///< Translatable, as is the next.
    std::string_view dyeName;
};
const ColourLook& lookOf(Colour colour);

/// A shape is drawn from -1 to 1. `frame` is the part that the picture shows.
Picture pictureOf(const Shape& shape, const Area& frame = {-1, -1, 2, 2});
Picture pictureOf(Colour dye);

constexpr int BeltFrames = 24;
/// `feeds` has a bit for each direction in which items travel onto the belt.
Picture beltPicture(Direction facing, unsigned feeds, int frame);
/// Where an item is, from a cell's centre, when it has come `share` of the way across.
Spot acrossCell(Direction cameIn, Direction facing, double share);

} // namespace tw::sim::factory
