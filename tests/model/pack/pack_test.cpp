#include "model/design/regenerate.h"
#include "model/formats/level_io.h"
#include "model/play/pack_of.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace tw;

class PackTest : public QObject {
    Q_OBJECT

    static QString faultOfPack(std::string_view bytes) {
        try {
            Pack::fromBytes(bytes);
        } catch (const PackError& error) {
            return error.what();
        }
        return {};
    }

private slots:
    void aPackedRunEndsAsTheLevelsOwn() {
        for (const QString& game : GameCatalog::builtInIds()) {
            sim::Random random(1, "pack");
            for (int round = 0; round < 6; ++round) {
                const Level level = test::randomLevel(game, random, round % 2 == 1);
                const Playable playable(level);
                const Replay replay{.start = {.seed = UINT32_MAX, .stage = 2, .funds = 900},
                                    .inputs = test::randomInputs(playable, random, 600)};
                const Pack pack = Pack::fromBytes(packOf(level, replay).bytes());
                QCOMPARE(sim::Digest().add(pack.level).hash(), playable.hash());
                QVERIFY(pack.run && pack.run->start == replay.start && pack.run->inputs == replay.inputs);

                const auto packed = pack.start(pack.run->start);
                const auto own = playable.start(replay.start);
                sim::playUntil(*packed, pack.run->inputs, 600);
                sim::playUntil(*own, replay.inputs, 600);
                QCOMPARE(reportOf(*packed), reportOf(*own));
            }
        }
    }

    void theLandBeyondAnEdgelessMapComesAlong() {
        const GameCatalog games;
        const Level level = generatedLevel(games.find("factory"), {32, 32}, 5);
        const Playable playable(level);
        const Pack pack = Pack::fromBytes(packOf(level).bytes());
        int withResources = 0;
        for (int at = -40; at < 40; ++at) {
            const auto cells = pack.level.terrain.chunkAt({at, 1000});
            QCOMPARE(cells, playable.description().terrain.chunkAt({at, 1000}));
            withResources += std::ranges::max(cells) > 0;
        }
        QVERIFY(withResources > 10);
    }

    void anyDamageIsRefused() {
        const std::string bytes = packOf(test::sampleLevel("dig", 0)).bytes();
        QCOMPARE(faultOfPack(bytes), "");
        QVERIFY(faultOfPack("{\"tilewright\": 1}").contains("not a pack"));
        QCOMPARE(faultOfPack(bytes + '\0'), "the pack is damaged");
        for (size_t at = 0; at < bytes.size(); ++at) {
            std::string changed = bytes;
            changed[at] ^= 4;
            QVERIFY(!faultOfPack(changed).isEmpty());
            QVERIFY(!faultOfPack(bytes.substr(0, at)).isEmpty());
        }
    }

    void theCommandWritesNothingForALevelThatCannotStart() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.level.json");
        const QString pack = folder.filePath("a.pack");
        writeLevel(test::drawnLevel("dig", ".. ..", ""), path, LevelFormat);
        QCOMPARE(QProcess::execute(PROGRAM_PATH, {"pack", path, "-o", pack}), 1);
        QVERIFY(!QFile::exists(pack));

        writeLevel(test::sampleLevel("dig", 0), path, LevelFormat);
        QCOMPARE(QProcess::execute(PROGRAM_PATH, {"pack", path, "-o", path}), 2);
        QCOMPARE(QProcess::execute(PROGRAM_PATH, {"pack", path, "-o", pack}), 0);
        QCOMPARE(Pack::load(pack.toStdU16String()).bytes(), packOf(test::levelAt(path)).bytes());
    }
};

TW_SUITE(PackTest)
#include "pack_test.moc"
