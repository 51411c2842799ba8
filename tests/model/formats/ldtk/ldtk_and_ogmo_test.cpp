#include "model/formats/art/aseprite.h"
#include "model/level/game_level.h"
#include "tests/support/maps.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class LdtkAndOgmoTest : public QObject {
    Q_OBJECT

    static QByteArray ldtkLevel() {
        return "{'identifier': 'Cave', 'uid': 1, '__bgColor': '#203040', 'pxWid': 32, 'pxHei': 32, 'layerInstances': ["
               "{'__identifier': 'Things', '__type': 'Entities', 'entityInstances': ["
               " {'__identifier': 'Key', 'iid': 'k', 'px': [8, 16], '__pivot': [0.5, 1], 'width': 16, 'height': 16, "
               "'fieldInstances': ["
               "  {'__identifier': 'opens', '__type': 'EntityRef', '__value': {'entityIid': 'd'}},"
               "  {'__identifier': 'tints', '__type': 'Array<Color>', '__value': ['#FF0000']},"
               "  {'__identifier': 'weight', '__type': 'Float', '__value': 2}]},"
               " {'__identifier': 'Door', 'iid': 'd', 'px': [16, 0], 'width': 16, 'height': 32}]},"
               "{'__identifier': 'Walls', '__type': 'IntGrid', '__gridSize': 16, '__cWid': 2, '__cHei': 2, "
               "'layerDefUid': 5,"
               " '__tilesetDefUid': 7, 'intGridCsv': [1, 0, 0, 2], 'autoLayerTiles': [{'px': [0, 0], 'src': [0, 0], "
               "'f': 0},"
               " {'px': [0, 0], 'src': [16, 16], 'f': 3}, {'px': [16, 16], 'src': [16, 0], 'f': 0}, {'px': [13, -2], "
               "'src': [0, 16], 'f': 0}]}]}";
    }
    static QByteArray ldtkProject(const QByteArray& levels) {
        return "{'jsonVersion': '1.5.3', 'defs': {'layers': [{'uid': 5, 'intGridValues': [{'value': 1, 'identifier': "
               "'rock', 'color': '#102030'}]}],"
               "'tilesets': [{'uid': 7, 'identifier': 'T', 'relPath': 'a.png', 'pxWid': 32, 'pxHei': 32, "
               "'tileGridSize': 16}]}," +
               levels + "}";
    }
