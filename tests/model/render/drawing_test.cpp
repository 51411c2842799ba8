#include "model/edit/cells/stamp.h"
#include "model/level/file_error.h"
#include "model/render/level_painter.h"
#include "model/render/picture.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace tw;
using namespace tw::test;

class DrawingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    ImageStore m_images;

    Level mapOf(Orientation orientation = Orientation::Orthogonal) const {
        return smallMap(m_folder.filePath("tiles.png"), orientation);
    }

    static void addOrientations() {
        QTest::addColumn<int>("orientation");
        for (int orientation = 0; orientation < 5; ++orientation)
            QTest::addRow("%d", orientation) << orientation;
    }

private slots:
    void aPointLiesInTheCellThatIsFoundForIt_data() { addOrientations(); }
    void aPointLiesInTheCellThatIsFoundForIt() {
        QFETCH(int, orientation);
        Geometry geometry = mapOf(Orientation(orientation)).geometry;
        QRandomGenerator random(orientation);
        for (int round = 0; round < 2000; ++round) {
            geometry.staggerAxis = StaggerAxis(round % 2);
            geometry.staggerIndex = StaggerIndex(round / 2 % 2);
            const Projection projection(geometry);
            const QPointF point(random.bounded(600.0) - 300, random.bounded(600.0) - 300);
            const QPoint cell = projection.cellAt(point);
            QVERIFY(projection.outlineOf(cell).containsPoint(point, Qt::OddEvenFill));
            QVERIFY(projection.cellsIn({point, QSizeF(0.1, 0.1)}).contains(cell));
        }
    }

    void theFastWayDrawsWhatQPainterDraws_data() { addOrientations(); }
    void theFastWayDrawsWhatQPainterDraws() {
        QFETCH(int, orientation);
        Level level = mapOf(Orientation(orientation));
        QRandomGenerator random(orientation);
        const uint32_t flips = Orientation(orientation) == Orientation::Hexagonal ? 0xc000'0000 : 0xe000'0000;
        for (int at = 0; at < 120; ++at)
            level.layers[0].cells.set({at % 12, at / 12}, {random.bounded(1U, 17U) | (random.generate() & flips)});
        const QImage exact = pictureOf(level);
        QCOMPARE(thumbnail(level, m_images, exact.size()).convertToFormat(exact.format()), exact);
    }

    void aTurnedCellShowsTheTurnedPicture() {
        Level level = mapOf();
        level.geometry.size = {1, 1};
        Cell cell{6};
        QRandomGenerator random(1);
        for (int round = 0; round < 40; ++round) {
            level.layers[0].cells.set({0, 0}, cell);
            const QImage before = pictureOf(level);
            const auto turn = Turn(random.bounded(4));
            level.layers[0].cells.set({0, 0}, cell = turned(cell, turn, level.geometry));
            QCOMPARE(pictureOf(level),
                     turn < Turn::Clockwise
                         ? before.transformed(QTransform::fromScale(turn == Turn::FlipHorizontally ? -1 : 1,
                                                                    turn == Turn::FlipVertically ? -1 : 1))
                         : before.transformed(QTransform().rotate(turn == Turn::Clockwise ? 90 : -90)));
        }
    }

    void layersPassOnOffsetOpacityAndTint() {
        Level level = mapOf();
        level.background = Qt::red;
        level.layers[0].cells.set({0, 0}, {1});
        level.layers[0].tint = QColor(0, 255, 255);
        Layer group;
        group.kind = LayerKind::Group;
        group.offset = {32, 0};
        group.opacity = 0.5;
        group.children = {level.layers[0]};
        level.layers = {group};
        const QImage picture = pictureOf(level);
        QCOMPARE(qAlpha(picture.pixel(8, 8)), 0);
        const QColor drawn = picture.pixelColor(40, 8);
        QCOMPARE(drawn.red(), 0);
        QVERIFY(std::abs(drawn.alpha() - 128) <= 1 && std::abs(drawn.blue() - 128) <= 1);
    }

    void anInfiniteMapIsPicturedInWholeChunks() {
        Level level = mapOf();
        level.geometry.infinite = true;
        level.layers[0].cells.set({-1, 3}, {2});
        const QImage picture = pictureOf(level);
        QCOMPARE(picture.size(), QSize(256, 256));
        QCOMPARE(picture.pixel(15 * 16 + 8, 3 * 16 + 8), tileColor(1, 0));
    }

    void aMissingImageIsAPlaceholderOnScreenAndAFailureInAFile() {
        Level level = mapOf();
        Tileset lost = *level.tilesets[0].tileset;
        lost.image.path = m_folder.filePath("lost.png");
        level.tilesets[0].tileset = std::make_shared<const Tileset>(lost);
        level.layers[0].cells.set({0, 0}, {1});
        QVERIFY(qAlpha(thumbnail(level, m_images, {192, 160}).pixel(4, 4)) > 0);
        QVERIFY_THROWS_EXCEPTION(FileError, pictureOf(level));
    }

    void framesFollowTheClock() {
        const std::vector<Frame> frames{{3, 100}, {4, 0}, {5, 50}};
        QCOMPARE(frameAt(frames, 0).tile, 3);
        QCOMPARE(frameAt(frames, 99).millisecondsLeft, 1);
        QCOMPARE(frameAt(frames, 100).tile, 5);
        QCOMPARE(frameAt(frames, 150).tile, 3);
        QCOMPARE(frameAt({{7, 0}}, 1234).millisecondsLeft, 0);
    }
};

TW_SUITE(DrawingTest)
#include "drawing_test.moc"
