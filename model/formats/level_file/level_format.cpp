#include "model/formats/faithful/file_rewrites.h"
#include "model/formats/level_file/level_file.h"
#include "model/formats/tiled/file_ids.h"

namespace tw {

using namespace formats;

namespace {

std::vector<LoadedLevel> readIfLevelFile(Node root, const ReadJob& job) {
    if (root.isXml() || (!root["tilewright"] && formatOfFileName(job.path) != LevelFormat))
        return {};
    LoadedLevel loaded;
    loaded.level = readLevelFile(root, job.folder, job.games, job.linked, loaded.warnings);
    return justOne(std::move(loaded));
}

void writeAsLevelFile(std::span<const Level> levels, WriteJob& job) {
    job.add(job.path, [&](Output& out) { writeLevelFile(out, withFileIds(levels.front()), job.folder); });
}

} // namespace

const FormatInfo LevelFormat{
    .id = "level",
    .label = [] { return FormatInfo::tr("Tilewright level"); },
    .endings = {".level.json"},
    .readTree = readIfLevelFile,
    .write = writeAsLevelFile,
    .rewrite = rewriteLevelAs<LevelFormat>,
    .holdsWhole = [](const Level&) { return true; },
    .isSparse = true,
    .linksTilesets = true,
};

} // namespace tw
