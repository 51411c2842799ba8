#include "model/formats/save.h"
#include "tests/support/maps.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;
using namespace tw;
using namespace tw::test;

class LdtkSaveTest : public QObject {
    Q_OBJECT

    static QByteArray level(const QByteArray& name, int uid) {
        return R"({
			"identifier": "NAME", "iid": "NAME-iid", "uid": UID, "worldX": UID00, "worldY": 0, "pxWid": 32, "pxHei": 32,
			"later": "kept",
			"fieldInstances": [],
			"layerInstances": [
				{ "__identifier": "Things", "__type": "Entities", "__gridSize": 16, "iid": "NAME-things", "layerDefUid": 1,
					"visible": true,
					"entityInstances": [
						{
							"__identifier": "Key",
							"__grid": [0,0],
							"__pivot": [0.5,1],
							"iid": "NAME-key",
							"width": 16,
							"height": 16,
							"defUid": 4,
							"px": [8,16],
							"fieldInstances": [{ "__identifier": "hp", "__type": "Int", "__value": 3, "defUid": 5, "realEditorValues": [] }],
							"__worldX": UID08,
							"__worldY": 16
						}
					]
				},
				{ "__identifier": "Paint", "__type": "Tiles", "__gridSize": 16, "__cWid": 2, "__cHei": 2, "layerDefUid": 2,
					"__tilesetDefUid": 7, "visible": true,
					"gridTiles": [
						{ "px": [0,0], "src": [0,0], "f": 0, "t": 0, "d": [0], "a": 1 },
						{ "px": [16,16], "src": [16,0], "f": 0, "t": 1, "d": [3], "a": 1 }
					]
				},
				{ "__identifier": "Walls", "__type": "IntGrid", "__gridSize": 16, "__cWid": 2, "__cHei": 2, "layerDefUid": 3,
					"visible": true, "intGridCsv": [1,0,0,0] }
			]
		})"_ba.replace("NAME", name)
            .replace("UID", QByteArray::number(uid));
    }
    static QByteArray project(const QByteArray& levels) {
        return R"({
	"iid": "project",
	"jsonVersion": "1.5.3",
	"worldLayout": "Free",
	"toc": [{ "identifier": "Key", "instancesData": [{ "iids": { "entityIid": "One-key" }, "worldX": 108, "worldY": 16 }] }],
	"defs": {
		"layers": [{ "uid": 1 }, { "uid": 2 }, { "uid": 3, "intGridValues": [{ "value": 1 }, { "value": 2 }], "rules": "kept" }],
		"entities": [{ "identifier": "Key", "uid": 4, "pivotX": 0.5, "pivotY": 1, "exportToToc": true, "color": "#FF0000",
			"fieldDefs": [{ "identifier": "hp", "__type": "Int", "uid": 5, "canBeNull": false }] }],
		"tilesets": [{ "uid": 7, "identifier": "T", "relPath": "a.png", "pxWid": 32, "pxHei": 32, "tileGridSize": 16 }]
	},
	"levels": [
		)" +
               levels + "\n\t],\n\t\"dummyWorldIid\": \"world\"\n}";
    }
    static QByteArray twoLevels() { return project(level("One", 1) + ",\n\t\t" + level("Two", 2)); }
    /// The first of each is replaced.
    static QByteArray with(QByteArray bytes, const QList<std::pair<QByteArray, QByteArray>>& changes) {
        for (const auto& [from, to] : changes)
            bytes =
                bytes.contains(from) ? bytes.replace(bytes.indexOf(from), from.size(), to) : "not in the file: " + from;
        return bytes;
    }
    static void changeKey(Level& level, const std::function<void(Object&)>& change) {
        level.findLayer(u"Things", LayerKind::Objects)->objects.changeEach(change);
    }
    static QJsonObject exported(const Scratch& scratch, const Level& map) {
        scratch.write(map, "out.ldtk");
        return QJsonDocument::fromJson(scratch.bytes("out.ldtk")).object();
    }
    static QByteArray sheet() {
        return "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'><image source='a.png'/></tileset>";
    }

