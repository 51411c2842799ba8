#include "model/design/regenerate.h"
#include "model/design/starter_game.h"
#include "model/design/step_types.h"
#include "model/edit/cells/painting.h"
#include "model/edit/objects/object_edits.h"
#include "model/edit/structure/map_edits.h"
#include "model/formats/level_io.h"
#include "model/level/grid_ops.h"
#include "model/play/playable.h"
#include "model/play/wording.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QTemporaryDir>

using namespace tw;

class RegenerateTest : public QObject {
    Q_OBJECT

    GameCatalog m_games;

    Level generated(const QString& id, qint64 seed) const {
        return generatedLevel(m_games.find(id), m_games.find(id)->size, seed);
    }
    static const Layer& terrainOf(const Level& level) { return *level.findLayer(TerrainLayer, LayerKind::Tiles); }
    static const Layer& thingsOf(const Level& level) { return *level.findLayer(ThingsLayer, LayerKind::Objects); }
    static void reseed(Level& level, qint64 seed) { regenerate(level, {seed, level.generator.steps}); }

private slots:
    void aThousandSeedsOfEachGameHaveNoProblem() {
        for (const QString& id : GameCatalog::builtInIds()) {
            for (qint64 seed = 0; seed < 1000; ++seed) {
                const Level level = generated(id, seed);
                for (const Problem& problem : problemsOf(level))
                    QFAIL(qPrintable(QString("%1, seed %2: %3").arg(id).arg(seed).arg(Wording::of(problem, level))));
            }
        }
    }

    void digHasItsOdds() {
        QHash<QString, int> counts;
        QSet<qint64> amounts, blocks;
        QSet<QString> tools;
        constexpr int seeds = 300;
        for (qint64 seed = 0; seed < seeds; ++seed) {
            const Level level = generated("dig", seed);
            QCOMPARE(terrainOf(level).cells.at({3, 2}), Cell());
            QCOMPARE(thingsIn(level, thingsOf(level), {3, 2, 1, 1}).size(), 1);
            terrainOf(level).cells.forEachCell([&counts](QPoint, Cell) { ++counts["rock"]; });
            for (const Object& thing : thingsOf(level).objects) {
                ++counts[thing.type];
                if (thing.type == u"ore")
                    amounts.insert(thing.properties["amount"].toInt());
                if (thing.type == u"pearl") {
                    blocks.insert(thing.properties["count"].toInt());
                    tools.insert(thing.properties["tool"].toText());
                }
            }
        }
        for (const auto& [kind, weight] : {std::pair("rock", 20), {"ore", 18}, {"pearl", 18}, {"starfish", 3}}) {
            const double outOf90 = 90.0 * counts[kind] / (seeds * 299);
            qInfo("%s: %.2f of 90", kind, outOf90);
            QVERIFY(std::abs(outOf90 - weight) < 0.4);
        }
        QCOMPARE(std::tuple(amounts.size(), std::ranges::min(amounts), std::ranges::max(amounts)),
                 std::tuple(90, 10, 99));
        QCOMPARE(std::tuple(blocks.size(), std::ranges::min(blocks), std::ranges::max(blocks)), std::tuple(10, 2, 11));
        QCOMPARE(tools.size(), 6);
    }

    void theFileHoldsStepsCellsAndWhatIsHandMade() {
        for (const QString& id : GameCatalog::builtInIds()) {
            Level level = generated(id, 5);
            const PaintRules rules{terrainOf(level).id};
            applyPatch(level, rules, erasePatch(level, rules, maskOf({1, 1, 3, 3})));
            Level read = levelFromBytes(levelBytes(level), m_games);
            QVERIFY2(read == level, qPrintable(id));
            reseed(read, 6);
            QVERIFY(clipped(terrainOf(read).cells, {1, 1, 3, 3}).isEmpty());
            reseed(read, 5);
            QVERIFY(terrainOf(read).cells == terrainOf(level).cells);
        }
    }

    void thingsTouchedByHandStay() {
        Level level = generated("dig", 1);
        std::vector<Object> ores;
        for (const Object& object : thingsOf(level).objects)
            if (object.type == u"ore")
                ores.push_back(object);
        const Object changed = ores.at(0);
        const Object removed = ores.at(1);
        changeObjects(level, {changed.id}, [](Object& object) { object.properties.set("amount", 500); });
        removeObjects(level, {removed.id});
        for (qint64 seed = 2; seed < 20; ++seed) {
            reseed(level, seed);
            QCOMPARE(thingsOf(level).objects.find(changed.id)->properties["amount"], Value(500));
            QCOMPARE(thingsIn(level, thingsOf(level), {anchorCell(level, changed), QSize(1, 1)}).size(), 1);
            QVERIFY(thingsIn(level, thingsOf(level), {anchorCell(level, removed), QSize(1, 1)}).isEmpty());
        }
    }

    void cellsOfATypedFileAreNotTakenForGenerated() {
        Level level =
            test::drawnLevel("tanks", "@@.. ....", "",
                             R"(generator: {seed: 1, steps: [{step: "scatter", entries: [{tile: "water"}]}]})");
        reseed(level, 2);
        QCOMPARE(terrainOf(level).cells.at({1, 0}), level.game->cellOf("steel"));
        QCOMPARE(terrainOf(level).cells.at({2, 0}), level.game->cellOf("water"));
    }

    void eachStepHasItsOwnSeedNumberAndStartsWithItsOwnKeys() {
        const Level level = newMap({.size = {8, 8}});
        QSet<int> numbers;
        for (const StepType& type : allStepTypes()) {
            numbers.insert(type.seedNumber);
            const StepValues values(level, type.parameters, {});
            for (const Property& first : type.firstValues("wall"))
                QVERIFY2(values.declares(first.name), qPrintable(first.name));
            QVERIFY_THROWS_EXCEPTION(std::logic_error, values.whole("misspelt"));
        }
        QCOMPARE(numbers.size(), std::ssize(allStepTypes()));
    }

