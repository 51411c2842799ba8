#include "model/level/tile_grid.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace tw;

class TileGridTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithAPlainMapUnderRandomEdits() {
        QRandomGenerator random(1);
        const auto point = [&random] { return QPoint(random.bounded(-300, 300), random.bounded(-300, 300)); };
        TileGrid grid;
        QHash<QPoint, Cell> plain;
        for (int round = 0; round < 200; ++round) {
            const TileGrid before = grid;
            const QHash<QPoint, Cell> plainBefore = plain;
            const Cell cell{random.bounded(3u)};
            const QRect area(point(), QSize(random.bounded(1, 80), round % 2 ? 1 : random.bounded(1, 80)));
            if (round % 2)
                grid.writeRow(area.topLeft(), std::vector(area.width(), cell));
            else
                grid.fill(area, cell);

            QRect changed;
            for (int y = area.top(); y <= area.bottom(); ++y) {
                for (int x = area.left(); x <= area.right(); ++x) {
                    QCOMPARE(before.at({x, y}), plainBefore.value({x, y}));
                    QCOMPARE(grid.at({x, y}), cell);
                    if (std::exchange(plain[{x, y}], cell) != cell)
                        changed |= QRect(x, y, 1, 1);
                }
            }
            QRect reported;
            for (const QRect& part : grid.differences(before))
                reported |= part;
            QCOMPARE(reported, changed);
        }
        QRect bounds;
        for (auto entry = plain.cbegin(); entry != plain.cend(); ++entry) {
            QCOMPARE(grid.at(entry.key()), entry.value());
            if (!entry->isEmpty())
                bounds |= QRect(entry.key(), QSize(1, 1));
        }
        QCOMPARE(grid.bounds(), bounds);
    }

    void anErasedGridEqualsANewOne() {
        TileGrid grid;
        grid.set({-1, -1}, {7});
        QVERIFY(grid != TileGrid());
        grid.set({-1, -1}, {});
        QVERIFY(grid == TileGrid());
        QVERIFY(grid.isEmpty());
    }
};

TW_SUITE(TileGridTest)
#include "tile_grid_test.moc"
