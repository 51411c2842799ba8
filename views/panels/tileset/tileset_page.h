#pragma once

#include "model/edit/cells/terrain.h"
#include "model/edit/tilesets/tile_edits.h"
#include "views/panels/palette/tileset_view.h"

namespace tw {

/// One tab of the tileset editor. It may draw on the sheet beside it, and take over the mouse there.
class TilesetPage : public QWidget {
public:
    struct Context {
        Document& document;
        ImageStore& images;
        uint32_t firstGid;
        TilesetView& sheet;
    };

    explicit TilesetPage(const Context& context) : m_context(context) {}

    virtual QString hint() const = 0;
    /// The tileset, or which tiles are selected, has changed.
    virtual void refresh() = 0;
    virtual void paintOver(QPainter& /*painter*/, const QRect& /*box*/, int /*tile*/) const {}
    /// True to keep the event from selecting tiles. `tile` is -1 beside the tiles.
    virtual bool takeMouse(const QMouseEvent& /*event*/, const QRect& /*box*/, int /*tile*/) { return false; }

protected:
    const TilesetRef& used() const { return *findTileset(m_context.document.level(), m_context.firstGid); }
    const Tileset& tileset() const { return *used().tileset; }

    void edit(const QString& text, const std::function<void(Tileset&)>& change) {
        m_context.document.edit(text, [&](Level& level) { changeTileset(level, m_context.firstGid, change); });
    }

    Context m_context;
};

// Each is defined in the file of its name.
TilesetPage* makeAnimationPage(const TilesetPage::Context& context);
/// `chosen` follows the terrain that is being marked up.
TilesetPage* makeTerrainPage(const TilesetPage::Context& context, TerrainChoice& chosen);

} // namespace tw
