#include "model/formats/art/sheets.h"
#include "model/formats/grid/code_book.h"
#include "model/formats/grid/code_grid.h"
#include "model/formats/level_file/game_data.h"
#include "model/formats/level_file/level_file.h"
#include "model/formats/level_file/rows.h"
#include "model/level/game_level.h"

namespace tw::formats {
namespace {

void fillCells(TileGrid& cells, const CodeGrid& grid, std::span<const Cell> byCode, QPoint origin, int step) {
    std::vector<Cell> row(size_t(grid.size().width()) * size_t(step));
    for (int y = 0; y < grid.size().height(); ++y) {
        Cell* cell = row.data();
        for (const uint32_t code : grid.row(y))
            cell = std::fill_n(cell, step, byCode[code]);
        for (int part = 0; part < step; ++part)
            cells.writeRow(origin + QPoint(0, y * step + part), row);
    }
}

/// Numbers stay the cells' numbers. Where -1 is empty, as in Tiled's CSV, they count from 0 and so go up by one.
std::optional<std::vector<Cell>> numberedCells(const CodeGrid& grid, bool countsFromZero) {
    std::vector<Cell> cells;
    for (const CodeGrid::Code& code : grid.codes()) {
        bool isWhole = true;
        const qint64 number = code.text.isEmpty() ? -qint64(countsFromZero) : code.text.toLongLong(&isWhole);
        const bool isFlippedId = countsFromZero && number >= INT_MIN && number < -qint64(limits::TilesInSet);
        if (!isWhole || number > UINT32_MAX || (number < -1 && !isFlippedId))
            return std::nullopt;
        cells.push_back({uint32_t(number + countsFromZero)});
    }
    return cells;
}

Level plainMapOf(const CodeGrid& grid, Format format) {
    Level level{.geometry = {.size = grid.size()}};
    QStringList words;
    for (const CodeGrid::Code& code : grid.codes())
        if (code.isSpelled)
            words.append(code.text);
    QString empty = words.contains(u"-1") ? "-1" : "0";
    std::vector<Cell> cells = numberedCells(grid, empty == u"-1").value_or(std::vector<Cell>());
    std::map<int, Tile> tiles;
    if (cells.empty()) {
        if (words.size() < std::ssize(grid.codes())) // It has empty rows.
            empty = format == TextFormat ? " " : "";
        for (const char* usual : {"-1", "0", ".", " ", ""})
            empty = words.contains(QString(usual)) ? QString(usual) : empty;
        words.removeOne(empty);
        words.sort();
        for (const QString& word : std::as_const(words))
            tiles.emplace(int(tiles.size()), Tile{.type = word});
        for (const CodeGrid::Code& code : grid.codes())
            cells.push_back({code.text == empty || !code.isSpelled
                                 ? 0
                                 : uint32_t(std::ranges::lower_bound(words, code.text) - words.begin()) + 1});
    }
    Tileset set = swatchTileset(QStringLiteral("codes"), level.geometry.cellSize,
                                int(std::ranges::max(cells, {}, &Cell::gid).gid()));
    set.tiles = std::move(tiles);
    set.properties.set(EmptyCodeKey, empty);
    level.tilesets = {{1, std::make_shared<const Tileset>(std::move(set))}};
    level.layers.emplace_back().name = QStringLiteral("tiles");
    fillCells(level.layers[0].cells, grid, cells, {0, 0}, 1);
    level.assignIds();
    return level;
}

/// A legend with no game means the one built-in game that has all that it names.
std::shared_ptr<const GameDefinition> gameOfLegend(const ReadJob& job) {
    std::vector<std::shared_ptr<const GameDefinition>> games = job.games.builtIn();
    for (const auto& [code, given] : job.options.legend)
        std::erase_if(games, [name = given.toLower()](const auto& game) {
            return name != EmptyMeaning && !findById(game->tiles, name) && !findById(game->things, name);
        });
    if (games.size() != 1)
        throw FileError(job.path, CodeGrid::tr("a legend needs a game; name it with --game"));
    return games.front();
}

class GameGridReader {
    Q_DECLARE_TR_FUNCTIONS(GameGridReader)

public:
    GameGridReader(const CodeGrid& grid, const GridContext& context, const ReadJob& job, LoadedLevel& loaded)
        : m_grid(grid), m_context(context), m_job(job), m_loaded(loaded), m_level(loaded.level) {}

