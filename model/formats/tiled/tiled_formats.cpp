#include "model/formats/faithful/file_rewrites.h"
#include "model/formats/level_file/rows.h"
#include "model/formats/tiled/file_ids.h"
#include "model/formats/tiled/tiled_io.h"
#include "model/formats/tiled/tiled_reader.h"

namespace tw {

using namespace formats;

namespace {

struct Reading {
    Q_DECLARE_TR_FUNCTIONS(Reading)
};

std::vector<LoadedLevel> readIfTiled(Node root, const ReadJob& job) {
    if (isTiledFile(root, "map"))
        return justOne(readTiledMap(root, job));
    if (isTiledFile(root, "tileset"))
        throw NotALevel(job.path, Reading::tr("this is a tileset, not a map"));
    if (isTiledFile(root, "template"))
        throw NotALevel(job.path, Reading::tr("this is an object template, not a map"));
    return {};
}

template <const FormatInfo& Which>
void writeAsTiled(std::span<const Level> levels, WriteJob& job) {
    writeTiledMap(withFileIds(levels.front()), Which, job);
}

/// A trial without the cells, which are what takes the time and which both formats hold.
template <const FormatInfo& Which>
bool tiledHoldsWhole(const Level& level) {
    Level outline = level;
    bool hasStrayCells = false;
    forEachLayer(outline.layers, [&](Layer& layer) {
        const QRect used = layer.cells.bounds();
        hasStrayCells |= !used.isEmpty() && !level.geometry.infinite && (used.x() < 0 || used.y() < 0);
        layer.cells = {};
    });
    outline.geometry.infinite = true;
    const WriteOptions options;
    WriteJob trial{.options = options};
    writeTiledMap(outline, Which, trial);
    return trial.leftOut.isEmpty() && !hasStrayCells && faultOfWholeRows(level).isEmpty();
}

} // namespace

const FormatInfo TmxFormat{
    .id = "tmx",
    .label = [] { return FormatInfo::tr("Tiled map"); },
    .endings = {".tmx", ".xml"},
    .readTree = readIfTiled,
    .write = writeAsTiled<TmxFormat>,
    .rewrite = rewriteLevelAs<TmxFormat>,
    .holdsWhole = tiledHoldsWhole<TmxFormat>,
    .encodesCells = true,
    .linksTilesets = true,
};

const FormatInfo TmjFormat{
    .id = "tmj",
    .label = [] { return FormatInfo::tr("Tiled JSON map"); },
    .endings = {".tmj", ".json"},
    .readTree = readIfTiled,
    .write = writeAsTiled<TmjFormat>,
    .rewrite = rewriteLevelAs<TmjFormat>,
    .holdsWhole = tiledHoldsWhole<TmjFormat>,
    .encodesCells = true,
    .linksTilesets = true,
};

const FormatInfo LuaFormat{
    .id = "lua",
    .label = [] { return FormatInfo::tr("Lua map for LÖVE"); },
    .endings = {".lua"},
    .write = writeAsTiled<LuaFormat>,
    .encodesCells = true,
};

} // namespace tw
