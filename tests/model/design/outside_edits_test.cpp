#include "model/design/regenerate.h"
#include "model/design/step_types.h"
#include "model/edit/structure/map_edits.h"
#include "model/formats/level_io.h"
#include "model/level/game_level.h"
#include "model/level/grid_ops.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace tw;

/// Edits here go straight into the level, with no marks, as another program would make them.
class OutsideEditsTest : public QObject {
    Q_OBJECT

    GameCatalog m_games;
    QTemporaryDir m_folder;

    Level generated(const QString& id, qint64 seed) const {
        return generatedLevel(m_games.find(id), m_games.find(id)->size, seed);
    }
    Level through(const Level& level, const QString& ending) const {
        const QString path = m_folder.filePath(level.game->id + ending);
        writeLevel(level, path, formatOfFileName(path).value_or(LevelFormat));
        return readLevel(path, m_games).level;
    }
    static TileGrid& cellsOf(Level& level) { return level.findLayer(TerrainLayer, LayerKind::Tiles)->cells; }
    static ObjectList& thingsOf(Level& level) { return level.findLayer(ThingsLayer, LayerKind::Objects)->objects; }
    static void reseed(Level& level, qint64 seed) { regenerate(level, {seed, level.generator.steps}); }
    static void moveSpawn(Level& level, int rows) {
        thingsOf(level).changeEach([&](Object& thing) {
            if (thing.type == u"spawn")
                thing.position.ry() += rows * level.geometry.cellSize.height();
        });
    }
    static QStringList endings() { return {".level.json", ".tmx", ".tmj", ".csv", ".grid.json"}; }

private slots:
    void storedSeedsGiveWhatTheFirstReleaseGave() {
        QSet<QString> kinds;
        for (const QFileInfo& file : QDir(SOURCE_DIR "/tests/model/design/released").entryInfoList({"*.json"})) {
            Level stored = readLevel(file.filePath(), m_games).level;
            Level made = newGameLevel(stored.game, stored.geometry.size);
            regenerate(made, stored.generator);
            QVERIFY2(cellsOf(made) == cellsOf(stored), qPrintable(file.fileName()));
            QVERIFY2(thingsOf(made) == thingsOf(stored), qPrintable(file.fileName()));
            QVERIFY2(made.findTable("waves") == nullptr || *made.findTable("waves") == *stored.findTable("waves"),
                     qPrintable(file.fileName()));
            for (const Properties& step : std::as_const(stored.generator.steps))
                kinds.insert(step["step"].toText());
        }
        QCOMPARE(kinds, (QSet<QString>{"noise", "spread", "scatter", "caves", "road", "mirror", "clearing", "deposits",
                                       "waves"}));
    }

    void aFileThatNobodyEditedHasNothingHandMade() {
        for (const QString& id : GameCatalog::builtInIds()) {
            Level fresh = generated(id, 6);
            for (const QString& ending : endings()) {
                Level level = through(generated(id, 5), ending);
                reseed(level, 6);
                QVERIFY2(handMadeMask(level).isEmpty() && cellsOf(level) == cellsOf(fresh), qPrintable(id + ending));
                QCOMPARE(thingsOf(level).size(), thingsOf(fresh).size());
                QCOMPARE(level.tables, fresh.tables);
            }
        }
    }

    void paintedAndErasedCellsStay() {
        for (const QString& ending : endings()) {
            Level level = generated("defense", 5);
            QPoint erased;
            cellsOf(level).forEachCell([&erased](QPoint cell, Cell) { erased = cell; });
            const Cell painted = level.game->cellOf("rock");
            cellsOf(level).set(erased, {});
            cellsOf(level).set({0, 0}, painted);
            level = through(level, ending);
            for (qint64 seed = 6; seed < 12; ++seed) {
                reseed(level, seed);
                Level expected = generated("defense", seed);
                cellsOf(expected).set(erased, {});
                cellsOf(expected).set({0, 0}, painted);
                QVERIFY2(cellsOf(level) == cellsOf(expected), qPrintable(ending));
            }
        }
    }

