#include "tests/support/games.h"

#include "model/formats/level_io.h"

#include <QFileInfo>
#include <QJsonObject>

namespace tw::test {
namespace {

std::shared_ptr<const GameDefinition> definitionOf(const QString& game) {
    static const GameCatalog catalog;
    return catalog.find(game);
}

Properties randomValues(Properties values, const Fields& fields, sim::Random& random, bool extreme) {
    for (const Field& field : fields) {
        const bool namesSomething = field.id == u"lane" || field.id == u"number";
        if (!field.choices.isEmpty() && field.id != u"like")
            values.set(field.id, random.pick(field.choices));
        else if (extreme && field.minimum && field.maximum && !namesSomething && random.oneIn(3))
            values.set(field.id, field.coerced(random.oneIn(2) ? *field.minimum : *field.maximum));
    }
    return values;
}

Level anyLevel(const QString& id, sim::Random& random, bool extreme) {
    const auto game = definitionOf(id);
    const int width = 8 + random.below(14);
    const int height = 5 + random.below(12);
    Level level = newGameLevel(game, {width, height});
    level.generator = {};
    level.settings = randomValues(level.settings, game->settings, random, extreme);
    level.settings.set("seed", random.below(1000));
    for (const TableType& type : game->tables) {
        for (Properties& row : level.findTable(type.id)->rows) {
            row = randomValues(row, type.columns, random, extreme);
            if (row.contains("unlock") && !random.oneIn(4))
                row.set("unlock", 1);
            if (row.contains("delay") && !extreme)
                row.set("delay", random.below(4));
        }
    }
    // Random play soon hits the base or runs out of lives, and would then test nothing more.
    if (id == u"tanks" && !random.oneIn(4)) {
        level.settings.set("lives", 50);
        level.findLayer(ThingsLayer, LayerKind::Objects)->objects.changeEach([](Object& thing) {
            if (thing.type == u"base")
                thing.type.clear();
        });
    }
    const auto anyCell = [&] {
        const int x = random.below(width - 1);
        return QPoint(x, random.below(height - 1));
    };
    for (int tiles = width * height / (id == u"defense" || id == u"factory" ? 1 : 5); tiles > 0; --tiles) {
        const TileType& tile = random.oneIn(2) ? game->tiles.front() : random.pick(game->tiles);
        setTile(level, anyCell(), tile.id);
    }
    for (int things = id == u"factory" || id == u"dig" ? width * height : 4; things > 0; --things) {
        const ThingType& type =
            id == u"factory" && random.oneIn(2) ? *findById(game->things, "belt") : random.pick(game->things);
        const QPoint cell = anyCell();
        if (type.limit != 1)
            addThing(level, type.id, cell, randomValues({}, type.fields, random, extreme));
    }
    return level;
}

std::string randomProgram(sim::Random& random, int depth) {
    constexpr std::array moves{"U ", "D ", "D ", "L ", "R ", "JD ", "JL ", "JR "};
    std::string text;
    for (int blocks = 1 + random.below(2); blocks > 0; --blocks) {
        if (depth == 0 || !random.oneIn(4)) {
            text += random.pick(moves);
        } else {
            text += std::to_string(1 + random.below(11));
            text += '(' + randomProgram(random, depth - 1) + ')';
        }
    }
    return text;
}

} // namespace

Level drawnLevel(const QString& game, const QString& map, const QString& things, const QString& more) {
    const QStringList rows = map.split(' ', Qt::SkipEmptyParts);
    QStringList legend;
    for (const TileType& tile : definitionOf(game)->tiles)
        legend.append(QString(R"("%1": "%2")").arg(tile.symbol, tile.id));
    const QString text = QString(R"({"tilewright": 1, "game": "%1", "width": %2, "height": %3, "layers": [)"
                                 R"({"name": "terrain", "legend": {%4}, "rows": ["%5"]},)"
                                 R"({"name": "things", "objects": [%6]}], %7})")
                             .arg(game, QString::number(rows.front().size()), QString::number(rows.size()),
                                  legend.join(','), rows.join(R"(",")"), things, more);
    return levelFromBytes(text.toUtf8(), GameCatalog());
}

Level levelAt(const QString& path) {
    return readLevel(path, GameCatalog()).level;
}

Level sampleLevel(const QString& game, int index) {
    return levelAt(definitionOf(game)->samples.at(index));
}

QString winOf(const QString& sample) {
    return QString(SOURCE_DIR "/tests/model/play/wins/%1/%2.replay.json")
        .arg(sample.section('/', -3, -3), QFileInfo(sample).baseName());
}

void setTile(Level& level, QPoint cell, const QString& tile) {
    level.findLayer(TerrainLayer, LayerKind::Tiles)->cells.set(cell, level.game->cellOf(tile));
}

void addThing(Level& level, const QString& type, QPoint cell, const Properties& fields) {
    Object thing = makeThing(level, type, cell, fields);
    thing.id = level.takeObjectId();
    level.findLayer(ThingsLayer, LayerKind::Objects)->objects.append(std::move(thing));
}

Level randomLevel(const QString& game, sim::Random& random, bool extreme) {
    for (;;)
        if (Level level = anyLevel(game, random, extreme); Playable(level).canStart())
            return level;
}

std::vector<sim::Input> randomInputs(const Playable& level, sim::Random& random, sim::Tick ticks) {
    const std::array<const char*, 8> anyAction{"place", "remove", "upgrade", "sell", "run", "steer", "stop", "fire"};
    const std::map<std::string_view, std::vector<const char*>> actions{
        {"defense", {"place", "place", "upgrade", "sell"}},
        {"dig", {"run"}},
        {"factory", {"place", "place", "remove"}},
        {"lawn", {"place", "place", "place", "remove"}},
        {"tanks", {"steer", "steer", "stop", "fire"}}};
    const sim::Point size = level.description().terrain.size;
    std::vector<sim::Input> inputs;
    // The hashes that RepeatabilityTest pins depend on the order of these draws.
    for (sim::Tick tick = 0; tick < ticks; tick += random.below(24)) {
        sim::Input input{
            .tick = tick,
            .action = {random.oneIn(40) ? random.pick(anyAction) : random.pick(actions.at(level.rules().game))},
            .tool = random.pick(level.description().table("tools")).name,
            .cell = {random.below(size.x + 2) - 1, random.below(size.y + 2) - 1},
            .facing = random.pick(sim::AllDirections),
        };
        const std::string tunnelEnd = random.oneIn(2) ? "entrance" : "exit";
        input.player = 1 + random.oneIn(4);
        const std::string program = randomProgram(random, 3);
        input.detail = input.action.name == "run" ? program : tunnelEnd;
        inputs.push_back(input);
    }
    return inputs;
}

Session::Session(const Level& level, const sim::Start& start) {
    const Playable playable(level);
    if (!playable.canStart())
        qFatal("%s", qPrintable(playable.problems().front().text));
    m_game = playable.start(start);
}

Session& Session::play(sim::Tick ticks) {
    sim::playUntil(*m_game, {}, m_game->tick() + ticks);
    return *this;
}

double Session::stat(const QString& name) const {
    const QJsonObject stats = statsOf(*m_game);
    return (stats.contains(name) ? stats[name] : stats["stock"][name]).toDouble(-1);
}

} // namespace tw::test
