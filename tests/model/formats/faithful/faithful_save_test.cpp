#include "model/formats/save.h"
#include "model/formats/tiled/linked_files.h"
#include "tests/support/linked_files.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QThreadPool>

using namespace tw;
using namespace tw::test;

class FaithfulSaveTest : public QObject {
    Q_OBJECT

    /// The file after each of the edits has been saved.
    QByteArray saved(const QString& name, const QByteArray& bytes,
                     const std::vector<std::function<void(Level&)>>& edits) {
        LoadedLevel loaded = readLevel(m_scratch.put(name, bytes), m_scratch.games, {.keepsOriginal = true});
        for (const auto& edit : edits) {
            edit(loaded.level);
            Save save;
            loaded.original = save.add(loaded.level, m_scratch.path(name), loaded.format, loaded.original);
            save.commit();
        }
        return m_scratch.bytes(name);
    }
    static QByteArray with(QByteArray bytes, const QByteArray& from, const QByteArray& to) {
        return bytes.count(from) == 1 ? bytes.replace(from, to) : "not once in the file: " + from;
    }
    static void changeObject(Level& level, int index, const std::function<void(Object&)>& change) {
        Object object = *std::next(level.layers.back().objects.begin(), index);
        change(object);
        level.layers.back().objects.replace(object);
    }

