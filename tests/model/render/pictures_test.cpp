#include "model/level/images/image_file.h"
#include "model/render/outline_painter.h"
#include "model/render/projection.h"
#include "tests/support/maps.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QPainterPath>
#include <QRandomGenerator>
#include <QSvgRenderer>
#include <QXmlStreamReader>

using namespace tw;
using namespace tw::test;

class PicturesTest : public QObject {
    Q_OBJECT

    /// Of 2 x 2 cells, which show the first four tiles of the image.
    static QByteArray mapOn(const QByteArray& image, const QByteArray& more = {}) {
        return "<map orientation='orthogonal' width='2' height='2' tilewidth='16' tileheight='16'>"
               "<tileset firstgid='1' name='s' tilewidth='16' tileheight='16'><image source='" +
               image + "'/></tileset><layer width='2' height='2'><data encoding='csv'>1,2,3,4</data></layer>" + more +
               "</map>";
    }

    static QByteArray tgaOf(const QImage& image, bool hasRuns, bool startsAtTop, int bytes) {
        QByteArray file(18, 0);
        file[2] = hasRuns ? 10 : 2;
        file[12] = char(image.width());
        file[14] = char(image.height());
        file[16] = char(8 * bytes);
        file[17] = char((startsAtTop ? 32 : 0) | (bytes == 4 ? 8 : 0));
        const QImage rows =
            image.convertToFormat(QImage::Format_ARGB32).transformed(QTransform::fromScale(1, startsAtTop ? 1 : -1));
        const auto* pixels = reinterpret_cast<const QRgb*>(rows.constBits());
        for (int at = 0; at < rows.width() * rows.height(); ++at) {
            if (hasRuns) {
                const bool repeats = at + 1 < rows.width() * rows.height() && pixels[at] == pixels[at + 1];
                file += char(repeats ? 129 : 0);
                at += repeats;
            }
            for (int part = 0; part < bytes; ++part)
                file += char(pixels[at] >> (8 * part));
        }
        return file;
    }

private slots:
    void hexagonsOfOddSizeLieAsInTiled() {
        Geometry geometry{.size = {3, 20}, .cellSize = {17, 17}};
        geometry.orientation = Orientation::Hexagonal;
        geometry.hexSide = 7;
        geometry.staggerAxis = StaggerAxis::Y;
        QCOMPARE(Projection(geometry).boundsOf({0, 0, 3, 20}), QRectF(0, 0, 56, 245));
        QCOMPARE(Projection(geometry).anchorOf({1, 3}), QPointF(24, 53));
        QCOMPARE(Projection(geometry).cellAt({16, 19 * 12 + 8}), QPoint(0, 19));
        geometry.staggerAxis = StaggerAxis::X;
        QCOMPARE(Projection(geometry).boundsOf({0, 0, 20, 3}), QRectF(0, 0, 245, 56));
        geometry.cellSize = {16, 16};
        QCOMPARE(Projection(geometry).boundsOf({0, 0, 20, 3}), QRectF(0, 0, 224, 56));
        geometry.orientation = Orientation::Staggered;
        geometry.cellSize = {17, 17};
        QCOMPARE(Projection(geometry).boundsOf({0, 0, 20, 3}), QRectF(0, 0, 168, 56));
    }

    void aStarHasItsHoleInSvgToo() {
        const Scratch scratch;
        Level level = smallMap(scratch.path("tiles.png"));
        Object star;
        star.shape = Shape::Polygon;
        star.points = QPolygonF({{80, 0}, {127, 145}, {4, 55}, {156, 55}, {33, 145}});
        level.layers[1].objects.append(star);
        scratch.write(level, "a.svg");
        QImage drawn = pictureOf(level);
        QCOMPARE(qAlpha(drawn.pixel(80, 80)), 0);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        QSvgRenderer(scratch.path("a.svg")).render(&painter);
        QCOMPARE(qAlpha(drawn.pixel(80, 80)), 0);
        QVERIFY(qAlpha(drawn.pixel(80, 35)) > 0);
    }

    void noTextMakesAnSvgInvalid() {
        const Scratch scratch;
        const Level level = scratch.read(
            "a.tmj", "{'type': 'map', 'orientation': 'orthogonal', 'width': 9, 'height': 2, 'tilewidth': 16, "
                     "'tileheight': 16, 'layers': [{'type': 'objectgroup', 'name': '\\uffff', 'objects': [{'id': 1, "
                     "'width': 99, 'height': 30, "
                     "'text': {'text': 'a\\uffff\\ufffe\\u0001<&'}}]}]}");
        scratch.write(level, "a.svg");
        QVERIFY(scratch.bytes("a.svg").contains("<path"));
        QXmlStreamReader xml(scratch.bytes("a.svg"));
        while (!xml.atEnd())
            xml.readNext();
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
    }

