#include "model/level/object_list.h"
#include "tests/support/suite.h"

using namespace tw;

class ObjectListTest : public QObject {
    Q_OBJECT

    static ObjectList row(int count) {
        ObjectList list;
        for (int n = 1; n <= count; ++n)
            list.append({.id = {n}, .position = {n * 100.0, 0}, .size = {10, 10}});
        return list;
    }

private slots:
    void aCopyKeepsItsObjectsAndNamesWhatDiffers() {
        const ObjectList before = row(1000);
        ObjectList after = before;
        Object moved = *after.find({500});
        moved.position = {-50, -50};
        after.replace(moved);
        after.remove({{3}, {999}});

        QCOMPARE(before.size(), 1000);
        QCOMPARE(after.size(), 998);
        QCOMPARE(before.find({500})->position, QPointF(50'000, 0));
        QCOMPARE(before.notIn(after).size(), 3u);
        QCOMPARE(after.notIn(before), std::vector{after.find({500})});
        QCOMPARE(after.near({-51, -51, 2, 2}), std::vector{after.find({500})});
    }

    void findsObjectsByPlaceInDrawingOrder() {
        const ObjectList list = row(1000);
        QCOMPARE(list.near({12'750, 0, 200, 5}), (std::vector{list.find({128}), list.find({129})}));
    }
};

TW_SUITE(ObjectListTest)
#include "object_list_test.moc"
