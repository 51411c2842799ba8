#include "model/level/game_level.h"
#include "model/render/picture.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

/// Levels of a user's own game, and what becomes of them when the game changes.
class OwnGameTest : public QObject {
    Q_OBJECT

    /// Each tile's id is its symbol.
    static void define(const Scratch& scratch, const QByteArray& symbols) {
        QByteArray tiles;
        for (const char symbol : symbols) {
            scratch.putImage(QString("game/%1.png").arg(symbol), {8, 8});
            tiles += QByteArray("{'id': 'X', 'symbol': 'X', 'art': 'X.png'},").replace('X', symbol);
        }
        scratch.put(
            "game/game.json",
            QByteArray("{'id': 'mine', 'size': [3, 1], 'tiles': [" + tiles.chopped(1) +
                       "], 'things': [{'id': 'sign', 'art': 'a.png', "
                       "'fields': [{'id': 'text', 'type': 'text'}, {'id': 'width', 'type': 'int', 'default': 9}]}]}")
                .replace('\'', '"'));
    }
    static Level typed(const Scratch& scratch) {
        define(scratch, "ab");
        return scratch.read("game/levels/one.level.json",
                            "{'tilewright': 1, 'game': 'mine', 'layers': [{'name': 'terrain', 'rows': ['ab.']},"
                            "{'name': 'things', 'objects': [{'type': 'sign', 'x': 1, 'y': 0, 'text': 'Hello'}]}]}");
    }

private slots:
    void aLevelFindsItsGameFromAnotherFolder() {
        const Scratch scratch;
        const Level level = typed(scratch);
        QCOMPARE(firstObjectOf(level).properties, (Properties{{"text", "Hello"}, {"width", 9}}));
        QCOMPARE(firstObjectOf(level).size, QSizeF(32, 32));
        for (const char* name : {"far/a.level.json", "far/a.tmx", "far/a.tmj", "far/a.grid.json", "far/a.csv"})
            QVERIFY2(scratch.through(level, name) == level, name);
        QVERIFY(levelFromBytes(levelBytes(level), scratch.games) == level);
    }

    void filesStayRightWhenTheGameGainsAndReordersTiles() {
        const Scratch scratch;
        Level level = typed(scratch);
        level.tilesets.push_back(
            {3, std::make_shared<Tileset>(Tileset{.name = "extra", .tiles = {{0, {.type = "mine"}}}})});
        level.layers[0].cells.set({0, 0}, {1 | Cell::FlipVertical});
        level.layers[0].cells.set({2, 0}, {3});
        const QStringList names{"far/a.level.json", "far/a.tmx", "far/a.tmj"};
        for (const QString& name : names)
            scratch.write(level, name);
        define(scratch, "cbda");
        for (const QString& name : names) {
            const Level back = readLevel(scratch.path(name), GameCatalog()).level;
            const TileGrid& cells = back.layers[0].cells;
            QCOMPARE(cells.at({0, 0}).bits, back.game->cellOf(u"a").bits | Cell::FlipVertical);
            QCOMPARE(cells.at({1, 0}), back.game->cellOf(u"b"));
            QCOMPARE(back.tileOf(cells.at({2, 0})).tileset->name, "extra");
        }
        define(scratch, "ac");
        for (const QString& name : names)
            QVERIFY_THROWS_EXCEPTION(FileError, readLevel(scratch.path(name), GameCatalog()));
    }

    void anExportShowsTilesAndThingsToAReaderThatKnowsNoGames() {
        const Scratch scratch;
        const auto factory = scratch.games.find("factory");
        Level level = bareLevel(factory);
        completeFromGame(level);
        level.layers[0].cells.set({0, 0}, {1});
        level.layers[1].objects.append(makeThing(level, "cutter", {5, 5}, {{"facing", "left"}}));
        level.assignIds();
        scratch.write(level, "a.tmx");
        const Level plain = scratch.read("b.tmx", scratch.bytes("a.tmx").replace("tilewright.", "other."));
        const Object& cutter = firstObjectOf(plain);
        const QSizeF cell = factory->cellSize;
        QCOMPARE(cutter.position, QPointF(5 * cell.width(), 6 * cell.height())); // The bottom left corner.
        QCOMPARE(cutter.size, QSizeF(cell.width(), 2 * cell.height()));
        const TileRef tile = plain.tileOf(cutter.tile);
        QCOMPARE(QImage(tile.tileset->findTile(tile.id)->image.path).size(), cutter.size.toSize());
        QVERIFY(QImage(plain.tilesets[0].tileset->image.path)
                    .pixelColor(factory->cellSize.width() / 3, factory->cellSize.height() / 3)
                    .alpha() > 0);
    }

    void aLaterExportLeavesTheFirstAsItWas() {
        const Scratch scratch;
        const Level level = typed(scratch);
        QHash<QString, QByteArray> first;
        scratch.write(level, "out/first.tmx");
        for (const QString& name : scratch.names("out"))
            first.insert(name, scratch.bytes("out/" + name));
        scratch.putImage("game/a.png", {40, 40});
        scratch.write(level, "out/second.tmx");
        QVERIFY(scratch.names("out").size() > first.size() + 1);
        for (const QString& name : first.keys())
            QCOMPARE(scratch.bytes("out/" + name), first[name]);
    }
};

TW_SUITE(OwnGameTest)
#include "own_game_test.moc"
