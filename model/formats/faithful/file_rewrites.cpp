#include "model/formats/faithful/file_rewrites.h"

#include "model/formats/faithful/rewrite.h"
#include "model/formats/level_file/level_file.h"
#include "model/formats/tiled/file_ids.h"
#include "model/formats/tiled/tiled_io.h"
#include "model/level/parallel.h"

#include <QFileInfo>

namespace tw::formats {
namespace {

Vocabulary tiledVocabulary() {
    using enum Vocabulary::Naming;
    return {.identities = {{{"object", "objects"}, {"id"}, Id},
                           {{"property", "properties"}, {"name"}, SortedName},
                           {{"layer", "objectgroup", "imagelayer", "group", "layers"}, {"id"}, Id, true},
                           {{"tileset", "tilesets"}, {"source", "name"}, Name},
                           {{"wangset", "wangsets"}, {"name"}, Name},
                           {{"tile", "tiles"}, {"id"}, Place},
                           {{"wangtile", "wangtiles"}, {"tileid"}, Place},
                           {{"chunk", "chunks"}, {"x", "y"}, Place}},
            .olderKeys = {{"type", "class", true},
                          {"properties", "propertytypes"},
                          {"tiles", "tileproperties"},
                          {"tiles", "tilepropertytypes"},
                          {"wangsets", "terraintypes"},
                          {"wangsets", "terrains"},
                          {"wangcolor", "wangcornercolor"},
                          {"wangcolor", "wangedgecolor"},
                          {"colors", "cornercolors"},
                          {"colors", "edgecolors"},
                          {"chunks", "data"}},
            .cellTags = {"data", "chunk"}};
}

using Write = std::function<void(WriteJob&)>;

/// The job's own file, with what it leaves out.
Spelling spell(WriteJob& job, const Write& write) {
    Spelling spelling;
    WriteJob inMemory{job.path, job.folder, job.options, nullptr, &spelling};
    write(inMemory);
    for (const QString& what : std::as_const(inMemory.leftOut))
        job.leaveOut(what);
    return spelling;
}

/// A file that is only compared with.
QByteArray spellAt(const QString& path, const Write& write, std::optional<Folder> artFolder = {}) {
    const WriteOptions options;
    Spelling spelling;
    WriteJob job{path, Folder::of(path), options, nullptr, &spelling, std::move(artFolder)};
    write(job);
    return spelling.bytes;
}

/// An image that the file still embeds, for one, needs no file.
Spelling withBytes(Spelling spelling, QByteArray bytes) {
    std::erase_if(spelling.sharedFiles, [&bytes](const auto& file) {
        const QString hashAndEnding = QFileInfo(file.first).fileName().section('-', -1);
        return Source(bytes, {}).text().find(hashAndEnding.toStdString()) == std::string_view::npos;
    });
    spelling.bytes = std::move(bytes);
    return spelling;
}

/// What is in memory counts, since a linked file may be part of this very save.
void offerLinkedFiles(LinkedFiles& linked, const std::vector<TilesetRef>& tilesets, const std::vector<Layer>& layers) {
    for (const TilesetRef& used : tilesets)
        if (used.tileset && !used.tileset->source.isEmpty())
            linked.offer(used.tileset);
    const ObjectTemplate* last = nullptr;
    forEachLayer(layers, [&](const Layer& layer) {
        for (const Object& object : layer.objects) {
            if (object.source && object.source.get() != last)
                linked.offer(object.source);
            last = object.source.get();
        }
    });
}

std::vector<const Layer*> tileLayersOf(const Level& level) {
    std::vector<const Layer*> layers;
    forEachLayer(level.layers, [&layers](const Layer& layer) {
        if (layer.kind == LayerKind::Tiles)
            layers.push_back(&layer);
    });
    return layers;
}

class LevelRewriter {
public:
    LevelRewriter(const Level& level, Format format, const Original& original, WriteJob& job)
        : m_level(level), m_format(format), m_latest(original), m_original(&original.opened()), m_job(job) {
        offerLinkedFiles(m_linked, level.tilesets, level.layers);
    }