    void read() {
        const GameDefinition& game = *m_level.game;
        const Node extras = m_context.extras;
        TiledReader tiled(m_job.folder, m_job.linked, m_loaded.warnings);
        const bool isUsualInTiles = m_grid.size() * game.brush == game.size && !extras["game"];
        // A script of our own names its game, and is in tiles at any size.
        const bool isUsualInCells = (m_grid.size() == game.size || hasStageSize(m_grid)) && !m_context.game;
        const bool isInTiles = isUsualInTiles || (m_context.isInTiles && !isUsualInCells);
        m_step = m_job.options.cellsPerCode > 0 ? m_job.options.cellsPerCode : isInTiles ? game.brush : 1;
        m_level.geometry.size = m_grid.size() * m_step;
        if (const QString fault = limits::CellBudget().faultAfter(m_level.geometry.size); !fault.isEmpty())
            throw FileError(m_job.path, fault);
        if (extras["game"] && game.infinite) {
            tiled.readMapAttributes(extras, m_level);
            m_origin = {int(extras["x"].whole(0, -TileGrid::Reach / 2, TileGrid::Reach / 2)),
                        int(extras["y"].whole(0, -TileGrid::Reach / 2, TileGrid::Reach / 2))};
        }
        readGameData(extras, m_level);

        Layer terrain, things;
        terrain.name = TerrainLayer.toString();
        things.name = ThingsLayer.toString();
        things.kind = LayerKind::Objects;
        const QStringList meanings = lookUpCodes();
        std::vector<Cell> cells;
        for (const QString& meaning : meanings)
            cells.push_back(game.cellOf(meaning));
        fillCells(terrain.cells, m_grid, cells, m_origin, m_step);
        terrain.handMade = RowReader(tiled, {}, Renumbering()).readHandMade(extras);
        readObjectLines(extras["objects"], tiled, m_level, {}, things.objects);
        placeThings(meanings, things.objects);
        restoreCovered(terrain.cells);
        m_level.layers = {std::move(terrain), std::move(things)};
        completeGridLevel(m_level);
    }

private:
    QStringList lookUpCodes() {
        Legend legend = m_context.extras["legend"] ? Legend() : m_job.options.legend;
        for (const Node entry : m_context.extras["legend"].members())
            legend.emplace(entry.keyText(), entry.text());
        const CodeBook book(*m_level.game, legend, m_context.format == TextFormat, m_job.path);
        QStringList meanings, unknown, assumed;
        size_t firstUnknown = 0;
        for (const CodeGrid::Code& code : m_grid.codes()) {
            const QString meaning = book.meaningOf(code.text);
            meanings.append(meaning);
            if (meaning.isEmpty() && unknown.isEmpty())
                firstUnknown = code.offset;
            if (meaning.isEmpty())
                unknown.append(tr("“%1”").arg(code.text));
            else if (!legend.empty() && !book.isInLegend(code.text) && meaning != EmptyMeaning)
                assumed.append(code.text + '=' + meaning);
        }
        constexpr qsizetype mostNamed = 20;
        if (unknown.size() > mostNamed)
            unknown = unknown.first(mostNamed) << tr("and %1 more").arg(unknown.size() - mostNamed);
        if (!unknown.isEmpty() && (!m_job.options.skipsUnknownCodes || m_loaded.codes.empty()))
            m_grid.source().fail(firstUnknown,
                                 tr("the game %1 has no meaning for %2; give one with a legend, such as --legend %3=%4")
                                     .arg(m_level.game->id, unknown.join(", "),
                                          m_grid.codes()[meanings.indexOf(QString())].text,
                                          m_level.game->tiles.empty() ? EmptyMeaning : m_level.game->tiles.front().id));
        if (!assumed.isEmpty())
            m_loaded.warnings.append(
                tr("codes that are not in the legend were read as the game's own: %1").arg(assumed.join(", ")));
        for (size_t index = 0; index < m_loaded.codes.size(); ++index)
            m_loaded.codes[index].meaning = meanings[qsizetype(index)];
        return meanings;
    }