private slots:
    void exportingOneLevelOntoItsProjectChangesOnlyItsEdits() {
        const Scratch scratch;
        scratch.putImage("a.png", {32, 32});
        Level one = scratch.through(scratch.read("p.ldtk", twoLevels()), "one.tmx");
        QCOMPARE(scratch.write(one, "p.ldtk").leftOut, QStringList());
        QCOMPARE(scratch.bytes("p.ldtk"), twoLevels());

        TileGrid& tiles = one.findLayer(u"Paint", LayerKind::Tiles)->cells;
        tiles.set({1, 0}, {(tiles.at({0, 0}).bits + 3) | Cell::FlipVertical});
        TileGrid& walls = one.findLayer(u"Walls", LayerKind::Tiles)->cells;
        walls.set({0, 1}, {walls.at({0, 0}).bits + 1});
        changeKey(one, [](Object& key) {
            key.position.rx() += 16;
            key.properties.set("hp", 9);
        });
        QCOMPARE(scratch.write(one, "p.ldtk").leftOut, QStringList());
        const QByteArray tile =
            "\n\t\t\t\t\t\t{ \"px\": [16,0], \"src\": [16,16], \"f\": 2, \"t\": 3, \"d\": [1], \"a\": 1 },";
        QCOMPARE(QString(scratch.bytes("p.ldtk")),
                 QString(with(twoLevels(), {{"\"worldX\": 108", "\"worldX\": 124"},
                                            {"[0,0],", "[1,0],"},
                                            {"[8,16]", "[24,16]"},
                                            {"\"__value\": 3", "\"__value\": 9"},
                                            {"\"realEditorValues\": []",
                                             R"("realEditorValues": [{ "id": "V_Int", "params": [9] }])"},
                                            {"\"__worldX\": 108", "\"__worldX\": 124"},
                                            {"\"a\": 1 },", "\"a\": 1 }," + tile},
                                            {"[1,0,0,0]", "[1,0,2,0]"}})));
    }

    void twoLevelsOfOneProjectAreSavedTogether() {
        const Scratch scratch;
        std::vector<LoadedLevel> levels =
            readLevels(scratch.put("p.ldtk", twoLevels()), scratch.games, {.keepsOriginal = true});
        Save save;
        for (LoadedLevel& loaded : levels) {
            QVERIFY(canSaveAs(loaded.level, LdtkFormat));
            loaded.level.name += "_b";
            save.add(loaded.level, scratch.path("p.ldtk"), LdtkFormat, loaded.original);
        }
        save.commit();
        QCOMPARE(scratch.bytes("p.ldtk"), with(twoLevels(), {{"\"One\"", "\"One_b\""}, {"\"Two\"", "\"Two_b\""}}));
    }

    void aCopiedEntityGetsOneIdForGood() {
        const Scratch scratch;
        Level one = scratch.read("p.ldtk", twoLevels());
        Object copy = firstObjectOf(one);
        copy.id = one.takeObjectId();
        one.findLayer(u"Things", LayerKind::Objects)->objects.append(copy);
        scratch.write(one, "p.ldtk");
        const QByteArray once = scratch.bytes("p.ldtk");
        QCOMPARE(once.count("\"iid\": \"One-key\""), 1);
        QCOMPARE(scratch.read("p.ldtk").findLayer(u"Things", LayerKind::Objects)->objects.size(), 2);
        scratch.write(one, "p.ldtk");
        QCOMPARE(scratch.bytes("p.ldtk"), once);
        one.findLayer(u"Things", LayerKind::Objects)->objects.remove({firstObjectOf(one).id});
        scratch.write(one, "p.ldtk");
        QVERIFY(!scratch.bytes("p.ldtk").contains("One-key"));
    }

    void whatTheProjectHasNoPlaceForStopsASave() {
        const Scratch scratch;
        const Level one = scratch.read("p.ldtk", twoLevels());
        const std::vector<std::function<void(Level&)>> edits{
            [](Level& level) { level.layers.push_back({{.name = "new"}}); },
            [](Level& level) { level.layers[0].opacity = 0.5; },
            [](Level& level) {
                level.geometry.size += {1, 1};
            },
            [](Level& level) { level.name = "Two"; },
            [](Level& level) {
                level.layers[1].cells.set({0, 1}, level.layers[0].cells.at({0, 0}));
            },
            [](Level& level) { changeKey(level, [](Object& key) { key.rotation = 9; }); },
            [](Level& level) { changeKey(level, [](Object& key) { key.type = "Lock"; }); },
            [](Level& level) { changeKey(level, [](Object& key) { key.properties.set("hp", "many"); }); },
            [](Level& level) { changeKey(level, [](Object& key) { key.properties.set("mp", 1); }); }};
        for (const auto& edit : edits) {
            Level edited = one;
            edit(edited);
            QVERIFY_THROWS_EXCEPTION(FileError, Save().add(edited, scratch.path("p.ldtk"), LdtkFormat, {}));
        }
    }

    void separateLevelFilesAreSavedAndCopied() {
        const Scratch scratch;
        const QByteArray listing = project(R"({ "identifier": "One", "iid": "One-iid", "uid": 1, "pxWid": 32, )"
                                           R"("layerInstances": null, "externalRelPath": "p/One.ldtkl" })");
        scratch.put("p/One.ldtkl", level("One", 1));
        LoadedLevel loaded = readLevel(scratch.put("p.ldtk", listing), scratch.games, {.keepsOriginal = true});
        scratch.write(loaded.level, "out/q.ldtk", {.original = loaded.original});
        QCOMPARE(scratch.bytes("out/q.ldtk"), with(listing, {{"a.png", "../a.png"}, {"p/One", "q/One"}}));
        QCOMPARE(scratch.bytes("out/q/One.ldtkl"), level("One", 1));

        for (const char* name : {"p.ldtk", "p/One.ldtkl"}) {
            scratch.put("p/One.ldtkl", level("One", 1));
            loaded = readLevel(scratch.path(name), scratch.games, {.keepsOriginal = true});
            loaded.level.layers[0].cells.set({0, 0}, {});
            Save save;
            save.add(loaded.level, scratch.path(name), LdtkFormat, loaded.original);
            save.commit();
            QCOMPARE(scratch.bytes("p.ldtk"), listing);
            QCOMPARE(scratch.bytes("p/One.ldtkl"), with(level("One", 1), {{"[1,0,0,0]", "[0,0,0,0]"}}));
        }
    }

    void twoSeparateLevelsBothReachTheirProject() {
        const Scratch scratch;
        const QByteArray one = R"({ "identifier": "One", "iid": "One-iid", "uid": 1, "pxWid": 32, )"
                               R"("layerInstances": null, "externalRelPath": "p/One.ldtkl" })";
        const QByteArray two = QByteArray(one).replace("One", "Two").replace(": 1,", ": 2,");
        scratch.put("p/One.ldtkl", level("One", 1));
        scratch.put("p/Two.ldtkl", level("Two", 2));
        const QByteArray listing = project(one + ", " + two);
        Save save;
        for (LoadedLevel& loaded : readLevels(scratch.put("p.ldtk", listing), scratch.games, {.keepsOriginal = true})) {
            QVERIFY(loaded.original.path().endsWith(loaded.level.name + ".ldtkl"));
            loaded.level.name += "_b";
            save.add(loaded.level, loaded.original.path(), LdtkFormat, loaded.original);
        }
        save.commit();
        QCOMPARE(scratch.bytes("p.ldtk"), with(listing, {{"\"One\"", "\"One_b\""}, {"\"Two\"", "\"Two_b\""}}));
    }

    void theTilesThatRulesPlaceOpenLocked() {
        const Scratch scratch;
        const QByteArray ruled = with(twoLevels(), {{"\"Tiles\"", "\"AutoLayer\""}, {"gridTiles", "autoLayerTiles"}});
        Level one = readLevel(scratch.put("p.ldtk", ruled), scratch.games, {.keepsOriginal = true}).level;
        QVERIFY(one.findLayer(u"Paint", LayerKind::Tiles)->locked);
        QVERIFY(!one.findLayer(u"Walls", LayerKind::Tiles)->locked);
        QVERIFY(scratch.write(one, "p.ldtk").leftOut.isEmpty());
        QCOMPARE(scratch.bytes("p.ldtk"), ruled);
    }

    void aRefusedNameIsNamed() {
        const Scratch scratch;
        const QByteArray file = with(twoLevels(), {{"\"later\"", "\"useAutoIdentifier\": true, \"later\""}});
        Level one = readLevel(scratch.put("p.ldtk", file), scratch.games).level;
        one.name = "Boss room";
        QVERIFY(scratch.write(one, "p.ldtk").leftOut.join(' ').contains("Boss room"));
        QCOMPARE(scratch.bytes("p.ldtk"), file);
    }

    void levelsThatWereAddedInLdtkAreNotWrittenAway() {
        const Scratch scratch;
        const QString small = scratch.put("small.ldtk", project(level("One", 1)));
        const LoadedLevel one = readLevel(small, scratch.games, {.keepsOriginal = true});
        scratch.put("grown.ldtk", twoLevels());
        QVERIFY_THROWS_EXCEPTION(FileError, scratch.write(one.level, "grown.ldtk", {.original = one.original}));
        QCOMPARE(scratch.bytes("grown.ldtk"), twoLevels());

        const std::vector<Level> maps(2, scratch.read("a.tmx", tmxWith({})));
        writeLevels(maps, scratch.path("ours.ldtk"), LdtkFormat);
        const QByteArray exported = scratch.bytes("ours.ldtk");
        const QByteArray secondId = QJsonDocument::fromJson(exported)["levels"][1]["iid"].toString().toUtf8();
        scratch.put("ours.ldtk", with(exported, {{secondId, "a3386460-7820-11ed-b6fd-157a63b4d02d"}}));
        QVERIFY_THROWS_EXCEPTION(FileError, scratch.write(maps[0], "ours.ldtk"));
        scratch.put("ours.ldtk", exported);
        scratch.write(maps[0], "ours.ldtk");
        QCOMPARE(readLevels(scratch.path("ours.ldtk"), scratch.games).size(), 1U);
    }

    void anotherMapNeverReplacesAProject() {
        const Scratch scratch;
        const Level map = scratch.read("a.tmx", tmxWith({}));
        scratch.put("p.ldtk", twoLevels());
        QVERIFY_THROWS_EXCEPTION(FileError, scratch.write(map, "p.ldtk"));
        QCOMPARE(scratch.bytes("p.ldtk"), twoLevels());
        scratch.write(map, "ours.ldtk");
        scratch.write(map, "ours.ldtk");
    }

    void tilesHaveNoPivotAndAnOffsetLiesInTheDefinition() {
        const Scratch scratch;
        scratch.putImage("a.png", {32, 32});
        const Level map = scratch.read(
            "a.tmx", tmxWith(sheet() + "<layer offsetx='-4' offsety='0'><data encoding='csv'>1,2,3,4</data></layer>"));
        const QJsonObject json = exported(scratch, map);
        const QJsonValue definition = json["defs"]["layers"][0];
        const QJsonValue instance = json["levels"][0]["layerInstances"][0];
        QCOMPARE(definition["tilePivotY"], 0);
        QCOMPARE(definition["pxOffsetX"], -4);
        QCOMPARE(instance["pxOffsetX"], 0);
        QCOMPARE(instance["__pxTotalOffsetX"], -4);
        QCOMPARE(pictureOf(scratch.read("out.ldtk")), pictureOf(map));
        QVERIFY(
            scratch.bytes("out.ldtk")
                .contains(
                    "\n\t\t\t\t\t\t{ \"px\": [16,16], \"src\": [16,16], \"f\": 0, \"t\": 3, \"d\": [3], \"a\": 1 }\n"));
    }

    void aTileLargerThanTheGridStaysWhereItShows() {
        const Scratch scratch;
        scratch.putImage("a.png", {32, 32});
        const Level map = scratch.read(
            "a.tmx", tmxWith(sheet().replace("16", "32") + "<layer><data encoding='csv'>0,0,1,0</data></layer>"));
        QCOMPARE(exported(scratch, map)["defs"].toObject()["layers"].toArray()[0].toObject()["pxOffsetY"], -16);
        const Level back = scratch.read("out.ldtk");
        QCOMPARE(rowsOf(back), "0 0/1 0");
        QCOMPARE(back.layers[0].offset, QPointF());
    }

    void objectsOfOneClassKeepTheirOwnTiles() {
        const Scratch scratch;
        scratch.putImage("a.png", {32, 32});
        const Level map = scratch.read(
            "a.tmx",
            tmxWith(sheet() + "<objectgroup><object gid='1' y='16'/><object gid='4' x='16' y='16'/></objectgroup>"));
        const QJsonObject json = exported(scratch, map);
        QCOMPARE(json["defs"]["entities"][0]["fieldDefs"][0]["editorDisplayMode"], "EntityTile");
        QCOMPARE(json["levels"][0]["layerInstances"][0]["entityInstances"][1]["fieldInstances"][0]["realEditorValues"]
                     [0]["params"][0],
                 "16,16,16,16");
        QCOMPARE(pictureOf(scratch.read("out.ldtk")), pictureOf(map));
    }

    void pointsKeepTheirGrid() {
        const Scratch scratch;
        const Level one = scratch.read("p.ldtk", with(twoLevels(), {{"\"__gridSize\": 16", "\"__gridSize\": 32"}}));
        const QJsonObject json = exported(scratch, scratch.through(one, "a.tmx"));
        QCOMPARE(json["defs"]["layers"][0]["gridSize"], 32);
    }

    void namesThatLdtkCannotSpellAreReportedAndNoted() {
        const Scratch scratch;
        const Level map =
            scratch.read("a.tmx", tmxWith("<objectgroup name='地面'><object type='враг'/></objectgroup>"));
        QCOMPARE(scratch.write(map, "a.ldtk").leftOut.filter("Latin").size(), 2);
        QVERIFY(scratch.bytes("a.ldtk").contains("\"doc\": \"地面\"") &&
                scratch.bytes("a.ldtk").contains("\"doc\": \"враг\""));
    }

    void theSizeFollowsTheContent() {
        const Scratch scratch;
        Level map = scratch.read("a.tmx", tmxWith("<objectgroup/>"));
        for (int index = 0; index < 1000; ++index)
            map.layers[0].objects.append(
                {.id = map.takeObjectId(), .properties = {{QString("p%1").arg(index), index}}});
        QCOMPARE(std::next(scratch.through(map, "a.ldtk").layers[0].objects.begin(), 999)->properties["p999"],
                 Value(999));
        QVERIFY(scratch.bytes("a.ldtk").size() < 2'500'000);
    }

    void aRepeatingBackgroundRepeats() {
        const Scratch scratch;
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(Qt::red);
        image.save(scratch.path("bg.png"));
        const Level level =
            scratch.read("p.ldtk", project(R"({"identifier": "L", "pxWid": 32, "pxHei": 32, "bgRelPath": "bg.png",
            "bgPos": "Repeat", "__bgPos": {"topLeftPx": [12,12], "scale": [1,1], "cropRect": [0,0,8,8]}})"));
        const QImage picture = pictureOf(level);
        QCOMPARE(picture.pixel(0, 0), qRgb(255, 0, 0));
        QCOMPARE(picture.pixel(31, 31), qRgb(255, 0, 0));
    }
};

TW_SUITE(LdtkSaveTest)
#include "ldtk_save_test.moc"
