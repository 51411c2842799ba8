#include "model/net/lockstep.h"

#include "model/sim/timeline.h"

namespace tw::net {

Lockstep::Lockstep(std::span<const sim::Input> inputs, sim::Tick tick) {
    for (const Seat seat : {Seat::Host, Seat::Guest}) {
        Batch& own = m_sealed[int(seat)];
        own.through = tick;
        std::ranges::copy_if(inputs, std::back_inserter(own.inputs), [&](const sim::Input& input) {
            return input.player == playerOf(seat) && input.tick < tick;
        });
    }
}

bool Lockstep::add(Seat seat, Batch batch) {
    Batch& own = m_sealed[int(seat)];
    if (batch.through < own.through || batch.through > 2 * sim::LongestRun ||
        own.inputs.size() + batch.inputs.size() > MostInputs ||
        !std::ranges::is_sorted(batch.inputs, {}, &sim::Input::tick) ||
        (!batch.inputs.empty() &&
         (batch.inputs.front().tick < own.through || batch.inputs.back().tick >= batch.through)))
        return false;
    for (sim::Input& input : batch.inputs) {
        input.player = playerOf(seat);
        own.inputs.push_back(std::move(input));
    }
    own.through = batch.through;
    return true;
}

std::vector<sim::Input> Lockstep::between(sim::Tick first, sim::Tick end) const {
    const auto part = [&](Seat seat) {
        const auto from = [&](sim::Tick tick) {
            return std::ranges::lower_bound(of(seat).inputs, tick, {}, &sim::Input::tick);
        };
        return std::span(from(first), from(std::max(first, end)));
    };
    std::vector<sim::Input> inputs;
    std::ranges::merge(part(Seat::Host), part(Seat::Guest), std::back_inserter(inputs), {}, &sim::Input::tick,
                       &sim::Input::tick);
    return inputs;
}

std::unique_ptr<sim::Simulation> Lockstep::forecast(const sim::Simulation& game, Seat seat) const {
    std::unique_ptr<sim::Simulation> ahead = game.snapshot();
    sim::playUntil(*ahead, between(game.tick(), of(seat).through), of(seat).through);
    return ahead;
}

} // namespace tw::net