    Spelling run() {
        std::optional<Version> base = readOriginal();
        if (!base && &m_latest != m_original) { // Files that the first version needs may have been spoiled since.
            m_original = &m_latest;
            base = readOriginal();
        }
        if (!base)
            return spell(m_job, writer({m_level, {}}));
        // Most of the time would go into cells that were not edited, so the first try leaves those out.
        if (m_format != LevelFormat) {
            const auto [rewrite, spelling] = prepare(*base, Cells::Edited);
            if (std::optional<QByteArray> bytes = exactRewrite(rewrite))
                return withBytes(spelling, std::move(*bytes));
        }
        const auto [rewrite, spelling] = prepare(*base, Cells::All);
        return withBytes(spelling, closestRewrite(rewrite));
    }

private:
    struct Version {
        Level level;
        CellStyles styles;
    };
    enum class Cells { Edited, All };

    /// Nothing for a file in another format.
    std::optional<Version> read(const QByteArray& bytes, const QString& path) {
        std::optional<Version> version;
        Tree::read(Source(bytes, path), [&](Node root) { version = versionIn(root, path); });
        return version;
    }

    std::optional<Version> versionIn(Node root, const QString& path) {
        const bool isLevelFile = !root.isXml() && root["tilewright"];
        if (m_format != (isLevelFile ? LevelFormat : root.isXml() ? TmxFormat : TmjFormat))
            return std::nullopt;
        const ReadOptions options;
        const ReadJob job{path, Folder::of(path), m_games, options, m_linked};
        QStringList warnings;
        Version version;
        version.level = isLevelFile ? readLevelFile(root, job.folder, m_games, m_linked, warnings)
                                    : readTiledMap(root, job, &version.styles).level;
        version.styles.resize(tileLayersOf(version.level).size(), {version.level.storage.encoding});
        return version;
    }

    std::optional<Version> readOriginal() {
        try {
            std::optional<Version> base =
                m_original->isNull() ? std::nullopt : read(m_original->bytes(), m_original->path());
            if (base && m_original->savedLevel())
                takeIdsFrom(*m_original->savedLevel(), base->level);
            return base;
        } catch (const FileError&) { // It is no map, or its game has gone.
            return std::nullopt;
        }
    }

    Write writer(const Version& version) const {
        return [format = m_format, level = withFileIds(version.level), styles = version.styles](WriteJob& job) {
            if (format == LevelFormat)
                job.add(job.path, [&](Output& out) { writeLevelFile(out, level, job.folder); });
            else
                writeTiledMap(level, format, job, styles);
        };
    }

    /// Each layer keeps its own way to store cells, unless the map was given another.
    Version editedBeside(Version& base, Cells cells) const {
        const Storage& was = base.level.storage;
        const Storage& is = m_level.storage;
        const bool keepsStyles = !m_job.options.encoding && was.encoding == is.encoding &&
                                 was.chunkSize == is.chunkSize &&
                                 base.level.geometry.infinite == m_level.geometry.infinite;
        const bool maySkip = cells == Cells::Edited && keepsStyles && was.compressionLevel == is.compressionLevel &&
                             base.level.geometry.size == m_level.geometry.size;
        const std::vector<const Layer*> old = tileLayersOf(base.level);
        QHash<LayerId, size_t> oldIndices;
        for (size_t index = 0; index < old.size(); ++index)
            oldIndices.insert(old[index]->id, index);
        Version edited{m_level, {}};
        for (const Layer* layer : tileLayersOf(m_level)) {
            const auto index = oldIndices.constFind(layer->id);
            if (index == oldIndices.cend() || !keepsStyles) {
                edited.styles.push_back({is.encoding});
                continue;
            }
            base.styles[*index].isSkipped = maySkip && old[*index]->cells == layer->cells;
            edited.styles.push_back(base.styles[*index]);
        }
        return edited;
    }

