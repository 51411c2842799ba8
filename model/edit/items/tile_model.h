#pragma once

#include "model/edit/cells/stamp.h"

#include <QAbstractTableModel>

namespace tw {

/// One tileset's tiles, laid out as on its sheet.
class TileModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// A collection has no layout of its own, and gets `collectionColumns`.
    void show(const TilesetRef& tileset, int collectionColumns);
    const TilesetRef& tileset() const { return m_tileset; }

    /// -1 past the last tile.
    int tileAt(const QModelIndex& index) const;
    QModelIndex indexOf(int tile) const;
    Stamp stampOf(const QModelIndexList& indexes) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    TilesetRef m_tileset;
    std::vector<int> m_ids;
    int m_columns = 0;
};

} // namespace tw
