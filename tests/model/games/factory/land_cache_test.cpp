#include "model/games/factory/game.h"
#include "model/games/factory/view/land_cache.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

using namespace tw;
using sim::factory::LandCache;

class LandCacheTest : public QObject {
    Q_OBJECT

private slots:
    void aPageIsPaintedAgainOnlyWhereSomethingWasBuilt() {
        const Playable level(test::sampleLevel("factory", 0));
        sim::factory::Game game(level.description(), {});
        LandCache land;
        const auto page = [&] { return land.pageAt(game.plan().terrain, game.state().site, {}); };
        const auto before = page();
        sim::playUntil(game, {}, 300);
        QVERIFY(page() == before);

        game.apply({.tool = "belt", .cell = {40, 40}});
        LandCache::Pixels after = *page();
        const size_t built = 40 * LandCache::PageCells + 40;
        QVERIFY(after[built] != before->at(built));
        after[built] = before->at(built);
        QVERIFY(after == *before);
    }
};

TW_SUITE(LandCacheTest)
#include "land_cache_test.moc"
