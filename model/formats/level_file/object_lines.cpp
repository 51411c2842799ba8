#include "model/formats/level_file/game_data.h"
#include "model/formats/level_file/level_file.h"
#include "model/formats/tiled/tiled_writer.h"
#include "model/level/game_level.h"

#include <cmath>

namespace tw::formats {
namespace {

/// Undoes the rounding of a division by `side`, so that 100 pixels come back as 100 whatever the cell's size.
double pixelsOf(double cells, int side) {
    const double pixels = cells * side, tidy = std::round(pixels * 1e6) / 1e6;
    return tidy / side == cells ? tidy : pixels;
}

/// Converts every length that the object gives for itself.
template <typename Convert>
void rescale(Object& object, QSize cell, Convert convert) {
    const auto scaled = [&](QPointF point) {
        return QPointF(convert(point.x(), cell.width()), convert(point.y(), cell.height()));
    };
    object.position = scaled(object.position);
    if (!object.source || object.overrides & Object::Override::Size)
        object.size = {convert(object.size.width(), cell.width()), convert(object.size.height(), cell.height())};
    if (!object.points.isEmpty() && (!object.source || object.overrides & Object::Override::Shape))
        for (QPointF& point : object.points)
            point = scaled(point);
}

bool isPlainJson(const Value& value) {
    return value.customType.isEmpty() && value.type() >= Value::Type::Text && value.type() <= Value::Type::Bool;
}

/// A field such as "text" or "width" takes that key of the line. The object's own attributes then move into "object".
bool takesOwnKeys(const ThingType* type) {
    static const QSet<QString> keys{"class",   "name",     "width",    "height",    "rotation", "opacity",
                                    "visible", "gid",      "template", "ellipse",   "capsule",  "point",
                                    "polygon", "polyline", "text",     "properties"};
    return type && std::ranges::any_of(type->fields, [](const Field& field) { return keys.contains(field.id); });
}

bool isLineField(const ThingType* type, const QString& name) {
    static const QStringList kept{"id", "type", "x", "y", "object", "generated"};
    return type && findById(type->fields, name) && !kept.contains(name);
}

} // namespace

void readObjectLines(Node list, TiledReader& reader, const Level& level, const Renumbering& renumbering,
                     ObjectList& objects) {
    for (const Node line : list.items()) {
        QString name = line.record()["type"].text();
        if (level.game && !thingTypeOf(level, name) && thingTypeOf(level, name.trimmed().toLower()))
            name = name.trimmed().toLower();
        const ThingType* type = thingTypeOf(level, name);
        Object object;
        if (takesOwnKeys(type)) {
            if (const Node own = line["object"])
                object = reader.readObject(own.record());

            readInto(object.id, line["id"]);
            readInto(object.position, line["x"], line["y"]);
        } else {
            object = reader.readObject(line);
        }
        if (type)
            object.type = name;
        object.generated = line["generated"].flag();
        object.tile = renumbering.of(object.tile, line);
        rescale(object, level.geometry.cellSize, pixelsOf);
        if (object.position.manhattanLength() + std::abs(object.size.width()) + std::abs(object.size.height()) >
            limits::Measure)
            line.fail(Node::tr("the object is too far out or too large"));
        for (const Property& key : line.unasked()) {
            if (isLineField(type, key.name))
                object.properties.set(key.name, key.value);
            else
                object.unknown.append(key.name, key.value);
        }
        objects.append(std::move(object));
    }
}

void writeObjectLines(BraceEmitter& out, const ObjectList& objects, const Level& level, const Folder& folder) {
    TmjWriter tiled(out, folder, Dialect::LevelFile);
    out.openList("objects");
    for (Object object : objects) {
        const ThingType* type = thingTypeOf(level, object.type);
        if (const Object* base = object.source ? &object.source->object : nullptr) {
            if (object.size != base->size)
                object.overrides |= Object::Override::Size;
            if (object.points != base->points)
                object.overrides |= Object::Override::Shape;
        }
        rescale(object, level.geometry.cellSize, [](double pixels, int side) { return pixels / side; });
        out.openRecord({}, Emitter::Layout::Inline);
        if (object.id)
            out.whole("id", object.id.value);
        if (object.source ? object.overrides & Object::Override::Type || object.type != object.source->object.type
                          : !object.type.isEmpty())
            out.text("type", object.type);
        out.number("x", object.position.x());
        out.number("y", object.position.y());
        if (type) {
            Properties fields, others;
            for (const Property& property : object.properties) {
                if (isLineField(type, property.name) && isPlainJson(property.value))
                    fields.append(property.name, property.value);
                else
                    others.append(property.name, property.value);
            }
            writeMembers(out, fields, type->fields);
            object.properties = others;
        }
        const bool isNested = takesOwnKeys(type);
        if (isNested)
            out.openRecord("object", Emitter::Layout::Inline);
        tiled.writeObjectBody(object, type && object.shape == Shape::Rectangle ? type->footprint : QSize(0, 0));
        tiled.writeProperties(object.properties, Emitter::Layout::Inline);
        if (isNested)
            out.close();
        if (object.generated)
            out.flag("generated", true);
        out.members(object.unknown);
        out.close();
    }
    out.close();
}

} // namespace tw::formats
