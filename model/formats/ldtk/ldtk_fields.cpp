#include "model/formats/ldtk/ldtk_fields.h"

#include "model/formats/ldtk/ldtk_io.h"
#include "model/formats/ldtk/ldtk_json.h"
#include "model/formats/syntax/emitter.h"

#include <QRegularExpression>
#include <QUuid>

namespace tw::formats {
namespace {

using Kind = LdtkField::Kind;

struct KindName {
    Kind kind;
    const char* forGames;
    const char* forEditor;
};
constexpr std::array<KindName, 10> KindNames{{{Kind::Int, "Int", "F_Int"},
                                              {Kind::Float, "Float", "F_Float"},
                                              {Kind::Bool, "Bool", "F_Bool"},
                                              {Kind::String, "String", "F_String"},
                                              {Kind::Multilines, "Multilines", "F_Text"},
                                              {Kind::Color, "Color", "F_Color"},
                                              {Kind::FilePath, "FilePath", "F_Path"},
                                              {Kind::EntityRef, "EntityRef", "F_EntityRef"},
                                              {Kind::Point, "Point", "F_Point"},
                                              {Kind::Tile, "Tile", "F_Tile"}}};

const KindName& namesOfKind(Kind kind) {
    return *std::ranges::find(KindNames, kind, &KindName::kind);
}

/// What games read, and what the editor loads.
struct Spelled {
    Value forGames;
    Value forEditor;
};

Value editorValue(const char* type, const Value& value) {
    return Properties{{"id", type}, {"params", Value::List{value}}};
}

Value joinedMembers(const Value& record, std::initializer_list<const char*> keys) {
    QStringList parts;
    for (const char* key : keys)
        parts.append(record.members()[key].toText());
    return editorValue("V_String", parts.join(','));
}

Spelled spellReference(const Value& value, const QHash<ObjectId, LdtkPlace>& places) {
    if (value.type() == Value::Type::Members) // To an entity of another level.
        return {value, joinedMembers(value, {"entityIid"})};
    const auto place = places.constFind(*value.as<ObjectId>());
    if (place == places.cend())
        return {};
    return {Properties{{"entityIid", place->entity},
                       {"layerIid", place->layer},
                       {"levelIid", place->level},
                       {"worldIid", place->world}},
            editorValue("V_String", place->entity)};
}

Spelled spellValue(const Value& value, Kind kind, const LdtkField::Surroundings& around) {
    if (value.isNull())
        return {};
    switch (kind) {
    case Kind::Int: return {value, editorValue("V_Int", value)};
    case Kind::Float: return {value, editorValue("V_Float", value)};
    case Kind::Bool: return {value, editorValue("V_Bool", value)};
    case Kind::Color: {
        const QColor color = *value.as<QColor>();
        return color.isValid() ? Spelled{color.name().toUpper(), editorValue("V_Int", int(color.rgb() & RGB_MASK))}
                               : Spelled();
    }
    case Kind::Point: return {value, joinedMembers(value, {"cx", "cy"})};
    case Kind::Tile: return {value, joinedMembers(value, {"x", "y", "w", "h"})};
    case Kind::EntityRef: return spellReference(value, around.places);
    case Kind::String:
    case Kind::Multilines:
    case Kind::FilePath:
    case Kind::Enum: break;
    }
    QString text = value.as<FilePath>() ? around.folder.relative(value.toText()) : value.toText();
    if (value.type() == Value::Type::Members || value.type() == Value::Type::List)
        text = jsonText(value);
    return {text, editorValue("V_String", text)};
}

} // namespace

QString LdtkNames::identifier(const QString& name, const QString& fallback, QSet<QString>& taken) {
    static const QRegularExpression foreign("[^A-Za-z0-9]+");
    QString base = QString(name).replace(foreign, "_");
    if (base.count('_') == base.size())
        base = fallback;
    if (base[0].isDigit())
        base.prepend('_');
    const QString stem = base.endsWith('_') ? base : base + '_';
    QString result = base;
    for (qsizetype number = 2; taken.contains(result); number = std::max(number + 1, taken.size()))
        result = stem + QString::number(number);
    taken.insert(result);
    return result;
}

bool LdtkNames::isIdentifier(const QString& name) {
    QSet<QString> taken;
    return identifier(name, "x", taken) == name;
}

QString LdtkNames::iid(const QString& words) {
    return QUuid::createUuidV5(QUuid(), words).toString(QUuid::WithoutBraces);
}

void reportLostLetters(const QString& name, const QString& identifier, WriteJob& job) {
    if (std::ranges::any_of(name, [](QChar c) { return c.unicode() >= 0x80; }))
        job.leaveOut(LdtkFields::tr("the name “%1”, which becomes %2, since LDtk's names have only Latin letters")
                         .arg(name, identifier));
}

LdtkField LdtkField::ofType(const QString& typeName) {
    LdtkField field{.typeName = typeName, .kind = Kind::Enum, .isArray = typeName.startsWith(u"Array<")};
    const QString single = field.isArray ? typeName.section('<', 1).chopped(1) : typeName;
    for (const KindName& name : KindNames)
        if (single == QLatin1String(name.forGames))
            field.kind = name.kind;
    return field;
}

Properties LdtkField::instance(const Value& value, const Surroundings& around) const {
    Value::List forGames;
    Value::List forEditor;
    for (const Value& item : isArray || value.isNull() ? std::span(value.items()) : std::span(&value, 1)) {
        Spelled spelled = spellValue(item, kind, around);
        forGames.push_back(std::move(spelled.forGames));
        forEditor.push_back(std::move(spelled.forEditor));
    }
    const Value single = forGames.empty() ? Value() : forGames.front();
    const bool isEntityTile = identifier.startsWith(LdtkTileField);
    return {{"__identifier", identifier},
            {"__type", typeName},
            {"__value", isArray ? Value(forGames) : single},
            {"__tile", isEntityTile ? single : Value()},
            {"defUid", uid},
            {"realEditorValues", forEditor}};
}

std::pair<Kind, bool> LdtkFields::kindOf(const Value& value) {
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
        if (value.customType == LdtkTileField)
            return {Kind::Tile, false};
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
        if (!property.value.customType.isEmpty() && kind != Kind::Point && kind != Kind::Tile)
            job.leaveOut(tr("the names of custom property types"));
        if (kind == Kind::Multilines && (isArray ? !std::ranges::all_of(property.value.items(), &Value::as<QString>)
                                                 : !property.value.as<QString>()))
            job.leaveOut(tr("the types in nested properties, which become JSON text"));
        if (kind == Kind::Color && !isArray && property.value.as<QColor>()->alpha() != 255)
            job.leaveOut(tr("the transparency of colour properties"));
        if (!m_indices.try_emplace({property.name, kind, isArray}, m_fields.size()).second)
            continue;
        const QString identifier = LdtkNames::identifier(property.name, "field", m_identifiers);
        const QString typeName = QString(isArray ? "Array<%1>" : "%1").arg(namesOfKind(kind).forGames);
        m_fields.push_back({{identifier, typeName, kind, isArray, names.takeUid()},
                            property.name,
                            kind == Kind::Tile ? property.value.members()["tilesetUid"] : Value()});
        reportLostLetters(property.name, identifier, job);
    }
}