    void everyStepWorksOnAPlainMap() {
        for (const StepType& type : allStepTypes()) {
            Level level = newMap({.size = {64, 48}});
            const auto set =
                std::make_shared<const Tileset>(Tileset{.name = "set", .tileCount = 4, .image = {.path = "/set.png"}});
            level.tilesets = {{1, set}, {5, std::make_shared<const Tileset>(*set)}};
            if (!type.suits(level))
                continue;
            Generator generator{3, {newStep(type, level, {6})}};
            if (type.id == u"mirror")
                generator.steps.prepend(newStep(noiseStep(), level, {6}));
            regenerate(level, generator);
            QVERIFY2(problemsOf(level).empty() && !level.layers[0].cells.isEmpty(), qPrintable(type.id));
            level.layers[0].cells.forEachCell([&](QPoint cell, Cell tile) {
                QCOMPARE(tile, Cell{6});
                QVERIFY(type.id != u"mirror" || level.layers[0].cells.at({63 - cell.x(), cell.y()}) == tile);
            });
        }
    }

    void factoryGoesOnBeyondItsAreaAndCanBeBaked() {
        Level level = generated("factory", 9);
        const QRect far(-200, 300, 100, 100);
        const auto playedAt = [&far](const Level& played) {
            const Playable playable(played);
            TileGrid cells;
            maskOf(far).forEachCell([&](QPoint cell, Cell) {
                cells.set(cell, {playable.description().terrain.at({cell.x(), cell.y()})});
            });
            return cells;
        };
        const TileGrid land = playedAt(level);
        QVERIFY(!land.isEmpty() && clipped(terrainOf(level).cells, far).isEmpty());
        Level unbaked = level;
        bake(level, maskOf(far));
        QVERIFY(clipped(terrainOf(level).cells, far) == land);
        reseed(level, 10);
        reseed(unbaked, 10);
        QVERIFY(playedAt(level) == land);
        QVERIFY(playedAt(unbaked) != land);
    }

    void wrongStepsAreNamedAndDoNoHarm() {
        Level level = generated("tanks", 1);
        regenerate(level, {1,
                           {{{"step", "volcano"}},
                            {{"step", "noise"},
                             {"scale", 0},
                             {"octaves", "many"},
                             {"bands", Value::List{Properties{{"tile", "lava"}}}}}}});
        QStringList lines;
        for (const Problem& problem : problemsOf(level))
            lines.append(Wording::of(problem, level));
        QCOMPARE(lines, (QStringList{"Generator step 1: “volcano” is not a kind of step",
                                     "Generator step 2: Scale must be at least 1, not 0",
                                     "Generator step 2: Octaves must be a number, not “many”",
                                     "Generator step 2: Tile names “lava”, which is not a tile"}));
    }

    void theManualsGameLoadsGeneratesAndExports() {
        const QTemporaryDir folder;
        const QString path = writeStarterGame(folder.path(), "Dungeon");
        QFile manual(SOURCE_DIR "/docs/own-game.md");
        QFile definition(path);
        QVERIFY(manual.open(QIODevice::ReadOnly) && definition.open(QIODevice::ReadOnly));
        QVERIFY2(manual.readAll().contains(definition.readAll()), "The manual shows the starter game as it is.");
        QVERIFY_THROWS_EXCEPTION(FileError, writeStarterGame(folder.path(), "Another"));

        const Level level = generatedLevel(m_games.load(path), {40, 24}, 1);
        QVERIFY(problemsOf(level).empty() && thingsOf(level).objects.size() > 3);
        for (const Format format : std::vector<Format>{LevelFormat, TmxFormat, TmjFormat}) {
            const QString file = folder.filePath("levels/one" + format->endings.first());
            writeLevel(level, file, format);
            QVERIFY(readLevel(file, m_games).level == level);
        }
    }

    void aFaultyDefinitionNamesItsKey_data() {
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* right, const char* wrong, const char* message) {
            QTest::newRow(message) << QByteArray(right) << QByteArray(wrong) << message;
        };
        row(R"("default": 10,)", R"("default": 1000,)", "things[1].fields[0].default must be at most 999");
        row("\"symbol\": \"#\"", R"("symbol": "_")", "tiles[1].symbol repeats");
        row("art/hero.svg", "art/heroine.svg", "things[0].art names a file that does not exist");
        row(R"("table": "enemies")", R"("table": "foes")", "tables[1].columns[1].table must be one of enemies, waves");
        row(R"("cellSize")", R"("cellsize")", "cellsize is not a known key");
        row(R"("life": 5)", R"("life": "five")", "tables[0].rows[1].life must be a number");
        row("[40, 24]", "[40 24]", "game.json:5:");
    }

    void aFaultyDefinitionNamesItsKey() {
        QFETCH(QByteArray, right);
        QFETCH(QByteArray, wrong);
        QFETCH(QString, message);
        const QTemporaryDir folder;
        QFile file(writeStarterGame(folder.path(), "Dungeon"));
        QVERIFY(file.open(QIODevice::ReadWrite));
        const QByteArray faulty = file.readAll().replace(right, wrong);
        QVERIFY(file.resize(0) && file.write(faulty) > 0 && file.flush());
        try {
            m_games.load(file.fileName());
            QFAIL("It was accepted.");
        } catch (const FileError& error) {
            QVERIFY2(error.text().contains(message), error.what());
        }
    }
};

TW_SUITE(RegenerateTest)
#include "regenerate_test.moc"
