#include "model/games/factory/game.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

using namespace tw;
using enum sim::Direction;
namespace factory = sim::factory;

class FactoryTest : public QObject {
    Q_OBJECT

    /// With every tool unlocked, and miners that could fill a belt alone.
    static test::Session site(const QString& map) {
        Level level = test::drawnLevel("factory", map, "", "tables: {goals: []}");
        for (Properties& row : level.findTable(u"tools")->rows) {
            row.set("unlock", 1);
            if (row["tool"] == Value("miner"))
                row.set("seconds", 0.25);
        }
        return test::Session(level);
    }

    static void layBelts(test::Session& game, sim::Point from, int count, sim::Direction facing = Right) {
        for (int belt = 0; belt < count; ++belt)
            game.place("belt", from.moved(facing, belt), facing);
    }

    /// What is on the belt line through `cell`, front first: a shape's key or a dye's letter.
    static QStringList itemsAt(const test::Session& game, sim::Point cell) {
        const factory::Site& built = game.state<factory::Game>().site;
        QStringList names;
        for (const factory::BeltLine::Rider& rider : built.lines[built.buildingAt(cell)->part].riders())
            names.append(factory::isShape(rider.item)
                             ? QString::fromStdString(built.items.shapeOf(rider.item).key())
                             : QChar(factory::ColourLetters[size_t(factory::colourOf(rider.item))]));
        return names;
    }

    static int64_t takenIn(test::Session& game, sim::Tick ticks) {
        const int64_t before = game.state<factory::Game>().site.ledger.taken;
        return game.play(ticks).state<factory::Game>().site.ledger.taken - before;
    }

private slots:
    void aFullBeltCarriesTwoItemsASecondHoweverLong() {
        auto game = site("C");
        game.place("miner", {0, 0});
        layBelts(game, {1, 0}, 150);
        game.place("trash", {151, 0});
        QCOMPARE(takenIn(game, 150 * 60 * 100 / 126), 0);
        QCOMPARE(takenIn(game.play(60), 3600), 120);
    }

    void aBlockedBeltBacksUpAtItsSpacing() {
        auto game = site("C");
        game.place("miner", {0, 0});
        layBelts(game, {1, 0}, 10);
        QCOMPARE(itemsAt(game.play(2000), {1, 0}).size(), 16);
        QCOMPARE(game.play(600).stat("items"), 17);
    }

    void feedersTakeTurns() {
        auto game = site(".r g. .b");
        game.place("miner", {1, 0}, Down);
        game.place("miner", {0, 1});
        game.place("miner", {1, 2}, Up);
        layBelts(game, {1, 1}, 6);
        QCOMPARE(itemsAt(game.play(600), {1, 1}).join("").left(9), "rgbrgbrgb");
    }

    void aBalancerSharesOrUsesTheFreeSide() {
        auto game = site("C");
        game.place("miner", {0, 0});
        game.place("belt", {1, 0});
        game.place("balancer", {2, 0});
        layBelts(game, {3, 0}, 20);
        const qsizetype alone = itemsAt(game.play(300), {3, 0}).size();
        QCOMPARE(alone, 8);
        layBelts(game, {3, 1}, 20);
        QCOMPARE(itemsAt(game.play(300), {3, 0}).size(), alone + 5);
        QCOMPARE(itemsAt(game, {3, 1}).size(), 5);
    }

    void aTunnelReachesFiveCells() {
        for (const int reach : {5, 6}) {
            auto game = site("C");
            game.place("miner", {0, 0});
            game.place("tunnel", {1, 0});
            game.place("trash", {3, 0});
            game.give({.tool = "tunnel", .cell = {1 + reach, 0}, .facing = Right, .detail = "exit"});
            game.place("trash", {2 + reach, 0});
            QCOMPARE(takenIn(game.play(600), 600), reach == 5 ? 20 : 0);
        }
    }

    void aDesignersOwnTunnelHasBothEnds() {
        const Level level = test::drawnLevel(
            "factory", "......",
            R"({type: "subway", x: 0, y: 0, facing: "right"}, {type: "subway", x: 3, y: 0, facing: "right", end: "exit"})",
            R"(tables: {goals: [], tools: [{tool: "subway", like: "tunnel"}]})");
        QVERIFY(problemsOf(level).empty());
        QVERIFY(test::Session(level).state<sim::factory::Game>().site.buildingAt({3, 0})->isExit());
    }