    void aTangledOutlineIsFilledByTheSameRule() {
        // The same triangles again and again, an odd number of times.
        QPolygonF points;
        for (int round = 0; round < 101; ++round)
            points += QPolygonF({{-20, 0}, {100, 100}, {100, 0}, {-20, 100}});
        QPainterPath path;
        path.addPolygon(points);
        path.closeSubpath();
        QVERIFY(isTangled(path));
        QImage image(90, 90, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.translate(5, -5);
        painter.setPen(Qt::blue);
        painter.setBrush(Qt::red);
        paintOutline(painter, path);
        int lined = 0;
        for (int y = 0; y < 90; ++y) {
            for (int x = 0; x < 90; ++x) {
                if (image.pixelColor(x, y) == Qt::blue)
                    ++lined;
                else
                    QCOMPARE(image.pixelColor(x, y) == Qt::red,
                             points.containsPoint({x - 4.5, y + 5.5}, Qt::OddEvenFill));
            }
        }
        QVERIFY(lined > 90 && lined < 400);
    }

    void aPngOfFlatColourIsAboutAsSmallAsQts() {
        const Scratch scratch;
        QImage sheet(64, 16, QImage::Format_ARGB32);
        for (int tile = 0; tile < 4; ++tile)
            QPainter(&sheet).fillRect(16 * tile, 0, 16, 16, QColor(tileColor(tile, 1)));
        sheet.save(scratch.path("s.png"));
        for (const uint32_t kinds : {1, 4}) {
            Level level = scratch.read("a.tmx", mapOn("s.png"));
            level.geometry.size = {80, 80};
            QRandomGenerator random(1);
            QImage expected(1280, 1280, QImage::Format_ARGB32);
            for (int at = 0; at < 80 * 80; ++at) {
                const uint32_t tile = random.bounded(kinds);
                level.layers[0].cells.set({at % 80, at / 80}, {tile + 1});
                QPainter(&expected).fillRect(at % 80 * 16, at / 80 * 16, 16, 16, QColor(tileColor(int(tile), 1)));
            }
            scratch.write(level, "ours.png");
            expected.save(scratch.path("qts.png"));
            QCOMPARE(QImage(scratch.path("ours.png")), expected);
            QVERIFY(scratch.bytes("ours.png").size() <= scratch.bytes("qts.png").size() * 5 / 4);
        }
    }

    void tgaAndWebpSheetsAreDrawn() {
        const Scratch scratch;
        writeSheet(scratch.path("s.png"), 2, 2);
        const QImage sheet(scratch.path("s.png"));
        const QImage expected = pictureOf(scratch.read("a.tmx", mapOn("s.png")));
        for (int kind = 0; kind < 16; ++kind) {
            const QByteArray footer = (kind & 8) != 0 ? QByteArray(8, 0) + "TRUEVISION-XFILE." + '\0' : QByteArray();
            scratch.put("s.TGA", tgaOf(sheet, (kind & 1) != 0, (kind & 2) != 0, (kind & 4) != 0 ? 4 : 3) + footer);
            const Level level = scratch.read("a.tmx", mapOn("s.TGA"));
            QCOMPARE(level.tilesets[0].tileset->tileCount, 4);
            QCOMPARE(pictureOf(level), expected);
        }
        QVERIFY(imageInFile(scratch.put("short.tga", tgaOf(sheet, true, true, 4).chopped(1))).isNull());
        const QByteArray mapped =
            QByteArray::fromHex("000101 0000 0200 18 00000000 0200 0100 08 10  0000ff ff0000  00 01");
        QCOMPARE(imageInFile(scratch.put("mapped.tga", mapped)).pixel(0, 0), qRgb(0, 0, 255));
        QVERIFY(sheet.save(scratch.path("s.webp"), nullptr, 100));
        QCOMPARE(pictureOf(scratch.read("a.tmx", mapOn("s.webp"))), expected);
    }

    void aMapIsASheet() {
        const Scratch scratch;
        writeSheet(scratch.path("s.png"), 2, 2);
        const QImage expected = pictureOf(scratch.read("inner.tmx", mapOn("s.png")));
        const LoadedLevel outer = readLevel(scratch.put("outer.tmx", mapOn("inner.tmx")), scratch.games);
        QCOMPARE(outer.warnings, QStringList());
        QCOMPARE(outer.level.tilesets[0].tileset->tileCount, 4);
        QCOMPARE(pictureOf(outer.level), expected);
        scratch.write(scratch.read("inner.tmx"), "inner.tmj");
        QCOMPARE(pictureOf(scratch.read("outer.tmx", mapOn("inner.tmj"))), expected);
        const QByteArray more = "<imagelayer offsetx='10' offsety='0'><image source='s.png'/></imagelayer><objectgroup "
                                "offsetx='0' offsety='50'/>";
        QCOMPARE(imageSizeOf(scratch.put("wide.tmx", mapOn("s.png", more))), QSize(42, 32));
    }

    void mapsThatAreEachOthersSheetsAreRefused() {
        const Scratch scratch;
        scratch.put("b.tmx", mapOn("a.tmx"));
        const Level level = scratch.read("a.tmx", mapOn("b.tmx"));
        QVERIFY_THROWS_EXCEPTION(FileError, pictureOf(level));
    }

    void tiledsRuleTilesAreBuiltIn() {
        const Scratch scratch;
        const QString path = scratch.put(
            "rules.tmx", tmxWith("<tileset firstgid='1' source=':/automap-tiles.tsx'/>"
                                 "<layer width='2' height='2'><data encoding='csv'>1,2,3,5</data></layer>"));
        const LoadedLevel loaded = readLevel(path, scratch.games);
        QCOMPARE(loaded.warnings, QStringList());
        QCOMPARE(loaded.level.tilesets[0].tileset->tiles.at(3).properties["MatchType"].toText(), "Empty");
        const QImage picture = pictureOf(loaded.level);
        QCOMPARE(qAlpha(picture.pixel(picture.width() / 4, picture.height() / 4)), 255);
        scratch.write(loaded.level, "other/rules.tmx");
        QVERIFY(scratch.bytes("other/rules.tmx").contains("source=\":/automap-tiles.tsx\""));
    }
};

TW_SUITE(PicturesTest)
#include "pictures_test.moc"
