#include "model/design/regenerate.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace tw;

/// What the frozen files must give is taken from them with Qt's JSON parser, which shares nothing with our reader.
class Format1Test : public QObject {
    Q_OBJECT

    static QString frozen(const QString& name) { return SOURCE_DIR "/tests/model/format_1/" + name; }

    static QJsonObject jsonOf(const QString& name) {
        QFile file(frozen(name));
        return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    }

    /// A record may have gained members, as when a game gains a setting.
    static bool holds(const Value& value, const QJsonValue& json) {
        if (json.isObject()) {
            const QJsonObject record = json.toObject();
            return std::ranges::all_of(record.keys(),
                                       [&](const QString& key) { return holds(value.members()[key], record[key]); });
        }
        if (json.isArray()) {
            const QJsonArray list = json.toArray();
            return std::equal(value.items().begin(), value.items().end(), list.begin(), list.end(), holds);
        }
        return json.isDouble() ? value.isNumeric() && value.toNumber() == json.toDouble()
               : json.isBool() ? value == Value(json.toBool())
                               : value == Value(json.toString());
    }

    static Value listOf(const QList<Properties>& rows) { return Value::List(rows.begin(), rows.end()); }

    using Names = std::map<std::pair<int, int>, QString>;

    static Names namesIn(const QJsonObject& grid, const QJsonObject& legend) {
        Names names;
        for (const QJsonValue chunk : grid["chunks"].toArray({grid})) {
            const QJsonArray rows = chunk["rows"].toArray();
            for (int y = 0; y < rows.size(); ++y)
                for (int x = 0; const QChar symbol : rows[y].toString()) {
                    if (symbol != '.')
                        names[{chunk["x"].toInt() + x, chunk["y"].toInt() + y}] = legend[symbol].toString();
                    ++x;
                }
        }
        return names;
    }

    static Names namesIn(const TileGrid& grid, const std::function<QString(Cell)>& nameOf) {
        Names names;
        grid.forEachCell([&](QPoint at, Cell cell) { names[{at.x(), at.y()}] = nameOf(cell); });
        return names;
    }

    static Value asRecord(const Level& level, const Object& thing) {
        const QPoint cell = anchorCell(level, thing);
        Properties record{{"type", thing.type}, {"x", cell.x()}, {"y", cell.y()}, {"generated", thing.generated}};
        for (const Properties& more : {thing.properties, thing.unknown})
            for (const Property& member : more)
                record.append(member.name, member.value);
        record.append("id", qint64(thing.id.value));
        return record;
    }

    static void addGames() {
        QTest::addColumn<QString>("game");
        for (const char* game : {"defense", "dig", "factory", "lawn", "tanks"})
            QTest::newRow(game) << game;
    }

private slots:
    void aGamesLevelOpensWhole_data() { addGames(); }
    void aGamesLevelOpensWhole() {
        QFETCH(QString, game);
        const QJsonObject json = jsonOf(game + ".level.json");
        const Level level = test::levelAt(frozen(game + ".level.json"));
        QCOMPARE(level.game->id, game);
        QCOMPARE(level.name, "Frozen " + game + " 关卡");
        QCOMPARE(level.geometry.size, QSize(json["width"].toInt(), json["height"].toInt()));
        QVERIFY(problemsOf(level).empty());
        QVERIFY(holds(level.settings, json["settings"]));
        QCOMPARE(level.generator.seed, 7);
        QVERIFY(holds(listOf(level.generator.steps), json["generator"]["steps"]));
        for (const QString& table : json["tables"].toObject().keys())
            QVERIFY2(level.findTable(table) && holds(listOf(level.findTable(table)->rows), json["tables"][table]),
                     qPrintable(table));

        QCOMPARE(level.layers.size(), 2u);
        const Layer& terrain = level.layers[0];
        const QJsonObject rows = json["layers"][0].toObject();
        QCOMPARE(namesIn(terrain.cells, [&level](Cell cell) { return level.game->tileOf(cell)->id; }),
                 namesIn(rows, rows["legend"].toObject()));
        const Names marks = namesIn(terrain.handMade, [](Cell) { return QString(); });
        QVERIFY(marks.size() >= 2);
        QCOMPARE(marks, namesIn(rows["handMade"].toObject(), {}));
        Value::List things;
        for (const Object& thing : level.layers[1].objects)
            things.push_back(asRecord(level, thing));
        QVERIFY(holds(things, json["layers"][1]["objects"]));

        QVERIFY(holds(level.unknown["studio"], json["studio"]));
        QCOMPARE(level.settings["mood"], Value("calm"));
        QCOMPARE(level.generator.unknown["note"], Value("kept"));
        QCOMPARE(terrain.unknown["owner"], Value("art"));
        QCOMPARE(things.front().members()["hat"], Value("red"));
        QCOMPARE(level.findTable(u"tools")->rows.front()["comment"], Value("first"));
    }

