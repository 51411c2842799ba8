#include "model/formats/ldtk/ldtk_io.h"
#include "model/formats/ldtk/ldtk_json.h"
#include "model/formats/ldtk/ldtk_records.h"
#include "model/formats/ldtk/write_definitions.h"
#include "model/formats/syntax/cell_numbers.h"

namespace tw::formats {
namespace {

class LdtkWriter {
    using LayerType = LdtkProject::LayerType;
    using Placed = LdtkProject::PlacedLevel;
    using Definition = LdtkProject::LayerDefinition;
    using Part = LdtkProject::LayerPart;

public:
    LdtkWriter(const LdtkProject& project, const Folder& folder) : m_project(project), m_folder(folder) {}

    void write(Output& out) {
        static const Properties pattern = LdtkJson::record(R"({
            __header__: null, iid: null, jsonVersion: "1.5.3", appBuildId: 473702, nextUid: null, identifierStyle: "Free",
            toc: [], worldLayout: "Free", worldGridWidth: 256, worldGridHeight: 256, defaultLevelWidth: 256,
            defaultLevelHeight: 256, defaultPivotX: 0, defaultPivotY: 0, defaultGridSize: null, defaultEntityWidth: null,
            defaultEntityHeight: null, bgColor: "#40465B", defaultLevelBgColor: "#696A79", minifyJson: false,
            externalLevels: false, exportTiled: false, simplifiedExport: false, imageExportMode: "None",
            exportLevelBg: true, pngFilePattern: null, backupOnSave: false, backupLimit: 10, backupRelPath: null,
            levelNamePattern: "Level_%idx", tutorialDesc: null, customCommands: [], flags: ["UseMultilinesType"],
            defs: null, levels: null, worlds: [], dummyWorldIid: null})");
        static const Properties header = LdtkJson::record(R"({
            fileType: "LDtk Project JSON", app: "LDtk", doc: "https://ldtk.io/json",
            schema: "https://ldtk.io/files/JSON_SCHEMA.json", appAuthor: "Sebastien 'deepnight' Benard",
            appVersion: "1.5.3", url: "https://ldtk.io"})");
        Value::List levels;
        for (const Placed& level : m_project.levels)
            levels.emplace_back(levelRecord(level));
        const int grid = m_project.levels.front().grid();
        m_json.print(out, LdtkJson::filled(pattern, {{"__header__", LdtkJson::onLines(header)},
                                                     {"iid", m_project.iid},
                                                     {"nextUid", m_project.names.nextUid()},
                                                     {"defaultGridSize", grid},
                                                     {"defaultEntityWidth", grid},
                                                     {"defaultEntityHeight", grid},
                                                     {"defs", definitionsOf(m_project, m_folder)},
                                                     {"levels", std::move(levels)},
                                                     {"dummyWorldIid", m_project.worldIid}}));
    }

private:
    Properties levelRecord(const Placed& level) {
        static const Properties pattern = LdtkJson::record(R"({
            identifier: null, iid: null, uid: null, worldX: null, worldY: null, worldDepth: null, pxWid: null, pxHei: null,
            __bgColor: null, bgColor: null, useAutoIdentifier: false, bgRelPath: null, bgPos: null, bgPivotX: 0.5,
            bgPivotY: 0.5, __smartColor: "#ADADB5", __bgPos: null, externalRelPath: null, fieldInstances: null,
            layerInstances: null, __neighbours: []})");
        Value::List layers;
        for (auto layer = m_project.layers.rbegin(); layer != m_project.layers.rend(); ++layer) {
            const auto part = level.parts.find(&*layer);
            if (part != level.parts.end() || m_project.layers.size() <= LdtkMostBlanks)
                layers.emplace_back(layerRecord(level, *layer, part == level.parts.end() ? Part() : part->second));
        }
        const QColor background = level.map.background;
        const Value color = background.isValid() ? Value(background.name().toUpper()) : Value();
        return LdtkJson::filled(pattern, {{"identifier", level.identifier},
                                          {"iid", level.iid},
                                          {"uid", level.uid},
                                          {"worldX", level.inWorld.x()},
                                          {"worldY", level.inWorld.y()},
                                          {"worldDepth", level.map.properties[LdtkPrefix + "worldDepth"].toInt()},
                                          {"pxWid", level.pixels().width()},
                                          {"pxHei", level.pixels().height()},
                                          {"__bgColor", color.isNull() ? Value("#696A79") : color},
                                          {"bgColor", color},
                                          {"fieldInstances", m_project.levelFields.instances(level.map.properties,
                                                                                             {level.places, m_folder})},
                                          {"layerInstances", std::move(layers)}});
    }

    Properties layerRecord(const Placed& level, const Definition& layer, const Part& part) {
        const QSize size((level.pixels().width() + layer.grid - 1) / layer.grid,
                         (level.pixels().height() + layer.grid - 1) / layer.grid);
        const Value none = Value::List();
        Value::List entities;
        if (part.layer)
            for (const Object& object : part.layer->objects)
                entities.emplace_back(entityRecord(level, layer, object));
        return {{"__identifier", layer.identifier},
                {"__type", nameOf(layer.type)},
                {"__cWid", size.width()},
                {"__cHei", size.height()},
                {"__gridSize", layer.grid},
                {"__opacity", layer.opacity},
                {"__pxTotalOffsetX", layer.offset.x()},
                {"__pxTotalOffsetY", layer.offset.y()},
                {"__tilesetDefUid", uidOf(layer.sheet)},
                {"__tilesetRelPath", pathOf(layer.sheet, m_folder)},
                {"iid", m_project.iidOf(level, layer)},
                {"levelId", level.uid},
                {"layerDefUid", layer.uid},
                {"pxOffsetX", 0},
                {"pxOffsetY", 0},
                {"visible", part.visible},
                {"optionalRules", none},
                {"intGridCsv",
                 layer.type == LayerType::IntGrid ? valuesOf(level, part, size, layer.grid / level.grid()) : none},
                {"autoLayerTiles", none},
                {"seed", 1},
                {"overrideTilesetUid", {}},
                {"gridTiles", layer.sheet && part.tileset ? tilesOf(level, part, *layer.sheet) : none},
                {"entityInstances", std::move(entities)}};
    }

    /// A value that is `step` cells a side stands in the bottom left one.
    Value valuesOf(const Placed& level, const Part& part, QSize size, int step) {
        std::vector<uint32_t> values(size_t(size.width()) * size_t(size.height()));
        for (int y = 0; y < size.height() && part.tileset; ++y) {
            for (int x = 0; x < size.width(); ++x) {
                const QPoint place = level.cells.topLeft() + QPoint(x * step, y * step + step - 1);
                const TileRef tile = level.map.tileOf(part.layer->cells.at(place));
                if (tile.tileset == part.tileset->tileset.get())
                    values[size_t(y) * size_t(size.width()) + size_t(x)] = uint32_t(tile.id) + 1;
            }
        }
        return m_json.numbers(std::move(values));
    }

    template <typename Visit>
    static void forEachTile(const Placed& level, const Part& part, Visit visit) {
        forEachRow(part.layer->cells, level.cells, [&](std::span<Cell> row, int y) {
            for (int x = 0; x < std::ssize(row); ++x) {
                const Cell cell = row[size_t(x)];
                const TileRef tile = cell.isEmpty() ? TileRef() : level.map.tileOf(cell);
                if (tile.tileset == part.tileset->tileset.get())
                    visit(QPoint(x, y - level.cells.top()), cell, tile.id);
            }
        });
    }

    Value tilesOf(const Placed& level, const Part& part, const LdtkProject::Sheet& sheet) {
        qint64 count = 0;
        forEachTile(level, part, [&count](QPoint, Cell, int) { ++count; });
        return m_json.recordsFrom(count, [&level, part, &sheet](const auto& addItem) {
            LdtkTile tile;
            const LdtkJson::WriteItem write = [&tile](Output& out) { tile.write(out); };
            forEachTile(level, part, [&](QPoint place, Cell cell, int id) {
                tile = {place * level.grid(), sheet.rectOf(id).topLeft(), ldtkFlipsOf(cell),
                        ldtkIdOf(sheet.cut, sheet.placeOf(id)), qint64(place.y()) * level.cells.width() + place.x()};
                addItem(write);
            });
        });
    }

    Properties entityRecord(const Placed& level, const Definition& layer, const Object& object) const {
        const LdtkProject::EntityDefinition& kind = m_project.entityOf(object);
        const QRectF area = areaOf(level.map, object);
        const double squeeze = double(level.grid()) / level.map.geometry.cellSize.height();
        const QPointF corner = QPointF(area.x(), area.y() * squeeze) - QPointF(level.cells.topLeft()) * level.grid();
        return LdtkEntity{.identifier = kind.identifier,
                          .iid = level.places[object.id].entity,
                          .definition = kind.uid,
                          .area = {corner, QSizeF(area.width(), area.height() * squeeze)},
                          .grid = layer.grid,
                          .levelInWorld = level.inWorld,
                          .tile = m_project.pictureOf(level, object),
                          .color = EntityColor,
                          .fields = kind.fields.instances(m_project.fieldsOf(level, object), {level.places, m_folder})}
            .record();
    }

    const LdtkProject& m_project;
    const Folder& m_folder;
    LdtkJson m_json;
};

} // namespace

void writeLdtk(std::span<const Level> levels, WriteJob& job) {
    const LdtkProject project(levels, job);
    job.add(job.path, [&](Output& out) { LdtkWriter(project, job.folder).write(out); });
}

} // namespace tw::formats
