#include "model/formats/tiled/tiled_writer.h"

namespace tw::formats {
namespace {

using Override = Object::Override;

/// What a reader takes for all that the object does not say.
const Object& baseOf(const Object& object) {
    static const Object plain;
    return object.source ? object.source->object : plain;
}

bool overrides(const Object& object, Override part) {
    return object.source && object.overrides.testFlag(part);
}

bool hasSameText(const Object& a, const Object& b) {
    return a.text == b.text || (a.text && b.text && *a.text == *b.text);
}

} // namespace

void TiledWriter::writeObjects(const ObjectList& objects) {
    for (const Object& object : objects)
        writeObject(object, true);
}

void TiledWriter::writeObject(const Object& object, bool isPlaced) {
    m_out.openRecord("object", Layout::Inline);
    if (object.id)
        m_out.whole("id", object.id.value);
    writeObjectName(object);
    if (spellsDefaultsOf(object) || overrides(object, Override::Type) || object.type != baseOf(object).type)
        m_out.text("type", object.type);
    if (object.tile.bits != 0)
        m_out.whole("gid", object.tile.bits);
    if (isPlaced) {
        m_out.number("x", object.position.x());
        m_out.number("y", object.position.y());
    }
    writeObjectLook(object, {0, 0});
    writeProperties(object.properties, Layout::Inline);
    writeOwnShape(object);
    m_out.close();
}

void TiledWriter::writeObjectBody(const Object& object, QSizeF usualSize) {
    writeObjectName(object);
    if (object.tile.bits != 0)
        m_out.whole("gid", object.tile.bits);
    writeObjectLook(object, usualSize);
    writeOwnShape(object);
}

void TiledWriter::writeObjectName(const Object& object) {
    if (object.source) {
        QString& path = m_templatePaths[object.source.get()];
        if (path.isEmpty())
            path = m_folder.relative(object.source->source);
        m_out.text("template", path);
    }
    if (spellsDefaultsOf(object) || overrides(object, Override::Name) || object.name != baseOf(object).name)
        m_out.text("name", object.name);
}

void TiledWriter::writeObjectLook(const Object& object, QSizeF usualSize) {
    const Object& base = baseOf(object);
    const bool spellsAll = spellsDefaultsOf(object);
    if (spellsAll || overrides(object, Override::Size) || object.size != (object.source ? base.size : usualSize)) {
        if (!isXml() || object.size.width() != 0)
            m_out.number("width", object.size.width());
        if (!isXml() || object.size.height() != 0)
            m_out.number("height", object.size.height());
    }
    if (spellsAll || overrides(object, Override::Rotation) || object.rotation != base.rotation)
        m_out.number("rotation", object.rotation);
    if (spellsAll || overrides(object, Override::Opacity) || object.opacity != base.opacity)
        m_out.number("opacity", object.opacity);
    if (spellsAll || overrides(object, Override::Visible) || object.visible != base.visible)
        m_out.flag("visible", object.visible);
}

void TiledWriter::writeOwnShape(const Object& object) {
    const Object& base = baseOf(object);
    const bool differs = object.shape != base.shape || object.points != base.points || !hasSameText(object, base);
    if (spellsDefaultsOf(object) || overrides(object, Override::Shape) || differs)
        writeShape(object);
}

void TiledWriter::writeShape(const Object& object) {
    const Key key = wordFor(object.shape);
    if (object.shape == Shape::Polygon || object.shape == Shape::Polyline) {
        m_out.openList(key, Layout::Inline);
        for (const QPointF& point : object.points) {
            m_out.openRecord({}, Layout::Inline);
            m_out.number("x", point.x());
            m_out.number("y", point.y());
            m_out.close();
        }
        m_out.close();
    } else if (object.shape == Shape::Text) {
        const ObjectText text = object.text ? *object.text : ObjectText();
        m_out.openRecord(key, Layout::Inline);
        m_out.text("text", text.text);
        writeFields(text);
        m_out.close();
    } else if (object.shape != Shape::Rectangle) {
        m_out.flag(key, true);
    }
}

void TiledWriter::writeTemplateFile(const ObjectTemplate& source) {
    m_out.openRecord("template");
    if (!isXml())
        m_out.word("type", "template");
    if (source.tileset.tileset) {
        m_out.openRecord("tileset", Layout::Inline);
        writeTilesetRef(source.tileset);
        m_out.close();
    }
    writeObject(source.object, false);
    m_out.close();
}

} // namespace tw::formats
