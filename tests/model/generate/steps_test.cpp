#include "model/generate/random_at.h"
#include "model/generate/steps.h"
#include "model/generate/wave_plan.h"
#include "model/level/parallel.h"
#include "tests/support/suite.h"

using namespace tw::generate;

class StepsTest : public QObject {
    Q_OBJECT

    /// One of each step that works on any part of an edgeless map.
    static std::vector<Step> localSteps(uint32_t seed) {
        return {{NoiseBands{{.scale = 9 * Whole, .octaves = 4, .offsetX = -7},
                            {{Whole / 4, 1}, {Whole * 3 / 4, 0}, {Whole, 2}}},
                 seed},
                {Caves{3, 0, Whole * 40 / 100, 3}, seed + 1},
                {Spread{{4, 5}}, seed + 2, {0, 1}},
                {Scatter{{{20, 0}, {1, 6}, {1, 0, 0}}}, seed + 3},
                {Deposits{{3, -4}, {7, 8, 9}}, seed + 4},
                {Clearing{{{0, 0, 4, 4}}, 2, 10}, seed + 5}};
    }

    static uint32_t hashOf(const Sheet& sheet) {
        uint32_t hash = 0;
        for (const TileCode code : sheet.cells)
            hash = stirred(hash + code);
        for (const Spawned& thing : sheet.things)
            hash = randomAt(hash + thing.chance, thing.spot.x, thing.spot.y);
        return hash;
    }

private slots:
    // Stored levels hold seeds, so these numbers must hold on every machine and in every later version.
    void aSeedGivesTheCellsThatItAlwaysGave() {
        std::vector<Step> steps = localSteps(2027);
        steps.push_back({Road{{{0, 5}}, {99, 60}, 11}, 1});
        steps.push_back({Mirror{true, true}});
        QCOMPARE(hashOf(run(localSteps(1), {-70, -50, 90, 110}, {.edgeless = true})), 3316656261u);
        QCOMPARE(hashOf(run(steps, {0, 0, 100, 70}, {.map = {0, 0, 100, 70}, .block = 2})), 93544996u);
    }

    void threadsAndPiecesDoNotMatter() {
        const Area area{-70, -50, 90, 150};
        const auto onFiveThreads = [](size_t count, const auto& work) { tw::forEachInParallel(count, work, 5); };
        for (const int block : {1, 2, 3}) {
            Sheet whole = run(localSteps(block), area, {.edgeless = true, .block = block});
            QCOMPARE(hashOf(run(localSteps(block), area, {.edgeless = true, .block = block, .loop = onFiveThreads})),
                     hashOf(whole));
            Dice dice(block);
            for (int piece = 0; piece < 60; ++piece) {
                const Spot corner{area.left + dice.below(130), area.top + dice.below(170)};
                Sheet part = run(localSteps(block),
                                 {corner.x, corner.y, corner.x + 1 + dice.below(30), corner.y + 1 + dice.below(30)},
                                 {.edgeless = true, .block = block});
                for (int y = part.area.top; y < part.area.bottom; ++y)
                    for (int x = part.area.left; x < part.area.right; ++x)
                        QCOMPARE(part.at({x, y}), whole.at({x, y}));
                std::vector<Spawned> things;
                std::ranges::copy_if(whole.things, std::back_inserter(things),
                                     [&part](const Spawned& thing) { return part.area.contains(thing.spot); });
                QVERIFY(things == part.things);
            }
        }
    }