    QByteArray respell(const QByteArray& bytes, const Version& edited) {
        std::optional<Version> again = read(bytes, m_job.path);
        const std::vector<const Layer*> wanted = tileLayersOf(edited.level);
        const std::vector<const Layer*> got = again ? tileLayersOf(again->level) : decltype(wanted)();
        for (size_t index = 0; index < wanted.size(); ++index) {
            if (!edited.styles[index].isSkipped)
                continue;
            if (index >= got.size() || got[index]->cells != wanted[index]->cells)
                throw FileError(m_job.path, {});
            again->styles[index].isSkipped = true;
        }
        if (!again)
            throw FileError(m_job.path, {});
        takeIdsFrom(edited.level, again->level);
        return spellAt(m_job.path, writer(*again));
    }

    std::pair<Rewrite, Spelling> prepare(Version base, Cells cells) {
        const Version edited = editedBeside(base, cells);
        // A game's art is written anew beside the new file, so there its links must come out changed.
        const auto artFolder = m_level.game ? std::optional(m_job.folder) : std::nullopt;
        Spelling after;
        QByteArray before;
        const auto spellOne = [&](size_t index) {
            if (index == 0)
                after = spell(m_job, writer(edited));
            else
                before = spellAt(m_original->path(), writer(base), artFolder);
        };
        constexpr qsizetype worthThreads = 1 << 20;
        forEachInParallel(2, spellOne, m_original->size() < worthThreads ? 1 : 0);
        return {{*m_original, before, after.bytes,
                 [this, edited](const QByteArray& bytes) { return respell(bytes, edited); }, tiledVocabulary()},
                after};
    }

    const Level& m_level;
    Format m_format;
    const Original& m_latest;
    const Original* m_original;
    WriteJob& m_job;
    GameCatalog m_games;
    LinkedFiles m_linked;
};

/// `read` gives the content of a file, and `write` takes such a content and a job.
template <typename Content, typename Read, typename WriteContent>
Spelling rewriteLinkedFile(const Content& content, Format format, const Original& original, WriteJob& job, Read read,
                           WriteContent write) {
    const auto writer = [&](const Content& value) { return [&](WriteJob& target) { write(value, format, target); }; };
    const auto respellAt = [&](const Original& file) { return spellAt(file.path(), writer(*read(file))); };
    const Spelling after = spell(job, writer(content));
    const auto respell = [&](const QByteArray& bytes) { return respellAt({job.path, bytes}); };
    for (const Original& base : {original.opened(), original}) {
        try {
            if (!base.isNull() && (Source(base.bytes(), {}).firstMark() == '<') == (format == TmxFormat))
                return withBytes(after,
                                 closestRewrite({base, respellAt(base), after.bytes, respell, tiledVocabulary()}));
        } catch (const FileError&) { // It holds something else.
        }
    }
    return after;
}

} // namespace

Spelling rewriteLevel(const Level& level, Format format, const Original& original, WriteJob& job) {
    return LevelRewriter(level, format, original, job).run();
}

Spelling rewriteTileset(const Tileset& tileset, Format format, const Original& original, WriteJob& job) {
    LinkedFiles linked;
    QStringList warnings;
    const auto read = [&](const Original& file) { return readTileset(file, linked, warnings); };
    return rewriteLinkedFile(tileset, format, original, job, read, writeTiledTileset);
}

Spelling rewriteTemplate(const ObjectTemplate& source, Format format, const Original& original, WriteJob& job) {
    LinkedFiles linked;
    offerLinkedFiles(linked, {source.tileset}, {});
    QStringList warnings;
    const auto read = [&](const Original& file) { return readTemplate(file, linked, warnings); };
    return rewriteLinkedFile(source, format, original, job, read, writeTiledTemplate);
}

} // namespace tw::formats