    void itsStepsStillMakeItsCells_data() { addGames(); }
    void itsStepsStillMakeItsCells() {
        QFETCH(QString, game);
        const Level level = test::levelAt(frozen(game + ".level.json"));
        Level again = level;
        regenerate(again, {.seed = 8, .steps = level.generator.steps});
        QVERIFY(again.layers[0].cells != level.layers[0].cells);
        regenerate(again, level.generator);
        QVERIFY(again.layers[0].cells == level.layers[0].cells);
    }

    void itsReplayOpensWhole_data() { addGames(); }
    void itsReplayOpensWhole() {
        QFETCH(QString, game);
        const QJsonObject json = jsonOf(game + ".replay.json");
        const Playable level(test::levelAt(frozen(game + ".level.json")));
        const Replay replay = Replay::read(frozen(game + ".replay.json"), level);
        QCOMPARE(replay.start, sim::Start{.seed = 42});
        QCOMPARE(qsizetype(replay.inputs.size()), json["inputs"].toArray().size());
        const Replay::Origin origin = replay.origin.value_or(Replay::Origin());
        QCOMPARE(origin.lastTick, json["ticks"].toInteger());

        // Later rules may end the run differently, but then they must say so.
        const bool hasSameRules = level.rules().version == json["rules"].toInt();
        QCOMPARE(replay.stalenessFor(level).isEmpty(), hasSameRules);
        const auto run = level.start(replay.start);
        sim::playUntil(*run, replay.inputs, origin.lastTick);
        if (hasSameRules)
            QCOMPARE(hashText(run->hash()), json["hash"].toString());
    }

    void aPlainMapKeepsItsShapeAndProperties() {
        const Level map = test::levelAt(frozen("map.level.json"));
        QCOMPARE(map.geometry, (Geometry{Orientation::Hexagonal,
                                         RenderOrder::LeftUp,
                                         {3, 2},
                                         {16, 16},
                                         false,
                                         8,
                                         StaggerAxis::X,
                                         StaggerIndex::Even}));
        QCOMPARE(map.className, "Cave");
        QCOMPARE(map.background, QColor("#102030"));
        QCOMPARE(map.parallaxOrigin, QPointF(4, 8));
        QCOMPARE(map.storage.encoding, CellEncoding::Zstd);
        QCOMPARE(map.nextLayerId, LayerId{9});
        QCOMPARE(map.nextObjectId, ObjectId{20});
        QCOMPARE(map.unknown["studio"].members()["reviewed"], Value(true));
        Value boss = Properties{{"life", 9}};
        boss.customType = "Monster";
        QCOMPARE(map.properties, (Properties{{"title", "洞窟 \"one\""},
                                             {"depth", -3},
                                             {"gravity", 2.0},
                                             {"dark", true},
                                             {"fog", QColor(255, 0, 0, 128)},
                                             {"music", FilePath{frozen("sheet.png")}},
                                             {"exit", ObjectId{2}},
                                             {"boss", boss}}));
    }

    void aPlainMapKeepsItsTilesets() {
        const Level map = test::levelAt(frozen("map.level.json"));
        QCOMPARE(map.tilesets.size(), 3u);
        const Tileset& ground = *map.tilesets[0].tileset;
        QCOMPARE(ground.image, (ImageRef{frozen("sheet.png"), {32, 32}, Qt::magenta}));
        QCOMPARE(ground.tileOffset, QPoint(1, 2));
        QCOMPARE(ground.objectAlignment, Tileset::Alignment::Center);
        QCOMPARE(ground.transformations, (Tileset::Transformations{.flipHorizontally = true, .rotate = true}));
        const Tile& lava = ground.tiles.at(1);
        QCOMPARE(lava.type, "Lava");
        QCOMPARE(lava.probability, 0.25);
        QCOMPARE(lava.properties["hurts"], Value(5));
        QCOMPARE(lava.animation, (std::vector<Frame>{{1, 100}, {2, 250}}));
        QVERIFY(lava.collision && lava.collision->objects.begin()->size == QSizeF(10, 11));
        const WangSet shore{.name = "shore",
                            .type = WangSet::Type::Corner,
                            .tile = 0,
                            .colors = {{.name = "sand", .color = QColor("#ffee00"), .probability = 0.5}},
                            .tiles = {{3, {0, 1, 0, 1, 0, 0, 0, 1}}}};
        QCOMPARE(ground.wangSets, std::vector{shore});

        QCOMPARE(map.tilesets[1].firstGid, 5u);
        QCOMPARE(map.tilesets[1].tileset->source, frozen("walls.tsx"));
        QCOMPARE(map.tilesets[1].tileset->tileCount, 4);
        QCOMPARE(QImage::fromData(map.tilesets[2].tileset->tiles.at(2).image.data), QImage(frozen("sheet.png")));
    }

