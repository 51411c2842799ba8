#include "model/formats/ldtk/ldtk_fields.h"

#include "model/formats/ldtk/ldtk_io.h"

#include <QUuid>

namespace tw::formats {
namespace {

constexpr std::array KindNames{"Int",   "Float",    "Bool",      "String", "Multilines",
                               "Color", "FilePath", "EntityRef", "Point"};
constexpr std::array EditorKindNames{"F_Int",   "F_Float", "F_Bool",      "F_String", "F_Text",
                                     "F_Color", "F_Path",  "F_EntityRef", "F_Point"};

Value editorValue(const char* type, const Value& value) {
    return Properties{{"id", type}, {"params", Value::List{value}}};
}

} // namespace

QString LdtkNames::identifier(const QString& name, const QString& fallback, QSet<QString>& taken) {
    QString base = name;
    for (QChar& c : base)
        if (c.unicode() > 'z' || !c.isLetterOrNumber())
            c = '_';
    if (base.count('_') == base.size())
        base = fallback;
    if (base[0].isDigit())
        base.prepend('_');
    QString result = base;
    for (qsizetype number = 2; taken.contains(result); number = std::max(number + 1, taken.size()))
        result = base + '_' + QString::number(number);
    taken.insert(result);
    return result;
}

QString LdtkNames::iid(const QString& words) {
    return QUuid::createUuidV5(QUuid(), words).toString(QUuid::WithoutBraces);
}

std::pair<LdtkFields::Kind, bool> LdtkFields::kindOf(const Value& value) {
    switch (value.type()) {
    case Value::Type::Int: return {Kind::Int, false};
    case Value::Type::Number: return {Kind::Float, false};
    case Value::Type::Bool: return {Kind::Bool, false};
    case Value::Type::Color: return {Kind::Color, false};
    case Value::Type::File: return {Kind::FilePath, false};
    case Value::Type::Object: return {Kind::EntityRef, false};
    case Value::Type::Null:
    case Value::Type::Text: return {value.toText().contains('\n') ? Kind::Multilines : Kind::String, false};
    case Value::Type::Members:
        return {value.customType == u"Point" && value.members().contains("cx") ? Kind::Point : Kind::Multilines, false};
    case Value::Type::List: break;
    }
    std::optional<Kind> common;
    for (const Value& item : value.items()) {
        const auto [kind, isArray] = kindOf(item);
        if (!item.isNull())
            common = isArray || (common && common != kind) ? Kind::Multilines : kind;
    }
    return {common.value_or(Kind::String), true};
}

void LdtkFields::learn(const Properties& properties, LdtkNames& names, WriteJob& job) {
    for (const Property& property : properties) {
        if (property.name.startsWith(LdtkPrefix))
            continue;
        const auto [kind, isArray] = kindOf(property.value);
        if (!property.value.customType.isEmpty() && kind != Kind::Point)
            job.leaveOut(tr("the names of custom property types"));
        if (kind == Kind::Multilines && (isArray ? !std::ranges::all_of(property.value.items(), &Value::as<QString>)
                                                 : !property.value.as<QString>()))
            job.leaveOut(tr("the types in nested properties, which become JSON text"));
        if (kind == Kind::Color && !isArray && property.value.as<QColor>()->alpha() != 255)
            job.leaveOut(tr("the transparency of colour properties"));
        if (!m_indices.try_emplace({property.name, kind, isArray}, m_fields.size()).second)
            continue;
        m_fields.push_back({property.name, LdtkNames::identifier(property.name, "field", m_identifiers), kind, isArray,
                            names.takeUid()});
    }
}

QString LdtkFields::typeName(const Definition& field) {
    return QString(field.isArray ? "Array<%1>" : "%1").arg(KindNames[size_t(field.kind)]);
}

void LdtkFields::writeDefinitions(BraceEmitter& out, Emitter::Key key) const {
    out.openList(key);
    for (const Definition& field : m_fields) {
        out.openRecord({}, Emitter::Layout::Inline);
        out.text("identifier", field.identifier);
        out.value("doc", field.name == field.identifier ? Value() : Value(field.name));
        out.whole("uid", field.uid);
        out.text("__type", typeName(field));
        out.word("type", EditorKindNames[size_t(field.kind)]);
        out.flag("isArray", field.isArray);
        out.verbatim(
            R"("canBeNull": true, "defaultOverride": null, "editorDisplayMode": "Hidden", )"
            R"("editorDisplayScale": 1, "editorDisplayPos": "Above", "editorLinkStyle": "StraightArrow", )"
            R"("editorAlwaysShow": false, "editorShowInWorld": true, "editorCutLongValues": true, )"
            R"("useForSmartColor": false, "exportToToc": false, "searchable": false, "symmetricalRef": false, )"
            R"("autoChainRef": true, "allowOutOfLevelRef": true, "allowedRefs": "Any", "allowedRefTags": [])");
        out.close();
    }
    out.close();
}

std::pair<Value, Value> LdtkFields::spell(const Value& value, Kind kind, const QHash<ObjectId, LdtkPlace>& places,
                                          const Folder& folder) {
    if (value.isNull())
        return {};
    switch (kind) {
    case Kind::Int: return {value, editorValue("V_Int", value)};
    case Kind::Float: return {value, editorValue("V_Float", value)};
    case Kind::Bool: return {value, editorValue("V_Bool", value)};
    case Kind::Color: {
        const QColor color = *value.as<QColor>();
        return color.isValid()
                   ? std::pair(Value(color.name().toUpper()), editorValue("V_Int", int(color.rgb() & RGB_MASK)))
                   : std::pair<Value, Value>();
    }
    case Kind::Point:
        return {value, editorValue("V_String", value.members()["cx"].toText() + ',' + value.members()["cy"].toText())};
    case Kind::EntityRef: {
        const auto place = places.constFind(*value.as<ObjectId>());
        if (place == places.cend())
            return {};
        return {Properties{{"entityIid", place->entity},
                           {"layerIid", place->layer},
                           {"levelIid", place->level},
                           {"worldIid", place->world}},
                editorValue("V_String", place->entity)};
    }
    case Kind::String:
    case Kind::Multilines:
    case Kind::FilePath: break;
    }
    QString text = value.as<FilePath>() ? folder.relative(value.toText()) : value.toText();
    if (value.type() == Value::Type::Members || value.type() == Value::Type::List)
        text = jsonText([&value](BraceEmitter& out) { out.value({}, value); });
    // The editor keeps its texts with these two escaped once more.
    return {text, editorValue("V_String", QString(text).replace('\\', "\\\\").replace('\n', "\\n"))};
}

void LdtkFields::writeInstances(BraceEmitter& out, const Properties& properties,
                                const QHash<ObjectId, LdtkPlace>& places, const Folder& folder) const {
    std::vector<const Value*> values(m_fields.size());
    for (const Property& property : properties) {
        const auto [kind, isArray] = kindOf(property.value);
        if (const auto found = m_indices.find({property.name, kind, isArray}); found != m_indices.end())
            values[found->second] = &property.value;
    }
    out.openList("fieldInstances", Emitter::Layout::Inline);
    for (size_t index = 0; index < m_fields.size(); ++index) {
        const Definition& field = m_fields[index];
        const Value* given = values[index];
        Value::List forGames, forEditor;
        for (const Value& item : !given          ? std::span<const Value>()
                                 : field.isArray ? std::span(given->items())
                                                 : std::span(given, 1))
            std::tie(forGames.emplace_back(), forEditor.emplace_back()) = spell(item, field.kind, places, folder);
        out.openRecord({}, Emitter::Layout::Inline);
        out.text("__identifier", field.identifier);
        out.text("__type", typeName(field));
        out.value("__value", field.isArray ? Value(forGames) : given ? forGames.front() : Value());
        out.null("__tile");
        out.whole("defUid", field.uid);
        out.value("realEditorValues", std::move(forEditor));
        out.close();
    }
    out.close();
}

} // namespace tw::formats
