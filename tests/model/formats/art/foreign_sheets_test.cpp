#include "model/formats/art/aseprite.h"
#include "tests/support/maps.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QPainter>

using namespace tw;
using namespace tw::test;

/// The sheets of Ogmo and Aseprite.
class ForeignSheetsTest : public QObject {
    Q_OBJECT

    static constexpr int LayerOpacity = 1, ComposedGroups = 2;

    struct AseLayer {
        int flags = 1;
        int type = 0;
        int level = 0;
        int mode = 0;
        int opacity = 255;
    };

    static QByteArray word(int number) { return QByteArray(1, char(number)) + char(number >> 8); }
    static QByteArray chunk(int type, const QByteArray& body) {
        return word(int(body.size()) + 6) + word(0) + word(type) + body;
    }
    static QByteArray layer(const AseLayer& own) {
        return chunk(0x2004, word(own.flags) + word(own.type) + word(own.level) + word(0) + word(0) + word(own.mode) +
                                 char(own.opacity) + QByteArray(5, 0));
    }
    /// A raw one, of one pixel.
    static QByteArray cel(int index, const char* hex, int zIndex = 0) {
        return chunk(0x2005, word(index) + word(0) + word(0) + '\xff' + word(0) + word(zIndex) + QByteArray(5, 0) +
                                 word(1) + word(1) + QByteArray::fromHex(hex));
    }
    static QString pixelOf(const QByteArray& chunks, int flags = LayerOpacity, int bits = 32) {
        const QByteArray header =
            QByteArray(4, 0) + word(0xa5e0) + word(1) + word(1) + word(1) + word(bits) + word(flags);
        const QImage image = formats::firstFrameOfAseprite(header.leftJustified(128, 0) +
                                                           word(int(16 + chunks.size())).leftJustified(16, 0) + chunks);
        return image.isNull() ? QString() : image.pixelColor(0, 0).name(QColor::HexArgb);
    }

private slots:
    void theBackgroundHasNoTransparentIndex() {
        const QByteArray palette = chunk(0x0004, QByteArray::fromHex("0100 00 01 102030"));
        QCOMPARE(pixelOf(palette + layer({.flags = 9}) + cel(0, "00"), LayerOpacity, 8), "#ff102030");
        QCOMPARE(pixelOf(palette + layer({}) + cel(0, "00"), LayerOpacity, 8), "#00000000");
    }

    void opacityCountsWhereTheHeaderSaysSo() {
        const QByteArray faint = layer({.opacity = 51}) + cel(0, "ff0000ff");
        QCOMPARE(pixelOf(faint), "#33ff0000");
        QCOMPARE(pixelOf(faint, 0), "#ffff0000");
        const QByteArray group = layer({.type = 1, .opacity = 51}) + layer({.level = 1}) + layer({.level = 1}) +
                                 cel(1, "ff0000ff") + cel(2, "00ff00ff");
        QCOMPARE(pixelOf(group), "#ff00ff00");
        QCOMPARE(pixelOf(group, LayerOpacity | ComposedGroups), "#3300ff00");
    }

    void theZIndexOrdersCels() {
        const QByteArray layers = layer({}) + layer({});
        QCOMPARE(pixelOf(layers + cel(1, "00ff00ff") + cel(0, "ff0000ff")), "#ff00ff00");
        QCOMPARE(pixelOf(layers + cel(0, "ff0000ff", 1) + cel(1, "00ff00ff")), "#ffff0000");
        QCOMPARE(pixelOf(layers + cel(0, "ff0000ff") + cel(1, "00ff00ff", -1)), "#ffff0000");
    }

    void blendModesMixAsSpecified() {
        const auto mixed = [](int mode, const char* under, const char* over) {
            return pixelOf(layer({}) + layer({.mode = mode}) + cel(0, under) + cel(1, over));
        };
        const std::map<int, QPainter::CompositionMode> known{
            {1, QPainter::CompositionMode_Multiply},   {2, QPainter::CompositionMode_Screen},
            {3, QPainter::CompositionMode_Overlay},    {4, QPainter::CompositionMode_Darken},
            {5, QPainter::CompositionMode_Lighten},    {6, QPainter::CompositionMode_ColorDodge},
            {7, QPainter::CompositionMode_ColorBurn},  {8, QPainter::CompositionMode_HardLight},
            {9, QPainter::CompositionMode_SoftLight},  {10, QPainter::CompositionMode_Difference},
            {11, QPainter::CompositionMode_Exclusion}, {16, QPainter::CompositionMode_Plus}};
        for (const auto& [mode, qts] : known) {
            QImage image(1, 1, QImage::Format_ARGB32_Premultiplied);
            image.fill(0xffc86420);
            QPainter painter(&image);
            painter.setCompositionMode(qts);
            painter.fillRect(image.rect(), QColor(0x50b4f0));
            const QColor ours(mixed(mode, "c86420ff", "50b4f0ff"));
            const QColor theirs = image.pixelColor(0, 0);
            QVERIFY2(std::max({std::abs(ours.red() - theirs.red()), std::abs(ours.green() - theirs.green()),
                               std::abs(ours.blue() - theirs.blue())}) <= 2,
                     QByteArray::number(mode));
        }
        QCOMPARE(mixed(12, "c80000ff", "00ff00ff"), "#ff006600");
        QCOMPARE(mixed(13, "c80000ff", "808080ff"), "#ff3c3c3c");
        QCOMPARE(mixed(14, "3c3c3cff", "ff0000ff"), "#ffc80000");
        QCOMPARE(mixed(15, "ff0000ff", "3c3c3cff"), "#ffc80000");
        QCOMPARE(mixed(17, "804020ff", "404040ff"), "#ff400000");
        QCOMPARE(mixed(18, "801100ff", "403333ff"), "#ffff5500");
        QCOMPARE(mixed(1, "00000000", "102030ff"), "#ff102030");
    }