    void aBandTakesAsMuchOfTheMapAsItIsWide() {
        for (const int octaves : {1, 4, 8}) {
            std::array<int, 5> counts{};
            std::vector<int32_t> values(600);
            for (int y = 0; y < 600; ++y) {
                Noise{.scale = 7 * Whole, .octaves = octaves}.row(3, -300, y - 300, 1, values);
                for (const int value : values)
                    ++counts[value * 5 / Whole];
            }
            for (const int count : counts)
                QVERIFY2(std::abs(count / 360'000.0 - 0.2) < 0.03, qPrintable(QString::number(count / 360'000.0)));
        }
    }

    void noiseIsSmoothAndFollowsItsOffset() {
        std::vector<int32_t> plain(500), moved(500);
        Noise{.scale = 64 * Whole, .octaves = 1}.row(9, 100, 40, 1, plain);
        Noise{.scale = 64 * Whole, .octaves = 1, .offsetX = 100, .offsetY = 40}.row(9, 0, 0, 1, moved);
        QCOMPARE(plain, moved);
        QVERIFY(std::ranges::max(plain) - std::ranges::min(plain) > Whole / 2);
        for (size_t x = 1; x < plain.size(); ++x)
            QVERIFY(std::abs(plain[x] - plain[x - 1]) < Whole / 16);
    }

    void spreadHasItsOddsAndItsPatchSize() {
        int patches = 0;
        qsizetype cells = 0;
        constexpr int chunks = 40 * 30 * 30;
        for (uint32_t seed = 0; seed < 40; ++seed) {
            Sheet sheet = run(std::vector<Step>{{Spread{{1}}, seed}}, {0, 0, 480, 480}, {});
            cells += std::ranges::count(sheet.cells, 1u);
            for (int y = 7; y < 480; y += 16)
                for (int x = 7; x < 480; x += 16)
                    patches += int(sheet.at({x, y}));
        }
        qInfo("%.4f of the chunks have a patch, of %.2f cells", double(patches) / chunks, double(cells) / patches);
        QVERIFY(std::abs(double(patches) / chunks - 1.0 / 3) < 0.01);
        QVERIFY(std::abs(double(cells) / patches - 82) < 1.5);
    }

    void aRoadJoinsItsEndsWithoutTouchingItself() {
        for (uint32_t seed = 0; seed < 200; ++seed) {
            const Area map{0, 0, 30, 20};
            const Spot start{0, int(seed % 20)};
            const Spot end{29, int(seed % 5 * 4 + start.y % 2)};
            Sheet sheet =
                run(std::vector<Step>{{Road{{start}, end, 1, 1, 2, int(seed) * Whole / 200}, seed}}, map, {.map = map});
            int length = 1;
            for (Spot at = start; at != end; ++length) {
                sheet.at(at) = 0;
                std::vector<Spot> ways;
                for (const Spot next :
                     {Spot{at.x + 1, at.y}, Spot{at.x - 1, at.y}, Spot{at.x, at.y + 1}, Spot{at.x, at.y - 1}})
                    if (map.contains(next) && sheet.at(next) == 1)
                        ways.push_back(next);
                QCOMPARE(ways.size(), 1u);
                at = ways.front();
            }
            QVERIFY(length >= 30);
            QCOMPARE(std::ranges::count(sheet.cells, 1u), 1);
        }
    }

    void wavesHoldExactlyThePlannedEnemies() {
        Dice dice(1);
        for (uint32_t seed = 0; seed < 300; ++seed) {
            const WavePlan plan{1 + dice.below(20),
                                20 + dice.below(200),
                                100 + dice.below(1900),
                                Curve(dice.below(4)),
                                50,
                                30,
                                1 + dice.below(5),
                                seed};
            std::vector<int> sizes(plan.waves);
            for (const WaveGroup& group : planWaves(plan)) {
                QVERIFY(group.count > 0 && group.kind < plan.kinds && (group.wave > 1 || group.kind == 0));
                sizes[group.wave - 1] += group.count;
            }
            QCOMPARE(std::accumulate(sizes.begin(), sizes.end(), 0), plan.enemies);
            QVERIFY(std::ranges::min(sizes) > 0 && sizes.back() + 1 >= sizes.front());
        }
    }
};

TW_SUITE(StepsTest)
#include "steps_test.moc"
