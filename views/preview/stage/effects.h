#pragma once

#include "model/sim/event.h"
#include "views/preview/stage/easel.h"

// Sparks, smoke and floating notices. They follow from an event's age alone, so they rewind with the game.
namespace tw {

struct EffectStyle {
    double size = 1; ///< Of a unit, in cells.
    QColor debris = ink::Steel;
    QColor sparks = ink::Gold;
    bool fiery = false; ///< What dies explodes, and does not just puff away.
    double noticeTicks = 2 * sim::TicksPerSecond;
};

void paintEffect(Easel& easel, const sim::Event& event, const EffectStyle& style);
/// Text that floats upward from where an event happened.
void paintNotice(Easel& easel, const sim::Event& event, const QString& text, const QColor& color,
                 const EffectStyle& style);

} // namespace tw
