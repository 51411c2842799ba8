#pragma once

#include "model/sim/distance_field.h"
#include "model/sim/rules.h"

// A frog hops round stones to a beacon, within so many hops.

namespace tw::sim::beacon {

inline const Action Hop{"hop"};

enum class Tile : uint8_t { Open, Stone };

struct Plan {
    explicit Plan(const Description& level);

    Grid<Tile> ground;
    Point beacon;
    DistanceField toBeacon;
};

struct State {
    State(const Description& level, const Plan& /*plan*/, const Start& /*start*/)
        : frog(level.firstCellOf("frog").value_or(Point())), hopsLeft(level.settings.whole("hops")) {}

    Point frog;
    Amount hopsLeft;
    auto fields() const { return std::tie(frog, hopsLeft); }
};

class Game final : public SimulationOf<Game, Plan, State> {
public:
    Game(const Description& level, const Start& start) : SimulationOf(level, start) {}

    Refusal refusalOf(const Input& input) const override;
    int stage() const override { return 1; }
    int lastStage() const override { return 1; }

private:
    void perform(const Input& input) override;
    void advance() override;
    std::vector<Stat> ownStats() const override { return {{"hops", m_state.hopsLeft}}; }
};

extern const Rules rules;
extern const Presentation presentation;

} // namespace tw::sim::beacon