    void aTilemapLayerShowsItsTiles() {
        const auto packed = [](const char* hex) { return qCompress(QByteArray::fromHex(hex)).sliced(4); };
        // Two tiles of 2 x 1 pixels, the first of them empty.
        const QByteArray tiles = chunk(0x2023, QByteArray::fromHex("00000000 06000000 02000000 0200 0100") +
                                                   QByteArray(22, 0) + packed("00000000 00000000 ff0000ff 00ff00ff"));
        const auto showing = [&](const char* tile) {
            const QByteArray head = QByteArray::fromHex(
                "0000 0000 0000 ff 0300 0000 0000000000 0100 0100 2000 ffffff1f 00000080 00000040 00000020");
            return pixelOf(tiles + layer({.type = 2}) + chunk(0x2005, head + QByteArray(10, 0) + packed(tile)));
        };
        QCOMPARE(showing("01000000"), "#ffff0000");
        QCOMPARE(showing("01000080"), "#ff00ff00");
        QCOMPARE(showing("00000000"), "#00000000");
    }

    void aCelThatIsCutShortIsRefused() { QCOMPARE(pixelOf(layer({}) + cel(0, "ff00")), QString()); }

    void ogmoCutsInsideTheSeparationAndTheMargin_data() {
        QTest::addColumn<QSize>("gap");
        QTest::addColumn<QSize>("margin");
        QTest::newRow("separation") << QSize(2, 2) << QSize(0, 0);
        QTest::newRow("both") << QSize(1, 1) << QSize(3, 3);
        QTest::newRow("a margin as wide as a tile") << QSize(2, 2) << QSize(20, 20);
        QTest::newRow("other gaps down") << QSize(1, 4) << QSize(5, 0);
    }
    void ogmoCutsInsideTheSeparationAndTheMargin() {
        QFETCH(QSize, gap);
        QFETCH(QSize, margin);
        const Scratch scratch;
        const QSize step = QSize(16, 16) + gap;
        const QSize first = gap + margin;
        QImage sheet(first + margin + 2 * step, QImage::Format_ARGB32);
        sheet.fill(Qt::black);
        QImage expected(32, 32, QImage::Format_ARGB32);
        for (int tile = 0; tile < 4; ++tile) {
            const int x = tile % 2;
            const int y = tile / 2;
            QPainter(&sheet).fillRect(first.width() + x * step.width(), first.height() + y * step.height(), 16, 16,
                                      QColor(tileColor(x, y)));
            QPainter(&expected).fillRect(16 * x, 16 * y, 16, 16, QColor(tileColor(x, y)));
        }
        sheet.save(scratch.path("t.png"));
        scratch.put(
            "p.ogmo",
            QString("{'layers': [{'exportID': '1'}], 'tilesets': [{'label': 't', 'path': 't.png', 'tileWidth': 16, "
                    "'tileHeight': 16, 'tileSeparationX': %1, 'tileSeparationY': %2, 'tileMarginX': %3, 'tileMarginY': "
                    "%4}]}")
                .arg(gap.width())
                .arg(gap.height())
                .arg(margin.width())
                .arg(margin.height())
                .toUtf8());
        for (const QByteArray cells : {"'data': [0, 1, 2, 3]", "'dataCoords': [[0, 0], [1, 0], [0, 1], [1, 1]]"}) {
            const Level level = scratch.read(
                "l.json",
                "{'ogmoVersion': '3.4.0', 'width': 32, 'height': 32, 'layers': [{'name': 'g', '_eid': '1', "
                "'gridCellWidth': 16, 'gridCellHeight': 16, 'gridCellsX': 2, 'gridCellsY': 2, 'tileset': 't', " +
                    cells + "}]}");
            QCOMPARE(pictureOf(level).convertToFormat(expected.format()), expected);
        }
    }
};

TW_SUITE(ForeignSheetsTest)
#include "foreign_sheets_test.moc"
