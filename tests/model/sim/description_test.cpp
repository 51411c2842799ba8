#include "tests/support/games.h"
#include "tests/support/suite.h"

using namespace tw;

class DescriptionTest : public QObject {
    Q_OBJECT

private slots:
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
