#include "model/level/game_level.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QStringEncoder>
#include <QUrl>
#include <QXmlStreamReader>

using namespace tw;
using namespace tw::test;

/// Files that are unusual but that Tiled reads, and ours as Tiled and the engines expect them.
class AsTiledTest : public QObject {
    Q_OBJECT

    static QByteArray sheet(const QByteArray& image, int firstGid = 1, const QByteArray& more = {}) {
        return "<tileset firstgid='" + QByteArray::number(firstGid) +
               "' name='s' tilewidth='16' tileheight='16' tilecount='2' columns='2'><image source='" + image +
               "' width='32' height='16'/>" + more + "</tileset>";
    }
    static Level smallMap(const Scratch& scratch) {
        scratch.putImage("s.png", {32, 16});
        return scratch.read("source.tmx", tmxWith(sheet("s.png") + R"(
            <layer id='1' name='a/é' offsety='3'><data encoding='csv'>1,2,0,1</data></layer>
            <objectgroup id='2' name='o' color='#ff0000'><object id='1' type='t' name='n' x='1' y='2.5' width='3'><ellipse/>
            <properties><property name='z' value='1'/><property name='b' type='int' value='2'/></properties>
            </object></objectgroup>)"));
    }

private slots:
    void aNewTmxIsLaidOutAsTiledDoes() {
        const Scratch scratch;
        scratch.write(smallMap(scratch), "a.tmx");
        QCOMPARE(QString(scratch.bytes("a.tmx")), R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" tiledversion="1.12.2" orientation="orthogonal" renderorder="right-down" width="2" height="2" tilewidth="16" tileheight="16" infinite="0" nextlayerid="3" nextobjectid="2">
 <tileset firstgid="1" name="s" tilewidth="16" tileheight="16" tilecount="2" columns="2">
  <image source="s.png" width="32" height="16"/>
 </tileset>
 <layer id="1" name="a/é" width="2" height="2" offsetx="0" offsety="3">
  <data encoding="csv">
1,2,
0,1
</data>
 </layer>
 <objectgroup color="#ff0000" id="2" name="o">
  <object id="1" name="n" type="t" x="1" y="2.5" width="3">
   <properties>
    <property name="b" type="int" value="2"/>
    <property name="z" value="1"/>
   </properties>
   <ellipse/>
  </object>
 </objectgroup>
</map>
)");
    }

    void aNewTmjIsLaidOutAsTiledDoes() {
        const Scratch scratch;
        Level map = smallMap(scratch);
        map.layers.pop_back();
        map.tilesets.clear();
        scratch.write(map, "a.tmj");
        QCOMPARE(QString(scratch.bytes("a.tmj")), R"({ "compressionlevel":-1,
 "height":2,
 "infinite":false,
 "layers":[
        {
         "data":[1, 2,
            0, 1],
         "height":2,
         "id":1,
         "name":"a\/\u00e9",
         "offsetx":0,
         "offsety":3,
         "opacity":1,
         "type":"tilelayer",
         "visible":true,
         "width":2,
         "x":0,
         "y":0
        }],
 "nextlayerid":3,
 "nextobjectid":2,
 "orientation":"orthogonal",
 "renderorder":"right-down",
 "tiledversion":"1.12.2",
 "tileheight":16,
 "tilesets":[],
 "tilewidth":16,
 "type":"map",
 "version":"1.10",
 "width":2
})");
    }

    void zlibDataGoesIntoTheOtherFormatAsItIsUnlessItWasEdited() {
        const Scratch scratch;
        const QByteArray digits = qCompress(QByteArray(12, 0) + "\x01" + QByteArray(3, 0)).sliced(4).toBase64();
        const QByteArray layer = "<layer><data encoding='base64' compression='zlib'>" + digits + "</data></layer>";
        LoadedLevel loaded = readLevel(scratch.put("a.tmx", tmxWith(layer)), scratch.games);
        scratch.write(loaded.level, "a.tmj", {.packedLayers = loaded.packedLayers});
        QVERIFY(scratch.bytes("a.tmj").replace("\\/", "/").contains(digits));
        loaded.level.layers[0].cells.set({0, 0}, {7});
        scratch.write(loaded.level, "a.tmj", {.packedLayers = loaded.packedLayers});
        QCOMPARE(rowsOf(scratch.read("a.tmj")), "7 0/0 1");
    }

