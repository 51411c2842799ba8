#pragma once

#include "model/present/clock.h"
#include "model/present/draw_list.h"
#include "model/present/words.h"
#include "model/sim/timeline.h"

namespace tw::sim {

/// What a presenter asks of the program that shows it.
class Shell {
public:
    virtual ~Shell() = default;

    /// The level as a pack holds it.
    virtual const Description& description() const = 0;
    virtual const Timeline& timeline() const = 0;
    virtual const Clock& clock() const = 0;
    virtual const Words& words() const = 0;
    virtual double widthOf(const std::string& text, const draw::Font& font) const = 0;
    /// The player whom this machine steers, or 0 for all.
    virtual int onlyPlayer() const { return 0; }

    /// The player's input. It is dropped unless the clock takes input.
    virtual Refusal give(const Input& input) = 0;
    /// Also cuts the countdown short.
    virtual void resume() = 0;

    const Simulation& game() const { return timeline().now(); }
    double time() const { return clock().timeOf(game()); }
};

} // namespace tw::sim
