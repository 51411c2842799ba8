#pragma once

#include "model/generate/noise.h"
#include "model/generate/sheet.h"

#include <atomic>
#include <functional>
#include <optional>
#include <variant>

// The generator steps. All use whole numbers only, and draw chance from the seed and a place, so one seed gives the
// same cells on any machine, with any number of threads, and in whatever pieces the map is made.
namespace tw::generate {

/// Fractions are counted in 65536ths.
constexpr int Whole = 1 << 16;

/// Cuts noise into bands. A cell takes the first band that its value is under.
struct NoiseBands {
    struct Band {
        int upTo = Whole;
        TileCode tile = 0; ///< 0 leaves the cell as it is.

        void serialize(auto& archive) { archive(upTo, tile); }
    };
    Noise noise;
    std::vector<Band> bands;

    void serialize(auto& archive) { archive(noise, bands); }
};

/// Gives some chunks of 16 x 16 cells a patch of one tile.
struct Spread {
    std::vector<TileCode> tiles;
    int oneIn = 3;
    int strength = 20;

    void serialize(auto& archive) { archive(tiles, oneIn, strength); }
};

/// Draws each cell by weight.
struct Scatter {
    struct Entry {
        int weight = 1;
        TileCode tile = 0;
        std::optional<int> thing;

        void serialize(auto& archive) { archive(weight, tile, thing); }
    };
    std::vector<Entry> entries;

    void serialize(auto& archive) { archive(entries); }
};

/// Random walls, smoothed into caves.
struct Caves {
    TileCode wall = 0;
    TileCode floor = 0;
    int fill = Whole * 45 / 100;
    int passes = 4;

    void serialize(auto& archive) { archive(wall, floor, fill, passes); }
};

/// A way from each start to the end that never touches itself.
struct Road {
    std::vector<Spot> starts;
    Spot end;
    TileCode tile = 0;
    int width = 1;
    int spacing = 3;         ///< Between its parallel stretches.
    int winding = Whole / 2; ///< The share of turns that are taken at random.
    bool mirrored = false;   ///< Also draws its image across the middle.

    void serialize(auto& archive) { archive(starts, end, tile, width, spacing, winding, mirrored); }
};

/// Copies the left half to the right, the top half down, or both.
struct Mirror {
    bool leftToRight = true;
    bool topToBottom = false;

    void serialize(auto& archive) { archive(leftToRight, topToBottom); }
};

/// Empties the ground under and around things, and may wall them in.
struct Clearing {
    std::vector<Area> places;
    int margin = 0;
    TileCode wall = 0;

    void serialize(auto& archive) { archive(places, margin, wall); }
};

/// One patch of each tile, in a ring around a place.
struct Deposits {
    Spot centre;
    std::vector<TileCode> tiles;
    int distance = 14;
    int strength = 16;

    void serialize(auto& archive) { archive(centre, tiles, distance, strength); }
};

struct Step {
    using Kind = std::variant<NoiseBands, Spread, Scatter, Caves, Road, Mirror, Clearing, Deposits>;

    Kind kind;
    uint32_t seed = 0;
    /// The only tiles that the step may replace; any, if there are none.
    std::vector<TileCode> over;

    bool mayReplace(TileCode cell) const { return over.empty() || std::ranges::find(over, cell) != over.end(); }
    void put(TileCode& cell, TileCode tile) const {
        if (mayReplace(cell))
            cell = tile;
    }

    void serialize(auto& archive) { archive(kind, seed, over); }
};

/// Calls `work(index)` once for each index below `count`, in any order and on any threads, and then returns.
using ParallelLoop = std::function<void(size_t count, const std::function<void(size_t)>& work)>;

struct Setting {
    Area map;              ///< The designed area. Roads and mirrors work on it, and only in a sheet that holds it all.
    bool edgeless = false; ///< Whether there are cells beyond it.
    int block = 1;         ///< Noise, scatter and caves work in squares of this many cells a side.
    ParallelLoop loop;     ///< Without one, all work is done on the calling thread.
    const std::atomic<bool>* cancelled = nullptr; ///< Once it is raised, the sheet is left unfinished.

    bool isCancelled() const { return cancelled && cancelled->load(std::memory_order_relaxed); }

    void serialize(auto& archive) {
        archive(map, edgeless, block); // The other members do not change the cells.
    }
};

Sheet run(std::span<const Step> steps, const Area& area, const Setting& setting);

// Each is defined in the file of its name; Deposits are with Spread.
void apply(const NoiseBands& bands, const Step& step, const Setting& setting, Sheet& sheet);
void apply(const Spread& spread, const Step& step, const Setting& setting, Sheet& sheet);
void apply(const Deposits& deposits, const Step& step, const Setting& setting, Sheet& sheet);
void apply(const Scatter& scatter, const Step& step, const Setting& setting, Sheet& sheet);
void apply(const Caves& caves, const Step& step, const Setting& setting, Sheet& sheet);
void apply(const Road& road, const Step& step, const Setting& setting, Sheet& sheet);
void apply(const Mirror& mirror, const Step& step, const Setting& setting, Sheet& sheet);
void apply(const Clearing& clearing, const Step& step, const Setting& setting, Sheet& sheet);

/// Calls `work(first, end)` for bands of the rows from `top` to `bottom`, through the setting's loop.
void forEachBand(int top, int bottom, const Setting& setting, const std::function<void(int, int)>& work);

} // namespace tw::generate