    void theTextOfAProperty_data() {
        QTest::addColumn<QByteArray>("property");
        QTest::addColumn<QString>("text");
        const auto row = [](const QByteArray& property, const QString& text) {
            QTest::newRow(property) << property << text;
        };
        row(">\n  </property>", "");
        row("value=''>body</property>", "body");
        row("><![CDATA[a\r\nb]]></property>", "a\nb");
        row(">x&amp;<![CDATA[a\r\nb]]></property>", "a\nb");
        row(">a\rb</property>", "ab");
        row("value='a\r\nb\tc'/>", "a b c");
        row("value='a&#13;&#10;b'/>", "a\r\nb");
        row("value='first'/><property name='p' value='last'/>", "last");
    }
    void theTextOfAProperty() {
        QFETCH(QByteArray, property);
        QFETCH(QString, text);
        const Level map =
            Scratch().read("a.tmx", tmxWith("<properties><property name='p' " + property + "</properties>"));
        QCOMPARE(map.properties, (Properties{{"p", text}}));
    }

    void ofARepeatedJsonKeyTheLastCounts() {
        const Level map = Scratch().read("a.tmj", "{type: 'map', width: 1, height: 1, width: 2, properties: "
                                                  "[{name: 'p', type: 'string', value: 'first', value: 'last'}]}");
        QCOMPARE(map.geometry.size.width(), 2);
        QCOMPARE(map.properties["p"].toText(), "last");
    }

    void emptyDataAndEmptyNumbersAreEmptyCells() {
        const Scratch scratch;
        for (const char* encoding : {"encoding='csv'", "encoding='base64' compression='zlib'", ""})
            QVERIFY(scratch.read("a.tmx", tmxWith(QByteArray("<layer><data ") + encoding + "/></layer>"))
                        .layers[0]
                        .cells.isEmpty());
        QCOMPARE(rowsOf(scratch.read("a.tmx", tmxWith("<layer><data encoding='csv'>1,,\n,4</data></layer>"))),
                 "1 0/0 4");
    }

    void aFractionWhereTiledWantsAWholeNumber() {
        const Scratch scratch;
        const Level map = scratch.read("a.tmx", tmxWith("<objectgroup x='0.5'/><imagelayer x='10.5' y='3'/>"));
        QCOMPARE(map.layers[0].cellOffset, QPoint());
        QCOMPARE(map.layers[1].offset, QPointF(0, 3));
    }

    void dataStartsAtStartx() {
        const Level map = Scratch().read("a.tmj", "{type: 'map', infinite: true, layers: [{type: 'tilelayer', "
                                                  "startx: -16, starty: 32, width: 2, height: 1, data: [1, 2]}]}");
        QCOMPARE(map.layers[0].cells.bounds(), QRect(-16, 32, 2, 1));
    }

    void anInstanceTakesWhatItLeavesBlankFromItsTemplate() {
        const Scratch scratch;
        scratch.put("box.tx", "<template><object name='crate' width='20' height='10'/></template>");
        scratch.put("tile.tx", "<template>" + sheet("s.png") + "<object gid='2'/></template>");
        const Level map =
            scratch.read("a.tmx", tmxWith("<objectgroup><object template='box.tx' name='' width='0' height='0'/>"
                                          "</objectgroup><objectgroup><object template='tile.tx'/></objectgroup>"));
        QCOMPARE(firstObjectOf(map).name, "crate");
        QCOMPARE(firstObjectOf(map).size, QSizeF(20, 10));
        QCOMPARE(map.layers[1].objects.begin()->size, QSizeF(16, 16));
    }

    void xmlIsReadInTheEncodingThatItDeclares() {
        const Scratch scratch;
        for (const auto& [encoding, name] :
             {std::pair("GBK", "地面"), {"shift_jis", "地面"}, {"windows-1251", "пол"}, {"iso-8859-1", "café"}}) {
            const QString text = QString(tmxWith(QByteArray("<objectgroup name='") + name + "'/>"))
                                     .replace("?>", QString(" encoding = '%1'?>").arg(encoding));
            QCOMPARE(scratch.read("a.tmx", QStringEncoder(encoding)(text)).layers[0].name, name);
        }
        QVERIFY(scratch.faultOf("a.tmx", tmxWith({}).replace("?>", " encoding='Elvish'?>")).contains("ELVISH"));
    }

