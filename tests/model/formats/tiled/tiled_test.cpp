#include "tests/support/linked_files.h"
#include "tests/support/maps.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QStringEncoder>

using namespace tw;
using namespace tw::test;

class TiledTest : public QObject {
    Q_OBJECT

    static QByteArray layerOf(const QByteArray& cells) {
        return "<layer name='a' width='2' height='2'><data encoding='csv'>" + cells + "</data></layer>";
    }
    static QStringList keepingFormats() { return {"out/b.tmx", "out/b.tmj", "out/b.level.json"}; }

private slots:
    void allFourFlipBitsSurvive() {
        const Scratch scratch;
        Level map = scratch.read("a.tmx", tmxWith(layerOf("2147483649,4026531841,0,1")));
        QCOMPARE(map.layers[0].cells.at({0, 0}).gid(), 1u);
        QCOMPARE(map.layers[0].cells.at({0, 0}).flips(), Cell::FlipHorizontal);
        for (int encoding = 0; encoding <= int(CellEncoding::Zstd); ++encoding) {
            map.storage.encoding = CellEncoding(encoding);
            for (const QString& name : keepingFormats())
                QCOMPARE(rowsOf(scratch.through(map, name)), "2147483649 4026531841/0 1");
        }
    }

    void aChunkAboveTheOriginStaysThere() {
        const Scratch scratch;
        for (const char* data : {"[0, 7]", "'AAAAAAcAAAA='"}) {
            const Level map = scratch.read(
                "a.json", QByteArray("{'type': 'map', 'infinite': true, 'layers': [{'type': 'tilelayer', 'chunks': "
                                     "[{'x': 0, 'y': -16, 'width': 2, 'height': 1, 'data': ") +
                              data + "}]}]}");
            for (const QString& name : keepingFormats()) {
                const TileGrid cells = scratch.through(map, name).layers[0].cells;
                QCOMPARE(cells.bounds(), QRect(1, -16, 1, 1));
                QCOMPARE(cells.at({1, -16}).bits, 7u);
            }
        }
    }

    void pathsCountFromTheFileThatNamesThem() {
        const Scratch scratch;
        const QString image = scratch.putImage("tiles/a.png", {356, 17});
        scratch.put("tiles/s.tsx",
                    "<tileset name='s' tilewidth='16' tileheight='16' spacing='1'><image source='a.png'/></tileset>");
        const Level map = scratch.read("m.tmx", tmxWith("<tileset firstgid='1' source='tiles/s.tsx'/>"));
        QCOMPARE(map.tilesets[0].tileset->columns, 21);
        for (const QString& name : keepingFormats()) {
            QCOMPARE(scratch.through(map, name).tilesets[0].tileset->image.path, image);
            QVERIFY(scratch.bytes(name).replace("\\/", "/").contains("\"../tiles/s.tsx\""));
            scratch.write(map, name, {.embedTilesets = true});
            QVERIFY(scratch.bytes(name).replace("\\/", "/").contains("\"../tiles/a.png\""));
        }
        convertLinkedFile(Original::read(scratch.path("tiles/s.tsx")), scratch.path("out/s.tsj"));
        QCOMPARE(readTileset(scratch.path("out/s.tsj"))->image.path, image);
    }

    void aCollectionKeepsItsGaps() {
        const Scratch scratch;
        QByteArray tiles;
        for (const char* id : {"1", "2", "7", "9"})
            tiles += QByteArray("<tile id='") + id + "'><image source='" + id + ".png' width='8' height='8'/></tile>";
        const Level map = scratch.read(
            "a.tmx", tmxWith("<tileset firstgid='1' tilecount='4'>" + tiles + "</tileset>" + layerOf("10,0,0,0")));
        const Level back = scratch.through(map, "b.tmj");
        const TileRef tile = back.tileOf(back.layers[0].cells.at({0, 0}));
        QCOMPARE(tile.tileset->findTile(tile.id)->image.path, scratch.path("9.png"));
    }

    void missingFilesWarnAndChangeNothing() {
        const Scratch scratch;
        scratch.put(
            "a.tmx",
            tmxWith("<tileset firstgid='5' source='gone.tsx'/><tileset firstgid='90' tilewidth='8' tileheight='8'>"
                    "<image source='gone.png'/></tileset>" +
                    layerOf("5,89,90,400")));
        const LoadedLevel loaded = readLevel(scratch.path("a.tmx"), scratch.games);
        QCOMPARE(loaded.warnings.size(), 2);
        QVERIFY(loaded.warnings[0].contains("gone.tsx") && loaded.warnings[1].contains("gone.png"));
        for (const QString& name : keepingFormats())
            QVERIFY(scratch.through(loaded.level, name) == loaded.level);
        QVERIFY_THROWS_EXCEPTION(FileError, scratch.write(loaded.level, "a.png"));
        QVERIFY(!scratch.names().contains("a.png"));
    }

