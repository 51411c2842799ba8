#pragma once

#include "model/games/factory/building.h"
#include "model/games/factory/item.h"

namespace tw::sim::factory {

/// Every way in which the number of items changes. Tests hold it against what is on the map.
struct Ledger {
    int64_t mined = 0;
    int64_t split = 0;     ///< Cuts that gave two halves.
    int64_t joined = 0;    ///< Jobs that made one item of two.
    int64_t taken = 0;     ///< By the hub or a trash.
    int64_t discarded = 0; ///< With a removed building.

    auto fields() const { return std::tie(mined, split, joined, taken, discarded); }
};

/// A building that works on items. Each side holds one item that waits, and one that is in work or done.
struct Machine {
    Kind kind = Kind::Remove; ///< Remove while its slot is free.
    uint8_t intakeTurn = 0;   ///< Of a balancer.
    uint8_t outputTurn = 0;
    Item resource = Item::None; ///< Under a miner.
    int32_t jobTime = 0;
    int32_t jobLeft = 0;
    std::array<Item, 2> waiting{};
    std::array<Item, 2> made{};
    std::array<Link, 2> outputs;
    int64_t ticket = 0; ///< As a belt line's.

    bool accepts(Item item, int side) const;
    bool hasMade() const { return made[0] != Item::None || made[1] != Item::None; }
    int itemCount() const;
    /// One tick's work. True when a job has just been finished.
    bool work(ItemTable& items, Ledger& ledger) {
        if (jobLeft == 0) {
            const bool hasNothing = kind != Kind::Miner && waiting[0] == Item::None && waiting[1] == Item::None;
            if (hasNothing || hasMade() || !startJob(items, ledger))
                return false;
            jobLeft = std::max(1, jobTime);
        }
        return --jobLeft == 0 && hasMade();
    }

    auto fields() const {
        return std::tie(kind, intakeTurn, outputTurn, resource, jobTime, jobLeft, waiting, made, outputs, ticket);
    }

private:
    bool startJob(ItemTable& items, Ledger& ledger);
};

} // namespace tw::sim::factory