    Scratch m_scratch;

private slots:
    void oneObjectAmongFiftyThousandChangesOnlyItself() {
        QByteArray objects;
        for (int id = 1; id <= 50'000; ++id)
            objects += "\n\t<object y='0.50' id='" + QByteArray::number(id) + "' x='1.0'/>";
        const QByteArray file = tmxWith("<objectgroup>" + objects + "\n</objectgroup>");
        const auto move = [](Level& level) { changeObject(level, 30'000, [](Object& o) { o.position.rx() = 7; }); };
        QVERIFY(saved("a.tmx", file, {move}) == with(file, "id='30001' x='1.0'", "id='30001' x='7'"));
    }

    void manyObjectsAreWrittenAndReadInTheirOrder() {
        Level level = m_scratch.read("a.tmx", tmxWith("<objectgroup/>"));
        for (int index = 0; index < 5000; ++index)
            level.layers[0].objects.append({.id = level.takeObjectId(), .position = {double(index), 0}});
        QVERIFY(m_scratch.through(level, "a.tmj") == level);
        QCOMPARE(m_scratch.bytes("a.tmj").count("},\n            \n"), 5000 / 2 - 1); // The map is two cells wide.
    }

    void aLargeLayersObjectsAreSpelledAsASmallOnes() {
        Level level = m_scratch.read("a.tmx", tmxWith("<tileset firstgid='1' name='t'/><objectgroup/>"));
        const auto addSome = [&level](int count) {
            for (int index = 0; index < count; ++index) {
                Value choice("two");
                choice.customType = index % 2 == 0 ? "Choice" : "";
                level.layers[0].objects.append({.id = level.takeObjectId(),
                                                .tile = {uint32_t(index % 3 == 0)},
                                                .name = "a/b",
                                                .type = "npc",
                                                .position = {1.5, 2},
                                                .size = {3, 4},
                                                .rotation = 5,
                                                .opacity = 0.5,
                                                .visible = index % 4 > 0,
                                                .shape = index % 5 == 4 ? Shape::Ellipse : Shape::Rectangle,
                                                .properties = {{"z", choice}, {"a", Properties{{"y", 1}, {"b", 2}}}}});
            }
        };
        const auto objectsText = [&] {
            m_scratch.write(level, "a.tmj");
            const QByteArray all = m_scratch.bytes("a.tmj");
            return all.first(all.lastIndexOf("\"y\":2")).sliced(all.indexOf("\"objects\""));
        };
        addSome(30);
        const QByteArray few = objectsText();
        addSome(3000);
        QCOMPARE(objectsText().first(few.size()), few);
    }

    void aNewPropertyTakesTheFilesIndentationAndLineEnds() {
        const QByteArray file =
            tmxWith("\r\n\t<objectgroup id='1'>\r\n\t\t<object id='1' x='0' y='0'/> <!-- door -->\r\n"
                    "\t</objectgroup>\r\n\r\n");
        const auto add = [](Level& level) { changeObject(level, 0, [](Object& o) { o.properties.set("hp", 3); }); };
        QCOMPARE(saved("a.tmx", file, {add}),
                 with(file, "y='0'/>",
                      "y='0'>\r\n\t\t\t<properties>\r\n\t\t\t\t<property name=\"hp\" type=\"int\" value=\"3\"/>\r\n"
                      "\t\t\t</properties>\r\n\t\t</object>"));
    }

    void eachLayerKeepsItsOwnEncoding() {
        const QByteArray file = tmxWith("<layer id='1'><data encoding='csv'> 1, 2,\n 3, 4 </data></layer>"
                                        "<layer id='2'><data encoding='base64' compression='gzip'>"
                                        "H4sIAAAAAAACA2NgQAUAVUu77BAAAAA=</data></layer>");
        const auto paint = [](Level& level) { level.layers[0].cells.set({0, 1}, {77}); };
        QCOMPARE(saved("a.tmx", file, {paint}), with(file, " 3,", " 77,"));
    }

    void whatASaveRemovedComesBackAsItWasSpelled() {
        const QByteArray file = tmxWith("<layer id='2'><data encoding='base64' compression='gzip'>"
                                        "H4sIAAAAAAACA2NgQAUAVUu77BAAAAA=</data></layer><!-- spawns -->"
                                        "<objectgroup id='1' studio='x'><!-- boss -->"
                                        "<object id='1' x='1.50' y='0'><extra k='v'/></object></objectgroup>");
        Level opened;
        const auto spoil = [&opened](Level& level) {
            opened = level;
            level.layers[0].cells.set({0, 1}, {77});
            level.layers.pop_back();
        };
        const auto rename = [](Level& level) { level.layers[0].name = "other"; };
        const auto undo = [&opened](Level& level) { level = opened; };
        QCOMPARE(saved("a.tmx", file, {spoil, rename, undo}), file);
    }

    void renamedPropertiesKeepTheirOwnComments() {
        const QByteArray file = tmxWith("<properties>\n <property name='a' value='1' note='of a'/> <!-- about a -->\n"
                                        " <property name='b' value='2' note='of b'/> <!-- about b -->\n</properties>");
        const auto rename = [](Level& level) { level.properties = {{"y", "2"}, {"z", "1"}}; };
        QCOMPARE(saved("a.tmx", file, {rename}), with(with(file, "name='a'", "name='z'"), "name='b'", "name='y'"));
    }

    void aStrayByteInACommentStaysAfterAByteOrderMark() {
        const QByteArray file = "\xEF\xBB\xBF" + tmxWith("<!-- caf\xE9 --><objectgroup id='1' name='a'/>");
        const auto rename = [](Level& level) { level.layers[0].name = "b"; };
        QCOMPARE(saved("a.tmx", file, {rename}), with(file, "name='a'", "name='b'"));
    }

    void chunksOfAnUnusualSizeStay() {
        const QByteArray file = tmxWith("<layer id='1'><data encoding='csv'><chunk x='2' y='0' width='2' height='1'>1,2"
                                        "</chunk><chunk x='-2' y='0' width='2' height='1'>0,0</chunk></data></layer>",
                                        "infinite='1'");
        const auto paint = [](Level& level) {
            level.layers[0].cells.set({3, 0}, {9});
            level.layers[0].cells.set({-2, 0}, {8});
        };
        const QByteArray after = saved("a.tmx", file, {paint});
        QCOMPARE(after, with(with(file, ">1,2", ">1,9"), ">0,0", ">\n8,0\n"));
    }

    void repeatedIdsStayInEveryFormat() {
        const QByteArray file =
            tmxWith("<objectgroup><object id='3' x='0' y='0'/><object id='3' x='5' y='0'/></objectgroup>");
        const auto move = [](Level& level) { changeObject(level, 1, [](Object& o) { o.position.rx() += 1; }); };
        QCOMPARE(saved("a.tmx", file, {move, move}), with(file, "x='5'", "x='7'"));
        for (const char* name : {"b.tmj", "b.tmx", "b.level.json"})
            QCOMPARE(m_scratch.through(m_scratch.read("a.tmx"), name).repeatedIds.objects.values(), QList{ObjectId{3}});
    }

    void aRepeatedIdIsRenewedOnceAPropertyRefersToIt() {
        const auto link = [](Level& level) {
            level.properties.set("to", std::next(level.layers[0].objects.begin())->id);
        };
        saved("a.tmx", tmxWith("<objectgroup><object id='3' name='a'/><object id='3' name='b'/></objectgroup>"),
              {link});
        const Level back = m_scratch.read("a.tmx");
        QCOMPARE(back.layers[0].objects.find(*back.properties["to"].as<ObjectId>())->name, "b");
    }

    void aFileWithoutIdsGetsNoneOverSeveralSaves() {
        const QByteArray file =
            tmxWith("<objectgroup><object x='1'/><object x='2' k='b'/><object x='3' k='c'/></objectgroup>");
        const auto drop = [](Level& level) { level.layers[0].objects.remove({level.layers[0].objects.begin()->id}); };
        const auto move = [](Level& level) { changeObject(level, 1, [](Object& o) { o.position.rx() = 9; }); };
        QCOMPARE(saved("a.tmx", file, {drop, move}), with(with(file, "<object x='1'/>", ""), "x='3'", "x='9'"));
    }

    void theClassKeyOfTiledOneNineStays() {
        const QByteArray file = tmxWith("<objectgroup><object id='1' class='door'/></objectgroup>");
        const auto rename = [](Level& level) { changeObject(level, 0, [](Object& o) { o.type = "gate"; }); };
        QCOMPARE(saved("a.tmx", file, {rename}), with(file, "door", "gate"));
    }

    void anOlderSpellingGivesWayOnlyWhereItIsEdited() {
        const QByteArray old = R"("properties":{"a":1},"propertytypes":{"a":"int"})";
        const QByteArray file = R"({"tilewidth":16,"tileheight":16,"width":1,"height":1,)" + old +
                                R"(,"layers":[{"type":"objectgroup","properties":{"b":"c"}}]})";
        QCOMPARE(saved("a.json", file, {[](Level& level) { level.properties.set("a", 2); }}),
                 with(file, old, R"("properties":[{"name":"a","type":"int","value":2}])"));
    }

    void aValueThatTheFileSpellsInItsOwnWayIsStillChanged() {
        const QByteArray file = tmxWith("<!--keep--><properties><property name='p' value='a&#10;b'/></properties>"
                                        "<imagelayer id='1' x='10' y='3' k='keep'/>");
        const auto edit = [](Level& level) {
            level.properties.set("p", "c\nd");
            level.layers[0].offset.rx() = 4;
        };
        QCOMPARE(saved("a.tmx", file, {edit}).count("keep"), 2);
        QCOMPARE(m_scratch.read("a.tmx").properties["p"].toText(), "c\nd");
        QCOMPARE(m_scratch.read("a.tmx").layers[0].offset, QPointF(4, 3));
    }

    void theTextEncodingStays() {
        const auto fileWith = [](const QString& name) {
            return "<?xml version='1.0' encoding='GBK'?><!-- 注 -->" +
                   QString(tmxWith("<objectgroup name=''/>")).replace("''", "'" + name + "'");
        };
        const auto rename = [](Level& level) { level.layers[0].name = "地面 ก"; };
        const auto inGbk = [](const QString& text) { return QByteArray(QStringEncoder("GBK")(text)); };
        QCOMPARE(saved("a.tmx", inGbk(fileWith("天")), {rename}), inGbk(fileWith("地面 &#3585;")));
        const auto inUtf16 = [](const QString& text) {
            return QByteArray(QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(text));
        };
        QCOMPARE(saved("a.tmx", inUtf16(fileWith("天")), {rename}), inUtf16(fileWith("地面 ก")));
    }

    void inAnotherFolderOnlyTheLinksChange() {
        m_scratch.putImage("s.png", {16, 16});
        const QByteArray file = tmxWith(
            "<!-- a --><tileset firstgid='1' tilewidth='16' tileheight='16'><image source='./s.png'/></tileset>");
        const LoadedLevel loaded = readLevel(m_scratch.put("a.tmx", file), m_scratch.games, {.keepsOriginal = true});
        m_scratch.write(loaded.level, "deep/b.tmx", {.original = loaded.original});
        QCOMPARE(m_scratch.bytes("deep/b.tmx"), with(file, "./s.png", "../s.png"));
    }

    void aLevelFileKeepsItsCommentsAndItsShortForms() {
        const QByteArray file = "// mine\n{tilewright: 1, game: 'defense', settings: {\n  life: 7, // few\n},\n"
                                "layers: [{name: 'terrain', rows: [\n  '..', /* top */\n  '..',\n]}]}\n";
        const auto edit = [](Level& level) {
            level.settings.set("life", 9);
            level.layers[0].cells.set({1, 1}, level.game->cellOf("road"));
        };
        const QByteArray road = QString(m_scratch.games.find("defense")->tileOf({1})->symbol).toUtf8();
        QCOMPARE(saved("a.level.json", file, {edit}),
                 with(with(file, "7,", "9,"), "'..',\n]", "\"." + road + "\",\n]"));
    }

    void tilesetsAndTemplatesAreKeptToo() {
        LinkedFiles linked;
        QStringList warnings;
        const QByteArray set =
            "<tileset name='s' tilewidth='8' tileheight='8' tilecount='4' columns='2' later='1'>\n"
            "  <editorsettings><export target='out/t.lua' format='lua'/></editorsettings>\n"
            "  <image source='s.png' width='16' height='16'/>\n  <tile id='3' later='2'/>\n</tileset>";
        const Original setFile = Original::read(m_scratch.put("s.tsx", set));
        Tileset tileset = *readTileset(setFile, linked, warnings);
        tileset.tiles[3].type = "wall";
        QCOMPARE(Save().add(tileset, setFile.path(), setFile).bytes(), with(set, "id='3'", "id='3' type=\"wall\""));
        convertLinkedFile(Original::read(setFile.path()), m_scratch.path("s.tsj"));
        QCOMPARE(readTileset(m_scratch.path("s.tsj"))->exportTarget, m_scratch.path("out/t.lua"));

        const QByteArray crate = "{\"type\": \"template\", /* c */ \"object\": {\"name\": \"crate\"}}";
        const Original crateFile = Original::read(m_scratch.put("c.tj", crate));
        ObjectTemplate source = *readTemplate(crateFile, linked, warnings);
        source.object.name = "box";
        QCOMPARE(Save().add(source, crateFile.path(), crateFile).bytes(), with(crate, "crate", "box"));
    }

    void anEmbeddedImageStaysEmbedded() {
        m_scratch.putImage("s.png", {16, 16});
        const QByteArray file =
            tmxWith("<tileset firstgid='1' name='s' tilewidth='16' tileheight='16'><image format='png'>"
                    "<data encoding='base64'>" +
                    m_scratch.bytes("s.png").toBase64() +
                    "</data></image></tileset>"
                    "<objectgroup name='a'/>");
        QCOMPARE(saved("own/a.tmx", file, {[](Level& level) { level.layers[0].name = "b"; }}),
                 with(file, "'a'", "'b'"));
        QCOMPARE(m_scratch.names("own").size(), 1);
    }

    void aLargeOriginalComesBackFromItsCompactForm() {
        const QByteArray bytes = QByteArray("1,2,3,").repeated(2'000'000);
        const Original kept = Original("a.tmx", bytes).compacted();
        QThreadPool::globalInstance()->waitForDone();
        QVERIFY(kept.bytes() == bytes);
    }

    void commentsGoWithTheirLayerIntoAGroup() {
        const auto group = [](Level& level) {
            Layer around{{.id = level.takeLayerId(), .kind = LayerKind::Group}};
            around.children = {level.layers.front()};
            level.layers = {level.layers.back(), around};
        };
        const QByteArray xml = tmxWith("\n <!-- spawns -->\n <objectgroup id='1'/> <!-- few -->"
                                       "\n <!-- doors -->\n <objectgroup id='2'/>\n",
                                       "nextlayerid='3'");
        const QByteArray savedXml = saved("a.tmx", xml, {group});
        QVERIFY2(savedXml.contains(">\n <!-- doors -->\n <objectgroup id='2'/>\n <group id=\"3\">\n  <!-- spawns -->\n"
                                   "  <objectgroup id='1'/> <!-- few -->\n </group>\n"),
                 savedXml);
        QCOMPARE(savedXml.count("<!--"), 3);

        const QByteArray json =
            "{'type': 'map', 'width': 2, 'height': 2, 'tilewidth': 8, 'tileheight': 8,\n 'layers': [\n"
            "  // spawns\n  {'id': 1, 'type': 'objectgroup'}, // few\n"
            "  {'id': 2, 'type': 'objectgroup'}\n ]}";
        const QByteArray savedJson = saved("a.tmj", json, {group}).simplified();
        QVERIFY2(savedJson.contains("[ // spawns // few {'id': 1, 'type': 'objectgroup'}"), savedJson);
        QCOMPARE(savedJson.count("//"), 2);
    }
};

TW_SUITE(FaithfulSaveTest)
#include "faithful_save_test.moc"
