#include "model/formats/grid/code_grid.h"
#include "model/level/game_level.h"

#include <QRegularExpression>

// The stage files of two Battle City clones. Both are 26 x 26 cells, and leave to their game where tanks start.
namespace tw::formats {
namespace {

struct Stages {
    Q_DECLARE_TR_FUNCTIONS(Stages)
};

const QString TanksId = QStringLiteral("tanks");
constexpr int StageSide = 26;
constexpr QPoint UsualBase(12, 24);

/// Of the first player and the spawns, those whose place is free.
void addStarts(Level& level) {
    const TileGrid& cells = level.findLayer(TerrainLayer, LayerKind::Tiles)->cells;
    const auto add = [&](const QString& type, QPoint place) {
        for (const QPoint part : {QPoint(0, 0), QPoint(1, 0), QPoint(0, 1), QPoint(1, 1)})
            if (const TileType* tile = level.game->tileOf(cells.at(place + part));
                tile && tile->id != u"grass" && tile->id != u"ice")
                return;
        const Object thing = makeThing(level, type, place);
        level.findLayer(ThingsLayer, LayerKind::Objects)->objects.append(thing);
    };
    const QSize size = level.geometry.size;
    add("player", {std::max(0, size.width() / 2 - 5), size.height() - 2});
    for (const int x : {0, size.width() / 2 - 1, size.width() - 2})
        add("spawn", {x, 0});
    level.assignIds();
}

Level emptyStage(QSize size, const ReadJob& job) {
    Level level = bareLevel(job.games.find(TanksId));
    level.geometry.size = size;
    completeFromGame(level);
    return level;
}

void placeBase(Level& level, QPoint cell) {
    const Object base = makeThing(level, QStringLiteral("base"), cell);
    level.findLayer(ThingsLayer, LayerKind::Objects)->objects.append(base);
}

/// A letter, and for brick and steel a hex digit with a bit for each quarter.
void placeToken(Level& level, const QString& token, QPoint cell, Node row) {
    static const QHash<QChar, QString> tiles{
        {'b', "brick"}, {'t', "steel"}, {'r', "water"}, {'s', "ice"}, {'f', "grass"}};
    const QChar letter = token[0].toLower();
    bool isValid = token.size() <= 2;
    const int quarters =
        token.size() == 2 && (letter == 'b' || letter == 't') ? token.sliced(1).toInt(&isValid, 16) : 0xf;
    if (!isValid || (letter != 'x' && letter != 'e' && !tiles.contains(letter)))
        row.fail(
            Stages::tr("“%1” is no token of a stage; those are X, R, S, F, E, and B or T with a hex digit").arg(token));
    if (letter == 'e')
        placeBase(level, cell);
    for (int quarter = 0; quarter < 4; ++quarter)
        if (quarters >> quarter & 1)
            level.findLayer(TerrainLayer, LayerKind::Tiles)
                ->cells.set(cell + QPoint(quarter % 2, quarter / 2), level.game->cellOf(tiles.value(letter)));
}

/// Entries such as "18*basic" come one after another, as one wave.
QList<Properties> waveOf(Node bots, const Level& level) {
    static const QRegularExpression form(R"(^\s*(?:(\d{1,4})\s*\*)?\s*(\w+)\s*$)");
    const TableType& waves = *findById(level.game->tables, u"waves");
    QList<Properties> rows;
    double delay = 0;
    for (const Node entry : bots.items()) {
        const QRegularExpressionMatch match = form.match(entry.text());
        if (!match.hasMatch())
            entry.failToBe(Stages::tr("a count and an enemy, such as 18*basic"));
        const int count = match.captured(1).isEmpty() ? 1 : match.captured(1).toInt();
        rows.append(waves.completedRow({{"enemy", match.captured(2).toLower()}, {"count", count}, {"delay", delay}}));
        delay += count * rows.last()["interval"].toNumber();
    }
    return rows;
}

/// One of 13 x 13 tokens.
std::vector<LoadedLevel> readTokenStage(Node root, const ReadJob& job) {
    if (root.isXml() || !isTokenStage(root))
        return {};
    constexpr int longest = 1024;
    const Node::Range rows = root["map"].items();
    const auto tokensOf = [](Node row) { return row.text().simplified().split(' ', Qt::SkipEmptyParts); };
    const QSize tiles(int(tokensOf(rows.front()).size()), rows.count());
    if (tiles.isEmpty() || std::max(tiles.width(), tiles.height()) > longest)
        root["map"].fail(Stages::tr("a stage has from 1 to %1 tokens a side").arg(longest));
    Level level = emptyStage(tiles * 2, job);
    QPoint cell;
    for (const Node row : rows) {
        const QStringList tokens = tokensOf(row);
        if (tokens.size() != tiles.width())
            row.fail(Stages::tr("this row has %1 tokens, but the first has %2").arg(tokens.size()).arg(tiles.width()));
        for (const QString& token : tokens) {
            placeToken(level, token, cell, row);
            cell.rx() += 2;
        }
        cell = {0, cell.y() + 2};
    }
    level.name = root["name"].text();
    if (const Node bots = root["bots"])
        level.findTable(u"waves")->rows = waveOf(bots, level);
    level.properties = root.unasked();
    addStarts(level);
    return justOne({std::move(level), StageFormat});
}

} // namespace

bool hasStageSize(const CodeGrid& grid) {
    return grid.size() == QSize(StageSide, StageSide);
}

bool isCharacterStage(const CodeGrid& grid, const ReadJob& job) {
    const auto isStageCode = [](const CodeGrid::Code& code) {
        return !code.isSpelled || (code.text.size() == 1 && QStringView(u".#@%~-").contains(code.text));
    };
    if (!hasStageSize(grid) || !std::ranges::all_of(grid.codes(), isStageCode) || !job.options.legend.empty() ||
        job.options.cellsPerCode > 1 || (job.options.game && job.options.game->id != TanksId))
        return false;
    for (const int y : {UsualBase.y(), UsualBase.y() + 1})
        for (const int x : {UsualBase.x(), UsualBase.x() + 1})
            if (grid.codes()[grid.row(y)[x]].text != u".")
                return false;
    return true;
}

LoadedLevel readCharacterStage(const CodeGrid& grid, const ReadJob& job) {
    // Its characters are the game's own.
    const LoadedLevel terrain = levelOfGrid(grid, {.format = TextFormat, .game = job.games.find(TanksId)}, job);
    Level level = emptyStage(grid.size(), job);
    level.findLayer(TerrainLayer, LayerKind::Tiles)->cells =
        terrain.level.findLayer(TerrainLayer, LayerKind::Tiles)->cells;
    placeBase(level, UsualBase);
    addStarts(level);
    return {std::move(level), StageFormat};
}

bool isTokenStage(Node root) {
    static const QRegularExpression tokens(R"(^\s*[a-z][0-9a-z]?(\s+[a-z][0-9a-z]?)+\s*$)",
                                           QRegularExpression::CaseInsensitiveOption);
    const Node first = root["map"].kind() == Node::Kind::List ? root["map"].items().front() : Node();
    return first.kind() == Node::Kind::Text && (root["bots"] || first.text().contains(tokens));
}

} // namespace tw::formats

const tw::FormatInfo tw::StageFormat{
    .id = "stage",
    .label = [] { return FormatInfo::tr("Battle City stage"); },
    .endings = {".json"},
    .readTree = formats::readTokenStage,
};
