#include "model/edit/cells/areas.h"
#include "model/edit/cells/painting.h"
#include "model/edit/cells/terrain.h"
#include "model/edit/clip.h"
#include "model/edit/document.h"
#include "model/edit/objects/object_edits.h"
#include "model/edit/structure/layer_edits.h"
#include "model/edit/structure/map_edits.h"
#include "model/edit/structure/tileset_edits.h"
#include "model/edit/tilesets/tile_edits.h"
#include "model/formats/level_io.h"
#include "model/render/projection.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace tw;
using namespace tw::test;

class MapEditsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_scratch;

    Level plainMap(Orientation orientation = Orientation::Orthogonal) const {
        return smallMap(m_scratch.filePath("tiles.png"), orientation);
    }

    static int countOf(const TileGrid& cells, Cell wanted) {
        int count = 0;
        cells.forEachCell([&](QPoint, Cell cell) { count += int(cell == wanted); });
        return count;
    }

    /// Whether all tiles that meet in a point of the scene give it one colour.
    static bool cornersAgree(const Level& level) {
        const Projection projection(level.geometry);
        QHash<QPoint, int> colors;
        bool agree = true;
        level.layers[0].cells.forEachCell([&](QPoint place, Cell cell) {
            const QPolygonF outline = projection.outlineOf(place);
            for (int corner = 0; corner < 4; ++corner) {
                const QPoint point = outline[(corner + 1) % 4 * (projection.isLattice() ? 1 : 2)].toPoint();
                const int color = int(cell.gid() - 1) >> corner & 1;
                agree = agree && colors.value(point, color) == color;
                colors.insert(point, color);
            }
        });
        return agree;
    }

