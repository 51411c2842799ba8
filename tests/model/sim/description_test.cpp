#include "model/level/game_catalog.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

using namespace tw;

class DescriptionTest : public QObject {
    Q_OBJECT

private slots:
    void aToolMayBeLikeAnyThingWithoutAnUndeclaredRead() {
        for (const auto& game : GameCatalog().builtIn()) {
            for (const ThingType& thing : game->things) {
                for (const QString& name : {QString("own"), game->things.back().id}) {
                    Level level = test::sampleLevel(game->id, 0);
                    level.findTable(u"tools")->rows.prepend({{"tool", name}, {"like", thing.id}});
                    test::addThing(level, name, {1, 1});
                    QVERIFY_THROWS_NO_EXCEPTION(problemsOf(level));
                }
            }
        }
    }

    void aMisspeltNameIsAnErrorAndAnEmptyValueIsNot() {
        const Playable level(test::drawnLevel("lawn", "..... .....", "", "tables: {waves: [{count: 3}]}"));
        const sim::Record& wave = level.description().table("waves").front().values;
        QCOMPARE(wave.whole("count"), 3);
        QVERIFY(!wave.has("start"));
        QCOMPARE(wave.ticks("start"), 0);
        QVERIFY_THROWS_EXCEPTION(std::logic_error, wave.whole("cuont"));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, wave.has("strat"));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, level.description().table("wave"));
    }
};

TW_SUITE(DescriptionTest)
#include "description_test.moc"
