#include "model/formats/grid/text_encoding.h"
#include "model/formats/jobs.h"
#include "model/formats/level_file/level_file.h"

namespace tw {

using namespace formats;

namespace {

struct Reading {
    Q_DECLARE_TR_FUNCTIONS(Reading)
};

std::vector<LoadedLevel> readTree(Node root, const ReadJob& job) {
    for (const Format format : levelFormats()) {
        if (!format->readTree)
            continue;
        if (std::vector<LoadedLevel> levels = format->readTree(root, job); !levels.empty())
            return levels;
    }
    throw NotALevel(job.path, Reading::tr("this XML is not a Tiled map: it starts with <%1>").arg(root.keyText()));
}

std::vector<LoadedLevel> readByContent(const Source& source, const ReadJob& job) {
    refuseUnreadable(job.path);
    std::vector<LoadedLevel> levels;
    for (const Format format : levelFormats())
        if (levels.empty() && format->readText)
            levels = format->readText(source, job);
    if (levels.empty())
        Tree::read(source, [&](Node root) { levels = readTree(root, job); });
    return levels;
}

std::vector<LoadedLevel> readFile(const Original& file, const GameCatalog& games, const ReadOptions& options) {
    const Source source = sourceOfLevelFile(file.bytes(), file.path(), options.textEncoding);
    LinkedFiles own;
    const ReadJob job{source.path(), Folder::of(source.path()), games, options, options.linked ? *options.linked : own};
    std::vector<LoadedLevel> levels = readByContent(source, job);
    const Original kept = options.keepsOriginal ? file.compacted() : Original();
    for (LoadedLevel& loaded : levels) {
        if (loaded.original.isNull())
            loaded.original = kept;
        for (const TilesetRef& set : loaded.level.tilesets)
            if (!set.tileset->source.isEmpty())
                loaded.parts.append(set.tileset->source);
        forEachLayer(loaded.level.layers, [&loaded](const Layer& layer) {
            for (const Object& object : layer.objects)
                if (object.source)
                    loaded.parts.append(object.source->source);
        });
        if (loaded.level.game && !loaded.level.game->isBuiltIn())
            loaded.parts.append(loaded.level.game->path);
        loaded.parts.removeDuplicates();
        loaded.warnings.removeDuplicates();
    }
    return levels;
}

Level levelIn(const Source& source, const GameCatalog& games, const Folder& folder) {
    const Tree tree(source, Tree::Syntax::Json);
    LinkedFiles linked;
    QStringList warnings;
    return readLevelFile(tree.root(), folder, games, linked, warnings);
}

} // namespace

void refuseUnreadable(const QString& path, Formats among) {
    if (const std::optional<Format> named = formatOfFileName(path, among); named && !named.value()->canRead())
        throw NotALevel(path, Reading::tr("the format “%1” can be written, but not read").arg(named.value()->label()));
}

std::vector<LoadedLevel> readLevels(const QString& path, const GameCatalog& games, const ReadOptions& options) {
    return readFile(Original::read(path), games, options);
}

std::vector<LoadedLevel> readLevels(const QByteArray& bytes, const QString& path, const GameCatalog& games,
                                    const ReadOptions& options) {
    return readFile(Original(path, bytes), games, options);
}

LoadedLevel readLevel(const QString& path, const GameCatalog& games, const ReadOptions& options) {
    std::vector<LoadedLevel> levels = readLevels(path, games, options);
    if (levels.size() > 1)
        levels.front().warnings.append(
            Reading::tr("the file holds %1 levels, and this is the first").arg(levels.size()));
    return std::move(levels.front());
}

Level levelFromBytes(const QByteArray& bytes, const GameCatalog& games, const QString& folder) {
    return levelIn(Source(bytes, Reading::tr("level")), games, Folder(folder));
}

Level levelFromStranger(const QByteArray& bytes, const GameCatalog& games, const QString& name) {
    return levelIn(Source(bytes, name), games, Folder::sealed(name));
}

FileKind kindOfFile(const Original& file) {
    for (const char* ending : {".tmx", ".tmj", ".level.json"})
        if (file.path().endsWith(QLatin1String(ending), Qt::CaseInsensitive))
            return FileKind::Map;
    const Source source(file.bytes(), file.path());
    const auto mentions = [&source](std::string_view word) {
        return source.text().find(word) != std::string_view::npos;
    };
    const bool isMarkup = source.firstMark() == '<' || source.firstMark() == '{' || source.firstMark() == '/';
    const bool isTemplate = mentions("<template") || mentions("\"template\"");
    const bool isTypeScript = file.path().endsWith(u".tsx", Qt::CaseInsensitive) && !mentions("<tileset");
    if (!isMarkup || isTypeScript || !(mentions("tilewidth") || mentions("\"tilewright\"") || isTemplate))
        return FileKind::Other;
    const Tree tree(source);
    const Node root = tree.root();
    if (isTiledFile(root, "map") || (!root.isXml() && root["tilewright"] && root["layers"]))
        return FileKind::Map;
    if (isTiledFile(root, "tileset"))
        return FileKind::Tileset;
    return isTiledFile(root, "template") ? FileKind::Template : FileKind::Other;
}

std::shared_ptr<const Tileset> readTileset(const Original& file, LinkedFiles& linked, QStringList& warnings) {
    const Tree tree{Source(file.bytes(), file.path())};
    TiledReader reader(Folder::of(file.path()), linked, warnings);
    return std::make_shared<const Tileset>(reader.readTilesetFile(tree.root(), Folder(".").resolved(file.path())));
}

std::shared_ptr<const ObjectTemplate> readTemplate(const Original& file, LinkedFiles& linked, QStringList& warnings) {
    const Tree tree{Source(file.bytes(), file.path())};
    TiledReader reader(Folder::of(file.path()), linked, warnings);
    const QString path = Folder(".").resolved(file.path());
    return std::make_shared<const ObjectTemplate>(reader.readTemplateFile(tree.root(), path));
}

} // namespace tw