Value::List LdtkFields::definitions() const {
    static const Properties pattern = LdtkJson::record(R"({
        identifier: null, doc: null, __type: null, uid: null, type: null, isArray: null, canBeNull: true,
        arrayMinLength: null, arrayMaxLength: null, editorDisplayMode: "Hidden", editorDisplayScale: 1,
        editorDisplayPos: "Above", editorLinkStyle: "StraightArrow", editorDisplayColor: null, editorAlwaysShow: false,
        editorShowInWorld: true, editorCutLongValues: true, editorTextSuffix: null, editorTextPrefix: null,
        useForSmartColor: false, exportToToc: false, searchable: false, min: null, max: null, regex: null,
        acceptFileTypes: null, defaultOverride: null, textLanguageMode: null, symmetricalRef: false, autoChainRef: true,
        allowOutOfLevelRef: true, allowedRefs: "Any", allowedRefsEntityUid: null, allowedRefTags: [], tilesetUid: null})");
    Value::List list;
    for (const Definition& field : m_fields)
        list.emplace_back(
            LdtkJson::filled(pattern, {{"identifier", field.identifier},
                                       {"doc", field.name == field.identifier ? Value() : Value(field.name)},
                                       {"__type", field.typeName},
                                       {"uid", field.uid},
                                       {"type", namesOfKind(field.kind).forEditor},
                                       {"isArray", field.isArray},
                                       {"editorDisplayMode", field.kind == Kind::Tile ? "EntityTile" : "Hidden"},
                                       {"tilesetUid", field.tileset}}));
    return list;
}

Value::List LdtkFields::instances(const Properties& properties, const LdtkField::Surroundings& around) const {
    std::map<size_t, Value> values;
    for (size_t index = 0; index < m_fields.size() && m_fields.size() <= LdtkMostBlanks; ++index)
        values[index] = {};
    for (const Property& property : properties) {
        const auto [kind, isArray] = kindOf(property.value);
        if (const auto found = m_indices.find({property.name, kind, isArray}); found != m_indices.end())
            values[found->second] = property.value;
    }
    Value::List list;
    for (const auto& [index, value] : values)
        list.emplace_back(m_fields[index].instance(value, around));
    return list;
}

} // namespace tw::formats
