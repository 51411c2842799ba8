#include "model/formats/level_io.h"

#include "model/formats/level_file/level_file.h"
#include "model/formats/tiled/tiled_writer.h"

namespace tw {

using namespace formats;

namespace {

std::vector<LoadedLevel> readSource(Source source, const GameCatalog& games, const ReadOptions& options) {
    const Folder folder = Folder::of(source.path());
    const Tree tree(std::move(source));
    LinkedFiles own;
    LinkedFiles& linked = options.linked ? *options.linked : own;
    LoadedLevel loaded;
    if (tree.root()["tilewright"]) {
        loaded.level = readLevelFile(tree.root(), folder, games, linked, loaded.warnings);
    } else {
        loaded.format = tree.isXml() ? Format::Tmx : Format::Tmj;
        loaded.level = TiledReader(folder, linked, loaded.warnings).readMap(tree.root());
    }
    return {loaded};
}

} // namespace

std::vector<LoadedLevel> readLevels(const QString& path, const GameCatalog& games, const ReadOptions& options) {
    return readSource(Source(path), games, options);
}

LoadedLevel readLevel(const QString& path, const GameCatalog& games, const ReadOptions& options) {
    return readLevels(path, games, options).front();
}

Written writeLevel(const Level& level, const QString& path, Format format, const WriteOptions& options) {
    FileSet files(options.files);
    const Folder folder = Folder::of(path);
    if (format != Format::Level && (level.game || format > Format::Tmj))
        throw FileError(path, FormatInfo::tr("this level cannot be written in that format"));
    files.add(path, [&](Output& out) {
        if (format == Format::Tmx) {
            XmlEmitter xml(out);
            TmxWriter(xml, folder).writeMap(level);
        } else if (format == Format::Tmj) {
            BraceEmitter json(out);
            TmjWriter(json, folder).writeMap(level);
        } else {
            writeLevelFile(out, level, folder);
        }
    });
    files.commit();
    return {{}, files.paths()};
}

bool canSaveAs(const Level& level, Format format) {
    return format == Format::Level || (format <= Format::Tmj && !level.game);
}

QByteArray levelBytes(const Level& level, const QString& folder) {
    QByteArray bytes;
    Output out(bytes);
    writeLevelFile(out, level, Folder(folder));
    out.flush();
    return bytes;
}

Level levelFromBytes(const QByteArray& bytes, const GameCatalog& games, const QString& folder) {
    const Tree tree(Source(bytes, FormatInfo::tr("level")), Tree::Syntax::Json);
    LinkedFiles linked;
    QStringList warnings;
    return readLevelFile(tree.root(), Folder(folder), games, linked, warnings);
}

} // namespace tw
