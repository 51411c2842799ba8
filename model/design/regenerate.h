#pragma once

#include "model/level/game_definition.h"

#include <atomic>

// Running a level's generator steps. Whatever was painted, erased or placed by hand, in any program, stays as it is.
namespace tw {

/// The most cells that one run makes in a layer.
constexpr qint64 MostGeneratedCells = qint64(8192) * 8192;
constexpr qint64 MostGeneratedThings = 2'000'000;

struct RegenerateOptions {
    /// Only these cells change. They may lie outside the designed area of an edgeless map.
    std::optional<TileGrid> selection;
    /// Once it is raised, the level is left unfinished.
    const std::atomic<bool>* cancelled = nullptr;
    /// Spares the search for edits from other programs, where the level has not changed since its last run.
    bool isAllMarked = false;
};

/// Gives the level `generator`, and the cells, things and waves that it makes.
void regenerate(Level& level, const Generator& generator, const RegenerateOptions& options = {});
/// The limit that the run would pass, as a sentence, or nothing. Such a run does nothing.
QString faultBeforeGenerating(const Level& level, const Generator& generator);
/// A level made by its game's default steps.
Level generatedLevel(const std::shared_ptr<const GameDefinition>& game, QSize size, qint64 seed);

/// Keeps what the steps make under `mask` as if it were made by hand. Beyond an edgeless map's area, that stores it.
void bake(Level& level, const TileGrid& mask);
/// Hands cells back to the steps: those under `mask`, or all.
void releaseHandMade(Level& level, const std::optional<TileGrid>& mask);
/// Drops the steps, and keeps all that they made as ordinary cells and things.
void dropGenerator(Level& level);
/// Whether a step that is switched on fills the Waves table.
bool makesWaves(const Generator& generator);
/// Switches off the steps that would overwrite a table which was edited by hand.
void claimTable(Level& level, const QString& tableId);
/// The cells made by hand, in the layers that steps make.
TileGrid handMadeMask(const Level& level);

/// Gives the cells of any block of an edgeless game's terrain, from the steps alone, by rows. Null for other levels.
using TerrainBeyond = std::function<std::vector<uint32_t>(const QRect& cells)>;
TerrainBeyond terrainBeyond(const Level& level);

} // namespace tw
