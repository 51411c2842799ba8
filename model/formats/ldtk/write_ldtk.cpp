#include "model/formats/ldtk/ldtk_io.h"
#include "model/formats/ldtk/ldtk_project.h"
#include "model/formats/syntax/cell_numbers.h"

namespace tw::formats {
namespace {

class LdtkWriter {
    using Layout = Emitter::Layout;
    using LayerType = LdtkProject::LayerType;
    using Sheet = LdtkProject::Sheet;
    using Placed = LdtkProject::PlacedLevel;
    using Definition = LdtkProject::LayerDefinition;
    using Part = LdtkProject::LayerPart;

public:
    LdtkWriter(Output& out, const LdtkProject& project, const Folder& folder)
        : m_out(out), m_project(project), m_folder(folder) {
        for (const Definition& layer : project.layers)
            m_topFirst.emplace_front(layer);
    }

    void write() {
        const Placed& first = m_project.levels.front();
        m_out.openRecord({});
        m_out.verbatim(R"("__header__": {"fileType": "LDtk Project JSON", "app": "LDtk", "appVersion": "1.5.3"})");
        m_out.verbatim(
            R"("jsonVersion": "1.5.3", "appBuildId": 473702, "identifierStyle": "Free", "worldLayout": "Free")");
        m_out.verbatim(
            R"("worldGridWidth": 256, "worldGridHeight": 256, "defaultLevelWidth": 256, "defaultLevelHeight": 256)");
        m_out.verbatim(
            R"("defaultPivotX": 0, "defaultPivotY": 0, "bgColor": "#40465B", "defaultLevelBgColor": "#696A79")");
        m_out.verbatim(
            R"("minifyJson": false, "externalLevels": false, "exportTiled": false, "simplifiedExport": false)");
        m_out.verbatim(R"("imageExportMode": "None", "exportLevelBg": true, "backupOnSave": false, "backupLimit": 10)");
        m_out.verbatim(
            R"("levelNamePattern": "Level_%idx", "customCommands": [], "flags": [], "toc": [], "worlds": [])");
        m_out.text("iid", m_project.iid);
        m_out.text("dummyWorldIid", m_project.worldIid);
        m_out.whole("nextUid", m_project.names.nextUid());
        for (const char* key : {"defaultGridSize", "defaultEntityWidth", "defaultEntityHeight"})
            m_out.whole(key, first.grid());
        m_out.openRecord("defs");
        writeEach("layers", m_topFirst, Layout::Inline, &LdtkWriter::writeLayerDefinition);
        writeEach("entities", m_project.entities, Layout::Inline, &LdtkWriter::writeEntityDefinition);
        writeEach("tilesets", m_project.sheets, Layout::Inline, &LdtkWriter::writeSheet);
        m_out.verbatim(R"("enums": [], "externalEnums": [])");
        m_project.levelFields.writeDefinitions(m_out, "levelFields");
        m_out.close();
        writeEach("levels", m_project.levels, Layout::Lines, &LdtkWriter::writeLevel);
        m_out.close();
    }

private:
    template <typename Range, typename Write>
    void writeEach(Emitter::Key key, const Range& range, Layout layout, Write write) {
        m_out.openList(key);
        for (const auto& each : range) {
            m_out.openRecord({}, layout);
            std::invoke(write, this, each);
            m_out.close();
        }
        m_out.close();
    }

    static std::string_view nameOf(LayerType type) {
        return type == LayerType::Tiles ? "Tiles" : type == LayerType::IntGrid ? "IntGrid" : "Entities";
    }
    static Value uidOf(const Sheet* sheet) { return sheet ? Value(sheet->uid) : Value(); }
    static qint64 wholePixels(double pixels) { return qRound64(std::clamp(pixels, -1e9, 1e9)); }
    /// LDtk also counts a tile that the image's edge cuts off.
    static int tilesAlong(int pixels, const Tileset& cut) {
        const int stride = cut.tileSize.width() + cut.spacing;
        return std::max(1, (pixels - 2 * cut.margin + stride - 1) / stride);
    }
    static qint64 tileIdOf(const Sheet& sheet, int id) {
        const int place = sheet.placeOf(id), columns = std::max(1, sheet.cut.columns);
        return qint64(place / columns) * std::max(columns, tilesAlong(sheet.cut.image.size.width(), sheet.cut)) +
               place % columns;
    }
    static Value rectValue(const Sheet* sheet, int id) {
        const QRect rect = sheet ? sheet->rectOf(id) : QRect();
        return sheet ? Value(Properties{{"tilesetUid", sheet->uid},
                                        {"x", rect.x()},
                                        {"y", rect.y()},
                                        {"w", rect.width()},
                                        {"h", rect.height()}})
                     : Value();
    }
    Value pathOf(const Sheet* sheet) const {
        return sheet && !sheet->cut.image.isNull() ? Value(m_folder.relative(sheet->cut.image.path)) : Value();
    }
    void writePair(Emitter::Key key, qint64 first, qint64 second) {
        Output& out = m_out.raw(key) << '[';
        out.whole(first);
        (out << ',').whole(second);
        out << ']';
    }

    void writeLayerDefinition(const Definition& layer) {
        m_out.text("identifier", layer.identifier);
        m_out.whole("uid", layer.uid);
        m_out.word("__type", nameOf(layer.type));
        m_out.word("type", nameOf(layer.type));
        m_out.whole("gridSize", layer.grid);
        m_out.number("displayOpacity", layer.opacity);
        m_out.number("parallaxFactorX", 1 - layer.parallax.x());
        m_out.number("parallaxFactorY", 1 - layer.parallax.y());
        m_out.value("tilesetDefUid", uidOf(layer.sheet));
        m_out.verbatim(R"("pxOffsetX": 0, "pxOffsetY": 0, "tilePivotX": 0, "tilePivotY": 1, "parallaxScaling": false, )"
                       R"("guideGridWid": 0, "guideGridHei": 0, "inactiveOpacity": 1, "hideInList": false, )"
                       R"("hideFieldsWhenInactive": true, "canSelectWhenInactive": true, "renderInWorldView": true, )"
                       R"("useAsyncRender": false, "requiredTags": [], "excludedTags": [], "uiFilterTags": [], )"
                       R"("intGridValuesGroups": [], "autoRuleGroups": [])");
        m_out.openList("intGridValues");
        for (int id = 0; layer.values && id < layer.values->idSpan(); ++id) {
            const Tile* tile = layer.values->findTile(id);
            if (!tile && id >= layer.highestValue)
                continue;
            const QColor* color = tile ? tile->properties["color"].as<QColor>() : nullptr;
            m_out.value({}, Properties{{"value", id + 1},
                                       {"identifier", tile && !tile->type.isEmpty() ? Value(tile->type) : Value()},
                                       {"color", color ? color->name() : QString("#808080")},
                                       {"tile", {}},
                                       {"groupUid", 0}});
        }
        m_out.close();
    }

    void writeEntityDefinition(const std::pair<const QString, LdtkProject::EntityDefinition>& entry) {
        const LdtkProject::EntityDefinition& entity = entry.second;
        m_out.text("identifier", entity.identifier);
        m_out.whole("uid", entity.uid);
        m_out.whole("width", entity.size.width());
        m_out.whole("height", entity.size.height());
        m_out.word("renderMode", entity.sheet ? "Tile" : entity.isEllipse ? "Ellipse" : "Rectangle");
        m_out.value("tilesetId", uidOf(entity.sheet));
        m_out.value("tileRect", rectValue(entity.sheet, entity.tile));
        m_out.number("fillOpacity", entity.sheet ? 0 : 0.3);
        m_out.verbatim(
            R"("color": "#94D9B3", "pivotX": 0, "pivotY": 0, "resizableX": true, "resizableY": true, )"
            R"("keepAspectRatio": false, "tileRenderMode": "Stretch", "tileOpacity": 1, "lineOpacity": 1, )"
            R"("hollow": false, "showName": true, "nineSliceBorders": [], "tags": [], "exportToToc": false, )"
            R"("allowOutOfBounds": true, "maxCount": 0, "limitScope": "PerLevel", "limitBehavior": "MoveLastOne")");
        entity.fields.writeDefinitions(m_out, "fieldDefs");
    }

    void writeSheet(const Sheet& sheet) {
        const Tileset& cut = sheet.cut;
        m_out.text("identifier", sheet.identifier);
        m_out.whole("uid", sheet.uid);
        m_out.value("relPath", pathOf(&sheet));
        m_out.whole("pxWid", cut.image.size.width());
        m_out.whole("pxHei", cut.image.size.height());
        m_out.whole("tileGridSize", cut.tileSize.width());
        m_out.whole("spacing", cut.spacing);
        m_out.whole("padding", cut.margin);
        m_out.whole("__cWid", tilesAlong(cut.image.size.width(), cut));
        m_out.whole("__cHei", tilesAlong(cut.image.size.height(), cut));
        m_out.verbatim(R"("tags": [], "enumTags": [], "savedSelections": [])");
        m_out.openList("customData");
        for (const auto& [id, tile] : sheet.source->tiles) {
            Properties data = tile.properties;
            if (!tile.type.isEmpty())
                data.set(QStringLiteral("type"), tile.type);
            const bool isOwn = data.size() == 1 && data["data"].as<QString>();
            if (!data.isEmpty())
                m_out.value({}, Properties{{"tileId", tileIdOf(sheet, id)},
                                           {"data", isOwn ? data["data"] : jsonText([&data](BraceEmitter& out) {
                                                out.value({}, data);
                                            })}});
        }
        m_out.close();
    }

    void writeLevel(const Placed& level) {
        const QColor background = level.map.background;
        m_out.text("identifier", level.identifier);
        m_out.text("iid", level.iid);
        m_out.whole("uid", level.uid);
        m_out.whole("worldX", level.inWorld.x());
        m_out.whole("worldY", level.inWorld.y());
        m_out.whole("worldDepth", level.map.properties[LdtkPrefix + "worldDepth"].toInt());
        m_out.whole("pxWid", level.pixels().width());
        m_out.whole("pxHei", level.pixels().height());
        m_out.text("__bgColor", background.isValid() ? background.name() : QString("#696A79"));
        m_out.value("bgColor", background.isValid() ? Value(background.name()) : Value());
        m_out.verbatim(
            R"("useAutoIdentifier": false, "bgPivotX": 0.5, "bgPivotY": 0.5, "__smartColor": "#ADADB5", "__neighbours": [])");
        m_project.levelFields.writeInstances(m_out, level.map.properties, level.places, m_folder);
        writeEach("layerInstances", m_topFirst, Layout::Lines, [&level](LdtkWriter* self, const Definition& layer) {
            self->writeLayer(level, layer, level.parts.contains(&layer) ? level.parts.at(&layer) : Part());
        });
    }

    void writeLayer(const Placed& level, const Definition& layer, const Part& part) {
        const QSize size((level.pixels().width() + layer.grid - 1) / layer.grid,
                         (level.pixels().height() + layer.grid - 1) / layer.grid);
        m_out.text("__identifier", layer.identifier);
        m_out.word("__type", nameOf(layer.type));
        m_out.whole("__cWid", size.width());
        m_out.whole("__cHei", size.height());
        m_out.whole("__gridSize", layer.grid);
        m_out.number("__opacity", layer.opacity);
        for (const char* key : {"pxOffsetX", "__pxTotalOffsetX"})
            m_out.whole(key, wholePixels(part.offset.x()));
        for (const char* key : {"pxOffsetY", "__pxTotalOffsetY"})
            m_out.whole(key, wholePixels(part.offset.y()));
        m_out.value("__tilesetDefUid", uidOf(layer.sheet));
        m_out.value("__tilesetRelPath", pathOf(layer.sheet));
        m_out.text("iid", m_project.iidOf(level, layer));
        m_out.whole("levelId", level.uid);
        m_out.whole("layerDefUid", layer.uid);
        m_out.flag("visible", part.visible);
        m_out.verbatim(R"("seed": 1, "optionalRules": [], "autoLayerTiles": [])");
        m_out.openList("intGridCsv");
        if (layer.type == LayerType::IntGrid)
            writeValues(level, part, size, layer.grid / level.grid());
        m_out.close();
        m_out.openList("gridTiles");
        if (layer.sheet && part.tileset)
            writeTiles(level, part, *layer.sheet);
        m_out.close();
        const ObjectList none;
        writeEach("entityInstances", part.layer ? part.layer->objects : none, Layout::Inline,
                  [&level](LdtkWriter* self, const Object& object) { self->writeEntity(level, object); });
    }

    /// A value that is `step` cells a side stands in the bottom left one.
    void writeValues(const Placed& level, const Part& part, QSize size, int step) {
        std::vector<Cell> row(size_t(size.width()));
        for (int y = 0; y < size.height(); ++y) {
            for (int x = 0; x < size.width() && part.tileset; ++x) {
                const QPoint place = level.cells.topLeft() + QPoint(x * step, y * step + step - 1);
                const TileRef tile = level.map.tileOf(part.layer->cells.at(place));
                row[size_t(x)] = {tile.tileset == part.tileset->tileset.get() ? uint32_t(tile.id) + 1 : 0};
            }
            writeCellNumbers(m_out.raw({}), row);
        }
    }

    void writeTiles(const Placed& level, const Part& part, const Sheet& sheet) {
        forEachRow(part.layer->cells, level.cells, [&](std::span<Cell> row, int y) {
            const qint64 down = y - level.cells.top();
            for (qint64 across = 0; across < std::ssize(row); ++across) {
                const Cell cell = row[size_t(across)];
                const TileRef tile = cell.isEmpty() ? TileRef() : level.map.tileOf(cell);
                if (tile.tileset != part.tileset->tileset.get())
                    continue;
                const QPoint source = sheet.rectOf(tile.id).topLeft();
                Output& out = m_out.raw({});
                (out << R"({"px":[)").whole(across * level.grid());
                (out << ',').whole(down * level.grid());
                (out << R"(],"src":[)").whole(source.x());
                (out << ',').whole(source.y());
                (out << R"(],"f":)")
                    .whole((cell.bits & Cell::FlipHorizontal ? 1 : 0) | (cell.bits & Cell::FlipVertical ? 2 : 0));
                (out << R"(,"t":)").whole(tileIdOf(sheet, tile.id));
                (out << R"(,"d":[)").whole(down * std::ssize(row) + across);
                out << R"(],"a":1})";
            }
        });
    }

    void writeEntity(const Placed& level, const Object& object) {
        const LdtkProject::EntityDefinition& kind = m_project.entityOf(object);
        const TileRef tile = level.map.tileOf(object.tile);
        QPointF corner = object.position;
        if (tile) { // A tile object's position is the point of it that its tileset names.
            const auto alignment = tile.tileset->objectAlignment;
            const int place =
                int(alignment == Tileset::Alignment::Unspecified ? Tileset::Alignment::BottomLeft : alignment) - 1;
            const int column = place % 3, row = place / 3;
            corner -= QPointF(object.size.width() * column, object.size.height() * row) / 2;
        }
        const double squeeze = double(level.grid()) / level.map.geometry.cellSize.height();
        const qint64 x = wholePixels(corner.x() - double(level.cells.x()) * level.grid());
        const qint64 y = wholePixels(corner.y() * squeeze - double(level.cells.y()) * level.grid());
        m_out.text("__identifier", kind.identifier);
        m_out.text("iid", level.places[object.id].entity);
        m_out.whole("defUid", kind.uid);
        writePair("px", x, y);
        writePair("__grid", x / level.grid(), y / level.grid());
        m_out.whole("__worldX", level.inWorld.x() + x);
        m_out.whole("__worldY", level.inWorld.y() + y);
        m_out.whole("width", wholePixels(object.size.width()));
        m_out.whole("height", wholePixels(object.size.height() * squeeze));
        m_out.value("__tile", rectValue(m_project.sheetOf(tile.tileset), tile.id));
        m_out.verbatim(R"("__pivot": [0,0], "__tags": [], "__smartColor": "#94D9B3")");
        kind.fields.writeInstances(m_out, fieldsOfEntity(object), level.places, m_folder);
    }

    BraceEmitter m_out;
    const LdtkProject& m_project;
    const Folder& m_folder;
    std::list<std::reference_wrapper<const Definition>> m_topFirst;
};

} // namespace

void writeLdtk(std::span<const Level> levels, WriteJob& job) {
    const LdtkProject project(levels, job);
    job.add(job.path, [&](Output& out) {
        LdtkWriter(out, project, job.folder).write();
        out << '\n';
    });
}

} // namespace tw::formats
