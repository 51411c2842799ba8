#pragma once

#include "model/games/factory/site.h"

namespace tw::sim::factory {

/// An output with an item ready. The one that has waited longest goes first, which makes feeders take turns.
struct Offer {
    bool fromLine = false;
    int index = 0;
    int64_t ticket = 0; ///< It has lapsed when its source holds another ticket.

    auto fields() const { return std::tie(fromLine, index, ticket); }
};

struct State {
    State(const Description& level, const Plan& plan, const Start& start);

    Site site;
    std::vector<Offer> offers;
    int64_t lastTicket = 0;
    int goal = 0;
    Amount delivered = 0;
    Tick deliveredAt = LongAgo;

    auto fields() const { return std::tie(site, offers, lastTicket, goal, delivered, deliveredAt); }
};

/// The building that a thing of the level stands for, if any.
std::optional<Building> buildingOf(const Thing& thing, const Plan& plan, const Unlocks& tools);

constexpr Refusal Permanent{translatable("That cannot be removed")};

class Game final : public SimulationOf<Game, Plan, State> {
public:
    Game(const Description& level, const Start& start) : SimulationOf(level, start) {}

    Refusal refusalOf(const Input& input) const override;
    int stage() const override { return m_state.goal + 1; }
    int lastStage() const override { return int(plan().goals.size()); }

    /// What a `place` input would build. Its detail names the end of a tunnel.
    Building buildingOf(const Input& input) const;

private:
    void perform(const Input& input) override;
    void advance() override;
    std::vector<Stat> ownStats() const override;

    Refusal refusalToRemove(Point cell) const;
    /// Gives its ticket.
    int64_t makeOffer(bool fromLine, int index);
    void moveLines();
    /// True when the offer is done with.
    bool settle(const Offer& offer);
    bool unload(Machine& machine);
    bool hand(Item item, Link link);
    void deliver(Item shape);
};

} // namespace tw::sim::factory
