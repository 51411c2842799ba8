#pragma once

#include "model/edit/brush.h"

#include <QAbstractListModel>

namespace tw {

/// Named things to paint with: a game's tiles and things, or the colours of a Wang set.
class PaletteModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void showGame(const Level& level);
    void showWangSet(const TilesetRef& tileset, int wangSet);

    void pick(const QModelIndex& index, Brush& brush) const;
    /// The entry that the brush holds, if it is here.
    QModelIndex indexOf(const Brush& brush) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Entry {
        Brush::Load load;
        QString label;
        QString help;
        Cell cell;
        QString art;
        QColor color;
        QString thingType;
        TerrainChoice terrain;

        bool operator==(const Entry&) const = default;
    };

    void show(std::vector<Entry> entries);

    std::vector<Entry> m_entries;
};

} // namespace tw