    void linksFromOtherSystemsAreFound() {
        const Scratch scratch;
        const QString image = scratch.putImage("Art/Sheet.png", {32, 16});
        for (const QByteArray& link : {QByteArray("..\\Art\\Sheet.png"), QUrl::fromLocalFile(image).toEncoded(),
                                       QByteArray("../art/SHEET.png")}) {
            scratch.put("Sets/S.tsx", sheet(link));
            const QString map = scratch.put("a.tmx", tmxWith("<tileset firstgid='1' source='Sets\\S.tsx'/>"));
            const LoadedLevel loaded = readLevel(map, scratch.games);
            QCOMPARE(loaded.level.tilesets[0].tileset->image.path, image);
            QCOMPARE(loaded.warnings.filter("letter case").size(), link.contains("SHEET") ? 1 : 0);
        }
        QCOMPARE(
            scratch.read("a.tmx", tmxWith("<tileset firstgid='1' source='sets/s.TSX'/>")).tilesets[0].tileset->source,
            scratch.path("Sets/S.tsx"));
    }

    void linksResolveFromAFolderThatIsASymbolicLink() {
        const Scratch scratch;
        const Level map = smallMap(scratch);
        QVERIFY(QDir().mkpath(scratch.path("far/away")) && QFile::link(scratch.path("far/away"), scratch.path("out")));
        scratch.write(map, "out/a.tmx");
        QVERIFY(scratch.bytes("out/a.tmx").contains("\"../../s.png\""));
        for (const char* name : {"out/a.tmx", "far/away/a.tmx"})
            QCOMPARE(QFileInfo(scratch.read(name).tilesets[0].tileset->image.path), QFileInfo(scratch.path("s.png")));
    }

    void whatIsNoCharacterStaysOutOfXml() {
        const Scratch scratch;
        Level map = smallMap(scratch);
        map.properties.set("p", QString("a") + QChar(0xffff) + QChar(0xfffe) + "b🙂");
        QCOMPARE(scratch.write(map, "a.tmx").leftOut.size(), 1);
        QXmlStreamReader xml(scratch.bytes("a.tmx"));
        while (!xml.atEnd())
            xml.readNext();
        QVERIFY(!xml.hasError());
        QCOMPARE(scratch.read("a.tmx").properties["p"].toText(), "ab🙂");
    }

    void aThingStandsOnItsBottomLeftCorner() {
        const Scratch scratch;
        Level level = newGameLevel(scratch.games.find("defense"), {8, 8});
        Object thing = makeThing(level, "base", {2, 3});
        thing.id = level.takeObjectId();
        level.layers[1].objects = {};
        level.layers[1].objects.append(thing);
        const QByteArray bottom = QByteArray::number(thing.position.y() + thing.size.height());
        for (const auto& [name, y] :
             {std::pair("a.tmx", "y=\"" + bottom), {"a.tmj", "\"y\":" + bottom}, {"a.lua", "y = " + bottom}}) {
            scratch.write(level, name);
            QVERIFY2(scratch.bytes(name).contains(y) && !scratch.bytes(name).contains("topleft"), name);
        }
        QCOMPARE(firstObjectOf(scratch.read("a.tmx")).position, thing.position);
        // Format 1's exports had the top left corner, and said so.
        const QByteArray old =
            scratch.bytes("a.tmx")
                .replace("name=\"defense things\"", "name=\"defense things\" objectalignment=\"topleft\"")
                .replace("y=\"" + bottom, "y=\"" + QByteArray::number(thing.position.y()));
        QCOMPARE(firstObjectOf(scratch.read("old.tmx", old)).position, thing.position);
    }

    void luaHasTiledsKeysAndNoGapBetweenTilesets() {
        const Scratch scratch;
        const Level map = scratch.read(
            "a.tmx",
            tmxWith(sheet("s.png", 1, "<wangsets><wangset name='w' type='edge'/></wangsets>") + sheet("s.png", 101) +
                    "<layer><data encoding='csv'>1,2,101,2147483750</data></layer><objectgroup>"
                    "<object id='1' gid='102'><properties><property name='c' type='class'><properties>"
                    "<property name='to' type='object' value='1'/></properties></property>"
                    "<property name='d' type='object' value='1'/></properties></object></objectgroup>"));
        scratch.write(map, "a.lua");
        for (const char* part : {"firstgid = 3,", "3, 2147483652", "gid = 4,", "wangsettype = \"edge\"",
                                 R"({["c"] = {["to"] = 1}, ["d"] = {id = 1}})"})
            QVERIFY2(scratch.bytes("a.lua").contains(part), part);
    }
};

TW_SUITE(AsTiledTest)
#include "as_tiled_test.moc"
