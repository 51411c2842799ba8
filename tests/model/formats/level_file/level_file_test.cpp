#include "model/formats/level_io.h"
#include "model/level/game_level.h"
#include "tests/support/suite.h"

using namespace tw;

class LevelFileTest : public QObject {
    Q_OBJECT

    GameCatalog m_games;

private slots:
    void readsATypedLevelAndFillsInTheRest() {
        const Level level =
            levelFromBytes(R"({"tilewright": 1, "game": "dig", "name": "Shallows", "mood": [1, 2.0],)"
                           R"("width": 6, "height": 3, "settings": {"seed": 7, "targetOre": 40}, "layers": [)"
                           R"({"name": "terrain", "legend": {"#": "rock"}, "rows": ["......", "..#...", "......"]},)"
                           R"({"name": "things", "objects": [{"type": "diver", "x": 3, "y": 0, "hat": "red"},)"
                           R"({"type": "ore", "x": 3, "y": 2, "amount": 40}]}],)"
                           R"("tables": {"tools": [{"tool": "down", "count": 3}]}})",
                           m_games);
        QCOMPARE(level.layers[0].cells.at({2, 1}), level.game->cellOf(u"rock"));
        const Object& ore = *level.layers[1].objects.find({2});
        QCOMPARE(anchorCell(level, ore), QPoint(3, 2));
        QCOMPARE(ore.properties["amount"], Value(40));
        QCOMPARE(level.findTable(u"tools")->rows.size(), 1);

        const QByteArray saved = levelBytes(level);
        QVERIFY2(saved.contains("\n      \"..#...\",\n"), saved);
        QVERIFY2(saved.contains(R"({"id": 2, "type": "ore", "x": 3, "y": 2, "amount": 40})"), saved);
        QVERIFY2(saved.contains(R"("hat": "red")") && saved.contains(R"("mood": [1, 2.0])"), saved);
        QCOMPARE(levelFromBytes(saved, m_games), level);
    }

    void takesNamesInAnyLetterCase() {
        const Level level = levelFromBytes(
            "{'tilewright': 1, 'game': 'Dig', 'layers': [{'name': 'Terrain', 'legend': {'r': 'Rock'}, 'rows': ['r']},"
            "{'objects': [{'type': ' Ore', 'amount': 12}]}]}",
            m_games);
        QCOMPARE(level.layers.size(), 2u);
        QCOMPARE(level.findLayer(TerrainLayer, LayerKind::Tiles)->cells.at({0, 0}), level.game->cellOf(u"rock"));
        QCOMPARE(level.findLayer(ThingsLayer, LayerKind::Objects)->objects.begin()->type, "ore");
    }

    void everyGamesNewLevelComesBackTheSame() {
        for (const auto& game : m_games.builtIn()) {
            Level level = newGameLevel(game, game->size);
            level.generator = {.seed = 5, .steps = game->generator};
            level.layers[0].cells.set({1, game->infinite ? -40 : 1}, {1});
            level.layers[0].handMade.set({2, 1}, HandMadeMark);
            QCOMPARE(levelFromBytes(levelBytes(level), m_games), level);
        }
    }
};

TW_SUITE(LevelFileTest)
#include "level_file_test.moc"
