#include "model/edit/items/tile_model.h"

#include "model/edit/items/roles.h"

namespace tw {

void TileModel::show(const TilesetRef& tileset, int collectionColumns) {
    const Tileset& set = *tileset.tileset;
    std::vector<int> ids = set.tileIds();
    const int columns = std::max(1, set.isCollection() ? collectionColumns : set.columns);
    if (ids == m_ids && columns == m_columns) {
        m_tileset = tileset;
        if (!m_ids.empty())
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    m_tileset = tileset;
    m_ids = std::move(ids);
    m_columns = columns;
    endResetModel();
}

int TileModel::tileAt(const QModelIndex& index) const {
    const qsizetype at = qsizetype(index.row()) * m_columns + index.column();
    return index.isValid() && at < std::ssize(m_ids) ? m_ids[at] : -1;
}

QModelIndex TileModel::indexOf(int tile) const {
    const int at = int(std::ranges::find(m_ids, tile) - m_ids.begin());
    return at < std::ssize(m_ids) ? index(at / m_columns, at % m_columns) : QModelIndex();
}

Stamp TileModel::stampOf(const QModelIndexList& indexes) const {
    QRect block;
    for (const QModelIndex& index : indexes)
        block |= QRect(index.column(), index.row(), 1, 1);
    Stamp::Plane plane;
    for (const QModelIndex& index : indexes)
        if (tileAt(index) >= 0)
            plane.cells.set(QPoint(index.column(), index.row()) - block.topLeft(), m_tileset.cellOf(tileAt(index)));
    return plane.cells.isEmpty() ? Stamp() : Stamp{block.size(), {plane}};
}

int TileModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || m_columns == 0 ? 0 : int((m_ids.size() + m_columns - 1) / m_columns);
}

int TileModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_columns;
}

QVariant TileModel::data(const QModelIndex& index, int role) const {
    const int id = tileAt(index);
    if (id < 0)
        return {};
    if (role == CellRole)
        return m_tileset.cellOf(id).bits;
    if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)
        return {};
    const Tile* tile = m_tileset.tileset->findTile(id);
    return tile && !tile->type.isEmpty() ? tr("Tile %1: %2").arg(QString::number(id), tile->type)
                                         : tr("Tile %1").arg(id);
}

Qt::ItemFlags TileModel::flags(const QModelIndex& index) const {
    return tileAt(index) < 0 ? Qt::NoItemFlags : Qt::ItemIsEnabled | Qt::ItemIsSelectable;
}

} // namespace tw