    void thingsThatWereMovedChangedOrDeletedStaySo() {
        for (const QString& ending : endings()) {
            Level level = generated("dig", 1);
            std::vector<Object> ores;
            std::ranges::copy_if(thingsOf(level), std::back_inserter(ores),
                                 [](const Object& thing) { return thing.type == u"ore"; });
            ores.at(0).properties.set("amount", 500);
            ores.at(1).position = ores.at(2).position;
            thingsOf(level).replace(ores[0]);
            thingsOf(level).replace(ores[1]);
            thingsOf(level).remove({ores[2].id, ores.at(3).id});
            level = through(level, ending);
            const auto amountsAt = [&level](const Object& place) {
                Value::List amounts;
                for (const Object& thing : thingsOf(level))
                    if (thing.position == place.position)
                        amounts.push_back(thing.properties["amount"]);
                return amounts;
            };
            for (qint64 seed = 2; seed < 10; ++seed) {
                reseed(level, seed);
                QCOMPARE(amountsAt(ores[0]), Value::List{500});
                QCOMPARE(amountsAt(ores[1]), Value::List{ores[1].properties["amount"]});
                QVERIFY(amountsAt(ores[3]).empty());
            }
        }
    }

    void aTypedFileIsComparedWithItsOwnStepsAlone() {
        Level level = readLevel(SOURCE_DIR "/resources/games/factory/samples/paint-shop.level.json", m_games).level;
        const QRect drawn(23, 12, 6, 2);
        const TileGrid before = clipped(cellsOf(level), drawn);
        reseed(level, 2);
        QVERIFY(!before.isEmpty() && masked(cellsOf(level), before) == before);
    }

    void editedWavesStay() {
        Level level = generated("lawn", 1);
        level.findTable("waves")->rows[0].set("count", 77);
        const QList<Table> tables = level.tables;
        reseed(level, 2);
        QCOMPARE(level.tables, tables);
        QVERIFY(!makesWaves(level.generator));
    }

    void theRoadFollowsASpawnThatWasMoved() {
        Level level = generated("defense", 5);
        Level expected = newGameLevel(level.game, level.geometry.size);
        for (const int rows : {-5, 9}) {
            moveSpawn(level, rows);
            cellsOf(level).set({20, 0}, level.game->cellOf("road"));
            level = through(level, ".tmx");
            reseed(level, 5);
            moveSpawn(expected, rows);
            Level fresh = expected;
            regenerate(fresh, {5, level.game->generator});
            cellsOf(fresh).set({20, 0}, level.game->cellOf("road"));
            QVERIFY(cellsOf(level) == cellsOf(fresh));
        }
    }

    void resizingMakesNothingHandMade() {
        for (const QString& id : GameCatalog::builtInIds()) {
            Level level = generated(id, 5);
            for (const QPoint offset : {QPoint(0, 0), QPoint(4, 2)}) {
                resizeMap(level, level.geometry.size + QSize(8, 4), offset, false);
                level = through(level, ".level.json");
                reseed(level, 5);
                QVERIFY2(handMadeMask(level).isEmpty(), qPrintable(id));
            }
        }
    }

    void norDoesGeneratingASelection() {
        Level level = generated("tanks", 5);
        for (const qint64 seed : {6, 7})
            regenerate(level, {seed, level.generator.steps, level.generator.unknown}, {maskOf({0, 0, 10, 10})});
        reseed(level, 8);
        QVERIFY(level == generated("tanks", 8));
    }

    void tooManyThingsAreRefusedBeforeTheWork() {
        const auto dig = m_games.find("dig");
        QVERIFY(faultBeforeGenerating(newGameLevel(dig, {1024, 1024}), {1, dig->generator}).isEmpty());
        QVERIFY(faultBeforeGenerating(newGameLevel(dig, {8192, 8192}), {1, dig->generator}).contains("things"));
    }
};

TW_SUITE(OutsideEditsTest)
#include "outside_edits_test.moc"
