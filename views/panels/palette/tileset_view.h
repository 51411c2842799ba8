#pragma once

#include "model/edit/items/tile_model.h"
#include "views/panels/palette/tile_delegate.h"

#include <QTableView>

namespace tw {

/// One tileset as a grid of tiles. It fits its width until Ctrl and the wheel zoom it.
class TilesetView : public QTableView {
    Q_OBJECT

public:
    TilesetView(const Document& document, ImageStore& images);

    void showTileset(const TilesetRef& tileset);
    /// By rising id.
    QList<int> selectedTiles() const;
    void zoomBy(double steps);
    TileModel& tiles() { return m_model; }
    TileDelegate& delegate() { return m_delegate; }

protected:
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();

    TileModel m_model;
    TileDelegate m_delegate;
    TilesetRef m_tileset;
    double m_zoom = 1; ///< On top of fitting.
};

} // namespace tw
