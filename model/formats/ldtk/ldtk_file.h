#pragma once

#include "model/formats/io/limits.h"
#include "model/formats/ldtk/ldtk_definitions.h"
#include "model/formats/level_io.h"

namespace tw::formats {

/// A parsed project, and the levels that it lists.
class LdtkFile {
    Q_DECLARE_TR_FUNCTIONS(LdtkFile)

public:
    struct Entry {
        Node world; ///< The project itself, where it has one world.
        Node listed;
        /// The separate file that holds its layers, if any.
        QString file;
    };

    /// The tree must outlive this.
    explicit LdtkFile(Node project);

    Node root() const { return m_root; }
    LdtkDefinitions& definitions() { return m_definitions; }
    const std::vector<Entry>& entries() const { return m_entries; }
    /// `content` is the listed level, or the root of its separate file.
    LoadedLevel read(const Entry& entry, Node content, limits::CellBudget& budget);

    /// The project of a separate level file. It may not exist.
    static QString projectPathOf(const QString& levelFile);

private:
    Node m_root;
    LdtkDefinitions m_definitions;
    std::vector<Entry> m_entries;
};

int gridSizeOf(Node layerInstance);
/// How far a tile of that size is drawn from its cell's corner, by the layer's pivot.
QPoint pivotShiftOf(Node definition, int grid, int tileSide);
QPointF totalOffsetOf(Node layerInstance);
/// What the layer of the tiles that rules made from an IntGrid is called.
QString tilesNameOf(const QString& intGridName);

} // namespace tw::formats
