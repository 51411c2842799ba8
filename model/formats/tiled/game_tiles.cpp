#include "model/formats/tiled/game_tiles.h"

#include "model/formats/io/folder.h"

#include <QFileInfo>

namespace tw::formats {

Renumbering::Renumbering(const GameDefinition& game, uint32_t firstGid, const QStringList& names,
                         const std::vector<TilesetRef>& others)
    : m_firstGid(firstGid), m_names(names), m_tilesets{{1, game.tileset}} {
    for (const QString& name : names) {
        m_gameCells.push_back(game.cellOf(name));
        m_changesNothing &= m_gameCells.back().bits == firstGid + m_gameCells.size() - 1;
    }
    const auto firstFree = uint32_t(game.tiles.size()) + 1;
    m_shift = others.empty() ? 0 : std::max(firstFree, others.front().firstGid) - others.front().firstGid;
    m_changesNothing &= m_shift == 0;
    for (const TilesetRef& other : others)
        m_tilesets.push_back({other.firstGid + m_shift, other.tileset});
}

Cell Renumbering::of(Cell cell, Node place) const {
    if (m_changesNothing || cell.isEmpty())
        return cell;
    if (const uint32_t index = cell.gid() - m_firstGid; index < m_gameCells.size()) {
        if (m_gameCells[index].isEmpty())
            place.fail(tr("the game has no tile “%1”").arg(m_names[index]));
        return {m_gameCells[index].bits | cell.flips()};
    }
    return {cell.bits + m_shift};
}

void Renumbering::apply(std::span<Cell> cells, Node place) const {
    if (!m_changesNothing)
        for (Cell& cell : cells)
            cell = of(cell, place);
}

void Renumbering::apply(TileGrid& grid, Node place) const {
    if (!m_changesNothing)
        TileGrid(grid).forEachCell([&](QPoint position, Cell cell) { grid.set(position, of(cell, place)); });
}

QStringList tileNamesOf(const GameDefinition& game) {
    QStringList names;
    for (const TileType& tile : game.tiles)
        names.append(tile.id);
    return names;
}

std::shared_ptr<const GameDefinition> findGame(const QString& id, const QString& file, const GameCatalog& games,
                                               const QString& folder, const Fail& fail) {
    if (QFileInfo(file).isFile())
        if (auto game = games.load(file); game->id == id)
            return game;
    auto game = games.find(id, folder);
    if (!game)
        game = games.find(id.trimmed().toLower(), folder);
    if (!game)
        fail(Renumbering::tr("there is no game “%1”: it is not built in (%2), and no game.json here or in a folder "
                             "above has that id")
                 .arg(id, GameCatalog::builtInIds().join(", ")));
    return game;
}

std::shared_ptr<const GameDefinition> gameNamedIn(Node node, const GameCatalog& games, const Folder& folder) {
    const Node id = node["game"];
    const QString file = folder.resolved(node["gameFile"].text());
    return id.text().isEmpty()
               ? nullptr
               : findGame(id.text(), file, games, folder.path(), [id](const QString& reason) { id.fail(reason); });
}

} // namespace tw::formats
