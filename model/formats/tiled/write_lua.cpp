#include "model/formats/tiled/tiled_writer.h"

namespace tw::formats {

void LuaWriter::writeHeader(std::string_view) {
    m_out.word("version", TiledFormatVersion);
    m_out.word("luaversion", "5.1");
    m_out.word("tiledversion", TiledVersion);
}

void LuaWriter::writeProperties(const Properties& properties, Layout layout) {
    m_out.openRecord("properties", layout);
    for (const Property& property : inOrder(properties)) {
        m_braces.nameNext(property.name);
        // Only here does Tiled wrap a reference: inside a class or a list it is a bare id.
        if (property.value.type() == Value::Type::Object)
            m_out.openRecord({}, Layout::Inline);
        writeValue("id", property.value);
        if (property.value.type() == Value::Type::Object)
            m_out.close();
    }
    m_out.close();
}

void LuaWriter::writeValue(Key key, const Value& value) {
    if (!value.customType.isEmpty())
        leaveOut(TiledWriter::tr("the names of custom property types"));
    switch (value.type()) {
    case Value::Type::Members:
        m_out.openRecord(key, Layout::Inline);
        for (const Property& member : inOrder(value.members())) {
            m_braces.nameNext(member.name);
            writeValue({}, member.value);
        }
        return m_out.close();
    case Value::Type::List:
        m_out.openList(key, Layout::Inline);
        for (const Value& item : value.items())
            writeValue({}, item);
        return m_out.close();
    case Value::Type::File: return m_out.text(key, textOf(value));
    case Value::Type::Number: return m_out.number(key, value.toNumber());
    default: return m_braces.value(key, value);
    }
}

void LuaWriter::writeShape(const Object& object) {
    m_out.word("shape", wordFor(object.shape));
    if (object.shape == Shape::Polygon || object.shape == Shape::Polyline) {
        TiledWriter::writeShape(object);
    } else if (object.text) {
        m_out.text("text", object.text->text);
        writeFields(*object.text);
    }
}

} // namespace tw::formats