private slots:
    void terrainAlwaysFits() {
        for (const auto orientation : {Orientation::Orthogonal, Orientation::Isometric, Orientation::Staggered}) {
            Level level = plainMap(orientation);
            level.geometry.size = {100, 100};
            TileGrid& cells = level.layers[0].cells;
            cells.fill(level.geometry.paintable(), {1});
            QRandomGenerator random(3);
            for (int round = 0; round < 30; ++round) {
                const TerrainPainter painter(level, {1, 0, 2 - round % 2}, 1);
                const QPoint cell = round == 0 ? QPoint(20, 20) : QPoint(random.bounded(100), random.bounded(100));
                const QRect area = QRect(cell, round == 0 ? QSize(70, 70) : QSize(5, 3)) & level.geometry.paintable();
                overlay(cells, round % 3 == 0 ? painter.paintArea(cells, maskOf(area))
                                              : painter.paintPlace(cells, cell, 1 + 2 * random.bounded(4)));
                QVERIFY(cornersAgree(level));
            }
            QVERIFY(countOf(cells, {16}) > 4000);
        }
    }

    void anEdgeSetJoinsUpARoad() {
        Level level = plainMap();
        changeTileset(level, 1, [](Tileset& set) {
            set.wangSets[0].type = WangSet::Type::Edge;
            for (auto& [id, colors] : set.wangSets[0].tiles)
                std::rotate(colors.begin(), colors.begin() + 1, colors.end());
        });
        TileGrid& cells = level.layers[0].cells;
        cells.fill({0, 0, 3, 3}, {1});
        const TerrainPainter road(level, {1, 0, 2}, 1);
        overlay(cells, road.paintPlace(cells, {0, 1}, 2));
        overlay(cells, road.paintPlace(cells, {1, 1}, 4));
        QCOMPARE(gidsIn(level, {0, 0, 3, 3}), "1 1 1 / 3 13 1 / 1 2 1");
    }

    void randomModeFollowsSeedAndProbability() {
        Level level = plainMap();
        level.geometry.size = {100, 100};
        changeTileset(level, 1, [](Tileset& set) { set.tiles[1].probability = 0.25; });
        Stamp stamp = Stamp::of({1});
        stamp.planes[0].cells.set({1, 0}, {2});
        const auto scattered = [&](uint32_t seed) {
            return stampPatch(level, {.randomSeed = seed}, stamp, maskOf({0, 0, 100, 100}), {}).planes[0].cells;
        };
        QVERIFY(scattered(1) == scattered(1));
        QVERIFY(scattered(1) != scattered(2));
        QVERIFY(std::abs(countOf(scattered(1), {2}) - 2000) < 200);
    }

    void aFloodStopsAtWallsButNotAtChunks() {
        TileGrid cells;
        cells.fill({40, 0, 1, 70}, {5});
        QCOMPARE(countOf(floodMask(cells, {3, 3}, {0, 0, 70, 70}, {}), Marked), 40 * 70);
        cells.set({40, 69}, {});
        QCOMPARE(countOf(floodMask(cells, {3, 3}, {0, 0, 70, 70}, {}), Marked), 69 * 70 + 1);
    }

    void replacingKeepsFlips() {
        Level level = plainMap();
        level.layers[0].cells.set({0, 0}, {2147483649});
        level.layers[0].cells.set({1, 0}, {2});
        replaceTile(level, {TileLayer}, {}, {1}, {9});
        QCOMPARE(level.layers[0].cells.at({0, 0}).bits, 9 | Cell::FlipHorizontal);
        QCOMPARE(level.layers[0].cells.at({1, 0}).bits, 2U);
    }

    void resizingMovesObjectsWithTheirCells() {
        for (int orientation = 0; orientation < 5; ++orientation) {
            for (const QPoint offset : {QPoint(2, 4), QPoint(3, 1), QPoint(-1, -3)}) {
                Level level = plainMap(Orientation(orientation));
                const auto middleOf = [&level](QPoint cell) {
                    const Projection projection(level.geometry);
                    return projection.objectToScene().inverted().map(projection.boundsOf({cell, cell}).center());
                };
                level.layers[0].cells.set({4, 5}, {7});
                addObject(level, ObjectLayer, {.position = middleOf({4, 5})});
                resizeMap(level, {20, 17}, offset, true);
                QCOMPARE(level.layers[0].cells.at(QPoint(4, 5) + offset).bits, 7U);
                QCOMPARE(objectsOf(level).at(0).position, middleOf(QPoint(4, 5) + offset));
            }
        }
    }

    void offsetWrapsAndAFixedMapKeepsEveryCell() {
        Level level = plainMap();
        level.layers[0].cells.set({11, 0}, {3});
        offsetLayers(level, {TileLayer}, {2, -1}, true);
        QCOMPARE(level.layers[0].cells.bounds(), QRect(1, 9, 1, 1));
        setInfinite(level, true);
        level.layers[0].cells.set({-5, 0}, {4});
        setInfinite(level, false);
        QCOMPARE(level.geometry.size, QSize(17, 10));
        QCOMPARE(level.layers[0].cells.at({0, 0}).bits, 4U);
    }

    void aCopyRefersToTheCopy() {
        Level level = plainMap();
        const ObjectId door = addObject(level, ObjectLayer, {.name = "door"});
        const ObjectId far = addObject(level, ObjectLayer, {.name = "far"});
        const ObjectId key = addObject(level, ObjectLayer, {.properties = {{"opens", door}, {"near", far}}});
        const Level clip = levelFromBytes(levelBytes(clipOf(level, QSet{door, key})), GameCatalog());
        addCopies(level, ObjectLayer, takeObjects(level, clip), {});
        const std::vector<Object> objects = objectsOf(level);
        QVERIFY(objects.at(4).properties["opens"] == Value(objects.at(3).id));
        QVERIFY(objects.at(4).properties["near"] == Value(far));
        QVERIFY(objects.at(2).properties["opens"] == Value(door));
    }

    void aClipFindsItsTilesetAfterThatWasMarkedUp() {
        Level level = plainMap();
        const Level clip = levelFromBytes(levelBytes(clipOf(level, Stamp::of({5}))), GameCatalog());
        changeTileset(level, 1, [](Tileset& set) { set.tiles[0].type = "wall"; });
        QCOMPARE(takeStamp(level, clip).planes.at(0).cells.at({0, 0}).bits, 5U);
        QCOMPARE(level.tilesets.size(), 1U);
    }

    void layersAreDuplicatedGroupedAndMerged() {
        Level level = plainMap();
        level.layers[0].cells.set({0, 0}, {1});
        const LayerId copy = duplicateLayer(level, TileLayer);
        level.findLayer(copy)->cells.set({1, 0}, {2});
        const LayerId group = addLayer(level, LayerKind::Group, "Group", copy);
        stepLayer(level, copy, true);
        QCOMPARE(placeOf(level, copy).value_or(LayerPlace()).parent, group);
        moveLayer(level, group, {copy, 0});
        QCOMPARE(level.layers.size(), 3U);
        stepLayer(level, copy, false);
        mergeDown(level, copy);
        QCOMPARE(gidsIn(level, {0, 0, 2, 1}), "1 2");
        QVERIFY(!level.findLayer(copy));
    }

    void removingATerrainKeepsTheOthersOnTheirTiles() {
        WangSet set = plainMap().tilesets[0].tileset->wangSets[0];
        removeWangColor(set, 1);
        QCOMPARE(set.colors.at(0).name, "Water");
        QVERIFY(!set.tiles.contains(0));
        QVERIFY(set.tiles.at(1) == (WangSet::Id{0, 1, 0, 0, 0, 0, 0, 0}));
    }

    void aToolRoundsOnlyWhatItChanges() {
        Level level = plainMap();
        const ObjectId id = addObject(level, ObjectLayer, {.position = {1, 0.123456}});
        shapeObjects(level, {id}, [](Object& object) { object.position.rx() = 32.0 / 3; });
        const QPointF position = findObjects(level, {id}).at(0).object->position;
        QVERIFY(position.x() == 10.667 && position.y() == 0.123456);
    }

    void aReusedLayerIdIsNotTakenForTheOldLayer() {
        Document document(plainMap());
        for (const LayerKind kind : {LayerKind::Objects, LayerKind::Group}) {
            document.undo();
            document.edit("add", [kind](Level& level) { addLayer(level, kind, "New", {}); });
            document.setCurrentLayer(document.level().layers.back().id);
        }
        QVERIFY(document.useLayerOfKind(LayerKind::Objects));
        QCOMPARE(document.currentLayerId(), ObjectLayer);
    }

    void draftsMakeOneStepAndNothingMakesNone() {
        Document document(plainMap());
        document.edit("nothing", [](Level&) {});
        for (int x = 0; x < 3; ++x)
            document.draft("paint", [x](Level& level) { level.layers[0].cells.set({x, 0}, {1}); });
        document.commit();
        QCOMPARE(document.history().count(), 1);
        document.undo();
        QCOMPARE(gidsIn(document.level(), {0, 0, 3, 1}), "0 0 0");
        QVERIFY(!document.isModified());
    }
};

TW_SUITE(MapEditsTest)
#include "map_edits_test.moc"
