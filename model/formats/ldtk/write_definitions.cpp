#include "model/formats/ldtk/write_definitions.h"

#include "model/formats/ldtk/ldtk_json.h"
#include "model/formats/ldtk/ldtk_records.h"
#include "model/formats/syntax/emitter.h"

namespace tw::formats {
namespace {

/// LDtk shows it beside a name that it could not take as it is.
Value docOf(const QString& name, const QString& identifier) {
    return name.isEmpty() || name == identifier ? Value() : Value(name);
}

Value::List intGridValuesOf(const LdtkProject::LayerDefinition& layer) {
    Value::List values;
    for (int id = 0; layer.values && id < layer.values->idSpan(); ++id) {
        const Tile* tile = layer.values->findTile(id);
        if (!tile && id >= layer.highestValue)
            continue;
        const QColor* color = tile ? tile->properties["color"].as<QColor>() : nullptr;
        values.emplace_back(Properties{{"value", id + 1},
                                       {"identifier", tile && !tile->type.isEmpty() ? Value(tile->type) : Value()},
                                       {"color", color ? color->name().toUpper() : QString("#808080")},
                                       {"tile", {}},
                                       {"groupUid", 0}});
    }
    return values;
}

Properties layerDefinition(const LdtkProject::LayerDefinition& layer) {
    static const Properties pattern = LdtkJson::record(R"({
        __type: null, identifier: null, type: null, uid: null, doc: null, uiColor: null, gridSize: null, guideGridWid: 0,
        guideGridHei: 0, displayOpacity: null, inactiveOpacity: 1, hideInList: false, hideFieldsWhenInactive: true,
        canSelectWhenInactive: true, renderInWorldView: true, pxOffsetX: null, pxOffsetY: null, parallaxFactorX: null,
        parallaxFactorY: null, parallaxScaling: false, requiredTags: [], excludedTags: [],
        autoTilesKilledByOtherLayerUid: null, uiFilterTags: [], useAsyncRender: false, intGridValues: null,
        intGridValuesGroups: [], autoRuleGroups: [], autoSourceLayerDefUid: null, tilesetDefUid: null, tilePivotX: 0,
        tilePivotY: 0, biomeFieldUid: null})");
    return LdtkJson::filled(pattern, {{"__type", nameOf(layer.type)},
                                      {"identifier", layer.identifier},
                                      {"type", nameOf(layer.type)},
                                      {"uid", layer.uid},
                                      {"doc", docOf(layer.name, layer.identifier)},
                                      {"gridSize", layer.grid},
                                      {"displayOpacity", layer.opacity},
                                      {"pxOffsetX", layer.offset.x()},
                                      {"pxOffsetY", layer.offset.y()},
                                      {"parallaxFactorX", 1 - layer.parallax.x()},
                                      {"parallaxFactorY", 1 - layer.parallax.y()},
                                      {"intGridValues", intGridValuesOf(layer)},
                                      {"tilesetDefUid", uidOf(layer.sheet)}});
}

Properties entityDefinition(const QString& name, const LdtkProject::EntityDefinition& entity) {
    static const Properties pattern = LdtkJson::record(R"({
        identifier: null, uid: null, tags: [], exportToToc: false, allowOutOfBounds: true, doc: null, width: null,
        height: null, resizableX: true, resizableY: true, minWidth: null, maxWidth: null, minHeight: null, maxHeight: null,
        keepAspectRatio: false, tileOpacity: 1, fillOpacity: null, lineOpacity: 1, hollow: false, color: null,
        renderMode: null, showName: true, tilesetId: null, tileRenderMode: "Stretch", tileRect: null, uiTileRect: null,
        nineSliceBorders: [], maxCount: 0, limitScope: "PerLevel", limitBehavior: "MoveLastOne", pivotX: 0, pivotY: 0,
        fieldDefs: null})");
    const Value picture = entity.picturesDiffer ? Value() : entity.picture;
    return LdtkJson::filled(pattern, {{"identifier", entity.identifier},
                                      {"uid", entity.uid},
                                      {"doc", docOf(name, entity.identifier)},
                                      {"width", entity.size.width()},
                                      {"height", entity.size.height()},
                                      {"fillOpacity", picture.isNull() ? 0.3 : 0.0},
                                      {"color", EntityColor},
                                      {"renderMode", !picture.isNull()                  ? "Tile"
                                                     : entity.isEllipse.value_or(false) ? "Ellipse"
                                                                                        : "Rectangle"},
                                      {"tilesetId", picture.members()["tilesetUid"]},
                                      {"tileRect", picture},
                                      {"fieldDefs", entity.fields.definitions()}});
}

Value::List customDataOf(const LdtkProject::Sheet& sheet) {
    Value::List list;
    for (const auto& [id, tile] : sheet.source->tiles) {
        Properties data = tile.properties;
        if (!tile.type.isEmpty())
            data.set(QStringLiteral("type"), tile.type);
        if (data.isEmpty())
            continue;
        const bool isOwn = data.size() == 1 && data["data"].as<QString>();
        const Value text = isOwn ? data["data"] : jsonText(data);
        list.emplace_back(Properties{{"tileId", ldtkIdOf(sheet.cut, sheet.placeOf(id))}, {"data", text}});
    }
    return list;
}

Properties tilesetDefinition(const LdtkProject::Sheet& sheet, const Folder& folder) {
    const Tileset& cut = sheet.cut;
    const Value none = Value::List();
    return {{"__cWid", ldtkTilesAlong(cut.image.size.width(), cut)},
            {"__cHei", ldtkTilesAlong(cut.image.size.height(), cut)},
            {"identifier", sheet.identifier},
            {"uid", sheet.uid},
            {"relPath", pathOf(&sheet, folder)},
            {"embedAtlas", {}},
            {"pxWid", cut.image.size.width()},
            {"pxHei", cut.image.size.height()},
            {"tileGridSize", cut.tileSize.width()},
            {"spacing", cut.spacing},
            {"padding", cut.margin},
            {"tags", none},
            {"tagsSourceEnumUid", {}},
            {"enumTags", none},
            {"customData", customDataOf(sheet)},
            {"savedSelections", none},
            {"cachedPixelData", {}}};
}

} // namespace

const char* nameOf(LdtkProject::LayerType type) {
    using Type = LdtkProject::LayerType;
    return type == Type::Tiles ? "Tiles" : type == Type::IntGrid ? "IntGrid" : "Entities";
}

Value uidOf(const LdtkProject::Sheet* sheet) {
    return sheet ? Value(sheet->uid) : Value();
}

Value pathOf(const LdtkProject::Sheet* sheet, const Folder& folder) {
    return sheet && !sheet->cut.image.isNull() ? Value(folder.relative(sheet->cut.image.path)) : Value();
}

Properties definitionsOf(const LdtkProject& project, const Folder& folder) {
    Value::List layers;
    Value::List entities;
    Value::List tilesets;
    for (auto layer = project.layers.rbegin(); layer != project.layers.rend(); ++layer)
        layers.emplace_back(layerDefinition(*layer));
    for (const auto& [name, entity] : project.entities)
        entities.emplace_back(entityDefinition(name, entity));
    for (const LdtkProject::Sheet& sheet : project.sheets)
        tilesets.emplace_back(tilesetDefinition(sheet, folder));
    return {
        {"layers", layers},       {"entities", entities},           {"tilesets", tilesets},
        {"enums", Value::List()}, {"externalEnums", Value::List()}, {"levelFields", project.levelFields.definitions()}};
}

} // namespace tw::formats
