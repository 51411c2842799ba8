#include "model/edit/tilesets/file_follower.h"

#include "model/edit/structure/tileset_edits.h"
#include "model/edit/tilesets/tileset_merge.h"
#include "model/formats/level_io.h"
#include "model/level/image_paths.h"

#include <QFileInfo>
#include <QImageReader>

namespace tw {
namespace {

std::pair<QDateTime, qint64> versionOf(const QString& path) {
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

/// The tileset with the tiles that its sheet has gained, if any. A sheet that shrank loses nothing.
std::optional<Tileset> grown(const Tileset& set) {
    if (set.isCollection() || set.image.path.isEmpty() || set.columns <= 0)
        return std::nullopt;
    const QSize size = QImageReader(set.image.path).size();
    const QSize now = set.tilesIn(size);
    const QSize before(set.columns, (set.tileCount + set.columns - 1) / set.columns);
    if (now == before || now.expandedTo(before) != now)
        return std::nullopt;
    return withSheetSize(set, size);
}

} // namespace

void reloadTilesets(Document& document) {
    for (const TilesetRef& used : std::vector(document.level().tilesets)) {
        const QString path = used.tileset->source;
        if (path.isEmpty())
            continue;
        std::shared_ptr<const Tileset> theirs;
        try {
            theirs = readTileset(path);
        } catch (const FileError&) {
            continue; // Gone, or half written: the level keeps the version that it has.
        }
        const std::shared_ptr<const Tileset> base = document.exchangeTilesetFile(theirs);
        if (!base || *base == *theirs)
            continue;
        document.changeThroughout([base, theirs, path](Level& level) {
            for (const TilesetRef& own : level.tilesets) {
                if (own.tileset->source != path)
                    continue;
                makeWayForTiles(level, own, *base, *theirs);
                replaceTileset(level, own.firstGid,
                               *own.tileset == *base
                                   ? theirs
                                   : std::make_shared<const Tileset>(mergedTileset(*base, *own.tileset, *theirs)));
            }
        });
    }
}

FileFollower::FileFollower(Document& document, ImageStore& images)
    : QObject(&document), m_document(document), m_images(images) {
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &FileFollower::check);
    // Programs write a file in several goes, or put another in its place.
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, this, [this] { m_delay.start(120); });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        using enum Change::Aspect;
        if (change.touches(Tilesets, LayerTree, LayerAttributes))
            watch();
    });
    watch();
}

void FileFollower::watch() {
    QSet<QString> paths = imagePathsOf(m_document.level());
    for (const TilesetRef& used : m_document.level().tilesets)
        paths.insert(used.tileset->source);
    for (const QString& path : std::as_const(paths)) {
        if (path.isEmpty() || path.startsWith(':') || m_versions.contains(path))
            continue;
        m_versions.insert(path, versionOf(path));
        m_hasLookedAtSheets = false;
        m_delay.start(0);
        for (const QString& watched : {path, QFileInfo(path).path()})
            if (QFileInfo::exists(watched))
                m_watcher.addPath(watched);
    }
}

void FileFollower::check() {
    if (m_document.hasDraft())
        return m_delay.start(120);
    const QSet<QString> images = imagePathsOf(m_document.level());
    bool anyImage = false;
    bool anyOther = false;
    for (auto known = m_versions.begin(); known != m_versions.end(); ++known) {
        if (const Version now = versionOf(known.key()); std::exchange(*known, now) == now)
            continue;
        (images.contains(known.key()) ? anyImage : anyOther) = true;
        if (QFileInfo::exists(known.key()))
            m_watcher.addPath(known.key());
    }
    if (anyImage || anyOther)
        m_images.clear();
    if (anyOther)
        reloadTilesets(m_document);
    if (!std::exchange(m_hasLookedAtSheets, true) || anyImage)
        takeNewTiles();
    if (anyImage || anyOther)
        emit m_document.imagesChanged();
}

void FileFollower::takeNewTiles() {
    m_document.edit(tr("Take In New Tiles"), [this](Level& level) {
        for (const TilesetRef& used : level.tilesets) {
            std::optional<Tileset> set = grown(*used.tileset);
            if (!set)
                continue;
            // More columns give the tiles other ids, which would scramble every other map that shares the file.
            if (set->columns != used.tileset->columns && set->origin == Tileset::Origin::External) {
                emit told(tr("%1 got wider. This map now has its own copy of the tileset, so that other maps which "
                             "use %2 keep their tiles.")
                              .arg(QFileInfo(set->image.path).fileName(), QFileInfo(set->source).fileName()));
                set->origin = Tileset::Origin::Embedded;
                set->source.clear();
            }
            replaceTileset(level, used.firstGid, std::make_shared<const Tileset>(std::move(*set)));
        }
    });
}

} // namespace tw