    /// The tiles in whose cells the grid has the code of a thing.
    void restoreCovered(TileGrid& cells) const {
        for (const Node entry : m_context.extras["covered"].items()) {
            const QPoint place(entry.record()["x"].integer(), entry["y"].integer());
            if (QRect(m_origin, m_grid.size()).contains(place) && cells.at(place).isEmpty())
                cells.set(place, m_level.game->cellOf(entry["tile"].text()));
        }
    }

    /// A thing that covers several codes may be spelled in its first, or in all of them.
    void placeThings(const QStringList& meanings, ObjectList& objects) const {
        std::vector<const ThingType*> types;
        for (const QString& meaning : meanings)
            types.push_back(findById(m_level.game->tiles, meaning) ? nullptr : findById(m_level.game->things, meaning));
        const QSize cell = m_level.geometry.cellSize;
        TileGrid covered;
        for (const Object& listed : objects) // Its code is not a second thing.
            if (const qsizetype code = meanings.indexOf(listed.type); code >= 0)
                covered.set(anchorCell(m_level, listed), {uint32_t(code) + 1});
        for (int y = 0; y < m_grid.size().height(); ++y) {
            const std::span<const uint32_t> row = m_grid.row(y);
            for (int x = 0; x < int(row.size()); ++x) {
                const QPoint place = m_origin + QPoint(x, y) * m_step;
                const Cell mark{row[x] + 1};
                if (!types[row[x]] || covered.at(place) == mark)
                    continue;
                covered.fill({place, types[row[x]]->footprint}, mark);
                objects.append({.type = types[row[x]]->id,
                                .position = {double(place.x()) * cell.width(), double(place.y()) * cell.height()}});
            }
        }
    }

    const CodeGrid& m_grid;
    const GridContext& m_context;
    const ReadJob& m_job;
    LoadedLevel& m_loaded;
    Level& m_level;
    QPoint m_origin;
    int m_step = 1;
};

} // namespace

void completeGridLevel(Level& level) {
    const QString waves = QStringLiteral("waves"), spawn = QStringLiteral("spawn");
    bool hasSpawn = false;
    forEachLayer(level.layers, [&](const Layer& layer) {
        hasSpawn |= std::ranges::find(layer.objects, spawn, &Object::type) != layer.objects.end();
    });
    if (findById(level.game->things, spawn) && findById(level.game->tables, waves) && !hasSpawn &&
        !level.findTable(waves))
        level.tables.append({waves, {}});
    completeFromGame(level);
}

LoadedLevel levelOfGrid(const CodeGrid& grid, const GridContext& context, const ReadJob& job) {
    if (grid.size().isEmpty())
        throw NotALevel(job.path, CodeGrid::tr("there are no cells in this file"));
    LoadedLevel loaded{.format = context.format};
    auto game = gameNamedIn(context.extras, job.games, job.folder);
    if (!game) {
        for (const CodeGrid::Code& code : grid.codes())
            loaded.codes.push_back({code.text, code.count, {}});
        game = job.options.game ? job.options.game : context.game;
    }
    if (!game && !job.options.legend.empty())
        game = gameOfLegend(job);
    if (game) {
        loaded.level = bareLevel(game);
        GameGridReader(grid, context, job, loaded).read();
    } else {
        loaded.level = plainMapOf(grid, context.format);
        loaded.level.name = context.extras["name"].text();
    }
    for (const Property& key : context.extras.unasked())
        if (key.name != u"width" && key.name != u"height")
            loaded.level.unknown.append(key.name, key.value);
    return loaded;
}

} // namespace tw::formats
