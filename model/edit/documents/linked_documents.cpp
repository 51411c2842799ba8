#include "model/edit/documents/linked_documents.h"

#include "model/edit/recovery/recovery_store.h"
#include "model/formats/save.h"
#include "model/formats/tiled/linked_files.h"

#include <QFileInfo>

#include <cmath>

namespace tw {
namespace {

template <typename Content>
FileCopy copyOfLinked(const std::shared_ptr<const Content>& content, const QString& path, const Original& original) {
    const auto addTo = [content, path](Save& save, const Original& earlier) {
        return save.add(*content, path, earlier);
    };
    return {.path = path, .original = original, .addTo = addTo};
}

/// A map with the template's object in its middle, and room around it.
Level stageFor(const ObjectTemplate& source) {
    Level level;
    if (source.tileset.tileset)
        level.tilesets = {source.tileset};
    Object object = source.object;
    object.id = TemplateDocument::TheObject;
    object.source = nullptr;
    QRectF box = object.points.isEmpty() ? QRectF({}, object.size) : object.points.boundingRect();
    if (!object.tile.isEmpty())
        box.moveBottom(0);
    const int cell = level.geometry.cellSize.width();
    const int side = int(std::ceil(qBound(4.0, std::max(box.width(), box.height()) / cell, 1024.0))) * 2;
    level.geometry.size = {side, side};
    object.position = QPointF((QPointF(side, side) / 2 - box.center() / cell).toPoint() * cell);
    Layer& layer = level.layers.emplace_back();
    layer.kind = LayerKind::Objects;
    layer.objects.append(object);
    level.assignIds();
    return level;
}

const Object* objectOn(const Level& stage) {
    return stage.layers.size() == 1 ? stage.layers.front().objects.find(TemplateDocument::TheObject) : nullptr;
}

} // namespace

DocumentKind documentKindOf(const QString& path) {
    const QFileInfo file(path);
    const QString ending = file.suffix().toLower();
    // These need no look inside, and a damaged one is then reported as what it was meant to be.
    if (ending == u"tsx" || ending == u"tsj")
        return DocumentKind::Tileset;
    if (ending == u"tx" || ending == u"tj")
        return DocumentKind::Template;
    constexpr qint64 largestTried = 8 << 20; // Beyond that it is a level, which must not be parsed twice.
    if ((ending != u"json" && ending != u"xml") || file.size() >= largestTried)
        return DocumentKind::Level;
    try {
        const FileKind kind = kindOfFile(Original::read(path));
        if (kind == FileKind::Tileset)
            return DocumentKind::Tileset;
        if (kind == FileKind::Template)
            return DocumentKind::Template;
    } catch (const FileError&) { // Opening it as a level reports that.
    }
    return DocumentKind::Level;
}

TilesetDocument::TilesetDocument(const std::shared_ptr<const Tileset>& tileset, Documents& documents,
                                 const KnownFile& file)
    : Document(levelOf(tileset), &documents, file) {}

std::shared_ptr<const Tileset> TilesetDocument::read(const Original& file, QStringList& warnings) {
    LinkedFiles linked;
    return readTileset(file, linked, warnings);
}

Level TilesetDocument::levelOf(const std::shared_ptr<const Tileset>& tileset) {
    return {.geometry = {.size = {1, 1}}, .tilesets = {{1, tileset}}};
}

FileCopy TilesetDocument::copyOf(const std::shared_ptr<const Tileset>& tileset, const QString& path,
                                 const Original& original) {
    return copyOfLinked(tileset, path, original);
}

bool TilesetDocument::movesTiles() const {
    const Tileset& now = *tileset();
    const Tileset& saved = *savedLevel().tilesets.front().tileset;
    const bool isRecut = !now.isCollection() && (now.columns != saved.columns || now.tileCount != saved.tileCount);
    return isRecut || now.name != saved.name;
}

/// Under another name it is another tileset, and the maps keep this one.
FileCopy TilesetDocument::copyAs(const QString& path, Format /*format*/) {
    const FileCopy plain = copyOf(tileset(), path, file().original);
    return path == this->path() ? copyFor(path, plain.addTo, savedMarker()) : plain;
}

Rescue TilesetDocument::rescue() const {
    Rescue rescue = Document::rescue();
    rescue.editedTilesets = {1};
    return rescue;
}

Document::Loaded TilesetDocument::load() const {
    Loaded loaded{.original = Original::read(path())};
    loaded.level = levelOf(read(loaded.original, loaded.warnings));
    return loaded;
}

bool TilesetDocument::allows(const Level& level) const {
    return level.tilesets.size() == 1 && level.layers.empty();
}

TemplateDocument::TemplateDocument(const std::shared_ptr<const ObjectTemplate>& source, Documents& documents,
                                   const KnownFile& file)
    : Document(stageFor(*source), &documents, file), m_asRead(source) {
    useLayerOfKind(LayerKind::Objects);
    selectObjects({TheObject});
}

std::shared_ptr<const ObjectTemplate> TemplateDocument::read(const Original& file, QStringList& warnings) {
    LinkedFiles linked;
    return readTemplate(file, linked, warnings);
}

FileCopy TemplateDocument::copyOf(const std::shared_ptr<const ObjectTemplate>& source, const QString& path,
                                  const Original& original) {
    return copyOfLinked(source, path, original);
}

ObjectTemplate TemplateDocument::templateIn(const Level& level) const {
    ObjectTemplate made = *m_asRead;
    const Object* object = objectOn(level);
    if (!object || isMissing()) // Its tile has fallen off a narrower sheet, or there is no file to go by.
        return made;
    made.object = *object;
    made.object.id = m_asRead->object.id;
    made.object.position = m_asRead->object.position;
    made.object.source = m_asRead->object.source;
    made.tileset = level.tilesets.empty() ? TilesetRef() : level.tilesets.front();
    return made;
}

std::shared_ptr<const ObjectTemplate> TemplateDocument::objectTemplate() const {
    return std::make_shared<const ObjectTemplate>(templateIn(level()));
}

FileCopy TemplateDocument::copyAs(const QString& path, Format /*format*/) {
    const FileCopy plain = copyOf(objectTemplate(), path, file().original);
    return path == this->path() ? copyFor(path, plain.addTo, savedMarker()) : plain;
}

Document::Loaded TemplateDocument::load() const {
    Loaded loaded{.original = Original::read(path())};
    loaded.level = stageFor(*read(loaded.original, loaded.warnings));
    return loaded;
}

QStringList TemplateDocument::reload() {
    const QStringList warnings = Document::reload();
    QStringList again;
    m_asRead = read(file().original, again);
    emit edited();
    return warnings;
}

bool TemplateDocument::allows(const Level& level) const {
    return objectOn(level) && level.layers.front().objects.size() == 1 && level.tilesets.size() <= 1;
}

bool TemplateDocument::differs(const Level& level, const Level& saved) const {
    return templateIn(level) != templateIn(saved);
}

} // namespace tw
