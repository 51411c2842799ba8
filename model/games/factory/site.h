#pragma once

#include "model/games/factory/belt_line.h"
#include "model/games/factory/machine.h"

#include <set>

namespace tw::sim::factory {

/// Entries that keep their index while others come and go. A free one is in its default state.
template <typename T>
struct Pool {
    std::vector<T> entries;
    std::vector<int> free;

    T& operator[](int index) { return entries[index]; }
    const T& operator[](int index) const { return entries[index]; }
    int size() const { return int(entries.size()); }
    int add(T entry) {
        if (free.empty()) {
            entries.push_back(std::move(entry));
            return size() - 1;
        }
        const int index = free.back();
        free.pop_back();
        entries[index] = std::move(entry);
        return index;
    }
    void remove(int index) {
        entries[index] = {};
        free.push_back(index);
    }
    auto fields() const { return std::tie(entries, free); }
};

/// All that is built, and all that is on it.
struct Site {
    Plane<int, NoIndex> occupants;
    Pool<Building> buildings;
    Pool<BeltLine> lines;
    Pool<Machine> machines;
    ItemTable items;
    Ledger ledger;

    const Building* buildingAt(Point cell) const;
    bool isFree(const Building& building) const;
    /// The exit that an entrance leads to, or NoIndex.
    int exitOf(const Building& entrance, int reach) const;
    /// A bit for each Direction in which a neighbour sends items onto the belt.
    unsigned feedsOf(const Building& belt) const;
    int64_t itemCount() const;

    auto fields() const { return std::tie(occupants, buildings, lines, machines, items, ledger); }
};

/// Builds and removes. It takes apart only the belt lines that a change touches, and joins them up again in `finish`.
class Builder {
public:
    Builder(const Plan& plan, Site& site) : m_plan(plan), m_site(site) {}

    /// For a building whose cells are free.
    void build(Building building);
    void remove(int index);
    void finish();

private:
    struct LooseItem {
        Item item;
        Direction cameIn;
        Length offset; ///< From the start of its piece.
    };

    void loosenAround(const Building& building);
    void loosen(int index);
    bool continuesLine(int index) const;
    void joinLine(int first);
    Link linkFrom(Point cell, Direction heading) const;
    Link outputOf(const Building& piece) const;
    Item resourceAt(Point cell);

    const Plan& m_plan;
    Site& m_site;
    std::map<int, std::vector<LooseItem>> m_loosePieces; ///< Items front first.
    std::set<int> m_unlinkedMachines;                    ///< By building.
};

} // namespace tw::sim::factory
