#include "model/formats/tiled/tiled_io.h"

#include "model/formats/tiled/plain_map.h"
#include "model/formats/tiled/tiled_reader.h"
#include "model/formats/tiled/tiled_writer.h"

namespace tw::formats {
namespace {

void writeTiledFile(Format format, WriteJob& job, const std::function<void(TiledWriter&)>& write) {
    const auto run = [&](TiledWriter&& writer) {
        write(writer);
        job.leftOut += writer.leftOut();
    };
    job.add(job.path, [&](Output& out) {
        if (format == Format::Tmx) {
            XmlEmitter xml(out);
            run(TmxWriter(xml, job.folder));
        } else if (format == Format::Tmj) {
            BraceEmitter json(out);
            run(TmjWriter(json, job.folder));
        } else {
            BraceEmitter lua(out << "return ", BraceEmitter::Syntax::Lua);
            run(LuaWriter(lua, job.folder));
        }
        out << '\n';
    });
}

} // namespace

LoadedLevel readTiledMap(Node root, const ReadJob& job) {
    LoadedLevel loaded{.format = root.isXml() ? Format::Tmx : Format::Tmj};
    loaded.level = TiledReader(job.folder, job.linked, loaded.warnings).readMap(root);
    restoreFromPlainMap(loaded.level, root, job);
    return loaded;
}

void writeTiledMap(const Level& level, Format format, WriteJob& job) {
    Level map = asPlainMap(level, job);
    if (format == Format::Lua) { // A game that loads Lua has no reader for the files that a map links to.
        detachTemplates(map);
        embedTilesets(map);
    }
    moveImagesToFiles(map, job);
    writeTiledFile(format, job, [&map](TiledWriter& writer) { writer.writeMap(map); });
}

void writeTiledTileset(Tileset set, Format format, WriteJob& job) {
    moveImagesToFiles(set, job);
    writeTiledFile(format, job, [&set](TiledWriter& writer) { writer.writeTilesetFile(set); });
}

void writeTiledTemplate(const ObjectTemplate& source, Format format, WriteJob& job) {
    writeTiledFile(format, job, [&source](TiledWriter& writer) { writer.writeTemplateFile(source); });
}

} // namespace tw::formats
