#pragma once

#include "model/present/easel.h"

// Sparks, smoke and floating notices. They follow from an event's age alone, so they rewind with the game.
namespace tw::sim {

struct EffectStyle {
    double size = 1; ///< Of a unit, in cells.
    Color debris = ink::Steel;
    Color sparks = ink::Gold;
    bool fiery = false; ///< What dies explodes, and does not just puff away.
    double noticeTicks = 2 * TicksPerSecond;
};

void paintEffect(Easel& easel, const Event& event, const EffectStyle& style);
/// Text that floats upward from where an event happened, for those that change a figure.
void paintNotice(Easel& easel, const Event& event, const Unlocks& tools, const EffectStyle& style);
void paintRefusal(Easel& easel, const Event& event);
/// The name of a stage that has just begun, and the labels of the tools that it unlocks.
void paintBanner(Easel& easel, const Event& event, const std::string& stage, const std::vector<std::string>& unlocked);

} // namespace tw::sim
