#include "model/analysis/diff.h"
#include "model/level/game_level.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class DiffTest : public QObject {
    Q_OBJECT

private slots:
    void namesCellsObjectsSettingsAndRows() {
        const Scratch scratch;
        const QByteArray start = "{'tilewright': 1, 'game': 'tanks', 'settings': {'lives': ";
        const Level before =
            scratch.read("a.level.json",
                         start + "3}, 'layers': [{'name': 'terrain', 'rows': ['#...']}, {'name': 'things', 'objects': ["
                                 "{'type': 'base', 'x': 0}, {'type': 'spawn', 'x': 2}]}], 'tables': {'waves': "
                                 "[{'wave': 1}, {'wave': 2, 'count': 5}]}}");
        const Level after =
            scratch.read("b.level.json",
                         start + "4}, 'layers': [{'name': 'terrain', 'rows': ['#~..']}, {'name': 'things', 'objects': ["
                                 "{'type': 'base', 'x': 1}, {'type': 'player', 'x': 2}]}], 'tables': {'waves': "
                                 "[{'wave': 1}, {'wave': 2, 'count': 6}]}}");
        QCOMPARE(differencesOf(before, after),
                 (QStringList{"~ settings: lives: 3 → 4", "~ terrain (1, 0): empty → water",
                              "~ things: base at (0, 0): x: 0 → 1", "- things: spawn at (2, 0)",
                              "+ things: player at (2, 0)", "~ waves row 2: count: 5 → 6"}));
    }

    void howAFileStoresALevelMakesNoDifference() {
        const Scratch scratch;
        const Level first = scratch.read(
            "a.tmx", tmxWith("<tileset firstgid='1' name='s'/><layer id='1'><data encoding='csv'>1,0,0,2</data></layer>"
                             "<objectgroup><object id='1' x='0.333333'><properties><property name='a'/><property "
                             "name='b'/></properties></object></objectgroup>"));
        const Level second =
            scratch.read("b.tmx", tmxWith("<tileset firstgid='11' name='s'/><layer id='7'><data><tile "
                                          "gid='11'/><tile/><tile/><tile gid='12'/></data></layer>"
                                          "<objectgroup><object id='1' x='0.3333333333'><properties><property "
                                          "name='b'/><property name='a'/></properties></object></objectgroup>"));
        QCOMPARE(differencesOf(first, second), QStringList());
    }

    void findsAChangeToAnyPartOfAMap() {
        const Scratch scratch;
        const Level map = randomMap(5, scratch);
        const std::vector<std::function<void(Level&)>> changes{
            [](Level& level) { level.geometry.cellSize.rwidth()++; },
            [](Level& level) { level.layers[2].children[0].opacity += 1; },
            [](Level& level) { level.layers[2].children.pop_back(); },
            [](Level& level) { std::swap(level.layers[0], level.layers[3]); },
            [](Level& level) {
                level.layers[0].cells.set({0, 0}, {level.layers[0].cells.at({0, 0}).bits ^ Cell::FlipDiagonal});
            },
            [](Level& level) { level.layers[1].objects.changeEach([](Object& object) { object.rotation += 1; }); },
            [](Level& level) {
                Tileset set = *level.tilesets[0].tileset;
                set.tiles[2].animation[1].milliseconds++;
                level.tilesets[0].tileset = std::make_shared<Tileset>(set);
            }};
        for (const auto& change : changes) {
            Level changed = map;
            change(changed);
            QVERIFY2(!differencesOf(map, changed).isEmpty(), qPrintable(QString::number(&change - changes.data())));
        }
    }

    void thePictureDimsAllButWhatDiffers() {
        const GameCatalog games;
        Level before = bareLevel(games.find("tanks"));
        completeFromGame(before);
        before.layers[0].cells.set({0, 0}, before.game->cellOf(u"ice"));
        Level after = before;
        after.layers[0].cells.set({2, 0}, before.game->cellOf(u"ice"));
        const QImage picture = diffPicture(before, after, compareLevels(before, after));
        const int cell = before.geometry.cellSize.width(),
                  right = picture.width() - cell * before.geometry.size.width();
        QVERIFY(picture.pixelColor(right + cell * 5 / 2, cell / 2).lightness() >
                1.5 * picture.pixelColor(right + cell / 2, cell / 2).lightness());
    }
};

TW_SUITE(DiffTest)
#include "diff_test.moc"
