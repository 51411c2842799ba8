#include "model/formats/syntax/xml_reader.h"
#include "model/formats/tiled/tiled_reader.h"

namespace tw::formats {
namespace {

/// Of two with one name, Tiled has the later.
Properties withoutRepeats(Properties properties) {
    if (std::ranges::adjacent_find(properties, std::greater_equal(), &Property::name) == properties.end())
        return properties;
    QHash<QString, const Value*> last;
    for (const Property& property : properties)
        last.insert(property.name, &property.value);
    Properties single;
    for (const Property& property : properties)
        if (const Value* value = last.take(property.name))
            single.append(property.name, *value);
    return single;
}

} // namespace

Properties TiledReader::readProperties(Node owner) {
    const Node list = owner["properties"];
    if (!list)
        return {};
    if (!owner.isXml() && list.isRecord())
        return readOldProperties(list, owner["propertytypes"]);
    Properties properties;
    const auto add = [&](Node property) { properties.append(property["name"].text(), readTypedValue(property)); };
    properties.reserve((owner.isXml() ? list.members() : list.items()).count());
    if (!owner.isXml())
        forEachPart(owner, {}, "properties", add);
    else // An element may have several lists.
        forEachPart(owner, "properties", {}, [&add](Node each) { forEachPart(each, "property", {}, add); });
    return m_readsAsTiled ? withoutRepeats(std::move(properties)) : properties;
}

/// Before Tiled 1.2, JSON had one record of values and one of types.
Properties TiledReader::readOldProperties(Node values, Node types) {
    QHash<QString, Value::Type> typeOf;
    for (const Node type : types.members())
        readInto(typeOf[type.keyText()], type);
    Properties properties;
    for (const Node value : values.members()) {
        const Value::Type type = typeOf.value(value.keyText());
        properties.append(value.keyText(), type == Value::Type::Null ? value.value() : valueOfType(value, type));
    }
    return properties;
}

Value TiledReader::readTypedValue(Node property) {
    const Node typeName = property["type"];
    const std::optional<Value::Type> known = valueOfWord(typeName.raw(), WordsOf<Value::Type>);
    const Value::Type type = known.value_or(Value::Type::Text);
    if (!known && !typeName.raw().empty())
        m_warnings.append(tr("the property type “%1” is not known, and is read as text").arg(typeName.text()));
    Node given = property["value"];
    if (property.isXml() && given.raw().empty() && !isBlank(property.raw()))
        given = property[XmlReader::LastPiece] ? property[XmlReader::LastPiece] : property;

    Value value;
    if (type == Value::Type::List) {
        Value::List items;
        forEachPart(property, "item", "value", [&](Node item) { items.push_back(readTypedValue(item)); });
        value = std::move(items);
    } else if (type == Value::Type::Members && property.isXml()) {
        value = readProperties(property);
    } else if (type == Value::Type::Members && given.isList()) { // The level file keeps the types of members.
        Properties members;
        for (const Node member : given.items())
            members.append(member.record()["name"].text(), readTypedValue(member));
        value = std::move(members);
    } else if (type == Value::Type::Members) {
        value = given.isRecord() ? readMember(given) : Properties();
    } else if (!property.isXml() && given && (!typeName || given.isList() || given.isRecord())) {
        value = given.value();
    } else {
        value = valueOfType(given, type);
    }
    value.customType = property["propertytype"].text();
    return value;
}

/// In JSON, the members of a class are bare values, but the items of a list among them still have types.
Value TiledReader::readMember(Node node) {
    if (node.isRecord()) {
        Properties members;
        for (const Node member : node.members())
            members.append(member.keyText(), readMember(member));
        return members;
    }
    if (!node.isList())
        return node.value();
    Value::List items;
    for (const Node item : node.items())
        items.push_back(item["type"] && item["value"] ? readTypedValue(item) : readMember(item));
    return items;
}

/// Text that does not fit the type is kept as text.
Value TiledReader::valueOfType(Node node, Value::Type type) {
    using Type = Value::Type;
    const bool isEmpty = node.raw().empty();
    switch (type) {
    case Type::Null: return {};
    case Type::Text:
    case Type::Members:
    case Type::List: return node.text();
    case Type::File: return FilePath{m_folder.resolved(node.text())};
    case Type::Color:
        if (const QColor color = QColor::fromString(node.text()); color.isValid() || isEmpty)
            return color;
        break;
    case Type::Bool:
        if (const QString word = node.text().toLower();
            isEmpty || QStringList{"true", "false", "1", "0"}.contains(word))
            return word == u"true" || word == u"1";
        break;
    case Type::Int:
    case Type::Number:
    case Type::Object:
        if (Value number = isEmpty ? Value(0) : numberIn(node.raw()); !number.isNull()) {
            if (type == Type::Object)
                return ObjectId{int(number.toInt())};
            return type == Type::Number ? Value(number.toNumber()) : number;
        }
    }
    m_warnings.append(
        tr("the property value “%1” is no %2, and is read as text").arg(node.text(), latin1(wordFor(type))));
    return node.text();
}

} // namespace tw::formats