    void aPlainMapKeepsItsLayers() {
        const Level map = test::levelAt(frozen("map.level.json"));
        QCOMPARE(map.layers.size(), 3u);
        QCOMPARE(map.layers[0].attributes(), (LayerAttributes{.id = {1},
                                                              .kind = LayerKind::Image,
                                                              .name = "sky",
                                                              .parallax = {0.5, 1},
                                                              .image = {frozen("sheet.png"), {32, 32}},
                                                              .repeatX = true}));
        QCOMPARE(map.layers[1].attributes(), (LayerAttributes{.id = {2},
                                                              .kind = LayerKind::Group,
                                                              .name = "world",
                                                              .opacity = 0.5,
                                                              .tint = QColor("#ff8000"),
                                                              .offset = {3, -4}}));
        QCOMPARE(map.layers[2].attributes(), (LayerAttributes{.id = {4},
                                                              .kind = LayerKind::Objects,
                                                              .name = "marks",
                                                              .visible = false,
                                                              .objectColor = Qt::green,
                                                              .drawOrder = DrawOrder::Index}));
        const Layer& floor = map.layers[1].children.at(0);
        QCOMPARE(
            floor.attributes(),
            (LayerAttributes{
                .id = {3}, .name = "floor", .className = "Solid", .locked = true, .blendMode = BlendMode::Multiply}));
        for (int at = 0; const uint32_t bits :
                         {1u, Cell::FlipHorizontal | 2, 0u, Cell::FlipVertical | 5, Cell::FlipDiagonal | 8, 11u}) {
            QCOMPARE(floor.cells.at({at % 3, at / 3}).bits, bits);
            ++at;
        }
    }

    void aPlainMapKeepsItsObjects() {
        const Level map = test::levelAt(frozen("map.level.json"));
        std::vector<Object> objects;
        for (const Object& object : map.layers.at(2).objects)
            objects.push_back(object);
        QCOMPARE(objects.size(), 9u);
        const std::vector<Object> plain{
            {.id = {1},
             .name = "zone",
             .type = "Trap",
             .position = {8, 4},
             .size = {24, 12},
             .rotation = 30,
             .properties = {{"armed", false}}},
            {.id = {2}, .position = {16, 16}, .size = {8, 8}, .shape = Shape::Ellipse},
            {.id = {3}, .position = {4, 20}, .shape = Shape::Point},
            {.id = {4}, .shape = Shape::Polygon, .points = QList<QPointF>{{0, 0}, {16, 0}, {8, 24}}},
            {.id = {5},
             .position = {0, 8},
             .visible = false,
             .shape = Shape::Polyline,
             .points = QList<QPointF>{{0, 0}, {-8, 4}}},
            {.id = {6},
             .size = {48, 16},
             .shape = Shape::Text,
             .text = std::make_shared<ObjectText>(ObjectText{.text = "Two\nlines",
                                                             .pixelSize = 12,
                                                             .color = Qt::blue,
                                                             .bold = true,
                                                             .horizontal = Qt::AlignHCenter})},
            {.id = {7}, .tile = {Cell::FlipHorizontal | 6}, .position = {32, 32}, .size = {16, 16}},
            {.id = {9}, .size = {8, 16}, .shape = Shape::Capsule}};
        for (const Object& object : plain)
            QVERIFY2(objects[object.id.value - 1] == object, QByteArray::number(object.id.value));
        const Object& door = objects[7];
        QVERIFY(door.source && door.source->source == frozen("door.tx"));
        QCOMPARE(door.type, "Door");
        QCOMPARE(QRectF(door.position, door.size), QRectF(40, 0, 16, 32));
    }
};

TW_SUITE(Format1Test)
#include "format_1_test.moc"
