#include "model/formats/grid/code_book.h"
#include "model/formats/grid/grid_formats.h"
#include "model/level/game_level.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class GridTest : public QObject {
    Q_OBJECT

    static QStringList thingsOf(const Level& level) {
        QStringList things;
        for (const Object& object : level.layers[1].objects)
            things.append(QString("%1 %2,%3")
                              .arg(object.type)
                              .arg(anchorCell(level, object).x())
                              .arg(anchorCell(level, object).y()));
        return things;
    }

private slots:
    void handMadeCellsTravelWithTheGenerator() {
        const Scratch scratch;
        for (const auto& game : scratch.games.builtIn()) {
            Level level = newGameLevel(game, game->size);
            level.generator = {1, game->generator};
            level.layers[0].cells.set({2, 1}, {1});
            level.layers[0].handMade.fill({1, 1, 2, 1}, HandMadeMark);
            for (const char* ending : {".csv", ".grid.json"})
                QVERIFY(scratch.through(level, game->id + ending).layers[0].handMade == level.layers[0].handMade);
        }
    }

    void readsAGridAsPeopleSaveIt_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const QByteArray& bytes) {
            QTest::newRow(name + bytes.toPercentEncoding(" ,;=[]{}':")) << name << bytes;
        };
        for (const char* bytes : {"1,0,12\n3,4,0\n", "\ufeff1;0;12\r\n3;4;0\r\n\r\n", "1\t0\t12\r3\t4\t0",
                                  "sep=;\n1;0;12\n3;4;0", "Level one,,\n,,\n1,0,12\n3,4,0\n,,\n",
                                  "Cave 1\n\n1, 0, 12,\n3, 4, 0\n", "a,b,c\n\"1\",\"0\",\"12\"\n3.0,04,0",
                                  "1,,12\n3,4,\n", ",,,,\n,1,0,12,\n,3,4,0,\n", "1 0  12\n3 4  0", "１,0,１２\n3,4,０"})
            row("a.csv", bytes);
        for (const char* bytes : {"1 0 12\n3 4 0\n", "My level\n1,0,12\n3,4,0", "var m = [[1,0,12],[3,4,0]]"})
            row("a.txt", bytes);
        for (const char* bytes :
             {"{'data': [[1,0,12],[3,4,0]]}", "[[1,0,12],[3,4,0]]", "{'width': 3, 'data': [1,0,12,3,4,0]}"})
            row("a.json", bytes);
        for (const char* bytes :
             {"let level = [[[1,0,12],[3,4,0]]]",
              "// it's a map\nexport const map = [\n [1, 0, 12,], /* ] */\n [3, 4, 0], // end\n];",
              "export default [[1,0,0xc],[3,4,0]]", "module.exports = {levels: {one: [[1,0,12],[3,4,0]]}}",

              "const map = `\n1 0 12\n3 4 0\n`;", "levels.push([[1,0,12],[3,4,0]]);"})
            row("a.js", bytes);
        row("a.ts", "const size = {w: f(2)}, re = /'/;\nconst dirs = [[0,1],[1,0]];\nconst LEVEL: number[][] = "
                    "[[1,0,12],[3,4,0]];\nconst all = [LEVEL];");
    }
    void readsAGridAsPeopleSaveIt() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        const Scratch scratch;
        const std::vector<LoadedLevel> levels = readLevels(scratch.put(name, bytes), scratch.games);
        QCOMPARE(levels.size(), 1u);
        QCOMPARE(rowsOf(levels[0].level), "1 0 12/3 4 0");
    }

    void anArrayIsNamedAfterItsVariableAndNotItsType_data() {
        QTest::addColumn<QByteArray>("declared");
        for (const char* declared :
             {": Grid =", ": Array<Array<Tile>> =", ": readonly (Tile | null)[][] =", ": Maps.Grid[\"rows\"] =",
              ": {[row: number]: Tile[]; size?: () => void} =", " = <Grid<Tile>>", ": Grid<0 | 1, 2> = Object.freeze("})
            QTest::newRow(declared) << QByteArray(declared);
    }
    void anArrayIsNamedAfterItsVariableAndNotItsType() {
        QFETCH(QByteArray, declared);
        const Scratch scratch;
        const QByteArray value = declared + " [[1,2],[3,4]]" + (declared.endsWith('(') ? ")" : "");
        const QString path = scratch.put("a.ts", "type Grid = Tile[][]\nexport const cave" + value + "\nlet lake" +
                                                     value + ", hill" + value);
        QStringList names;
        for (const LoadedLevel& loaded : readLevels(path, scratch.games))
            names.append(loaded.level.name);
        QCOMPARE(names, (QStringList{"cave", "lake", "hill"}));
    }

    void aGridWithNoGameGoesOutInItsOwnCodes() {
        const Scratch scratch;
        for (const auto& [name, bytes] : {std::pair("a.csv", "-1,0,7\n-2147483645,-1,2\n"),
                                          {"a.csv", "grass,,'=sum\nsand,\"a,b\",\n"},
                                          {"a.txt", "#@.\n$.墙\n"},
                                          {"a.txt", "102\n340\n"}}) {
            const Level level = scratch.through(scratch.read(name, QByteArray(bytes)), "kept.tmx");
            scratch.write(level, name, {.strict = true});
            QCOMPARE(scratch.bytes(name), bytes);
        }
    }

    void theTanksArrayComesBackWithTheSameNumbers() {
        const Scratch scratch;
        scratch.put("a.js", "let level = [ [[3,0,2],[4,5,6],[0,1,1]], [[2,2],[1,0]] ]");
        std::vector<Level> levels;
        for (const LoadedLevel& loaded :
             readLevels(scratch.path("a.js"), scratch.games, {.game = scratch.games.find("tanks")}))
            levels.push_back(scratch.through(loaded.level, "kept.level.json"));
        QCOMPARE(rowsOf(levels.at(0)), "@@..##/@@..##/%%~~--/%%~~--/....../......");
        QCOMPARE(thingsOf(levels[0]), (QStringList{"player 2,4", "player 4,4"}));
        QVERIFY(levels[0].findTable(u"waves")->rows.isEmpty());
        writeLevels(levels, scratch.path("b.js"), JsFormat, {.strict = true});
        QVERIFY(scratch.bytes("b.js").simplified().replace(' ', "").endsWith(
            "letlevel=[[[3,0,2],[4,5,6],[0,1,1]],[[2,2],[1,0]]];"));
        QVERIFY(scratch.read("b.js") == levels[0]);
    }

    void emptyRowsAndColumnsInsideAreCells_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        for (const auto& [name, bytes] : {std::pair("a.csv", "1,,1\n,,\n,,\n2,,2\n"),
                                          {"a.csv", "Title\n\n1,0,1\r\n\r\n,,\r\n2,0,2\r\n\r\n"},
                                          {"a.tsv", "1\t\t1\n\t\t\n\t\t\n2\t\t2\n"},
                                          {"a.txt", "1 0 1\n\n\n2 0 2\n"},
                                          {"a.txt", "101\n\n\n202\n"},
                                          {"a.txt", "# #\n   \n\n@ @\n"},
                                          {"a.txt", "#.#\n\n...\n@.@\n"},
                                          {"a.js", "let map = [[1,0,1],[],[],[2,0,2]]"},
                                          {"a.js", "let map = ['# #', '', '   ', '@ @']"},
                                          {"a.js", "let map = `\n#.#\n\n\n@.@\n`"},
                                          {"a.json", "{'data': [[1,null,1],[],[],[2,null,2]]}"}})
            QTest::newRow(name + QByteArray(bytes).toPercentEncoding(" ,")) << name << QByteArray(bytes);
    }
    void emptyRowsAndColumnsInsideAreCells() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        const Scratch scratch;
        QCOMPARE(rowsOf(scratch.read(name, bytes)), "1 0 1/0 0 0/0 0 0/2 0 2");
    }

    void emptyLinesThatOnlySpaceTheTextAreNoCells() {
        const Scratch scratch;
        QCOMPARE(rowsOf(scratch.read("a.csv", "1,2\n\n3,4\n\n5,6\n\n")), "1 2/3 4/5 6");
        const QByteArray row = QByteArray("1,").repeated(20) + '\n';
        QCOMPARE(scratch.read("a.js", "let map = [\n" + row + '\n' + row + "]").geometry.size, QSize(20, 2));
    }

    void anArrayOfAStagesSizeIsInCells() {
        const Scratch scratch;
        const auto tanks = scratch.games.find("tanks");
        const auto sizeOf = [&](const char* name, const QByteArray& start, QSize size) {
            const QByteArray row = '[' + QByteArray("2,").repeated(size.width()) + "],";
            return scratch.read(name, start + '[' + row.repeated(size.height()) + ']', {.game = tanks}).geometry.size;
        };
        QCOMPARE(sizeOf("a.js", "var map1 = ", {26, 26}), QSize(26, 26));
        QCOMPARE(sizeOf("a.json", "", {26, 26}), QSize(26, 26));
        QCOMPARE(sizeOf("a.js", "var map1 = ", {13, 13}), QSize(26, 26));
        QCOMPARE(sizeOf("a.js", "var map1 = ", tanks->size), tanks->size);
        QCOMPARE(scratch.through(newGameLevel(tanks, {52, 52}), "b.js").geometry.size, QSize(52, 52));
    }

    void aThingWithACodeIsWrittenOverItsTile() {
        const Scratch scratch;
        const Level level = readLevel(SOURCE_DIR "/docs/examples/files/keep.level.json", scratch.games).level;
        const Legend legend = parseLegend("1=road,2=rock,8=spawn,9=base").value_or(Legend());
        for (const char* name : {"a.js", "a.csv", "a.grid.json"}) {
            scratch.write(level, name, {.legend = legend});
            QVERIFY2(scratch.bytes(name).contains("8,1,1,1,1,2,1,1,1,1,1,1,0,0,1,1,1,1,1,1,1,0,0,9"), name);
        }
        QVERIFY(scratch.write(level, "a.txt", {.legend = legend}).leftOut.contains("the tiles under “spawn”"));
        QCOMPARE(thingsOf(scratch.read("a.txt", {.legend = legend})), (QStringList{"spawn 0,8", "base 23,8"}));
        for (const char* name : {"a.csv", "a.grid.json"})
            QCOMPARE(differencesOf(level, scratch.read(name)), QStringList());
    }

    void anotherEncodingIsNamedAndCanBeChosen() {
        const Scratch scratch;
        for (const char* name : {"a.csv", "a.txt"}) {
            const QByteArray bytes = "\xc7\xbd\t\xb2\xdd\n\xb2\xdd\t\xc7\xbd\n";
            QVERIFY(scratch.faultOf(name, bytes).contains("--text-encoding"));
            QCOMPARE(readLevel(scratch.path(name), scratch.games, {.textEncoding = "GBK"}).codes.at(0).code, "墙");
        }
        scratch.write(scratch.read("a.csv", {.textEncoding = "GBK"}), "b.csv");
        QCOMPARE(scratch.bytes("b.csv"), "\ufeff墙,草\n草,墙\n");
    }

    void whatAnArrayCannotHoldIsListed() {
        const Scratch scratch;
        Level level = newGameLevel(scratch.games.find("tanks"), {28, 36});
        level.layers[0].cells.set({4, 4}, {1});
        level.settings.set("lives", 9);
        const QString leftOut = scratch.write(level, "a.js").leftOut.join("; ");
        for (const char* word : {"finer than 2 x 2", "“base”", "“spawn”", "settings", "“waves”"})
            QVERIFY2(leftOut.contains(word), qPrintable(leftOut));
    }

    void aLegendMapsOtherCodesAndAnUnknownOneIsNamed() {
        const Scratch scratch;
        const QByteArray bytes = "0,1\n2,9\n";
        ReadOptions options{.game = scratch.games.find("tanks")};
        QVERIFY(scratch.faultOf("a.csv", bytes, options).startsWith("a.csv:2: the game tanks has no meaning for “9”"));
        options.legend = parseLegend("1=brick").value_or(Legend());
        QVERIFY(scratch.faultOf("a.csv", bytes, options).contains("“2”, “9”"));
        options = {.legend = parseLegend("1=Brick, 2 = steel;9=base").value_or(Legend())};
        const Level level = scratch.read("a.csv", options);
        QCOMPARE(rowsOf(level), ".#/@.");
        QCOMPARE(thingsOf(level), QStringList("base 1,1"));
        options.legend["9"] = "lava";
        options.game = level.game;
        QVERIFY(scratch.faultOf("a.csv", bytes, options).contains("“lava”"));
        QVERIFY(!parseLegend("1=brick,1=ice") && !parseLegend("brick"));
        QCOMPARE(parseLegend(",=ice,==brick").value_or(Legend()), (Legend{{",", "ice"}, {"=", "brick"}}));
    }

    void noFieldOfACsvIsAFormula() {
        const Scratch scratch;
        scratch.write(randomGameLevel(1, scratch.games.find("tanks")), "a.csv");
        QVERIFY2(scratch.bytes("a.settings.csv").contains("tilewright.name,\"'=1+1"), scratch.bytes("a.settings.csv"));
    }

    void aTableEditedInASpreadsheetIsRead() {
        const Scratch scratch;
        scratch.write(newGameLevel(scratch.games.find("tanks"), {28, 36}), "a.csv");
        scratch.put("a.waves.csv", "\xef\xbb\xbfMy waves;;\r\nEnemy;COUNT;Interval\r\nfast;3;1,5\r\n;;\r\n");
        const QList<Properties> rows = scratch.read("a.csv").findTable(u"waves")->rows;
        QCOMPARE(rows.size(), 1);
        QCOMPARE((Value::List{rows[0]["enemy"], rows[0]["count"], rows[0]["interval"]}), (Value::List{"fast", 3, 1.5}));
    }

    void bothStageFormatsGiveTheSameLevel() {
        const Scratch scratch;
        QByteArrayList characters(26, QByteArray(26, '.')), tokens(13, "'" + QByteArray("X  ").repeated(13) + "'");
        characters[2].replace(2, 10, "##.@~~--%%");
        characters[3].replace(2, 10, "..@.~~--%%");
        tokens[1].replace(4, 15, "B3 t6 R  s  F  ");
        tokens[12].replace(19, 1, "E");
        const Level first = scratch.read("1", characters.join("\r\n"));
        const Level second =
            scratch.read("2.json", "{'map': [" + tokens.join(',') + "], 'bots': ['18*basic', '2*fast']}");
        QCOMPARE(rowsOf(first), characters.join('/'));
        QCOMPARE(rowsOf(second), rowsOf(first));
        QCOMPARE(thingsOf(first), (QStringList{"base 12,24", "player 8,24", "spawn 0,0", "spawn 12,0", "spawn 24,0"}));
        QCOMPARE(thingsOf(second), thingsOf(first));
        QCOMPARE(second.findTable(u"waves")->rows.at(1)["enemy"], Value("fast"));
        QCOMPARE(second.findTable(u"waves")->rows.at(0)["count"], Value(18));
    }
};

TW_SUITE(GridTest)
#include "grid_test.moc"
