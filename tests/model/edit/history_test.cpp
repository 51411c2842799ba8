#include "model/design/step_types.h"
#include "model/edit/documents/documents.h"
#include "model/edit/structure/map_edits.h"
#include "model/edit/structure/tileset_edits.h"
#include "model/edit/tilesets/tile_edits.h"
#include "model/level/grid_ops.h"
#include "model/level/images/image_store.h"
#include "tests/support/linked_files.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace tw;
using namespace tw::test;

class HistoryTest : public QObject {
    Q_OBJECT

    static constexpr int Side = 256;
    static constexpr qsizetype BytesALayer = qsizetype(Side) * Side * sizeof(Cell);

    static void paintNoise(Document& document, uint32_t seed) {
        QRandomGenerator random(seed);
        document.edit(QString::number(seed), [&random](Level& level) {
            level.layers[0].cells =
                mapped(maskOf({0, 0, Side, Side}), [&](Cell) { return Cell{random.bounded(1U, 9U)}; });
        });
    }

    GameCatalog m_games;
    ImageStore m_images;

private slots:
    void theOldestStepsGoAndTheCleanMarkHolds() {
        Documents documents(m_games, m_images);
        HistoryGroup& group = *documents.histories();
        group.budget = BytesALayer * 9 / 2;
        const auto idle = documents.newLevel(newMap({.size = {Side, Side}}));
        const auto busy = documents.newLevel(newMap({.size = {Side, Side}}));
        paintNoise(*idle, 100);
        for (uint32_t seed = 1; seed <= 10; ++seed) {
            paintNoise(*busy, seed);
            if (seed == 8)
                busy->markSaved();
            QVERIFY(group.bytes <= group.budget);
        }
        QVERIFY(!idle->history().canUndo() && idle->isModified());
        QCOMPARE(busy->history().count(), 4);
        for (const bool isModified : {true, false, true, true}) {
            busy->undo();
            QCOMPARE(busy->isModified(), isModified);
            QCOMPARE(busy->history().mark() == busy->savedMark(), !isModified);
        }
        QVERIFY(!busy->history().canUndo());
    }

    void theNewestStepStaysWhateverItCosts() {
        Documents documents(m_games, m_images);
        documents.histories()->budget = 1;
        const auto document = documents.newLevel(newMap({.size = {Side, Side}}));
        paintNoise(*document, 1);
        document->undo();
        QVERIFY(!document->isModified());
    }

    void stepsThatAreAlikeAreCheap() {
        Documents documents(m_games, m_images);
        const auto document = documents.newLevel(newMap({.size = {Side, Side}}));
        for (uint32_t gid = 1; gid <= 20; ++gid)
            document->edit("Fill", [gid](Level& level) {
                fillMasked(level.layers[0].cells, maskOf({0, 0, Side, Side}), {gid});
            });
        QVERIFY(documents.histories()->bytes < BytesALayer);
        document->edit("Paint", [](Level& level) { level.layers[0].cells.set({1, 0}, {99}); });
        QCOMPARE(gidsIn(document->level(), {0, 0, 2, 1}) + ' ' + gidsIn(document->level(), {32, 0, 2, 1}),
                 "20 99 20 20");
    }

    void stepsNeverNameAnotherTile() {
        const QTemporaryDir folder;
        Level level = smallMap(folder.filePath("tiles.png"));
        Tileset twin = *level.tilesets[0].tileset;
        twin.margin = 1;
        const uint32_t second = addTileset(level, std::make_shared<const Tileset>(twin));
        level.generator.steps = {newStep(noiseStep(), level, {second + 5}), newStep(spreadStep(), level, {4})};
        const auto banded = [&level] {
            return level.generator.steps[0]["bands"].items()[0].members()["tile"].toText();
        };
        const auto spread = [&level] { return level.generator.steps[1]["tiles"].items()[0].toText(); };
        QCOMPARE(banded(), "tiles::5");
        changeTileset(level, 1, [](Tileset& set) { set.name = "first"; });
        QCOMPARE(banded() + ' ' + spread(), "tiles:5 first:3");
        changeTileset(level, 1, [](Tileset& set) { set = withSheetSize(set, {32, 64}); });
        QVERIFY(tileNamed(level, spread()).isEmpty());
        removeTileset(level, 1);
        QCOMPARE(tileNamed(level, banded()).gid(), 6U);
    }

    /// Whatever is done to two maps and their tileset, and in whatever order it is undone, they agree on the tileset.
    void sharedEditsStayConsistent() {
        const QTemporaryDir folder;
        Level level = smallMap(folder.filePath("tiles.png"));
        writeTileset(*level.tilesets[0].tileset, folder.filePath("tiles.tsx"));
        level.tilesets[0].tileset = readTileset(folder.filePath("tiles.tsx"));
        level.layers[0].cells.set({0, 0}, {6});
        Documents documents(m_games, m_images);
        const std::vector<std::shared_ptr<Document>> all{documents.newLevel(level), documents.newLevel(level),
                                                         documents.tileset(folder.filePath("tiles.tsx"))};
        QRandomGenerator random(7);
        for (int action = 0; action < 600; ++action) {
            Document& document = *all[random.bounded(3)];
            const int dice = random.bounded(6);
            const int number = random.bounded(2, 8);
            if (dice == 0)
                document.undo();
            else if (dice == 1)
                document.redo();
            else
                document.edit("Edit", [&](Level& own) {
                    if (dice == 2)
                        changeTileset(own, 1, [&](Tileset& set) { set = withSheetSize(set, {16 * number, 64}); });
                    else if (dice == 3)
                        changeTileset(own, 1, [&](Tileset& set) { set.tiles[0].probability = number; });
                    else if (!own.layers.empty())
                        own.layers[0].cells.set({number, 1}, {1});
                });
            const Tileset& shared = *all[2]->level().tilesets[0].tileset;
            for (const auto& map : {all[0], all[1]}) {
                QCOMPARE(*map->level().tilesets[0].tileset, shared);
                QCOMPARE(int(map->level().layers[0].cells.at({0, 0}).gid()), shared.columns + 2);
            }
        }
        for (const auto& document : all)
            while (document->history().canUndo())
                document->undo();
        QVERIFY(std::ranges::none_of(all, &FileDocument::isModified));
    }
};

TW_SUITE(HistoryTest)
#include "history_test.moc"
