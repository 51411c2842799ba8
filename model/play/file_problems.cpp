#include "model/play/file_problems.h"

#include "model/level/image_paths.h"
#include "model/level/images/image_file.h"
#include "model/level/images/image_store.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>

namespace tw {
namespace {

class FileChecks {
    Q_DECLARE_TR_FUNCTIONS(FileChecks)

public:
    explicit FileChecks(const Level& level) : m_level(level) {}

    std::vector<Problem> faults() {
        for (size_t at = 0; at < m_level.tilesets.size(); ++at)
            checkTileset(at);
        checkLinks(m_level.properties, [] { return tr("the level"); });
        forEachLayer(m_level.layers, [this](const Layer& layer) { checkLayer(layer); });
        return m_found;
    }

    std::vector<Problem> missingParts() {
        QSet<QString> paths = imagePathsOf(m_level);
        paths.removeIf([this](const QString& path) { return !isMissing(path); });
        for (const TilesetRef& used : m_level.tilesets)
            if (used.tileset->origin == Tileset::Origin::Missing)
                paths.insert(used.tileset->source);
        forEachLayer(m_level.layers, [&paths](const Layer& layer) {
            for (const Object& object : layer.objects)
                if (object.source && object.source->missing)
                    paths.insert(object.source->source);
        });
        QStringList sorted = paths.values();
        sorted.sort();
        for (const QString& path : sorted)
            warn(tr("%1 is missing, or cannot be read").arg(QDir::toNativeSeparators(path)));
        return m_found;
    }

private:
    using Owner = std::function<QString()>;

    void warn(const QString& text, const Place& place = {}, Fix fix = {}) {
        m_found.push_back({.severity = Severity::Warning, .text = text, .place = place, .fix = fix});
    }

    /// An address, or a path in a level that has no folder yet, is not looked for.
    bool isMissing(const QString& path) {
        if (!QDir::isAbsolutePath(path) || path.startsWith(':'))
            return false;
        if (!m_exists.contains(path))
            m_exists.insert(path, QFileInfo::exists(path));
        return !m_exists[path];
    }

    void checkLink(const QString& name, const Value& value, const Owner& owner, const Place& place) {
        if (const FilePath* file = value.as<FilePath>(); file && isMissing(file->path))
            warn(tr("The property “%1” of %2 names %3, which is missing")
                     .arg(name, owner(), QDir::toNativeSeparators(file->path)),
                 place);
        for (const Property& member : value.members())
            checkLink(name + '.' + member.name, member.value, owner, place);
        for (const Value& item : value.items())
            checkLink(name, item, owner, place);
    }

    void checkLinks(const Properties& properties, const Owner& owner, const Place& place = {}) {
        for (const Property& property : properties)
            checkLink(property.name, property.value, owner, place);
    }

    void checkTileset(size_t at) {
        const TilesetRef& used = m_level.tilesets[at];
        const Tileset& set = *used.tileset;
        const QSize sheet = sheetSizeOf(set);
        const bool hasOtherColumns = set.columns != set.tilesIn(sheet).width();
        const auto sizeText = [](QSize size) { return QString("%1 × %2").arg(size.width()).arg(size.height()); };
        const Fix recut{Fix::Kind::RecutSheet, int(used.firstGid)};
        if (!sheet.isEmpty() && !set.image.size.isEmpty() && sheet != set.image.size)
            warn(tr("The image %1 has %2 pixels, but the tileset “%3” was cut for %4")
                     .arg(QFileInfo(set.image.path).fileName(), sizeText(sheet), set.name, sizeText(set.image.size)),
                 {}, recut);
        else if (!sheet.isEmpty() && hasOtherColumns)
            warn(tr("The tileset “%1” states another number of columns than the image %2 has")
                     .arg(set.name, QFileInfo(set.image.path).fileName()),
                 {}, recut);
        else if (at + 1 < m_level.tilesets.size() && used.cellOf(set.idSpan()).bits > m_level.tilesets[at + 1].firstGid)
            warn(tr("The tileset “%1” has gained tiles for which this map has no ids").arg(set.name), {},
                 {Fix::Kind::MakeRoomForTiles, int(used.firstGid)});
        const Owner owner = [&set] { return tr("the tileset “%1”").arg(set.name); };
        checkLinks(set.properties, owner);
        for (const auto& tile : set.tiles)
            checkLinks(tile.second.properties, [&] { return tr("tile %1 of “%2”").arg(tile.first).arg(set.name); });
        for (const WangSet& terrains : set.wangSets) {
            checkLinks(terrains.properties, owner);
            for (const WangColor& color : terrains.colors)
                checkLinks(color.properties, owner);
        }
    }

    /// Once, at its first instance.
    void checkTemplate(const ObjectTemplate& source, const Place& place) {
        if (m_templates.contains(source.source))
            return;
        m_templates.insert(source.source);
        checkLinks(
            source.object.properties, [&source] { return QFileInfo(source.source).fileName(); }, place);
    }

    void checkLayer(const Layer& layer) {
        const RepeatedIds& repeated = m_level.repeatedIds;
        if (repeated.layers.contains(layer.id))
            warn(tr("The layer “%1” has the id %2, as another does")
                     .arg(layer.name, QString::number(repeated.inFile(layer.id).value)),
                 {}, {Fix::Kind::NewLayerId, layer.id.value});
        checkLinks(layer.properties, [&layer] { return tr("the layer “%1”").arg(layer.name); });
        for (const Object& object : layer.objects) {
            const Place place{.object = object.id};
            if (object.source)
                checkTemplate(*object.source, place);
            const int id = repeated.inFile(object.id).value;
            if (repeated.objects.contains(object.id))
                warn(tr("An object of the layer “%1” has the id %2, as another does")
                         .arg(layer.name, QString::number(id)),
                     place, {Fix::Kind::NewObjectId, object.id.value});
            checkLinks(
                object.properties, [id] { return tr("object %1").arg(id); }, place);
        }
    }

    const Level& m_level;
    QHash<QString, bool> m_exists;
    QSet<QString> m_templates;
    std::vector<Problem> m_found;
};

} // namespace

QSize sheetSizeOf(const Tileset& tileset) {
    // A vector image is drawn at whatever size is stated.
    if (tileset.image.path.isEmpty() || ImageStore::isVector(tileset.image.path))
        return {};
    return imageSizeOf(tileset.image.path);
}

std::vector<Problem> fileProblemsOf(const Level& level) {
    return FileChecks(level).faults();
}

std::vector<Problem> missingPartsOf(const Level& level) {
    return FileChecks(level).missingParts();
}

} // namespace tw
