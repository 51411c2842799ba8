#pragma once

#include "model/games/lawn/state.h"

namespace tw::sim::lawn {

constexpr Refusal CoolingDown{translatable("Not ready yet")};

class Game final : public WaveSimulation<Game, Plan, State> {
public:
    using WaveSimulation::WaveSimulation;

    Refusal refusalOf(const Input& input) const override;

private:
    void perform(const Input& input) override;
    void advance() override;
    std::vector<Stat> ownStats() const override;

    void earn(Amount sun, std::optional<Vec> at);
    void act(Point cell, Plant& plant);
    /// True when the plant has done its work, and must wait a period.
    bool work(Point cell, Plant& plant, const PlantType& type);
    void explode(Point cell, int reach);
    void movePeas(Lane& lane);
    void moveZombie(Lane& lane, Zombie& zombie);
    void mow(Lane& lane);
    void bury(Lane& lane, int row);
};

} // namespace tw::sim::lawn
