#pragma once

#include "model/render/level_painter.h"

namespace tw {

/// Paints over the level in the scene's `area`. It runs on a worker thread, so it may capture only values.
using Decoration = std::function<void(QPainter& painter, const Projection& projection, const QRectF& area)>;

/// All that the canvas's cached chunks show. It never changes, so workers can paint it while editing goes on.
struct CanvasPicture {
    Level level;
    PaintOptions options;
    QColor outside; ///< Around the map.
    QColor inside;  ///< Under a map that has no background of its own.
    bool showsGrid = false;
    std::vector<Decoration> decorations;

    /// `origin` is the image's top left, in pixels from the scene's origin at this scale.
    void paint(QImage& image, QPoint origin, double scale, LevelPainter& levelPainter) const;
};

/// A decoration that gives cells a colour each. `colorRow(start, step, colors)` fills in the premultiplied colours of
/// every `step`th cell from `start` on, so that the work follows the pixels when zoomed out.
Decoration cellColors(const QRect& within,
                      std::function<void(QPoint start, int step, std::span<QRgb> colors)> colorRow);
/// Colours the marked cells, in a layer that lies at `offset`.
Decoration maskDecoration(const TileGrid& mask, const QColor& color, QPointF offset = {});

} // namespace tw
