#pragma once

#include "model/formats/io/folder.h"
#include "model/formats/syntax/tree.h"
#include "model/level/game_catalog.h"

// A file numbers a game's tiles as the game did when the file was written. It also lists their names, so that it stays
// right when the game gains or reorders tiles.
namespace tw::formats {

/// Turns a file's tile numbers into today's.
class Renumbering {
    Q_DECLARE_TR_FUNCTIONS(Renumbering)

public:
    /// Tile `firstGid + n` of the file is `names[n]` of the game. `others` are the file's further tilesets, in order.
    Renumbering(const GameDefinition& game, uint32_t firstGid, const QStringList& names,
                const std::vector<TilesetRef>& others);
    Renumbering() = default;

    /// The game's, and then the others, moved up where they are in its way.
    const std::vector<TilesetRef>& tilesets() const { return m_tilesets; }
    /// These fail at `place` for a tile that the game no longer has.
    Cell of(Cell cell, Node place) const;
    void apply(std::span<Cell> cells, Node place) const;
    void apply(TileGrid& grid, Node place) const;

private:
    uint32_t m_firstGid = 1;
    QStringList m_names;
    std::vector<Cell> m_gameCells;
    uint32_t m_shift = 0; ///< How far the other tilesets move up.
    std::vector<TilesetRef> m_tilesets;
    bool m_changesNothing = true;
};

using Fail = std::function<void(const QString& reason)>;

QStringList tileNamesOf(const GameDefinition& game);

/// The game `id`, from the definition `file` if that is still there. Calls `fail`, which throws, if there is none.
std::shared_ptr<const GameDefinition> findGame(const QString& id, const QString& file, const GameCatalog& games,
                                               const QString& folder, const Fail& fail);
/// The game that the members "game" and "gameFile" of `node` name, or null if there are none.
std::shared_ptr<const GameDefinition> gameNamedIn(Node node, const GameCatalog& games, const Folder& folder);

} // namespace tw::formats
