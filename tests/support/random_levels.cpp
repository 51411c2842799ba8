#include "model/level/game_level.h"
#include "tests/support/scratch.h"

#include <QRandomGenerator>

namespace tw::test {
namespace {

class MapMaker {
public:
    MapMaker(uint32_t seed, const Scratch& scratch) : m_random(seed), m_scratch(scratch) {}

    Level map() {
        Level level{.name = text(),
                    .className = text(),
                    .background = color(),
                    .parallaxOrigin = point(),
                    .properties = properties()};
        level.geometry = {.orientation = Orientation(below(5)),
                          .renderOrder = RenderOrder(below(4)),
                          .size = {1 + below(70), 1 + below(40)},
                          .cellSize = {1 + below(48), 1 + below(48)},
                          .infinite = chance(),
                          .hexSide = below(9),
                          .staggerAxis = StaggerAxis(below(2)),
                          .staggerIndex = StaggerIndex(below(2)),
                          .skew = {below(3), -below(3)}};
        level.storage = {
            .encoding = CellEncoding(below(6)), .compressionLevel = below(4) - 1, .chunkSize = {8 << below(3), 16}};
        level.tilesets = {{1, tileset(false)}, {13, tileset(true)}};
        for (const LayerKind kind : {LayerKind::Tiles, LayerKind::Objects, LayerKind::Group, LayerKind::Image})
            level.layers.push_back(layer(kind, level.geometry));
        level.assignIds();
        return level;
    }

private:
    int below(int bound) { return int(m_random.bounded(bound)); }
    bool chance() { return below(2) == 0; }
    double number() { return (below(200'000) - 100'000) / double(std::array{1, 4, 10, 1000}[below(4)]); }
    QPointF point() { return chance() ? QPointF() : QPointF(number(), number()); }
    QColor color() { return chance() ? QColor() : QColor::fromRgba(m_random.generate()); }
    Cell cell() { return {uint32_t(1 + below(12)) | (below(8) == 0 ? uint32_t(below(16)) << 28 : 0)}; }

    QString text() {
        static const QStringList samples{"",
                                         "plain",
                                         " edges ",
                                         "a \"b\" 'c' <d> & e",
                                         "two\nlines\r\n",
                                         "\n",
                                         "</script> ]]> ]] \\n",
                                         "关卡 🙂",
                                         "12",
                                         "\ttab"};
        return samples[below(int(samples.size()))];
    }

    /// In Tiled's JSON the members of a class are bare values.
    Value value(int depth, bool isMember) {
        Value result;
        switch (below(depth > 2 ? 4 : 9)) {
        case 0: result = text(); break;
        case 1: result = qint64(number()); break;
        case 2: result = number(); break;
        case 3: result = chance(); break;
        case 4: result = properties(depth + 1, true); break;
        case 5: result = Value::List{value(depth + 1, false), value(depth + 1, false)}; break;
        case 6: result = isMember ? Value(1) : color(); break;
        case 7: result = isMember ? Value(1) : FilePath{m_scratch.path("some/file.txt")}; break;
        default: result = isMember ? Value(1) : ObjectId{below(3)};
        }
        result.customType = !isMember && chance() ? "Kind" : "";
        return result;
    }

    Properties properties(int depth = 0, bool areMembers = false) {
        Properties list; // By name, which is the only order that Tiled's files have.
        for (int count = below(4); count > 0; --count)
            list.append(QString::number(list.size()) + text(), value(depth, areMembers));
        return list;
    }

    Object object() {
        Object made{.name = text(),
                    .type = text(),
                    .position = point(),
                    .size = {1 + std::abs(number()), 1 + std::abs(number())},
                    .rotation = chance() ? 0 : number(),
                    .opacity = 1.0 / (1 + below(3)),
                    .visible = chance(),
                    .shape = Shape(below(7)),
                    .properties = properties()};
        if (made.shape == Shape::Polygon || made.shape == Shape::Polyline)
            made.points = QList{point(), point(), point()};
        else if (made.shape == Shape::Text)
            made.text = std::make_shared<ObjectText>(ObjectText{.text = text(),
                                                                .pixelSize = 9,
                                                                .color = Qt::red,
                                                                .wrap = chance(),
                                                                .kerning = chance(),
                                                                .horizontal = Qt::AlignJustify,
                                                                .vertical = Qt::AlignVCenter});
        else if (made.shape == Shape::Rectangle && chance())
            made.tile = cell();
        return made;
    }

    Layer layer(LayerKind kind, const Geometry& geometry) {
        Layer made{{.kind = kind,
                    .name = text(),
                    .className = text(),
                    .visible = chance(),
                    .locked = chance(),
                    .opacity = below(11) / 10.0,
                    .tint = color(),
                    .blendMode = BlendMode(below(13)),
                    .offset = point(),
                    .parallax = point(),
                    .properties = properties()}};
        const int shift = geometry.infinite ? -40 : 0;
        for (int count = kind == LayerKind::Tiles ? below(300) : 0; count > 0; --count)
            made.cells.set({shift + below(geometry.size.width()), shift + below(geometry.size.height())}, cell());
        for (int count = kind == LayerKind::Objects ? 1 + below(6) : 0; count > 0; --count)
            made.objects.append(object());
        if (kind == LayerKind::Group)
            made.children = {layer(LayerKind::Tiles, geometry), layer(LayerKind::Objects, geometry)};
        if (kind == LayerKind::Image) {
            made.image = {.path = m_scratch.path("sheet.png"), .size = {64, 48}};
            made.repeatX = chance();
        }
        return made;
    }

    std::shared_ptr<const Tileset> tileset(bool isCollection) {
        const ImageRef image{.path = m_scratch.putImage("sheet.png", {64, 48}),
                             .size = {64, 48},
                             .transparent = chance() ? QColor() : QColor(Qt::magenta)};
        Tileset set{.name = text(),
                    .className = text(),
                    .tileSize = {16, 16},
                    .tileCount = isCollection ? 2 : 12,
                    .columns = 4,
                    .image = isCollection ? ImageRef() : image,
                    .tileOffset = {below(3), 0},
                    .background = color(),
                    .objectAlignment = Tileset::Alignment(below(10)),
                    .renderSize = Tileset::RenderSize(below(2)),
                    .fillMode = Tileset::FillMode(below(2)),
                    .isometricGrid = true,
                    .gridSize = {32, 16},
                    .transformations = {chance(), chance(), chance(), chance()},
                    .properties = properties()};
        for (const int id : {2, 7})
            set.tiles[id] = {.type = text(),
                             .probability = 0.2,
                             .image = isCollection ? image : ImageRef(),
                             .part = isCollection && chance() ? QRect(1, 2, 3, 4) : QRect(),
                             .animation = {{2, 100}, {7, 50}},
                             .collision = layer(LayerKind::Objects, {}),
                             .properties = properties()};
        if (isCollection)
            set.tileOrder = {7, 2};
        set.wangSets = {{.name = text(),
                         .type = WangSet::Type(below(3)),
                         .colors = {{.name = text(), .color = Qt::green, .properties = properties()}},
                         .tiles = {{2, {0, 1, 0, 1, 0, 0, 0, 1}}},
                         .properties = properties()}};
        return std::make_shared<const Tileset>(std::move(set));
    }

    QRandomGenerator m_random;
    const Scratch& m_scratch;
};

} // namespace

Level randomMap(uint32_t seed, const Scratch& scratch) {
    return MapMaker(seed, scratch).map();
}

Level randomGameLevel(uint32_t seed, const std::shared_ptr<const GameDefinition>& game) {
    QRandomGenerator random(seed);
    Level level = newGameLevel(game, game->size);
    const auto place = [&] {
        return QPoint(random.bounded(game->size.width()), random.bounded(game->size.height())) -
               (game->infinite ? QPoint(40, 40) : QPoint());
    };
    level.name = "=1+1, \"关卡\" </script>";
    level.settings.set("seed", qint64(5'000'000'000) + seed);
    level.settings.set("note", "007");
    level.generator = {.seed = seed, .steps = {{{"step", "noise"}, {"scale", 2.0}, {"tiles", Value::List{"a", 1}}}}};
    level.unknown.set("later", Properties{{"x", Value()}});
    for (int count = 0; count < 60; ++count)
        level.layers[0].cells.set(place(), {1 + random.bounded(uint32_t(game->tiles.size()))});
    for (const ThingType& type : game->things) {
        Properties fields;
        if (type.turns())
            fields.set("facing", nameOf(Facing(random.bounded(4))));
        Object thing = makeThing(level, type.id, place(), fields);
        thing.id = level.takeObjectId();
        thing.generated = random.bounded(2) == 0;
        level.layers[1].objects.append(thing);
    }
    return level;
}

} // namespace tw::test