    void machinesMakeWhatTheyShould_data() {
        QTest::addColumn<QString>("map");
        QTest::addColumn<QString>("machine");
        QTest::addColumn<QString>("left");
        QTest::addColumn<QString>("right");
        QTest::newRow("cutter") << "S S"
                                << "cutter"
                                << "----SuSu"
                                << "SuSu----";
        QTest::newRow("painter") << "W g"
                                 << "painter"
                                 << "WgWgWgWg"
                                 << "";
        QTest::newRow("painter fed wrongly") << "g W"
                                             << "painter"
                                             << ""
                                             << "";
        QTest::newRow("mixer") << "r b"
                               << "mixer"
                               << "p"
                               << "";
        QTest::newRow("stacker") << "R C"
                                 << "stacker"
                                 << "RuRuRuRu:CuCuCuCu"
                                 << "";
    }
    void machinesMakeWhatTheyShould() {
        QFETCH(QString, map);
        QFETCH(QString, machine);
        auto game = site(map);
        game.place(machine.toStdString(), {1, 0});
        for (const int y : {0, 1}) {
            game.place("miner", {0, y});
            game.place("belt", {2, y});
        }
        QTEST(itemsAt(game.play(300), {2, 0}).value(0), "left");
        QTEST(itemsAt(game, {2, 1}).value(0), "right");
    }

    void terrainGoesOnBeyondTheDesignedAreaUnderWhatIsPainted() {
        sim::Terrain terrain{.size = {4, 4},
                             .beyond = [](sim::Point, sim::Chunk<sim::TileNumber>& cells) { cells.fill(2); }};
        terrain.painted.set({-1, -1}, 0);
        terrain.painted.set({5, 0}, 1);
        for (const auto& [cell, tile] :
             {std::pair(sim::Point{3, 3}, 0), {{4, 3}, 2}, {{-1, -1}, 0}, {{5, 0}, 1}, {{-900, 70}, 2}}) {
            QCOMPARE(terrain.at(cell), tile);
            QCOMPARE(terrain.chunkAt(sim::chunkOf(cell))[sim::placeInChunk(cell)], tile);
        }
    }

    void noItemIsLostOrDoubledWhileRandomFactoriesAreRebuilt() {
        factory::Ledger total;
        for (int seed = 0; seed < 40; ++seed) {
            sim::Random random(seed, "conservation");
            Level drawn = test::randomLevel("factory", random, seed % 4 == 3);
            for (Properties& tool : drawn.findTable(u"tools")->rows)
                tool.set("seconds", random.below(4) / 10.0);
            drawn.findTable(u"goals")->rows.clear();
            const Playable level(drawn);
            const std::vector<sim::Input> inputs = test::randomInputs(level, random, 4000);
            factory::Game game(level.description(), {});
            const factory::Site& built = game.state().site;
            while (game.tick() < 4000 && !game.isOver()) {
                sim::playUntil(game, inputs, game.tick() + 1);
                const auto& [mined, split, joined, taken, discarded] = built.ledger;
                QCOMPARE(built.itemCount(), mined + split - joined - taken - discarded);
            }
            total.mined += built.ledger.mined;
            total.taken += built.ledger.taken;
            total.discarded += built.ledger.discarded;
        }
        QVERIFY(total.mined > 1000 && total.taken > 1000);
        QVERIFY(total.discarded > 50);
    }

    void buildingBesideABeltKeepsItsItemsInPlace() {
        auto plain = site("r");
        auto disturbed = site("r");
        for (test::Session* game : {&plain, &disturbed}) {
            game->place("miner", {0, 0});
            layBelts(*game, {1, 0}, 12);
            game->place("trash", {13, 0});
        }
        int64_t behind = 0;
        for (int x = 1; x <= 12; ++x) {
            disturbed.place("belt", {x, 1}, Up);
            // A new joint can hold an item up for a tick.
            behind += takenIn(plain, 77) - takenIn(disturbed, 77);
            QVERIFY(behind == 0 || behind == 1);
            disturbed.give({.action = sim::Action::Remove, .cell = {x, 1}});
            QVERIFY(std::abs(disturbed.stat("items") - plain.stat("items")) <= 1);
        }
    }
};

TW_SUITE(FactoryTest)
#include "factory_test.moc"