    void aFlippedInstanceKeepsItsFlipAndItsTemplate() {
        const Scratch scratch;
        scratch.put("s.tsx", "<tileset name='s' tilewidth='16' tileheight='16' tilecount='4'/>");
        scratch.put(
            "t.tx",
            "<template><tileset firstgid='1' source='s.tsx'/><object name='bush' gid='2' width='16' height='16'>"
            "<properties><property name='hp' type='int' value='3'/></properties></object></template>");
        const Level map =
            scratch.read("a.tmx", tmxWith("<objectgroup><object id='1' template='t.tx' gid='2147483650' x='4'/>"
                                          "<object id='2' template='t.tx'/></objectgroup>"));
        for (const QString& name : keepingFormats()) {
            const Level back = scratch.through(map, name);
            QCOMPARE(firstObjectOf(back).tile.flips(), Cell::FlipHorizontal);
            QCOMPARE(firstObjectOf(back).name, "bush");
            QVERIFY(!scratch.bytes(name).contains("bush"));
            QVERIFY(back == map);
        }
        scratch.write(map, "a.lua");
        QVERIFY(scratch.bytes("a.lua").contains("name = \"bush\", type = \"\", gid = 2, "));
        QVERIFY(scratch.bytes("a.lua").contains("properties = {[\"hp\"] = 3}"));
        convertLinkedFile(Original::read(scratch.path("t.tx")), scratch.path("out/t.tj"));
        QVERIFY(scratch.bytes("out/t.tj").contains(R"("source":"..\/s.tsx")"));
    }

    void numbersKeepTheirPlainSpelling() {
        const Scratch scratch;
        Level map = scratch.read("a.tmx", tmxWith({}));
        map.properties = {{"big", 100000.0}, {"small", 0.2}};
        for (const QString& name : keepingFormats() + QStringList("b.lua")) {
            scratch.write(map, name);
            QVERIFY(QString(scratch.bytes(name)).contains(QRegularExpression("\\b100000\\b[^.][\\s\\S]*\\b0\\.2\\b")));
        }
    }

    void luaSpellsAwkwardText() {
        const Scratch scratch;
        Level map = scratch.read("a.tmx", tmxWith({}));
        map.properties = {{"a\"]", "]] \\ 关\n\x01"
                                   "2"}};
        scratch.write(map, "a.lua");
        QVERIFY2(scratch.bytes("a.lua").contains("[\"a\\\"]\"] = \"]] \\\\ 关\\n\\0012\""), scratch.bytes("a.lua"));
    }

    void readsOldForms() {
        const Scratch scratch;
        const Level json = scratch.read(
            "a.json", "{'width': 1, 'height': 1, 'tilewidth': 8, 'tileheight': 8, 'layers': [], 'properties': {'n': 2},"
                      "'propertytypes': {'n': 'float'}, 'tilesets': [{'firstgid': 1, 'terrains': [{'name': 'sand'}],"
                      "'tiles': {'3': {'terrain': [0, -1, -1, -1]}}, 'tileproperties': {'3': {'hot': true}}}]}");
        QCOMPARE(json.properties["n"], Value(2.0));
        QCOMPARE(json.tilesets[0].tileset->findTile(3)->properties["hot"], Value(true));
        QCOMPARE(json.tilesets[0].tileset->wangSets.at(0).tiles.at(3), (WangSet::Id{0, 0, 0, 0, 0, 0, 0, 1}));
        const Level xml = scratch.read(
            "a.tmx", tmxWith("<tileset><wangsets><wangset><wangedgecolor name='e'/><wangcornercolor name='c'/>"
                             "<wangtile tileid='0' wangid='0x00000011'/></wangset></wangsets></tileset>"));
        const WangSet& wang = xml.tilesets[0].tileset->wangSets.at(0);
        QCOMPARE(wang.colors.at(wang.tiles.at(0)[0] - 1).name, "e");
        QCOMPARE(wang.colors.at(wang.tiles.at(0)[1] - 1).name, "c");
    }

    void readsXmlAsOtherProgramsSaveIt() {
        const Scratch scratch;
        const QString content =
            "<!-- c --><properties><property name='a'>é\r\n&lt;b>&#x41;&lt;</property></properties>";
        const QString text = QString(tmxWith(content.toUtf8() + layerOf("\r\n 1, 2\r\n 3, 4,\r\n")))
                                 .replace("?>", "?><!DOCTYPE map SYSTEM 'map.dtd'>");
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        for (const QByteArray& bytes : {text.toUtf8(), "\xef\xbb\xbf" + text.toUtf8(), utf16,
                                        QString(text).replace("?>", " encoding='ISO-8859-1'?>").toLatin1()}) {
            const Level map = scratch.read("a.tmx", bytes);
            QCOMPARE(map.properties["a"].toText(), "é\n<b>A<");
            QCOMPARE(rowsOf(map), "1 2/3 4");
        }
        QCOMPARE(scratch.faultOf("a.tmx", text.toLatin1()),
                 "a.tmx:3: the text is not in UTF-8; save the file as UTF-8");
    }

    void whatAFormatCannotHoldIsNamedAndStopsSave() {
        const Scratch scratch;
        Level map = scratch.read("a.tmx", tmxWith({}));
        map.properties = {{"door", Properties{{"tint", QColor(Qt::red)}}}};
        QVERIFY(canSaveAs(map, TmxFormat) && !canSaveAs(map, TmjFormat) && !canSaveAs(map, LdtkFormat));
        QVERIFY(scratch.write(map, "b.tmj").leftOut.join("").contains("members"));
        map.properties = {{"bell", "\a"}};
        QVERIFY(!canSaveAs(map, TmxFormat) && canSaveAs(map, TmjFormat));
        QVERIFY_THROWS_EXCEPTION(FileError, scratch.write(map, "b.tmx", {.strict = true}));
        QCOMPARE(scratch.names(), (QStringList{"a.tmx", "b.tmj"}));
    }
};

TW_SUITE(TiledTest)
#include "tiled_test.moc"
