#pragma once

#include "model/games/tanks/state.h"

namespace tw::sim::tanks {

inline const Action Steer{"steer"};
inline const Action Stop{"stop"};
inline const Action Fire{"fire"};
constexpr Refusal NoSuchPlayer{translatable("That player is not on the field")};
constexpr Refusal Reloading{translatable("Still reloading")};

class Game final : public WaveSimulation<Game, Plan, State> {
public:
    using WaveSimulation::WaveSimulation;

    Refusal refusalOf(const Input& input) const override;

private:
    void perform(const Input& input) override;
    std::optional<Vec> placeOf(const Input&) const override { return std::nullopt; }
    void advance() override;
    std::vector<Stat> ownStats() const override;

    bool admit(const Waves::Arrival& arrival);
    void movePlayer(Player& player);
    void moveEnemies();
    void buryEnemies();
    bool isOnIce(const Tank& tank) const;

    // In shooting.cpp.
    void fire(Tank& tank, Bullet bullet);
    void fire(Player& player);
    void moveBullets();
    bool strikeTerrain(const Bullet& bullet, Vec at);
    bool strikeTank(const Bullet& bullet, Vec at);
    void destroy(Player& player);

    // In power_ups.cpp.
    void dropPowerUp(Vec at);
    void collectPowerUps();
    void empower(Player& player, const PowerType& type);
    void fortifyBase();
};

} // namespace tw::sim::tanks
