#include "model/render/tile_rasterizer.h"

#include <cmath>

namespace tw {
namespace {

/// Source over destination, both premultiplied, two channels at a time.
inline QRgb over(QRgb source, QRgb under) {
    const uint32_t rest = 255 - qAlpha(source);
    const auto scaled = [rest](uint32_t pair) {
        const uint32_t product = pair * rest;
        return ((product + ((product >> 8) & 0x00ff00ff) + 0x00800080) >> 8) & 0x00ff00ff;
    };
    return source + (scaled(under & 0x00ff00ff) | scaled((under >> 8) & 0x00ff00ff) << 8);
}

int nearestPixel(double position) {
    return int(std::floor(position + 0.5 + 1e-7));
}

} // namespace

TileRasterizer::TileRasterizer(QImage& target, QPointF origin, const Geometry& geometry, SpriteSet& sprites)
    : m_pixels(reinterpret_cast<QRgb*>(target.bits())), m_rect(target.rect()), m_origin(origin), m_geometry(geometry),
      m_projection(geometry), m_sprites(sprites), m_scale(sprites.style().scale) {}

void TileRasterizer::draw(const TileGrid& cells, const QRect& within, const QMarginsF& overhang) {
    const QRectF area = QRectF(-m_origin / m_scale, QSizeF(m_rect.size()) / m_scale) +
                        QMarginsF(overhang.right(), overhang.bottom(), overhang.left(), overhang.top());
    const bool inReadingOrder = m_geometry.renderOrder == RenderOrder::RightDown || overhang.isNull();
    if (m_geometry.orientation == Orientation::Orthogonal && inReadingOrder)
        return drawRows(cells, m_projection.cellsIn(area) & within);
    if (m_geometry.cellSize.height() * m_scale < 1.5)
        return sampleEachPixel(cells, within);
    m_projection.forEachCell(area, within, [&](QPoint position) {
        const Cell cell = cells.at(position);
        if (cell.isEmpty())
            return;
        const Sprite& sprite = m_sprites.of(cell);
        const QPointF anchor = m_projection.anchorOf(position) * m_scale + m_origin;
        blit(sprite, QPoint(nearestPixel(anchor.x()), nearestPixel(anchor.y())) + sprite.offset, m_rect);
    });
}

/// The cells along one axis that get at least one pixel.
std::vector<TileRasterizer::Strip> TileRasterizer::strips(int firstCell, int lastCell, double cellLength,
                                                          double origin) const {
    std::vector<Strip> found;
    const double step = cellLength * m_scale;
    for (int cell = firstCell; cell <= lastCell;) {
        const Strip strip{cell, nearestPixel(cell * step + origin), nearestPixel((cell + 1) * step + origin)};
        if (strip.end > strip.start)
            found.push_back(strip);
        cell = std::max(cell + 1, int(std::floor((strip.end + 0.5 - origin) / step)) - 1);
    }
    return found;
}

void TileRasterizer::drawRows(const TileGrid& cells, const QRect& block) {
    const std::vector<Strip> columns = strips(block.left(), block.right(), m_geometry.cellSize.width(), m_origin.x());
    if (block.isEmpty() || columns.empty())
        return;
    const bool onePixelEach = std::max(m_geometry.cellSize.width(), m_geometry.cellSize.height()) * m_scale <= 1;
    const bool skipsMostCells = block.width() > 16 * std::ssize(columns);
    std::vector<Cell> row(skipsMostCells ? 0 : block.width());
    for (const Strip& line : strips(block.top(), block.bottom(), m_geometry.cellSize.height(), m_origin.y())) {
        cells.readRow({block.left(), line.cell}, row);
        if (onePixelEach && (line.start < 0 || line.start >= m_rect.height()))
            continue;
        for (const Strip& column : columns) {
            const Cell cell = skipsMostCells ? cells.at({column.cell, line.cell}) : row[column.cell - block.left()];
            if (cell.bits == 0)
                continue;
            const Sprite& sprite = m_sprites.of(cell);
            if (onePixelEach) {
                if (unsigned(column.start) < unsigned(m_rect.width())) {
                    QRgb& pixel = m_pixels[qsizetype(line.start) * m_rect.width() + column.start];
                    pixel = sprite.opaque ? sprite.color : over(sprite.color, pixel);
                }
            } else if (sprite.fitsCell) {
                const QPoint corner(column.start, line.start);
                blit(sprite, corner,
                     {QPoint(std::max(0, column.start), std::max(0, line.start)),
                      QPoint(std::min(column.end - 1, m_rect.right()), std::min(line.end - 1, m_rect.bottom()))});
            } else {
                blit(sprite, QPoint(column.start, line.end) + sprite.offset, m_rect);
            }
        }
    }
}

void TileRasterizer::sampleEachPixel(const TileGrid& cells, const QRect& within) {
    const QRectF bounds = m_projection.boundsOf(within);
    const QRect area =
        (QRectF(bounds.topLeft() * m_scale + m_origin, bounds.size() * m_scale) & m_rect).toAlignedRect();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        QRgb* line = m_pixels + qsizetype(y) * m_rect.width();
        for (int x = area.left(); x <= area.right(); ++x) {
            const QPoint position = m_projection.cellAt((QPointF(x + 0.5, y + 0.5) - m_origin) / m_scale);
            if (const Cell cell = cells.at(position); !cell.isEmpty())
                line[x] = over(m_sprites.of(cell).color, line[x]);
        }
    }
}

inline void TileRasterizer::blit(const Sprite& sprite, QPoint topLeft, const QRect& clip) {
    const int left = std::max(topLeft.x(), clip.left());
    const int top = std::max(topLeft.y(), clip.top());
    const int width = std::min(topLeft.x() + sprite.size.width() - 1, clip.right()) - left + 1;
    const int height = std::min(topLeft.y() + sprite.size.height() - 1, clip.bottom()) - top + 1;
    if (width <= 0 || height <= 0)
        return;
    const QRgb* from = sprite.pixels + (top - topLeft.y()) * sprite.size.width() + (left - topLeft.x());
    QRgb* to = m_pixels + qsizetype(top) * m_rect.width() + left;
    for (int y = 0; y < height; ++y, from += sprite.size.width(), to += m_rect.width()) {
        if (sprite.opaque && width >= 8)
            std::copy_n(from, width, to);
        else
            for (int x = 0; x < width; ++x)
                to[x] = qAlpha(from[x]) == 255 ? from[x] : over(from[x], to[x]);
    }
}

} // namespace tw
