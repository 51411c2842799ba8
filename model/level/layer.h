#pragma once

#include "model/level/image_ref.h"
#include "model/level/object_list.h"
#include "model/level/tile_grid.h"

namespace tw {

enum class BlendMode {
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion
};
enum class LayerKind { Tiles, Objects, Image, Group };
enum class DrawOrder { TopDown, Index };

/// All of a layer but its cells, objects and children.
struct LayerAttributes {
    LayerId id;
    LayerKind kind = LayerKind::Tiles;
    QString name;
    QString className;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    QColor tint;
    BlendMode blendMode = BlendMode::Normal;
    QPointF offset; ///< In pixels.
    QPointF parallax{1, 1};
    QPoint cellOffset; ///< Tiled's old `x` and `y`, in cells.
    Properties properties;
    Properties unknown; ///< Keys of the level file that this version does not know.

    QColor objectColor;
    DrawOrder drawOrder = DrawOrder::TopDown;

    ImageRef image;
    bool repeatX = false;
    bool repeatY = false;

    bool operator==(const LayerAttributes&) const = default;
};

/// One layer of any kind. The content of the other kinds stays empty, and costs nothing.
struct Layer : LayerAttributes {
    TileGrid cells;
    ObjectList objects;
    std::vector<Layer> children; ///< Bottom first.
    /// Not empty where the designer painted or erased by hand, so that generator steps leave the place alone.
    TileGrid handMade;

    const LayerAttributes& attributes() const { return *this; }
    bool operator==(const Layer&) const = default;
};

/// The value of a marked cell in `Layer::handMade`.
constexpr Cell HandMadeMark{1};

/// Calls `visit` on each layer, bottom first, a group before its children.
template <typename Layers, typename Visit>
void forEachLayer(Layers& layers, const Visit& visit) {
    for (auto& layer : layers) {
        visit(layer);
        forEachLayer(layer.children, visit);
    }
}

} // namespace tw