private slots:
    void aGamesArtIsInItsProject() {
        const Scratch scratch;
        const auto game = scratch.games.find("lawn");
        Level level = newGameLevel(game, game->size);
        level.layers[0].cells.set({2, 0}, game->cellOf("dirt"));
        level.layers[1].objects.append(makeThing(level, "wallnut", {0, 0}));
        level.assignIds();
        const QImage picture = pictureOf(scratch.through(level, "a.ldtk"));
        QCOMPARE(qAlpha(picture.pixel(40, 50)), 255);
        QCOMPARE(qAlpha(picture.pixel(200, 40)), 255);
        QCOMPARE(qAlpha(picture.pixel(120, 40)), 0);
    }

    void readsStackedTilesValuesAndEntities() {
        const Scratch scratch;
        scratch.putImage("a.png", {32, 32});
        const Level level = scratch.read("a.ldtk", ldtkProject("'levels': [" + ldtkLevel() + "]"));
        QCOMPARE(level.name, "Cave");
        const Layer &values = level.layers.at(0), &tiles = level.layers.at(1);
        const TileRef rock = level.tileOf(values.cells.at({0, 0}));
        QCOMPARE(rock.tileset->findTile(rock.id)->type, "rock");
        QCOMPARE(level.tileOf(values.cells.at({1, 1})).id, 1);
        QCOMPARE(tiles.children.size(), 3u);
        QCOMPARE(tiles.children[0].cells.at({1, 1}).bits, 2u);
        QCOMPARE(tiles.children[1].cells.at({0, 0}).bits, 4 | Cell::FlipHorizontal | Cell::FlipVertical);
        QCOMPARE(tiles.children[2].offset, QPointF(13, -2));
        const Object& key = firstObjectOf(level);
        QCOMPARE(key.position, QPointF(0, 0));
        QCOMPARE(level.layers[2].objects.find(*key.properties["opens"].as<ObjectId>())->type, "Door");
        QCOMPARE(key.properties["tints"], Value(Value::List{QColor(Qt::red)}));
        QCOMPARE(key.properties["weight"], Value(2.0));

        scratch.write(level, "out/b.ldtk");
        const Level back = scratch.read("out/b.ldtk");
        QCOMPARE(pictureOf(back), pictureOf(level));
        QCOMPARE(firstObjectOf(back).properties, key.properties);
        QCOMPARE(back.layers.at(0).className, "IntGrid");
    }

    void readsWorldsAndSeparateLevelFiles() {
        const Scratch scratch;
        scratch.put("a/one.ldtkl", ldtkLevel());
        scratch.put("a.ldtk", ldtkProject("'levels': [], 'worlds': [{'identifier': 'Up', 'levels': [{'uid': 1, "
                                          "'layerInstances': null, 'externalRelPath': 'a/one.ldtkl'}]},"
                                          "{'identifier': 'Down', 'levels': [" +
                                          ldtkLevel().replace("'uid': 1", "'uid': 2") + "]}]"));
        const std::vector<LoadedLevel> levels = readLevels(scratch.path("a.ldtk"), scratch.games);
        QCOMPARE(levels.size(), 2u);
        QCOMPARE(differencesOf(levels[0].level, levels[1].level),
                 QStringList("~ map: properties.ldtk.world: Up → Down"));
        QCOMPARE(differencesOf(scratch.read("a/one.ldtkl"), levels[0].level), QStringList());
    }

    void aGameLevelBringsItsArtToLdtk() {
        const Scratch scratch;
        const Level level = randomGameLevel(1, scratch.games.find("tanks"));
        QVERIFY(scratch.write(level, "a.ldtk").leftOut.join("").contains("link to the game"));
        const LoadedLevel back = readLevel(scratch.path("a.ldtk"), scratch.games);
        QCOMPARE(back.warnings, QStringList());
        QVERIFY(back.level.layers.at(0).cells == level.layers[0].cells);
        QCOMPARE(back.level.layers.at(1).objects.size(), level.layers[1].objects.size());
        QCOMPARE(back.level.properties["tilewright_settings_lives"], level.settings["lives"]);
    }

    void readsAnAsepriteTileset() {
        const auto word = [](int number) { return QByteArray(1, char(number)) + char(number >> 8); };
        const auto chunk = [&word](int type, const QByteArray& body) {
            return word(int(body.size()) + 6) + word(0) + word(type) + body;
        };
        const QByteArray layer = chunk(0x2004, word(1) + QByteArray(10, 0) + '\xff' + QByteArray(5, 0));
        const QByteArray cel = chunk(0x2005, word(0) + word(1) + word(0) + '\xff' + word(2) + QByteArray(7, 0) +
                                                 word(1) + word(1) + qCompress("\x10\x20\x30\xff").sliced(4));
        const QByteArray header =
            (QByteArray(4, 0) + word(0xa5e0) + word(1) + word(2) + word(1) + word(32)).leftJustified(128, 0);
        const QImage image = formats::firstFrameOfAseprite(
            header + word(int(16 + layer.size() + cel.size())).leftJustified(16, 0) + layer + cel);
        QCOMPARE(image.size(), QSize(2, 1));
        QCOMPARE(image.pixel(0, 0), 0u);
        QCOMPARE(image.pixel(1, 0), 0xff102030);
    }

    void anOgmoLevelWithNoVersionFindsItsProject() {
        const Scratch scratch;
        scratch.putImage("project/a.png", {32, 32});
        scratch.put("project/a.ogmo",
                    "{'levelPaths': ['../levels'], 'anglesRadians': false, 'layers': [{'exportID': '1', 'legend': "
                    "{'.': '#00000000', 'x': '#ff0000ff'}}],"
                    "'entities': [{'exportID': '9', 'size': {'x': 8, 'y': 4}, 'values': [{'name': 'awake', "
                    "'definition': 'Boolean'}]}],"
                    "'tilesets': [{'label': 'T', 'path': 'a.png', 'tileWidth': 16, 'tileHeight': 16}]}");
        // The stated number of cells is stale, as it is in files that Ogmo has resized.
        const QByteArray grid = "'gridCellWidth': 16, 'gridCellHeight': 16, 'gridCellsX': 3, 'gridCellsY': 2,";
        const QByteArray bytes = "{'width': 32, 'height': 16, 'layers': ["
                                 "{'name': 'e', '_eid': '3', 'entities': [{'name': 'bat', '_eid': '9', 'x': 10, 'y': "
                                 "10, 'originX': 4, 'originY': 2, 'values': {'awake': 'true'}}]},"
                                 "{'name': 'g', '_eid': '1', " +
                                 grid +
                                 "'grid2D': [['.', 'x']]},"
                                 "{'name': 'c', '_eid': '2', " +
                                 grid +
                                 "'tileset': 'T', 'dataCoords': [[1, 1], [-1]], 'tileFlags': [2, 0]},"
                                 "{'name': 't', '_eid': '2', " +
                                 grid + "'tileset': 'T', 'data': [-1, 1073741826]}]}";
        const Level level = scratch.read("levels/one.json", bytes);
        const auto cell = [&level](int layer, int x) { return level.layers.at(layer).cells.at({x, 0}); };
        QCOMPARE(level.tileOf(cell(0, 1)).tileset->image.path, scratch.path("project/a.png"));
        QCOMPARE(std::pair(level.tileOf(cell(0, 1)).id, cell(0, 1).flips()), std::pair(2, Cell::FlipHorizontal));
        QCOMPARE(std::pair(level.tileOf(cell(1, 0)).id, cell(1, 0).flips()), std::pair(3, Cell::FlipVertical));
        QCOMPARE(level.tileOf(cell(2, 1)).tileset->findTile(0)->type, "x");
        QVERIFY(cell(2, 0).isEmpty());
        QCOMPARE(QRectF(firstObjectOf(level).position, firstObjectOf(level).size), QRectF(6, 8, 8, 4));
        QCOMPARE(firstObjectOf(level).properties["awake"], Value(true));
        QVERIFY(
            readLevel(scratch.put("far/far/away/one.json", bytes), scratch.games).warnings.join("").contains(".ogmo"));
    }
};

TW_SUITE(LdtkAndOgmoTest)
#include "ldtk_and_ogmo_test.moc"
