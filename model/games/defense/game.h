#pragma once

#include "model/games/defense/state.h"

namespace tw::sim::defense {

inline const Action Upgrade{"upgrade"};
inline const Action Sell{"sell"};
constexpr Refusal FullyUpgraded{translatable("Fully upgraded")};

class Game final : public WaveSimulation<Game, Plan, State> {
public:
    using WaveSimulation::WaveSimulation;

    Refusal refusalOf(const Input& input) const override;

    Amount damageOf(const Tower& tower) const;
    Amount upgradePriceOf(const Tower& tower) const;
    Amount refundOf(const Tower& tower) const { return tower.paid * plan().refund / 100; }

private:
    void perform(const Input& input) override;
    void advance() override;
    std::vector<Stat> ownStats() const override;

    Refusal refusalToPlace(const Input& input) const;
    void admit(const Waves::Arrival& arrival);
    void walk(Enemy& enemy) const;
    void shootAll();
    void shoot(Point cell, Tower& tower);
    bool fly(Bullet& bullet);
    void strike(const Bullet& bullet, Enemy& enemy) const;
    bool leaves(const Enemy& enemy);
};

} // namespace tw::sim::defense
