#include "model/formats/tiled/tiled_io.h"

#include "model/formats/tiled/plain_map.h"
#include "model/formats/tiled/tiled_json_writer.h"
#include "model/formats/tiled/tiled_reader.h"
#include "model/formats/tiled/tiled_writer.h"

namespace tw::formats {
namespace {

void writeTiledFile(Format format, WriteJob& job, int itemsInLine, const std::function<void(TiledWriter&)>& write) {
    const auto run = [&](TiledWriter&& writer) {
        write(writer);
        job.leftOut += writer.leftOut();
    };
    job.add(job.path, [&](Output& out) {
        if (format == TmxFormat) {
            XmlEmitter xml(out);
            run(TmxWriter(xml, job.folder));
        } else if (format == TmjFormat) {
            TiledJsonEmitter json(out, itemsInLine);
            run(TiledJsonWriter(json, job.folder));
        } else {
            BraceEmitter lua(out << "return ", BraceEmitter::Syntax::Lua);
            run(LuaWriter(lua, job.folder));
        }
        if (format != TmjFormat)
            out << '\n';
    });
}

} // namespace

LoadedLevel readTiledMap(Node root, const ReadJob& job, CellStyles* styles) {
    LoadedLevel loaded{.format = root.isXml() ? TmxFormat : TmjFormat};
    TiledReader reader(job.folder, job.linked, loaded.warnings);
    loaded.level = reader.readMap(root);
    loaded.packedLayers = reader.packedLayers();
    if (styles)
        *styles = reader.cellStyles(loaded.level);
    restoreFromPlainMap(loaded.level, root, job);
    return loaded;
}

void writeTiledMap(const Level& level, Format format, WriteJob& job, const CellStyles& styles) {
    Level map = asPlainMap(level, job);
    if (format == LuaFormat) { // A game that loads Lua has no reader for the files that a map links to.
        detachTemplates(map);
        embedTilesets(map);
        closeGapsBetweenTilesets(map);
    }
    moveImagesToFiles(map, job);
    const int itemsInLine = (map.geometry.infinite ? map.storage.chunkSize : map.geometry.size).width();
    writeTiledFile(format, job, itemsInLine,
                   [&](TiledWriter& writer) { writer.writeMap(map, styles, job.options.packedLayers); });
}

void writeTiledTileset(Tileset set, Format format, WriteJob& job) {
    moveImagesToFiles(set, job);
    writeTiledFile(format, job, 0, [&set](TiledWriter& writer) { writer.writeTilesetFile(set); });
}

void writeTiledTemplate(const ObjectTemplate& source, Format format, WriteJob& job) {
    writeTiledFile(format, job, 0, [&source](TiledWriter& writer) { writer.writeTemplateFile(source); });
}

} // namespace tw::formats
