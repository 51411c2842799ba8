#pragma once

#include "model/level/game_definition.h"

namespace tw {

/// What the steps last ran with. Their result can then be made again, and told from hand-made cells, even after the
/// map was resized or a spawn was moved. It lies among the generator's further keys, which every format carries.
struct LastRun {
    /// None for the game's own.
    std::optional<QSize> size;
    /// Those placed by hand that steps look at. None for those that a new level starts with.
    std::optional<std::vector<Object>> things;
    /// The seed and steps that made the whole map, where later ones have only made a selection.
    std::optional<Generator> generator;

    static LastRun of(const Level& level);
    /// For a run on the level as it is.
    static LastRun now(const Level& level);

    bool isEmpty() const { return !size && !things && !generator; }
    void storeIn(Level& level) const;
    /// The level as that run found it, with no cells and no generated things.
    Level startOf(const Level& level) const;
};

} // namespace tw
